import {
  CHANNELS,
  CHROMA_RATIOS,
  type PixelFormat,
  type PlanarFormat,
  type Size,
  type Warning,
} from '@jpeg-restart/core/internal';
import type { EncodeOptions, ImageInput } from '@jpeg-restart/jpeg-encoder';
import { readFrames } from '@jpeg-restart/mjpeg';
import { localLane, mapInOrder, runTask, threadsFor } from '@jpeg-restart/workers/internal';
import { textOf } from '../files/path.js';
import type { Found } from '../files/walk.js';
import type { FrameWarnings } from '../report/frame-warnings.js';
import { remarksOf } from '../report/outcome.js';
import { createEncodeSession } from '../tasks/encode.js';
import { checkStreamFrame } from '../tasks/frame.js';
import { programOf } from './batch.js';
import type { StopSignals } from './stop-signals.js';

/** A smaller frame is read in less time than it takes to hand it to a worker. */
const MIN_WORKER_BYTES = 32_768;

const PROGRAM = programOf('encode-worker.js', createEncodeSession);

/** The ways in which frames come. Each ends quietly on Ctrl-C. */
export class FrameInput {
  /** The file that could not be made a frame. */
  culprit: string | undefined;
  encoded = 0;
  private readonly stop: StopSignals;
  private readonly warnings: FrameWarnings;
  private readonly keepsMetadata: boolean;

  constructor(stop: StopSignals, warnings: FrameWarnings, keepsMetadata: boolean) {
    this.stop = stop;
    this.warnings = warnings;
    this.keepsMetadata = keepsMetadata;
  }

  async *jpegs(jobs: number | undefined): AsyncGenerator<Uint8Array, void> {
    const { stop, warnings, keepsMetadata } = this;
    const ending: Warning[] = [];
    const stream = { threads: threadsFor(jobs), peak: 0 };
    const frames = mapInOrder(
      readFrames(this.chunks(), { onWarning: (warning) => ending.push(warning) }),
      async (bytes, _, signal) => {
        const task = { bytes, keepsMetadata };
        if (stream.threads === 1 || bytes.length < MIN_WORKER_BYTES) return checkStreamFrame(task);
        return runTask(PROGRAM, { method: 'streamFrame', input: task }, { stream, signal });
      },
      { depth: 2 * stream.threads },
    );
    let index = 0;
    for await (const { jpeg, ...remarks } of frames) {
      warnings.report('-', index++, remarks);
      if (jpeg) yield jpeg;
    }
    if (!stop.status) warnings.report('-', index, remarksOf(ending));
  }

  private async *chunks(): AsyncGenerator<Buffer, void> {
    try {
      yield* process.stdin;
    } catch (error) {
      if (!this.stop.status) throw error;
    }
  }

  async *raw(
    { width, height }: Size,
    format: PixelFormat | PlanarFormat,
  ): AsyncGenerator<ImageInput, void> {
    const [across, down] = CHROMA_RATIOS[format as PlanarFormat] ?? [];
    const chroma = across ? 2 * Math.ceil(width / across) * Math.ceil(height / down) : 0;
    const data = Buffer.alloc(width * height * (CHANNELS[format as PixelFormat] ?? 1) + chroma);
    let filled = 0;
    for await (const chunk of this.chunks()) {
      for (let at = 0; at < chunk.length;) {
        const count = chunk.copy(data, filled, at);
        at += count;
        filled = (filled + count) % data.length;
        if (filled === 0) yield { width, height, format, data };
      }
    }
    if (filled > 0 && !this.stop.status)
      throw new Error(
        `the input ends ${filled} bytes into a frame of ${data.length}; check --size and --pixel-format`,
      );
  }

  async *files(found: Found[], options: EncodeOptions): AsyncGenerator<Uint8Array, void> {
    const missing = found.find(({ outcome }) => outcome);
    this.culprit = missing && textOf(missing.path);
    if (missing) throw new Error(missing.outcome?.message);
    const { keepsMetadata } = this;
    const stream = { threads: threadsFor(options.threads), peak: 0 };
    // Only the main thread has the GPU.
    const isHere = options.gpu || stream.threads === 1 || found.length === 1;
    const here = isHere ? localLane(PROGRAM) : undefined;
    const frames = mapInOrder(
      found,
      ({ real }, _, signal) => {
        const task = { path: real, options: { ...options, threads: 1 }, keepsMetadata };
        return (
          here?.call('frame', task) ??
          runTask(PROGRAM, { method: 'frame', input: task }, { stream, signal })
        );
      },
      { depth: 2 * stream.threads },
    );
    let index = 0;
    let first: Size | undefined;
    try {
      for await (const { jpeg, width, height, isEncoded, ...remarks } of frames) {
        first ??= { width, height };
        if (width !== first.width || height !== first.height)
          throw new Error(
            `it has ${width}×${height} pixels, but the video has ${first.width}×${first.height}`,
          );
        this.encoded += Number(isEncoded);
        this.warnings.report(textOf(found[index].path), index, remarks);
        index++;
        yield jpeg;
        if (this.stop.status) return;
      }
    } catch (error) {
      this.culprit = textOf(found[index].path);
      throw error;
    }
  }
}
