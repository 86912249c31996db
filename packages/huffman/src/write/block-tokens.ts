import { type BlockTarget, COEFFICIENT_SLOTS, type Scan } from '@jpeg-restart/core';
import { sizeOf, ZERO_RUN } from '../codes.js';
import type { EndRuns } from './end-runs.js';
import { AC_TABLES, BARE_BITS, checkSize, token, valueToken } from './tokens.js';

// One loop for each kind of scan. They are flat, and use masks where a branch on the data could not
// be predicted. Each appends the tokens of `source.blocks` from `first` to `end`, which are whole
// MCUs, to the first `length` of `tokens`, and returns the new length.

/** What the loops know of a scan, and carry from block to block. */
export interface ScanState {
  scan: Scan;
  maxDcSize: number;
  predictors: Int16Array;
  /** For each block of an MCU: its component, plus its DC table's key, plus its AC table's << 16. */
  roles: Int32Array;
  /** The zigzag positions of the scan's AC coefficients, as a mask in two words. */
  band: Int32Array;
  runs: EndRuns;
}

export type BlockLoop = (
  state: ScanState,
  source: BlockTarget,
  first: number,
  end: number,
  tokens: Int32Array,
  length: number,
) => number;

/** No block makes more. */
export const MAX_BLOCK_TOKENS = 66;

export function rolesOf({ components, mcuComponents }: Scan): Int32Array {
  const roles = new Int32Array(mcuComponents.length);
  mcuComponents.forEach((place, block) => {
    const { dcTableId, acTableId } = components[place];
    roles[block] = place | (256 * (dcTableId & 3)) | ((AC_TABLES + 256 * (acTableId & 3)) << 16);
  });
  return roles;
}

/** T.81 F.1.2. */
export const sequentialBlocks: BlockLoop = (state, source, first, end, tokens, length) => {
  const { predictors, roles } = state;
  const { coefficients, nonzero, blocks } = source;
  const slots = COEFFICIENT_SLOTS;
  let n = length | 0;
  let differences = 0;
  for (let at = first | 0, place = 0; at < end; at = (at + 1) | 0) {
    const role = roles[place];
    place = (place + 1) | 0;
    if (place === roles.length) place = 0;
    const base = blocks[at] << 6;
    const dc = coefficients[base];
    const difference = (dc - predictors[role & 3]) | 0;
    predictors[role & 3] = dc;
    differences |= Math.abs(difference);
    tokens[n] = valueToken(role & 0x300, 0, difference);
    n = (n + 1) | 0;

    const table = role >> 16;
    let last = 0;
    let left = nonzero[base >> 5] & ~1;
    for (let top = 31; ; top = 63) {
      for (; left !== 0; left &= (left - 1) | 0) {
        const k = (top - Math.clz32(left & (-left | 0))) | 0;
        const value = coefficients[base | slots[k]];
        if (value === -0x8000) checkSize(16, 15);
        let zeros = (k - last - 1) | 0;
        last = k;
        for (; zeros > 15; zeros = (zeros - 16) | 0) tokens[n++] = table | ZERO_RUN;
        tokens[n] = valueToken(table, zeros, value);
        n = (n + 1) | 0;
      }
      left = nonzero[(base >> 5) | 1];
      if (top === 63 || left === 0) break;
    }
    tokens[n] = table;
    n = (n + ((last - 63) >>> 31)) | 0;
  }
  checkSize(sizeOf(differences), state.maxDcSize);
  return n;
};

/** T.81 G.1.2.1. */
export const dcBlocks: BlockLoop = (
  state,
  { coefficients, blocks },
  first,
  end,
  tokens,
  length,
) => {
  const { predictors, roles } = state;
  const { approximationHigh, approximationLow } = state.scan;
  let n = length;
  let differences = 0;
  for (let at = first, place = 0; at < end; at++) {
    const value = coefficients[blocks[at] << 6] >> approximationLow;
    if (approximationHigh > 0) {
      // Eight bits share a token.
      if (((at - first) & 7) === 0) tokens[n++] = BARE_BITS;
      const bits = ((tokens[n - 1] >>> 17) << 1) | (value & 1);
      tokens[n - 1] = token(BARE_BITS, ((at - first) & 7) + 1, bits);
      continue;
    }
    const role = roles[place];
    if (++place === roles.length) place = 0;
    const difference = value - predictors[role & 3];
    predictors[role & 3] = value;
    differences |= Math.abs(difference);
    tokens[n++] = valueToken(role & 0x300, 0, difference);
  }
  checkSize(sizeOf(differences), state.maxDcSize);
  return n;
};

