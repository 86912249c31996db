import { type BlockTarget, COEFFICIENT_SLOTS } from '@jpeg-restart/core/internal';
import { sizeOf, ZERO_RUN } from '../codes.js';
import type { EndRuns } from './end-runs.js';
import { bareToken, checkSize, token, valueToken } from './tokens.js';

/** The most blocks that a loop takes at once. Their tokens and an open run's fit in a page. */
export const MAX_LOOP_BLOCKS = 80;

/** What the loops know of a scan, and carry from block to block. */
export interface ScanState {
  spectralStart: number;
  spectralEnd: number;
  approximationLow: number;
  maxDcSize: number;
  predictors: Int16Array;
  /** For each block of an MCU: its component, plus its DC table's key, plus its AC table's << 16. */
  roles: Int32Array;
  runs: EndRuns;
}

/**
 * Appends the tokens of `count` blocks from `source.blocks[first]` on, which are whole MCUs, to the
 * first `length` tokens of the stage. Returns the new length, or -1 for an AC value of 16 bits.
 */
export type TokenLoop = (
  state: ScanState,
  source: BlockTarget,
  first: number,
  count: number,
  length: number,
) => number;

/** The innermost loops of tokenising, one for each kind of scan. Each thread has one set. */
export interface TokenLoops {
  /** The tokens are at its start. */
  readonly stage: Int32Array;
  /** T.81 F.1.2. */
  sequential: TokenLoop;
  /** T.81 G.1.2.1. */
  firstDc: TokenLoop;
  refiningDc: TokenLoop;
  /** T.81 G.1.2.2. */
  firstAc: TokenLoop;
  /** T.81 G.1.2.3. */
  refiningAc: TokenLoop;
}

let threadLoops: TokenLoops | undefined;

export function tokenLoops(): TokenLoops {
  threadLoops ??= createTokenLoops();
  return threadLoops;
}

/**
 * Called once, so that V8 builds the array's address into the machine code. It takes its checks of
 * typed arrays out of short innermost loops only, so those leave every rare case to the loop around
 * them. Masks stand where a branch could not be predicted.
 */
