/** Flags each byte of the word that is 0xFF with that byte's top bit. */
export function ffBytes(word: number): number {
  return ((word & 0x7f7f7f7f) + 0x01010101) & word & 0x80808080;
}

/**
 * Finds the next markers from `from` on, and returns how many: as many as `offsets` holds, unless
 * there are no more. A marker is an 0xFF before a byte that is neither stuffing (0x00) nor fill (0xFF).
 */
export function findMarkers(bytes: Uint8Array, from: number, offsets: Uint32Array): number {
  const alignment = -(bytes.byteOffset + from) & 3;
  const first = Math.min(bytes.length, from + alignment);
  // The last byte cannot begin a marker, and is left out so that every 0xFF has one after it.
  const groups = Math.max(0, bytes.length - 1 - first) >>> 4;
  let count = findByByte(bytes, from, first, offsets, 0);
  if (groups > 0)
    count = findByWord(
      bytes,
      first,
      new Int32Array(bytes.buffer, bytes.byteOffset + first, 4 * groups),
      offsets,
      count,
    );
  return findByByte(bytes, first + 16 * groups, bytes.length, offsets, count);
}

function findByByte(
  bytes: Uint8Array,
  start: number,
  end: number,
  offsets: Uint32Array,
  found: number,
): number {
  let count = found;
  for (let at = start; at < end && at + 1 < bytes.length && count < offsets.length; at++) {
    if (bytes[at] === 0xff && isMarkerCode(bytes[at + 1])) offsets[count++] = at;
  }
  return count;
}

function findByWord(
  bytes: Uint8Array,
  start: number,
  words: Int32Array,
  offsets: Uint32Array,
  found: number,
): number {
  let count = found;
  for (
    let word = nextFlaggedGroup(words, 0);
    word < words.length && count < offsets.length;
    word = nextFlaggedGroup(words, word + 4)
  ) {
    // One bit for each of the sixteen bytes, in order.
    let flags = 0;
    for (let i = 3; i >= 0; i--)
      flags = (flags << 4) | (Math.imul(ffBytes(words[word + i]) >>> 7, 0x10204080) >>> 28);
    for (; flags !== 0 && count < offsets.length; flags &= flags - 1) {
      const at = start + 4 * word + 31 - Math.clz32(flags & -flags);
      offsets[count] = at;
      count += Number(isMarkerCode(bytes[at + 1]));
    }
  }
  return count;
}

function isMarkerCode(byte: number): boolean {
  return ((byte + 1) & 0xff) > 1;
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
