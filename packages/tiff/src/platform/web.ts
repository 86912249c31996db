import { Z_BUF_ERROR, Z_SYNC_FLUSH, ZStream, zlibInflate, zlibInflateInit } from 'pako';
import source from '../worker.js?inline';

/** The worker's script, with this platform's `inflate` in it. */
export const workerSource: string = source;

/**
 * Inflates a zlib stream as far as it goes. It gives nothing if that is over `capacity` bytes, and
 * throws if the data is corrupt. `DecompressionStream` would fail on bytes after the stream's end.
 */
export function inflate(input: Uint8Array, capacity: number): Uint8Array | undefined {
  const output = new Uint8Array(capacity + 1);
  const stream = new ZStream();
  Object.assign(stream, { input, avail_in: input.length, output, avail_out: output.length });
  zlibInflateInit(stream);
  const status = zlibInflate(stream, Z_SYNC_FLUSH);
  if (status < 0 && status !== Z_BUF_ERROR) throw new Error(stream.msg);
  return stream.next_out > capacity ? undefined : output.subarray(0, stream.next_out);
}
