import { Decompress } from 'fzstd';

/** Thrown to stop the library, which has no bound of its own on what it makes. */
const STOP = Symbol();

/**
 * Decodes into `out`, and returns how many bytes are there, or `Infinity` if more than `out` holds
 * would be. It throws if the data is corrupt.
 */
export function decodeZstandard(input: Uint8Array, out: Uint8Array, wanted: number): number {
  // RFC 8878, 3.1.1.1. The library moves its whole window for each block, so that must not be huge.
  const frame = input.slice();
  const isOneSegment = (frame[4] & 32) !== 0;
  if (!isOneSegment)
    frame[5] = Math.min(frame[5], 8 * Math.max(0, Math.ceil(Math.log2(out.length)) - 10));
  else if (statedSize(frame) > out.length) return Infinity;

  let filled = 0;
  const stream = new Decompress((block) => {
    if (filled + block.length <= out.length) out.set(block, filled);
    filled += block.length;
    if (filled > out.length) throw STOP;
  });
  try {
    stream.push(frame);
  } catch (error) {
    // What follows the frame, where the byte count is too large, is no fault of the chunk.
    if (error !== STOP && filled < wanted) throw error;
  }
  return filled > out.length ? Infinity : filled;
}

function statedSize(frame: Uint8Array): number {
  const start = 5 + [0, 1, 2, 4][frame[4] & 3];
  return frame
    .subarray(start, start + (1 << (frame[4] >> 6)))
    .reduceRight((size, byte) => 256 * size + byte, 0);
}
