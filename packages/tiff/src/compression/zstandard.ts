import { concatenate } from '@jpeg-restart/core/internal';
import { decompress } from 'fzstd';
import type { Scratch } from './rows.js';

// The library's streams move their whole window for each block, and its one call does not say how much
// it wrote. So the frame gets a last block with a mark, which shows in the output where the data ends.

const MARK = /* @__PURE__ */ Uint8Array.from({ length: 16 }, (_, i) => 0x9d + 0x6b * i * i + i);
/** The header of a last block that is not compressed. */
const MARK_HEADER = /* @__PURE__ */ Uint8Array.of(8 * MARK.length + 1, 0, 0);
/** The library works in as much room as the largest block takes. */
const BLOCK_BYTES = 131_072;
const RUN = 1;

/**
 * Decodes the whole blocks of the first frame (RFC 8878, 3.1.1). It gives nothing if that is over
 * `capacity` bytes, and throws if the data is corrupt.
 */
export function decodeZstandard(
  input: Uint8Array,
  capacity: number,
  scratch: Scratch,
): Uint8Array | undefined {
  if (input[0] !== 0x28) throw new Error('it is not Zstandard');
  const isOneSegment = (input[4] & 32) !== 0;
  const sizeBytes = [Number(isOneSegment), 2, 4, 8][input[4] >> 6];
  const first = 5 + Number(!isOneSegment) + [0, 1, 2, 4][input[4] & 3] + sizeBytes;
  let [last, end] = [-1, first];
  while (last < 0 || (input[last] & 1) === 0) {
    const header = input[end] | (input[end + 1] << 8) | (input[end + 2] << 16);
    const next = end + 3 + (((header >> 1) & 3) === RUN ? 1 : header >> 3);
    if (next > input.length) break;
    [last, end] = [end, next];
  }
  if (last < 0) return input.subarray(0, 0);

  // The descriptor states no size and no checksum, and a window that holds the largest block.
  const frame = concatenate([
    input.subarray(0, 4),
    Uint8Array.of(0, 56),
    input.subarray(first, end),
    MARK_HEADER,
    MARK,
  ]);
  frame[6 + last - first] &= ~1;
  // Damage may copy from what has not been written.
  const out = scratch(capacity + MARK.length + BLOCK_BYTES).fill(0);
  try {
    decompress(frame, out);
  } catch (error) {
    // With patches/fzstd.patch, it stops at the first byte that has no room.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
  for (let at = capacity; at >= 0; at = at > 0 ? out.lastIndexOf(MARK[0], at - 1) : -1)
    if (MARK.every((byte, i) => out[at + i] === byte)) return out.subarray(0, at);
  return undefined;
}
