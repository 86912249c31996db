/** Flags each byte of the word that is 0xFF with that byte's top bit. */
export function ffBytes(word: number): number {
  return ((word & 0x7f7f7f7f) + 0x01010101) & word & 0x80808080;
}

/**
 * Calls `visit` with the offset of each marker from `from` on, until it returns false. A marker is
 * an 0xFF before a byte that is neither stuffing (0x00) nor fill (0xFF). Returns the offset at which
 * it stopped, or -1.
 */
export function visitMarkers(
  bytes: Uint8Array,
  from: number,
  visit: (offset: number) => boolean,
): number {
  const stopsAt = (at: number): boolean =>
    at + 1 < bytes.length && bytes[at + 1] !== 0 && bytes[at + 1] !== 0xff && !visit(at);
  let at = from;
  for (; at < bytes.length && (bytes.byteOffset + at) % 4 !== 0; at++) {
    if (bytes[at] === 0xff && stopsAt(at)) return at;
  }
  if (at >= bytes.length) return -1;
  const words = new Int32Array(
    bytes.buffer,
    bytes.byteOffset + at,
    ((bytes.length - at) >>> 4) * 4,
  );
  for (
    let word = nextFlaggedGroup(words, 0);
    word < words.length;
    word = nextFlaggedGroup(words, word + 4)
  ) {
    // One bit for each of the sixteen bytes, in order.
    let flags = 0;
    for (let i = 3; i >= 0; i--)
      flags = (flags << 4) | (Math.imul(ffBytes(words[word + i]) >>> 7, 0x10204080) >>> 28);
    for (; flags !== 0; flags &= flags - 1) {
      const offset = at + 4 * word + 31 - Math.clz32(flags & -flags);
      if (stopsAt(offset)) return offset;
    }
  }
  for (at += words.byteLength; at < bytes.length; at++)
    if (bytes[at] === 0xff && stopsAt(at)) return at;
  return -1;
}

/** The next group of four words that holds an 0xFF, or the end. */
function nextFlaggedGroup(words: Int32Array, from: number): number {
  const { length } = words;
  let at = from | 0;
  for (; at < length; at = (at + 4) | 0) {
    const d = words[(at + 3) | 0];
    const c = words[(at + 2) | 0];
    const b = words[(at + 1) | 0];
    const a = words[at];
    // Adding 1 clears a top bit only in 0xFF, or in 0xFE with a carry from an 0xFF below it.
    const flags =
      (a & ~(a + 0x01010101)) |
      (b & ~(b + 0x01010101)) |
      (c & ~(c + 0x01010101)) |
      (d & ~(d + 0x01010101));
    if ((flags & 0x80808080) !== 0) break;
  }
  return at;
}

/** Which byte of a little-endian word the lowest flag of `ffBytes` belongs to. */
export function firstFlaggedByte(flags: number): number {
  return (31 - Math.clz32(flags & (-flags | 0))) >> 3;
}

/** A `DataView` of exactly these bytes. */
export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