/** T.81 G.1.2.2. */
export const firstAcBlocks: BlockLoop = (state, source, first, end, tokens, length) => {
  const { runs, band } = state;
  const { spectralStart, spectralEnd, approximationLow } = state.scan;
  const { coefficients, nonzero, blocks } = source;
  const slots = COEFFICIENT_SLOTS;
  const table = state.roles[0] >> 16;
  let n = length | 0;
  for (let at = first | 0; at < end; at = (at + 1) | 0) {
    const base = blocks[at] << 6;
    const start = n;
    let next = spectralStart | 0;
    let left = nonzero[base >> 5] & band[0];
    for (let top = 31; ; top = 63) {
      for (; left !== 0; left &= (left - 1) | 0) {
        const k = (top - Math.clz32(left & (-left | 0))) | 0;
        const coefficient = coefficients[base | slots[k]];
        const sign = coefficient >> 31;
        // AC coefficients are divided towards zero.
        const magnitude = ((coefficient ^ sign) - sign) >> approximationLow;
        if (magnitude > 0x7fff) checkSize(16, 15);
        const isKept = -magnitude >> 31;
        let zeros = (k - next) & isKept;
        next = (next + zeros - isKept) | 0;
        for (; zeros > 15; zeros = (zeros - 16) | 0) tokens[n++] = table | ZERO_RUN;
        tokens[n] = valueToken(table, zeros, ((magnitude ^ sign) - sign) | 0);
        n = (n - isKept) | 0;
      }
      left = nonzero[(base >> 5) | 1] & band[1];
      if (top === 63 || left === 0) break;
    }
    if (n > start) runs.close(tokens, start);
    if (next <= spectralEnd) n = runs.add(tokens, n, (n + 1) | 0, 0);
  }
  return n;
};

/** As many correction bits as fit in a token beside a sign. */
const MAX_HELD_BITS = 14;

/**
 * T.81 G.1.2.3. Correction bits come before their symbol, but are written after it. So the token
 * at `n` is always kept free for the next symbol, and those that do not fit in it wait behind it.
 */
export const refiningAcBlocks: BlockLoop = (state, source, first, end, tokens, length) => {
  const { runs, band } = state;
  const { spectralStart, spectralEnd, approximationLow } = state.scan;
  const { coefficients, nonzero, blocks } = source;
  const slots = COEFFICIENT_SLOTS;
  const table = state.roles[0] >> 16;
  let n = length | 0;
  for (let at = first | 0; at < end; at = (at + 1) | 0) {
    const base = blocks[at] << 6;
    const start = n;
    /** The position at which the count of zeros would be 0. Old coefficients do not count. */
    let origin = spectralStart | 0;
    let held = 0;
    let heldCount = 0;
    let waiting = 0;
    let left = nonzero[base >> 5] & band[0];
    for (let top = 31; ; top = 63) {
      for (; left !== 0; left &= (left - 1) | 0) {
        const k = (top - Math.clz32(left & (-left | 0))) | 0;
        const coefficient = coefficients[base | slots[k]];
        const sign = coefficient >> 31;
        const magnitude = ((coefficient ^ sign) - sign) >> approximationLow;
        const isOld = (1 - magnitude) >> 31;
        const isNew = (-magnitude >> 31) ^ isOld;
        if (((15 - k + origin) | (MAX_HELD_BITS - 1 - heldCount) | -waiting) < 0 && magnitude > 0) {
          const breaksZeros =
            k - origin > 15 &&
            (isNew !== 0 || hasNew(coefficients, base, k, spectralEnd, approximationLow));
          if (heldCount === MAX_HELD_BITS || (heldCount > 0 && (breaksZeros || isNew !== 0))) {
            tokens[n + ++waiting] = token(BARE_BITS, heldCount, held);
            held = heldCount = 0;
          }
          for (; breaksZeros && k - origin > 15; origin += 16) {
            tokens[n] = table | ZERO_RUN;
            n += 1 + waiting;
            waiting = 0;
          }
          // With no new coefficient to come, the zeros are never written.
          if (k - origin > 15) origin = 64;
          if (isNew !== 0) {
            tokens[n] = token(table | ((k - origin) << 4) | 1, 1, sign + 1);
            n += 1 + waiting;
            waiting = 0;
            origin = k + 1;
            continue;
          }
        }
        const zeros = (k - origin) | 0;
        const bits = (((sign + 1) | 0) << heldCount) | held;
        tokens[n] = token(table | (zeros << 4) | 1, (heldCount + 1) | 0, bits);
        n = (n - isNew) | 0;
        origin = (origin - isOld + ((zeros + 1) & isNew)) | 0;
        held = ((held << (isOld & 1)) | (magnitude & isOld & 1)) & ~isNew;
        heldCount = (heldCount - isOld) & ~isNew;
      }
      left = nonzero[(base >> 5) | 1] & band[1];
      if (top === 63 || left === 0) break;
    }
    if (n > start) runs.close(tokens, start);
    const corrections = (MAX_HELD_BITS * waiting + heldCount) | 0;
    if (corrections === 0 && origin > spectralEnd) continue;
    const bitsEnd = (n + 1 + waiting) | 0;
    tokens[bitsEnd] = token(BARE_BITS, heldCount, held);
    n = runs.add(tokens, n, (bitsEnd + (-heldCount >>> 31)) | 0, corrections);
  }
  return n;
};

/** Whether a block has a coefficient after `k` that this refinement is the first to send. */
function hasNew(
  coefficients: Int16Array,
  base: number,
  k: number,
  last: number,
  bit: number,
): boolean {
  for (let later = k + 1; later <= last; later++) {
    if (Math.abs(coefficients[base + COEFFICIENT_SLOTS[later]]) >> bit === 1) return true;
  }
  return false;
}
