/** Flags each byte of the word that is 0xFF with that byte's top bit. */
export function ffBytes(word: number): number {
  return ((word & 0x7f7f7f7f) + 0x01010101) & word & 0x80808080;
}

/**
 * Finds the next marker: an 0xFF before a byte that is neither stuffing (0x00) nor fill (0xFF).
 * Returns the offset of that 0xFF, or -1.
 */
export function findMarker(view: DataView, from: number): number {
  const size = view.byteLength;
  let at = from;
  for (;;) {
    while (
      at + 8 <= size &&
      (ffBytes(view.getInt32(at, true)) | ffBytes(view.getInt32(at + 4, true))) === 0
    ) {
      at += 8;
    }
    if (at + 8 <= size) {
      const low = ffBytes(view.getInt32(at, true));
      const flags = low === 0 ? ffBytes(view.getInt32(at + 4, true)) : low;
      at += (low === 0 ? 4 : 0) + firstFlaggedByte(flags);
    }
    if (at + 1 >= size) return -1;
    const pair = view.getUint16(at);
    if (pair > 0xff00 && pair < 0xffff) return at;
    at++;
  }
}

/** Which byte of a little-endian word the lowest flag of `ffBytes` belongs to. */
export function firstFlaggedByte(flags: number): number {
  return (31 - Math.clz32(flags & -flags)) >> 3;
}

/** A `DataView` of exactly these bytes. */
export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
