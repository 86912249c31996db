import { extend, ZERO_RUN } from '../codes.js';
import { LOOKUP_BITS, LOOKUP_SIZE } from '../decode-table.js';

// A pair table is indexed by the next 11 bits, and gives up to two coefficients and an end of block:
//
//   bits 0-4    the length of it all
//   bits 5-8    the zeros before the first coefficient
//   bits 9-15   the step from the first coefficient to the second; 0 if there is no second
//   bits 16-21  the second value
//   bits 22-30  the first value
//   bit 31      the block ends here
//
// Where the first symbol and its value do not fit, the entry is the decode table's own, with
// ONE_SYMBOL set. That reads as a step of 64, so the test for leaving the block catches it too.

export const ONE_SYMBOL = 0x8000;
const ENDS_BLOCK = -0x8000_0000;

/** For each 11 bits, an AC symbol as the second of a pair, and its length in the low bits. */
const seconds = new Int32Array(LOOKUP_SIZE);
const TOO_LONG = 31;

/** Fills the DC and then the AC pair table of one component, from its decode tables. */
export function fillPairTables(dc: Int32Array, ac: Int32Array, pairs: Int32Array): void {
  let endLength = TOO_LONG;
  let endCode = 0;
  for (let bits = 0; bits < LOOKUP_SIZE; bits++) {
    const length = ac[bits] & 31;
    const symbol = ac[bits] >> 16;
    const total = length + (symbol & 15);
    if (length === 0 || total > LOOKUP_BITS) {
      seconds[bits] = TOO_LONG;
    } else if (symbol === 0) {
      seconds[bits] = ENDS_BLOCK | length;
      endLength = length;
      endCode = bits >> (LOOKUP_BITS - length);
    } else {
      const value = extend(bits << (32 - LOOKUP_BITS + length), symbol & 15);
      const fits = (symbol & 15) > 0 ? (symbol & 15) <= 5 : symbol === ZERO_RUN;
      seconds[bits] = fits ? ((value & 63) << 16) | (((symbol >> 4) + 1) << 9) | total : TOO_LONG;
    }
  }
  fillPairs(dc, true, pairs, 0, endCode, endLength);
  fillPairs(ac, false, pairs, LOOKUP_SIZE, endCode, endLength);
}

function fillPairs(
  singles: Int32Array,
  isDc: boolean,
  pairs: Int32Array,
  start: number,
  endCode: number,
  endLength: number,
): void {
  const mask = LOOKUP_SIZE - 1;
  const following = seconds;
  for (let bits = 0; bits < LOOKUP_SIZE;) {
    const single = singles[bits];
    const length = single & 31;
    const symbol = single >> 16;
    const size = symbol & 15;
    const used = length + size;
    const isPlain = isDc ? symbol < 16 : size > 0 || symbol === 0 || symbol === ZERO_RUN;
    if (length === 0 || used > LOOKUP_BITS || size > 8 || !isPlain) {
      pairs[start + bits++] = single | ONE_SYMBOL;
      continue;
    }
    const value = extend(bits << (32 - LOOKUP_BITS + length), size);
    const first = ((value & 511) << 22) | ((symbol >> 4) << 5) | used;
    const end = bits + (1 << (LOOKUP_BITS - used));
    if (!isDc && symbol === 0) {
      for (; bits < end; bits++) pairs[start + bits] = first | ENDS_BLOCK;
    }
    for (; bits < end; bits++) {
      const second = following[(bits << used) & mask];
      const both = used + (second & 31);
      let entry = both <= LOOKUP_BITS ? (first + second) | 0 : first;
      if (entry >= 0 && both + endLength <= LOOKUP_BITS) {
        const next = ((bits << both) & mask) >> (LOOKUP_BITS - endLength);
        if (next === endCode) entry = (entry + endLength) | ENDS_BLOCK;
      }
      pairs[start + bits] = entry;
    }
  }
}
