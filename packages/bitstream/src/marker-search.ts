import { ffFinder } from '#platform';

/** Flags each byte of the word that is 0xFF with that byte's top bit. */
export function ffBytes(word: number): number {
  return ((word & 0x7f7f7f7f) + 0x01010101) & word & 0x80808080;
}

/**
 * Finds the next markers from `from` on, and returns how many: as many as `offsets` holds, unless
 * there are no more. A marker is an 0xFF before a byte that is neither stuffing (0x00) nor fill (0xFF).
 */
export function findMarkers(bytes: Uint8Array, from: number, offsets: Uint32Array): number {
  const findFf = ffFinder(bytes);
  let count = 0;
  for (let at = from; count < offsets.length; at += 2) {
    at = findFf(at);
    while (at + 2 < bytes.length && bytes[at + 1] === 0xff) at++;
    if (at + 1 >= bytes.length) break;
    offsets[count] = at;
    count += Number(((bytes[at + 1] + 1) & 0xff) > 1);
  }
  return count;
}

/** Which byte of a little-endian word the lowest flag of `ffBytes` belongs to. */
export function firstFlaggedByte(flags: number): number {
  return (31 - Math.clz32(flags & (-flags | 0))) >> 3;
}

/** A `DataView` of exactly these bytes. */
export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
