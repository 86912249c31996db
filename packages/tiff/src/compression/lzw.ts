// TIFF 6.0 section 13. Each string in the table has been written before, and is followed there by the
// byte that extends it. So an entry is only a place and a length in the output, and a code is a copy.

type Decoder = (input: Uint8Array, out: Uint8Array) => number;

let decoder: Decoder | undefined;

/**
 * Decodes until `out` is full or the codes end, and returns how many bytes are there. The result is
 * negative, as `~count`, if a code was impossible.
 */
export function decodeLzw(input: Uint8Array, out: Uint8Array): number {
  decoder ??= createDecoder();
  return decoder(input, out);
}

/**
 * Called once, because V8 builds an array's address and length into the machine code only if it is a
 * constant of such a closure. That halves the time, and is worth copying the input and the output.
 */
function createDecoder(): Decoder {
  // Codes are doubled, since each has two words in the table.
  const [CLEAR, END, FIRST_FREE, TABLE_FULL] = [512, 514, 516, 8192];
  // Where things lie, in bytes, after the table.
  const [LITERALS, WINDOW, WINDOW_BYTES, STAGE] = [65_536, 66_560, 32_768, 100_352];
  /** A table's strings add up to at most 7.4 MB, so they all lie before this. */
  const UNREFERENCED = 7_600_000;
  const STAGE_END = 8_300_000;
  const [GOES_ON, CLEARED, ENDED, IMPOSSIBLE] = [0, 1, 2, 3];

  const memory = new ArrayBuffer((1 << 23) + 8);
  const [bytes, words, memoryView] = [
    new Uint8Array(memory),
    new Int32Array(memory),
    new DataView(memory),
  ];
  for (let byte = 0; byte < 256; byte++) {
    bytes[LITERALS + byte] = byte;
    words.set([LITERALS + byte, 1], 2 * byte);
  }
  // These lengths lead the two special codes to the slow branch.
  words[CLEAR + 1] = words[END + 1] = 9;
  const state = { bit: 0, width: 0, free: 0, filled: 0 };

  /** Long and flat, because it is nearly all the time that an LZW page takes. */
  function run(endBit: number, limit: number, isOld: boolean): number {
    const view = memoryView;
    const table = words;
    let bit = state.bit | 0;
    let width = state.width | 0;
    let free = state.free | 0;
    let filled = state.filled | 0;
    let status = GOES_ON;
    codes: for (; filled < limit;) {
      // libtiff before 1991 packed its codes from the lowest bit, and widened them one code later.
      const widensAt = (2 << width) + (isOld || width === 12 ? 2 : 0);
      const lastBit = (endBit - width) | 0;
      const unused = (32 - width) | 0;
      while (free < widensAt) {
        if (bit > lastBit) break codes;
        const word = isOld
          ? (view.getInt32(bit >>> 3, true) >> (bit & 7)) << unused
          : view.getInt32(bit >>> 3) << (bit & 7);
        const code = ((word >>> unused) & 4095) << 1;
        bit = (bit + width) | 0;
        const from = table[code] & 0x7fffff;
        const length = table[code + 1];
        const at = filled & 0x7fffff;
        copyEight(view, from, at);
        if (length > 8 || code >= ((free - 2) | 0)) {
          if (code === CLEAR || code === END || code >= free) {
            status = code === CLEAR ? CLEARED : code === END ? ENDED : IMPOSSIBLE;
            break codes;
          }
          if (filled >= limit) break codes;
          for (let i = 8; i < length; i += 8) copyEight(view, (from + i) | 0, (at + i) | 0);
          // The newest string ends with the byte that has only just been written.
          if (code === free - 2) view.setUint8(at + length - 1, view.getUint8(from + length - 1));
        }
        table[free & 16_382] = at;
        table[(free & 16_382) + 1] = (length + 1) | 0;
        filled = (at + length) | 0;
        free = (free + 2) | 0;
      }
      if (width < 12) width++;
      else free = TABLE_FULL;
    }
    state.bit = bit;
    state.width = width;
    state.free = free;
    state.filled = filled;
    return status;
  }

  return (input, out) => {
    const isOld = input[0] === 0 && (input[1] & 1) === 1;
    let [count, loaded, endBit] = [0, 0, 8 * WINDOW];
    state.bit = endBit;
    for (let status = CLEARED; count < out.length && status !== ENDED;) {
      if (status === CLEARED) Object.assign(state, { width: 9, free: FIRST_FREE, filled: STAGE });
      if (state.bit + state.width > endBit) {
        if (loaded === input.length) break;
        const start = loaded - (endBit >> 3) + (state.bit >> 3);
        loaded = Math.min(input.length, start + WINDOW_BYTES);
        bytes.set(input.subarray(start, loaded), WINDOW);
        state.bit = 8 * WINDOW + (state.bit & 7);
        endBit = 8 * (WINDOW + loaded - start);
      }
      const start = Math.min(state.filled, UNREFERENCED);
      const wantedEnd = start + out.length - count;
      state.filled = start;
      status = run(endBit, Math.min(STAGE_END, wantedEnd), isOld);
      const end = Math.min(state.filled, wantedEnd);
      out.set(bytes.subarray(start, end), count);
      count += end - start;
      if (status === IMPOSSIBLE && count < out.length) return ~count;
    }
    return count;
  };
}

/** Two words, since an engine may change the bits of a double that is not a number. */
function copyEight(view: DataView, from: number, to: number): void {
  const first = view.getInt32(from, true);
  const second = view.getInt32((from + 4) | 0, true);
  view.setInt32(to, first, true);
  view.setInt32((to + 4) | 0, second, true);
}
