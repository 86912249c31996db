/**
 * Returns a search for the next 0xFF at or after a place, which gives the length if there is none.
 * The places must not decrease.
 */
export function ffFinder(bytes: Uint8Array): (from: number) => number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return (from) => {
    let at = skipPlainWords(view, from, bytes.length - 8);
    while (at < bytes.length && bytes[at] !== 0xff) at++;
    return Math.min(at, bytes.length);
  };
}

function skipPlainWords(view: DataView, from: number, last: number): number {
  let at = from;
  for (; at <= last; at += 8) {
    const low = view.getInt32(at, true);
    const high = view.getInt32(at + 4, true);
    // Adding 1 clears a top bit only in 0xFF, or in 0xFE with a carry from an 0xFF below it.
    if ((((low & ~(low + 0x01010101)) | (high & ~(high + 0x01010101))) & 0x80808080) !== 0) break;
  }
  return at;
}
