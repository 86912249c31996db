import {
  CHANNELS,
  CHROMA_RATIOS,
  type PixelFormat,
  type PlanarFormat,
  type Size,
} from '@jpeg-restart/core';
import type { EncodeOptions, ImageInput } from '@jpeg-restart/jpeg-encoder';
import { readFrames } from '@jpeg-restart/mjpeg';
import { localLane, mapInOrder, threadBudget, withTeam } from '@jpeg-restart/workers';
import { textOf } from '../files/path.js';
import type { Found } from '../files/walk.js';
import { printError } from '../report/text.js';
import { createEncodeSession } from '../tasks/encode.js';
import type { Frame, FrameTask } from '../tasks/frame.js';
import { programOf } from './batch.js';
import type { StopSignals } from './stop-signals.js';

/** The ways in which frames come. Each ends quietly on Ctrl-C. */
export class FrameInput {
  /** The file that could not be made a frame. */
  culprit: string | undefined;
  encoded = 0;
  private readonly stop: StopSignals;
  private readonly isQuiet: boolean;

  constructor(stop: StopSignals, isQuiet: boolean) {
    this.stop = stop;
    this.isQuiet = isQuiet;
  }

  jpegs(): AsyncIterable<Uint8Array> {
    return readFrames(this.chunks(), {
      onWarning: ({ message }) => this.stop.status ?? this.warn('-', message),
    });
  }

  private warn(name: string, message: string): void {
    if (!this.isQuiet) printError(`${name}: ${message}.`);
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
      for (let at = 0; at < chunk.length; ) {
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
    const program = programOf('encode-worker.js', createEncodeSession);
    const lanes = options.threads === undefined ? threadBudget() : Number(options.threads);
    // Only the main thread has the GPU.
    const here = options.gpu || lanes === 1 || found.length === 1 ? localLane(program) : undefined;
    const make = (task: FrameTask, signal: AbortSignal): Promise<Frame> =>
      here?.call('frame', task) ??
      withTeam(program, { useful: 1, useCallingThread: false, signal }, (team) =>
        team.lanes[0].call('frame', task),
      );
    const frames = mapInOrder(
      found,
      ({ real }, _, signal) => make({ path: real, options: { ...options, threads: 1 } }, signal),
      { depth: lanes < threadBudget() ? lanes : 2 * lanes },
    );
    let index = 0;
    let first: Size | undefined;
    try {
      for await (const { jpeg, width, height, isEncoded, warning } of frames) {
        first ??= { width, height };
        if (width !== first.width || height !== first.height)
          throw new Error(
            `it has ${width}×${height} pixels, but the video has ${first.width}×${first.height}`,
          );
        this.encoded += Number(isEncoded);
        if (warning) this.warn(textOf(found[index].path), warning);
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
