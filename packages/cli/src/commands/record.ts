import { extname } from 'node:path';
import type { GpuCallOptions, PixelFormat, PlanarFormat, Size } from '@jpeg-restart/core/internal';
import type { EncodeOptions } from '@jpeg-restart/jpeg-encoder';
import { encodeFrames, writeMjpeg } from '@jpeg-restart/mjpeg';
import { inNaturalOrder } from '../files/natural-order.js';
import { isFolder } from '../files/read.js';
import { readRoots, type Selection } from '../files/selection.js';
import { FrameMeter } from '../report/frame-meter.js';
import { FrameWarnings } from '../report/frame-warnings.js';
import { describeError, TAKEN } from '../report/outcome.js';
import { Reporter, type ReportOptions } from '../report/reporter.js';
import { isImageFile } from '../tasks/encode.js';
import { UsageError } from '../usage-error.js';
import { FrameInput } from './record-input.js';
import { isAnInput, isStreamOutput, isTaken, sinkFor } from './record-output.js';
import { StopSignals } from './stop-signals.js';

interface RecordFlags
  extends ReportOptions,
    Selection,
    Pick<EncodeOptions, 'quality' | 'subsampling' | 'tuning' | 'optimize'> {
  out: string;
  fps: number;
  size?: Size;
  pixelFormat?: PixelFormat | PlanarFormat;
  keepMetadata?: boolean;
  jobs?: number;
  overwrite?: boolean;
}

/** `record`. Returns the exit status. */
export async function runRecord(
  names: string[],
  flags: RecordFlags,
  backend: GpuCallOptions,
): Promise<number> {
  const { out, fps, size, quality, subsampling, tuning, optimize, jobs } = flags;
  const isPiped = out === '-';
  const isStream = isStreamOutput(out);
  const extension = extname(out).toLowerCase();
  const container = extension === '.avi' && !isStream ? 'avi' : 'mjpg';
  if (!isStream && (isFolder(out) || !['.avi', '.mjpg', '.mjpeg'].includes(extension)))
    throw new UsageError(`--out ${out} does not say what to write; end it with .avi or .mjpg`);
  if (isPiped && (flags.json || process.stdout.isTTY))
    throw new UsageError(
      '--out - needs standard output for the video; redirect it, and leave out --json',
    );
  const isFromInput = !flags.filesFrom && (names.length === 0 || names.join() === '-');
  if (isFromInput && process.stdin.isTTY)
    throw new UsageError('name the images, or pipe frames to standard input');
  if (flags.pixelFormat && !size) throw new UsageError('--pixel-format needs --size');
  if (size && !isFromInput) throw new UsageError('--size is for raw frames on standard input');

  const reporter = new Reporter('convert', flags);
  if (!isStream && !flags.overwrite && isTaken(out)) {
    reporter.report(out, TAKEN);
    return reporter.exitStatus;
  }

  const files = isFromInput ? [] : inNaturalOrder(await readRoots(names, flags), isImageFile);
  if (!isStream && isAnInput(out, isFromInput ? undefined : files))
    throw new UsageError(`${out} is also the input; name another file`);

  const stop = new StopSignals(() => process.stdin.destroy());
  const options = { quality, subsampling, tuning, optimize, threads: jobs, ...backend };
  const warnings = new FrameWarnings(flags);
  const input = new FrameInput(stop, warnings, flags.keepMetadata === true);
  const frames = !isFromInput
    ? input.files(files, options)
    : size
      ? encodeFrames(input.raw(size, flags.pixelFormat ?? 'rgb'), options)
      : input.jpegs(jobs);
  const meter = new FrameMeter(flags, isPiped ? process.stderr : process.stdout);
  const sink = sinkFor(out, flags.overwrite === true);
  try {
    await writeMjpeg(meter.watch(frames), sink, { container, fps });
    if (meter.frames === 0 && !stop.status) throw new Error('there is no frame to record');
  } catch (error) {
    meter.stop();
    const isOutputAtFault = (error as NodeJS.ErrnoException).syscall || !isFromInput;
    reporter.report(input.culprit ?? (isOutputAtFault ? out : '-'), describeError(error));
  }
  if (isFromInput) process.stdin.destroy();
  const encoded = size ? meter.frames : input.encoded;
  if (meter.frames > 0) meter.report(out, { fps, encoded, warned: warnings.count });
  return stop.status ?? (warnings.hasDamagedFile ? 1 : reporter.exitStatus);
}
