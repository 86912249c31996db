import {
  type ByteSink,
  type Bytes,
  checkCallOptions,
  checkChoice,
  checkInteger,
  checkKeys,
  checkType,
  type Size,
  toBytes,
  unlessAborted,
} from '@jpeg-restart/core/internal';
import { parseJpeg } from '@jpeg-restart/jpeg-syntax/internal';
import { AviWriter } from './avi/avi-writer.js';
import { errorInFrame } from './frame-error.js';
import { checkFps, DEFAULT_FPS } from './rate.js';

/** How to write a video. */
export interface WriteMjpegOptions {
  /** By default `'mjpg'` if the sink's name ends with `.mjpg` or `.mjpeg`, and otherwise `'avi'`. */
  container?: 'avi' | 'mjpg';
  /** Frames a second, which only an AVI holds. Default 25. */
  fps?: number;
  /** Past this size an AVI goes on in OpenDML segments. Default 1 GiB. */
  maxSegmentBytes?: number;
  /** Ends the recording after the frame that is being written. */
  signal?: AbortSignal;
}

/** What was written. */
export interface Recording {
  frameCount: number;
  byteLength: number;
}

/**
 * Writes JPEGs of one size as a video, each as soon as it comes. Whatever stops it, it finishes the
 * file with the frames so far and closes the sink.
 */
export async function writeMjpeg(
  jpegs: AsyncIterable<Bytes> | Iterable<Bytes>,
  sink: ByteSink,
  options: WriteMjpegOptions = {},
): Promise<Recording> {
  checkType('sink', sink, typeof sink?.write === 'function', 'a ByteSink');
  checkKeys('options', options, ['container', 'fps', 'maxSegmentBytes', 'signal']);
  checkCallOptions(options);
  const named = /\.mjpe?g$/i.test(sink.name ?? '') ? 'mjpg' : 'avi';
  const container = checkChoice('container', options.container ?? named, ['avi', 'mjpg']);
  const fps = checkFps(options.fps ?? DEFAULT_FPS);
  const segmentBytes = checkInteger(
    'maxSegmentBytes',
    options.maxSegmentBytes ?? 2 ** 30,
    1,
    2 ** 31 - 1,
  );
  let [frameCount, byteLength] = [0, 0];
  let size: Size | undefined;
  let avi: AviWriter | undefined;
  const finish = async (): Promise<void> => {
    try {
      await avi?.finish();
    } finally {
      await sink.close?.();
    }
  };
  try {
    for await (const frame of untilAborted(jpegs, options.signal)) {
      const [jpeg, own] = checkFrame(frame, frameCount, size);
      size ??= own;
      if (container === 'avi') avi ??= new AviWriter(sink, size, fps, segmentBytes);
      await (avi ? avi.add(jpeg) : sink.write(jpeg, byteLength));
      byteLength += jpeg.length;
      frameCount++;
    }
  } catch (error) {
    // On a full disk this fails too, and the first failure is the one to tell.
    await finish().catch(() => {});
    throw error;
  }
  await finish();
  return { frameCount, byteLength: avi?.offset ?? byteLength };
}

/** It does not wait for a camera that has stalled. */
async function* untilAborted(
  frames: AsyncIterable<Bytes> | Iterable<Bytes>,
  signal: AbortSignal | undefined,
): AsyncGenerator<Bytes, void> {
  const iterator = (async function* (): AsyncGenerator<Bytes, void> {
    yield* frames;
  })();
  try {
    for (;;) {
      signal?.throwIfAborted();
      const next = await unlessAborted(iterator.next(), signal);
      if (next.done) return;
      yield next.value;
    }
  } finally {
    const closing = iterator.return().catch(() => {});
    if (!signal?.aborted) await closing;
  }
}

function checkFrame(frame: Bytes, index: number, size: Size | undefined): [Uint8Array, Size] {
  try {
    const jpeg = toBytes(frame, 'a frame');
    const { width, height } = parseJpeg(jpeg, { headerOnly: true }).frame;
    if (size && (width !== size.width || height !== size.height))
      throw new RangeError(
        `it has ${width}×${height} pixels, but the video has ${size.width}×${size.height}`,
      );
    return [jpeg, { width, height }];
  } catch (error) {
    throw errorInFrame(error, index);
  }
}
