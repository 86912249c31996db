import { statSync } from 'node:fs';
import { CodecError } from '@jpeg-restart/core';
import { openMjpeg, withHuffmanTables } from '@jpeg-restart/mjpeg';
import { mapInOrder } from '@jpeg-restart/workers';
import { inFolder, type Path, textOf, toPath } from '../files/path.js';
import { openInput } from '../files/standard-streams.js';
import { Leftovers } from '../files/temporary.js';
import { saveChecked, syncFolder, TargetExists } from '../files/write.js';
import { FrameMeter } from '../report/frame-meter.js';
import { describeError, TAKEN } from '../report/outcome.js';
import { Reporter, type ReportOptions } from '../report/reporter.js';
import { printError } from '../report/text.js';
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
  if (flags.out === '-' || statSync(flags.out, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new UsageError(`--out ${flags.out} must be a folder`);
  const folder = toPath(flags.out);
  const reporter = new Reporter('convert', flags);
  const meter = new FrameMeter(flags, process.stdout);
  const warn = (message: string): void => {
    if (!flags.quiet) printError(`${name}: ${message}.`);
  };
  const leftovers = new Leftovers();
  let stop: StopSignals | undefined;
  let culprit = name;
  try {
    const video = await openMjpeg(await openInput(name));
    for (const { message } of video.warnings) warn(message);
    const digits = Math.max(6, String(video.frameCount).length);
    const pathOf = (index: number): Path =>
      inFolder(folder, `frame${String(index).padStart(digits, '0')}.jpg`);
    const save = async (frame: Uint8Array, index: number): Promise<Uint8Array> => {
      const jpeg = standingAlone(frame, (message) =>
        warn(`frame ${index} is saved as it is: ${message}`),
      );
      leftovers.clear(pathOf(index));
      await saveChecked(pathOf(index), [jpeg], flags.overwrite === true);
      return jpeg;
    };
    stop = new StopSignals();
    try {
      for await (const _ of meter.watch(mapInOrder(video, save, { depth: FILES_AT_ONCE })))
        if (stop.status) break;
    } catch (error) {
      if (!(error instanceof CodecError)) culprit = textOf(pathOf(meter.frames));
      throw error;
    }
    await syncFolder(folder);
    meter.report(flags.out, { fps: video.fps });
  } catch (error) {
    meter.stop();
    reporter.report(culprit, error instanceof TargetExists ? TAKEN : describeError(error));
  }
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
