/** Node's `indexOf` goes wrong past 2 GiB. */
const MAX_SEARCH_BYTES = 1 << 30;

// This is the C library's memchr: twice as fast as the web's search, and with nothing to compile.
export function ffFinder({ buffer, byteOffset, length }: Uint8Array): (from: number) => number {
  let start = 0;
  let part = Buffer.from(buffer, byteOffset, Math.min(length, MAX_SEARCH_BYTES));
  return (from) => {
    for (;;) {
      const at = part.indexOf(0xff, Math.max(0, from - start));
      if (at >= 0) return start + at;
      if (start + part.length === length) return length;
      start += part.length;
      part = Buffer.from(buffer, byteOffset + start, Math.min(length - start, MAX_SEARCH_BYTES));
    }
  };
}
