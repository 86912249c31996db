import { CodecError } from '@jpeg-restart/core/internal';
import { openMjpeg, withHuffmanTables } from '@jpeg-restart/mjpeg';
import { mapInOrder } from '@jpeg-restart/workers/internal';
import { syncFolder, TargetExists } from '../files/commit.js';
import { frameName, framesIn, removeFrames } from '../files/frames.js';
import { isTheInput } from '../files/identity.js';
import { inFolder, type Path, realPathOfNew, textOf, toPath } from '../files/path.js';
import { statusAt } from '../files/read.js';
import { isStreamOutput, openInput, outputName } from '../files/standard-streams.js';
import { Leftovers } from '../files/temporary.js';
import { saveChecked } from '../files/write.js';
import { FrameMeter } from '../report/frame-meter.js';
import { describeError, TAKEN } from '../report/outcome.js';
import { Reporter, type ReportOptions } from '../report/reporter.js';
import { plural, printError } from '../report/text.js';
import { UsageError } from '../usage-error.js';
import { StopSignals } from './stop-signals.js';

interface ExtractFlags extends ReportOptions {
  out: string;
  overwrite?: boolean;
}

/** Files that are being synced at once. */
const FILES_AT_ONCE = 16;

/** `extract`. Returns the exit status. */
export async function runExtract(name: string, flags: ExtractFlags): Promise<number> {
  const folder = toPath(flags.out);
  const namesPath = flags.out !== '' && !isStreamOutput(outputName(flags.out));
  const real = namesPath ? realPathOfNew(folder) : undefined;
  if (!real || statusAt(real)?.isDirectory() === false)
    throw new UsageError(`--out ${flags.out} must be a folder`);
  const oldFrames = framesIn(real);
  for (const frame of oldFrames) {
    if (isTheInput(inFolder(real, frame), name))
      throw new UsageError(`the input is ${frame} in ${flags.out}; name another folder`);
  }
  const reporter = new Reporter('convert', flags);
  // Also one that no new frame would replace, since it would pass for a part of this video.
  if (oldFrames.size > 0 && !flags.overwrite) {
    reporter.report(textOf(inFolder(folder, [...oldFrames][0])), TAKEN);
    return reporter.exitStatus;
  }
  const oldCount = oldFrames.size;
  const meter = new FrameMeter(flags, process.stdout);
  const warn = (message: string): void => {
    if (!flags.quiet) printError(`${name}: ${message}.`);
  };
  const leftovers = new Leftovers();
  let stop: StopSignals | undefined;
  let culprit = name;
  try {
    const video = await openMjpeg(await openInput(name));
    const known = new Set(video.warnings);
    for (const { message } of known) warn(message);
    const nameOf = (index: number): Path => frameName(index, video.frameCount);
    const save = async (frame: Uint8Array, index: number): Promise<Uint8Array> => {
      const jpeg = standingAlone(frame, (message) =>
        warn(`frame ${index} is saved as it is: ${message}`),
      );
      const path = inFolder(real, nameOf(index));
      leftovers.clear(path);
      const warning = await saveChecked(path, [jpeg], flags.overwrite === true);
      if (warning) warn(`frame ${index}: ${warning}`);
      oldFrames.delete(nameOf(index));
      return jpeg;
    };
    stop = new StopSignals();
    try {
      for await (const _ of meter.watch(mapInOrder(video, save, { depth: FILES_AT_ONCE })))
        if (stop.status) break;
    } catch (error) {
      if (!(error instanceof CodecError)) culprit = textOf(inFolder(folder, nameOf(meter.frames)));
      throw error;
    }
    // Reading a frame can show that the index is wrong.
    for (const late of video.warnings) if (!known.has(late)) warn(late.message);
    culprit = flags.out;
    const removed = stop.status || meter.frames === 0 ? 0 : await removeFrames(real, oldFrames);
    await syncFolder(real);
    meter.report(flags.out, { fps: video.fps, ...(removed > 0 && { removed }) });
    if (removed > 0 && !flags.quiet)
      printError(`${flags.out}: removed ${plural(removed, 'frame')} of an earlier video.`);
  } catch (error) {
    meter.stop();
    reporter.report(culprit, error instanceof TargetExists ? TAKEN : describeError(error));
  }
  if (oldFrames.size > 0 && (meter.frames > 0 || oldFrames.size < oldCount))
    printError(`${flags.out}: it still holds frames of an earlier video among the new ones.`);
  return stop?.status ?? reporter.exitStatus;
}

function standingAlone(frame: Uint8Array, onDamage: (message: string) => void): Uint8Array {
  try {
    return withHuffmanTables(frame);
  } catch (error) {
    onDamage(describeError(error).message);
    return frame;
  }
}
