/** Below this, a loop beats a call. */
const SHORT_RUN = 24;

/** TIFF 6.0 section 9. Decodes until `out` is full or the input ends, and returns how many bytes are there. */
export function decodePackBits(input: Uint8Array, out: Uint8Array): number {
  let filled = 0;
  for (let at = 0; at + 1 < input.length && filled < out.length;) {
    const header = input[at++];
    if (header < 128) {
      const count = Math.min(header + 1, input.length - at, out.length - filled);
      if (count < SHORT_RUN) for (let i = 0; i < count; i++) out[filled + i] = input[at + i];
      else out.set(new Uint8Array(input.buffer, input.byteOffset + at, count), filled);
      at += count;
      filled += count;
    } else if (header > 128) {
      const end = Math.min(filled + 257 - header, out.length);
      const value = input[at++];
      if (end - filled < SHORT_RUN) for (let i = filled; i < end; i++) out[i] = value;
      else out.fill(value, filled, end);
      filled = end;
    }
  }
  return filled;
}
