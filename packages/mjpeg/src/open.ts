import {
  type ByteSource,
  CodecError,
  checkCallOptions,
  checkInteger,
  checkKeys,
  formatOf,
  isSourceFailure,
  type Size,
  type Source,
  toByteSource,
  type Warning,
} from '@jpeg-restart/core/internal';
import { ImageFinder, parseJpegSource } from '@jpeg-restart/jpeg-syntax/internal';
import { inTurns } from '@jpeg-restart/workers/internal';
import { readAvi } from './avi/read-avi.js';
import { type Contents, FrameList } from './contents.js';
import { errorInFrame } from './frame-error.js';
import { checkFps, DEFAULT_FPS } from './rate.js';
import { ReadAhead } from './read-ahead.js';
import { checkIsStream, noFrameError, warningsOf } from './read-frames.js';

/** How to open a video. */
export interface OpenMjpegOptions {
  /** The rate of a file that states none, as a `.mjpg` does. Default 25. */
  fps?: number;
  signal?: AbortSignal;
}

/** A video whose frames have been found. Iterating gives them in order. */
export interface MjpegFile extends AsyncDisposable, AsyncIterable<Uint8Array<ArrayBuffer>> {
  readonly container: 'avi' | 'mjpg';
  readonly frameCount: number;
  /** Frames a second. */
  readonly fps: number;
  /** Of the first frame. */
  readonly width: number;
  /** Of the first frame. */
  readonly height: number;
  /** Says so if the recording was cut off, or its index is wrong. Reading a frame may add the latter. */
  readonly warnings: Warning[];
  /** A frame's JPEG as the file holds it. The first is 0. */
  frame(index: number): Promise<Uint8Array<ArrayBuffer>>;
  /** Yields the frames from `start` up to, but without, `end`. */
  frames(start?: number, end?: number): AsyncGenerator<Uint8Array<ArrayBuffer>, void>;
  /** Later reads reject. */
  close(): Promise<void>;
}

const MAX_FRAMES_TRIED = 100;
const SEARCH_BYTES = 2 << 20;

/** Opens an AVI by its index, or any other file of JPEGs by reading through it once. */
export async function openMjpeg(
  input: Source | Promise<Source>,
  options: OpenMjpegOptions = {},
): Promise<MjpegFile> {
  const source = toByteSource(await input);
  checkKeys('options', options, ['fps', 'signal']);
  checkCallOptions(options);
  const assumedFps = checkFps(options.fps ?? DEFAULT_FPS);
  const opening = inTurns(source, options.signal);
  const head = await opening.read(0, Math.min(32, source.size));
  const container = formatOf(head) === 'AVI' ? 'avi' : 'mjpg';
  const contents = await (container === 'avi' ? readAvi(opening) : search(opening, head));
  const size = await sizeOf(opening, contents.frames);

  let isClosed = false;
  const readFrame = async (index: number, from: ReadAhead): Promise<Uint8Array<ArrayBuffer>> => {
    if (isClosed) throw new TypeError('the file has been closed');
    checkInteger('index', index, 0, contents.frames.length - 1);
    await contents.confirm?.(index, from);
    if (index >= contents.frames.length)
      throw new CodecError('corrupt', `the index lists frame ${index}, which is not in the file`);
    const { start, end } = contents.frames.at(index);
    return (await from.read(start, end - start)).slice();
  };
  const file: MjpegFile = {
    container,
    get frameCount() {
      return contents.frames.length;
    },
    fps: contents.fps ?? assumedFps,
    width: size.width,
    height: size.height,
    warnings: contents.warnings,
    frame: (index) => readFrame(index, new ReadAhead(source, 0)),
    async *frames(start = 0, end?: number) {
      const { frameCount } = file;
      checkInteger('start', start, 0, frameCount);
      if (end !== undefined) checkInteger('end', end, start, frameCount);
      const from = new ReadAhead(source, 0);
      for (let index = start; index < (end ?? file.frameCount); index++)
        yield await readFrame(index, from);
    },
    async close() {
      isClosed = true;
    },
    [Symbol.asyncIterator]: () => file.frames(),
    [Symbol.asyncDispose]: () => file.close(),
  };
  return file;
}

async function search(source: ByteSource, head: Uint8Array): Promise<Contents> {
  checkIsStream(head);
  const finder = new ImageFinder();
  const frames = new FrameList();
  for (let isLast = false; !isLast && finder.offset < source.size;) {
    const { offset } = finder;
    isLast = offset + SEARCH_BYTES >= source.size;
    const bytes = await source.read(offset, Math.min(SEARCH_BYTES, source.size - offset));
    for (const { start, end } of finder.find(bytes, offset)) frames.add(start, end);
  }
  if (frames.length === 0) throw noFrameError(head, finder);
  return { frames, fps: undefined, warnings: warningsOf(finder) };
}

/** That of the first frame whose header is whole. */
async function sizeOf(source: ByteSource, frames: FrameList): Promise<Size> {
  for (let index = 0; ; index++) {
    const { start, end } = frames.at(index);
    const frame: ByteSource = {
      size: end - start,
      read: (offset, length) => source.read(start + offset, length),
    };
    try {
      return (await parseJpegSource(frame, { headerOnly: true })).frame;
    } catch (error) {
      if (!(error instanceof CodecError) || isSourceFailure(error)) throw error;
      if (index + 1 === Math.min(frames.length, MAX_FRAMES_TRIED)) throw errorInFrame(error, index);
    }
  }
}