function createTokenLoops(): TokenLoops {
  // Where things lie, in words.
  /** For each block, four words: its first coefficient's place, two of mask, and its DC's token. */
  const BLOCKS = 8192;
  const SLOTS = 8704;
  /** The places of a block's last runs of sixteen zeros. */
  const BREAKS = 8768;
  /** Around it, the token of each 16-bit value. */
  const TOKEN_OF_ZERO = 8772 + 0x8000;
  /** As many correction bits as fit in a token beside a sign. */
  const MAX_HELD_BITS = 14;
  const words = new Int32Array(TOKEN_OF_ZERO + 0x8000);
  words.set(COEFFICIENT_SLOTS, SLOTS);
  for (let value = -0x7fff; value < 0x8000; value++)
    words[TOKEN_OF_ZERO + value] = valueToken(0, 0, value);

  /** Lists the blocks, with their nonzero AC coefficients in the scan's band. */
  function listBlocks(
    state: ScanState,
    { blocks, nonzero }: BlockTarget,
    first: number,
    count: number,
  ): void {
    const memory = words;
    const { spectralStart: start, spectralEnd: end } = state;
    const low = (start < 32 ? -1 << start : 0) & (end < 32 ? ~(-2 << end) : -1);
    const high = (start < 32 ? -1 : -1 << start) & (end < 32 ? 0 : ~(-2 << end));
    for (let i = 0; i < count; i++) {
      const block = blocks[(first + i) | 0];
      const at = (BLOCKS + (i << 2)) | 0;
      memory[at] = block << 6;
      memory[at | 1] = nonzero[block << 1] & low;
      memory[at | 2] = nonzero[(block << 1) | 1] & high;
    }
  }

  /** Writes the tokens of the DC differences, `step` words apart: among the tokens, or as a list of blocks. */
  function writeDifferences(
    state: ScanState,
    source: BlockTarget,
    first: number,
    count: number,
    to: number,
    step: number,
  ): void {
    const memory = words;
    const { blocks, coefficients } = source;
    const { predictors, roles, approximationLow } = state;
    const blocksPerMcu = roles.length;
    let magnitudes = 0;
    for (let i = 0, place = 0, at = to | 0; i < count; i++, at = (at + step) | 0) {
      const role = roles[place];
      place = (place + 1) | 0;
      place &= (place - blocksPerMcu) >> 31;
      const base = blocks[(first + i) | 0] << 6;
      const value = coefficients[base] >> approximationLow;
      const difference = (value - predictors[role & 3]) | 0;
      predictors[role & 3] = value;
      magnitudes |= (difference ^ (difference >> 31)) - (difference >> 31);
      memory[at] = valueToken(role & 0x300, 0, difference);
      // A sequential block's AC table goes in the free bits of its first coefficient's place.
      if (step > 1) memory[(at - 3) | 0] = base | (role >> 24);
    }
    checkSize(sizeOf(magnitudes), state.maxDcSize);
  }

  function sequentialAc(
    { coefficients, nonzero }: BlockTarget,
    count: number,
    length: number,
  ): number {
    const memory = words;
    let n = length | 0;
    for (let at = BLOCKS, last = (BLOCKS + (count << 2)) | 0; at < last; at = (at + 4) | 0) {
      const base = memory[at] & ~63;
      const table = (memory[at] & 63) << 8;
      memory[n] = memory[at | 3];
      n = (n + 1) | 0;
      let next = SLOTS + 1;
      let high = nonzero[(base >> 5) | 1];
      for (let top = SLOTS + 31, left = nonzero[base >> 5] & ~1; ;) {
        for (; left !== 0; left &= (left - 1) | 0) {
          const k = (top - Math.clz32(left & (-left | 0))) | 0;
          const value = coefficients[base | memory[k]];
          const zeros = (k - next) | 0;
          if (zeros > 15 || value === -0x8000) break;
          memory[n] = memory[TOKEN_OF_ZERO + value] | table | (zeros << 4);
          n = (n + 1) | 0;
          next = (k + 1) | 0;
        }
        if (left !== 0) {
          if (top - Math.clz32(left & (-left | 0)) - next < 16) return -1;
          memory[n] = table | ZERO_RUN;
          n = (n + 1) | 0;
          next = (next + 16) | 0;
          continue;
        }
        if (high === 0) break;
        left = high;
        high = 0;
        top = SLOTS + 63;
      }
      memory[n] = table;
      n = (n + ((next - SLOTS - 64) >>> 31)) | 0;
    }
    return n;
  }

  const sequential: TokenLoop = (state, source, first, count, length) => {
    writeDifferences(state, source, first, count, BLOCKS + 3, 4);
    return sequentialAc(source, count, length);
  };

  const firstDc: TokenLoop = (state, source, first, count, length) => {
    writeDifferences(state, source, first, count, length, 1);
    return length + count;
  };

  const refiningDc: TokenLoop = (
    { approximationLow },
    { blocks, coefficients },
    first,
    count,
    length,
  ) => {
    const memory = words;
    for (let i = 0, bits = 0; i < count; i++) {
      const bit = (coefficients[blocks[first + i] << 6] >> approximationLow) & 1;
      bits = (i & 7) === 0 ? bit : (bits << 1) | bit;
      memory[length + (i >> 3)] = bareToken((i & 7) + 1, bits);
    }
    return length + ((count + 7) >> 3);
  };

  const firstAc: TokenLoop = (state, source, first, count, length) => {
    listBlocks(state, source, first, count);
    const memory = words;
    const { runs, approximationLow } = state;
    const { coefficients } = source;
    const table = state.roles[0] >> 16;
    let n = length | 0;
    for (let at = BLOCKS, last = (BLOCKS + (count << 2)) | 0; at < last; at = (at + 4) | 0) {
      const base = memory[at];
      const start = n;
      let next = (SLOTS + state.spectralStart) | 0;
      for (let top = SLOTS + 31, left = memory[at | 1]; ;) {
        let value = 0;
        for (; left !== 0; left &= (left - 1) | 0) {
          const k = (top - Math.clz32(left & (-left | 0))) | 0;
          const coefficient = coefficients[base | memory[k]];
          // AC coefficients are divided towards zero.
          value =
            (coefficient + ((coefficient >> 31) & ~(-1 << approximationLow))) >> approximationLow;
          const isKept = -(value & 0xffff) >> 31;
          const zeros = (k - next) & isKept;
          if (zeros > 15 || value === -0x8000) break;
          memory[n] = memory[TOKEN_OF_ZERO + value] | table | (zeros << 4);
          n = (n - isKept) | 0;
          next = (next + zeros - isKept) | 0;
        }
        if (left !== 0) {
          if (value === -0x8000) return -1;
          memory[n] = table | ZERO_RUN;
          n = (n + 1) | 0;
          next = (next + 16) | 0;
          continue;
        }
        left = memory[at | 2] & ((top - SLOTS - 63) >> 31);
        if (left === 0) break;
        top = SLOTS + 63;
      }
      if (n > start) runs.close(memory, start);
      if (next - SLOTS <= state.spectralEnd) n = runs.add(memory, n, (n + 1) | 0, 0);
    }
    return n;
  };

  // Correction bits are met before their symbol, but written after it. So the token at `n` is kept
  // free for the next symbol, and bits that do not fit in it wait behind it.
  const refiningAc: TokenLoop = (state, source, first, count, length) => {
    listBlocks(state, source, first, count);
    const memory = words;
    const { runs, approximationLow } = state;
    const { coefficients } = source;
    const table = state.roles[0] >> 16;
    let n = length | 0;
    for (let at = BLOCKS, last = (BLOCKS + (count << 2)) | 0; at < last; at = (at + 4) | 0) {
      const base = memory[at];
      const start = n;
      /** The position at which no zeros would come before a symbol. Old coefficients do not count. */
      let origin = (SLOTS + state.spectralStart) | 0;
      /** The correction bits since the last symbol, behind a 1. */
      let held = 1;
      /** Since the last new coefficient: the tokens behind `n`, and all bits that are not held. */
      let waiting = 0;
      let spilled = 0;
      /** Since then too: the runs of sixteen zeros. They are taken back if no new coefficient follows. */
      let breaks = 0;
      for (let top = SLOTS + 31, left = memory[at | 1]; ;) {
        const isBehind = -(waiting | breaks) >> 31;
        for (; left !== 0; left &= (left - 1) | 0) {
          const k = (top - Math.clz32(left & (-left | 0))) | 0;
          const coefficient = coefficients[base | memory[k]];
          const sign = coefficient >> 31;
          const magnitude = ((coefficient ^ sign) - sign) >> approximationLow;
          const isOld = (1 - magnitude) >> 31;
          const isSent = -magnitude >> 31;
          const isNew = isSent ^ isOld;
          const zeros = (k - origin) | 0;
          if ((((zeros >> 4) | (held >> MAX_HELD_BITS) | (isBehind & isNew)) & isSent) !== 0) break;
          const size = (32 - Math.clz32(held)) | 0;
          memory[n] = token(table | (zeros << 4) | size, size, (held + (sign << (size - 1))) | 0);
          n = (n - isNew) | 0;
          origin = (origin - isSent + (zeros & isNew)) | 0;
          held = ((held & ~isNew) + ((held + (magnitude & 1)) & isOld) - isNew) | 0;
        }
        if (left === 0) {
          left = memory[at | 2] & ((top - SLOTS - 63) >> 31);
          if (left === 0) break;
          top = SLOTS + 63;
          continue;
        }

        // The rare cases: many zeros, many bits, or a new coefficient after either.
        const k = (top - Math.clz32(left & (-left | 0))) | 0;
        const coefficient = coefficients[base | memory[k]];
        if (held > 1) {
          memory[n + ++waiting] = heldToken(held);
          spilled += sizeOf(held) - 1;
          held = 1;
        }
        if (k - origin > 15) {
          memory[n] = table | ZERO_RUN;
          memory[BREAKS + breaks++] = n;
          origin += 16;
        } else if (Math.abs(coefficient) >> approximationLow === 1) {
          memory[n] = token(table | ((k - origin) << 4) | 1, 1, (coefficient >> 31) + 1);
          left &= (left - 1) | 0;
          origin = k + 1;
          spilled = breaks = 0;
        } else {
          continue;
        }
        n += 1 + waiting;
        waiting = 0;
      }

      let free = n;
      if (breaks > 0) {
        free = memory[BREAKS];
        memory[n] = bareToken(0, 0);
        for (let i = 1; i < breaks; i++) memory[memory[BREAKS + i]] = bareToken(0, 0);
      }
      if (free > start) runs.close(memory, start);
      const corrections = (spilled + 31 - Math.clz32(held)) | 0;
      if (corrections === 0 && origin - SLOTS > state.spectralEnd) continue;
      const end = (n + 1 + waiting) | 0;
      memory[end] = heldToken(held);
      n = runs.add(memory, free, (end + ((1 - held) >>> 31)) | 0, corrections);
    }
    return n;
  };

  function heldToken(held: number): number {
    const size = (31 - Math.clz32(held)) | 0;
    return bareToken(size, held ^ (1 << size));
  }

  return { stage: words, sequential, firstDc, refiningDc, firstAc, refiningAc };
}
