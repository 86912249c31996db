import {
  CodecError,
  checkCallOptions,
  checkInteger,
  checkKeys,
  checkType,
  errorAt,
  formatCount,
  formatOf,
  notThisFormat,
  toBytes,
  unlessAborted,
  type Warning,
  warningAt,
} from '@jpeg-restart/core/internal';
import { ImageFinder } from '@jpeg-restart/jpeg-syntax/internal';

/** How to read a stream of frames. */
export interface ReadFramesOptions {
  /** The most to read without finding the end of a frame. Default 256 MiB. */
  maxFrameBytes?: number;
  /** Is told if the stream ends inside a frame. */
  onWarning?(warning: Warning): void;
  signal?: AbortSignal;
}

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/**
 * Yields each JPEG of a stream as soon as it is whole: concatenated ones, or the parts of an IP
 * camera's `multipart/x-mixed-replace`. A last one that is cut off is left out.
 */
export async function* readFrames(
  stream: Response | ReadableStream<Uint8Array> | Chunks,
  options: ReadFramesOptions = {},
): AsyncGenerator<Uint8Array<ArrayBuffer>, void> {
  checkKeys('options', options, ['maxFrameBytes', 'onWarning', 'signal']);
  checkCallOptions(options);
  const most = checkInteger('maxFrameBytes', options.maxFrameBytes ?? 256 << 20, 1, Infinity);
  const finder = new ImageFinder();
  const chunks = iteratorOf(stream);
  let [held, origin, length, lastEnd] = [new Uint8Array(1 << 16), 0, 0, 0];
  let head = new Uint8Array(0);
  try {
    for (;;) {
      const { done, value } = await unlessAborted(chunks.next(), options.signal);
      if (done) break;
      const chunk = toBytes(value, 'a chunk of the stream');
      if (length + chunk.length > held.length) {
        const first = Math.min(length, (finder.start ?? finder.offset) - origin);
        const kept = held.subarray(first, length);
        if (2 * (kept.length + chunk.length) > held.length)
          held = new Uint8Array(2 * (kept.length + chunk.length));
        held.set(kept);
        [origin, length] = [origin + first, kept.length];
      }
      held.set(chunk, length);
      length += chunk.length;
      if (origin === 0 && head.length < 32) head = held.slice(0, Math.min(32, length));
      if (lastEnd === 0) checkIsStream(head);
      for (const { start, end } of finder.find(held.subarray(0, length), origin)) {
        lastEnd = end;
        yield held.slice(start - origin, end - origin);
        options.signal?.throwIfAborted();
      }
      if (origin + length - lastEnd > most)
        throw errorAt(
          'limit',
          `no frame ends within the ${formatCount(most)} bytes of maxFrameBytes`,
          lastEnd,
        );
    }
  } finally {
    // It may be waiting for data that never comes.
    Promise.resolve(chunks.return?.()).catch(() => {});
  }
  if (lastEnd === 0 && head.length > 0) throw noFrameError(head, finder);
  for (const warning of warningsOf(finder)) options.onWarning?.(warning);
}

export function warningsOf({ start }: ImageFinder): Warning[] {
  return start === undefined
    ? []
    : [warningAt('cut-off', 'the last frame is cut off, and left out', start)];
}

/** Other formats may hold a JPEG too, but are no video. */
export function checkIsStream(head: Uint8Array): void {
  const format = formatOf(head);
  if (format === 'AVI')
    throw errorAt('unsupported', 'an AVI is read with openMjpeg, not as a stream', 0);
  // A stream that is joined in the middle of a frame begins with any bytes.
  if (format && !['JPEG', 'BMP', 'JPEG XL'].includes(format))
    throw notThisFormat('Motion JPEG', head);
}

export function noFrameError(head: Uint8Array, { start }: ImageFinder): Error {
  if (start === undefined) return notThisFormat('Motion JPEG', head);
  return errorAt('truncated', 'the video ends before its first frame does', start);
}

function iteratorOf(
  stream: Response | ReadableStream<Uint8Array> | Chunks,
): AsyncIterator<Uint8Array> | Iterator<Uint8Array> {
  const given = Object(stream);
  if ('body' in given && !given.ok)
    throw new CodecError('network', `the server answered ${given.status}`);
  const chunks = 'body' in given ? (given.body ?? []) : given;
  if ('getReader' in chunks) {
    // Unlike the stream's own iterator, this cancels a read that is waiting.
    const reader = (chunks as ReadableStream<Uint8Array>).getReader();
    return {
      next: () => reader.read(),
      return: () => reader.cancel(),
    } as unknown as AsyncIterator<Uint8Array>;
  }
  const open = chunks[Symbol.asyncIterator] ?? chunks[Symbol.iterator];
  checkType(
    'stream',
    stream,
    open && !ArrayBuffer.isView(stream),
    'a Response, a stream or an iterable of chunks',
  );
  return open.call(chunks);
}
