import type { BitReader } from '@jpeg-restart/bitstream/internal';
import { MAX_SCAN_COMPONENTS, type Scan } from '@jpeg-restart/core/internal';
import { extend } from '../codes.js';
import { decodeTableOf, LOOKUP_BITS, LOOKUP_SIZE, lookUp } from '../decode-table.js';
import { forEachInRun, positionAfter } from '../runs.js';
import { assignSlots, type TablePair } from '../table-slots.js';

// A step table is indexed by the next 11 bits, and says how to pass over the symbols there:
//
//   bits 0-4   their length, with their values
//   bits 8-14  how many coefficients they cover. A step that leaves the block is not taken
//   bit 31     the block ends here

const ENDS_BLOCK = -0x8000_0000;
/** For a symbol that must be read by itself. */
const NO_STEP = 64 << 8;
/** After a step of this many bits, the peek before it still holds the next lookup. */
const MAX_STEP_BITS = 25 - LOOKUP_BITS;

/** The most blocks that one call skims. */
export const MAX_SKIMMED_BLOCKS = 64;

/** The words that the loop has for each block, and their places among those. */
export const RECORD_WORDS = 4;
export const START = 0;
export const AC_START = 1;
export const DIFFERENCE = 2;
export const DC = 3;

/** Passes over a sequential scan's blocks without making their AC coefficients. Each thread has one. */
export interface SkimLoop {
  /** For each block that was skimmed: where it and its AC symbols start, its DC difference and its DC. */
  readonly records: Int32Array;
  /** Loads a scan's tables, unless they are loaded. */
  bind(scan: Scan): void;
  /**
   * Reads up to 64 prepared blocks, the first of which begins an MCU. It advances `bits` and
   * `predictors`, and returns how many were whole. Where that is not all, `bits` stands at a wrong
   * code, or past its end.
   */
  skim(bits: BitReader, blockCount: number, predictors: Int16Array): number;
}

let threadLoop: SkimLoop | undefined;

export function skimLoop(): SkimLoop {
  threadLoop ??= createSkimLoop();
  return threadLoop;
}

/** Called once. It is shaped like the block loop, and for the same reasons. */
function createSkimLoop(): SkimLoop {
  // Where things lie, in words. The records come first, with the start of one more.
  const TABLE_SIZE = 2048 satisfies typeof LOOKUP_SIZE;
  const MAX_BLOCKS = 64 satisfies typeof MAX_SKIMMED_BLOCKS;
  /** For each block: its AC table's index, XOR that of the next block's DC table. */
  const TURNS = 512;
  const DC_TABLES = 640;
  const COMPONENTS = 768;
  const PREDICTORS = 896;
  /** Slot `n` lies at `n + 1` times this: a DC and an AC step table, and the DC decode table. */
  const SLOT_SIZE = 16_384;
  const DC_SINGLES = 2 * TABLE_SIZE;
  const words = new Int32Array(SLOT_SIZE * (1 + MAX_SCAN_COMPONENTS));
  const slots: TablePair[] = [];
  /** For each slot, its DC and AC decode tables. */
  const singles: Int32Array[][] = [];
  let bound: Scan | undefined;

  function bind(scan: Scan): void {
    if (scan === bound) return;
    bound = scan;
    const taken = assignSlots(scan, slots, (slot, isNew) => {
      if (!isNew) return;
      const [dc, ac] = [decodeTableOf(slots[slot].dc), decodeTableOf(slots[slot].ac)];
      const tables = words.subarray(SLOT_SIZE * (1 + slot));
      singles[slot] = [dc, ac];
      fillSteps(dc, ac, tables);
      tables.set(dc, DC_SINGLES);
    });
    const { mcuComponents } = scan;
    const tableOf = (block: number): number =>
      SLOT_SIZE * (1 + taken[mcuComponents[block % mcuComponents.length]]);
    for (let block = 0; block < MAX_BLOCKS; block++) {
      words[TURNS + block] = (tableOf(block) | TABLE_SIZE) ^ tableOf(block + 1);
      words[DC_TABLES + block] = tableOf(block);
      words[COMPONENTS + block] = mcuComponents[block % mcuComponents.length];
    }
  }

  /** Notes where each block ends, as the next one's start. Returns how many come before any wrong code. */
  function findStarts(view: DataView, start: number, blockCount: number): number {
    const memory = words;
    const end = blockCount << 6;
    let position = start | 0;
    let next = 0;
    let bits = view.getInt32(position >>> 3) << (position & 7);
    let index = memory[DC_TABLES] | (bits >>> 21);
    memory[START] = position;
    while (next < end) {
      const step = memory[index];
      const block = next >> 6;
      const after = (next + ((step >> 8) & 127)) | 0;
      if ((next ^ after) <= 63) {
        const turn = (step >> 31) & memory[(TURNS + block) | 0];
        index = (((index & -TABLE_SIZE) | TABLE_SIZE) ^ turn) | ((bits << step) >>> 21);
        position = (position + (step & 31)) | 0;
        bits = view.getInt32(position >>> 3) << (position & 7);
        memory[(block + 1) << 2] = position;
        next = (((after - 1) | 0 | ((step >> 31) >>> 26)) + 1) | 0;
        continue;
      }

      // One symbol: a long one, or one near the block's last coefficient.
      const entry = lookUp(singles[(index >> 14) - 1][(index >> 11) & 1], bits);
      const k = next & 63;
      const reached = k > 0 ? positionAfter(k, entry) : entry !== 0 && entry >> 16 < 16 ? 1 : -1;
      if (reached < 0) {
        memory[(block + 1) << 2] = position;
        return block;
      }
      position = (position + (entry & 31) + ((entry >> 16) & 15)) | 0;
      memory[(block + 1) << 2] = position;
      bits = view.getInt32(position >>> 3) << (position & 7);
      const turn = ((63 - reached) >> 31) & memory[(TURNS + block) | 0];
      index = (((index & -TABLE_SIZE) | TABLE_SIZE) ^ turn) | (bits >>> 21);
      next = (next - k + Math.min(reached, 64)) | 0;
    }
    return blockCount;
  }

  function readDifferences(view: DataView, blockCount: number): void {
    const memory = words;
    for (let block = 0; block < blockCount; block++) {
      const record = block << 2;
      const start = memory[record];
      const bits = view.getInt32(start >>> 3) << (start & 7);
      const table = (memory[(DC_TABLES + block) | 0] + DC_SINGLES) | 0;
      let entry = memory[(table + (bits >>> 21)) | 0];
      if ((entry & 31) === 0) entry = memory[(table + (entry >>> 16) + ((bits >>> 16) & 31)) | 0];
      const at = (start + (entry & 31)) | 0;
      const difference = extend(view.getInt32(at >>> 3) << (at & 7), entry >> 16);
      const predictor = (PREDICTORS + memory[(COMPONENTS + block) | 0]) | 0;
      const dc = ((memory[predictor] + difference) << 16) >> 16;
      memory[record | AC_START] = (at + (entry >> 16)) | 0;
      memory[record | DIFFERENCE] = difference;
      memory[record | DC] = memory[predictor] = dc;
    }
  }

  function skim(bits: BitReader, blockCount: number, predictors: Int16Array): number {
    let whole = findStarts(bits.view, bits.position, blockCount);
    while (whole > 0 && words[whole << 2] > bits.end) whole--;
    bits.position = words[Math.min(whole + 1, blockCount) << 2];
    for (let i = 0; i < MAX_SCAN_COMPONENTS; i++) words[PREDICTORS + i] = predictors[i];
    readDifferences(bits.view, whole);
    for (let i = 0; i < MAX_SCAN_COMPONENTS; i++) predictors[i] = words[PREDICTORS + i];
    return whole;
  }

  return { records: words, bind, skim };
}

/** Fills the DC and then the AC step table of one component, from its decode tables. */
function fillSteps(dc: Int32Array, ac: Int32Array, steps: Int32Array): void {
  let step = 0;
  const take = (symbol: number, valueStart: number): void => {
    const length = valueStart + (symbol & 15);
    if (length > MAX_STEP_BITS) return;
    step = ((step & ~31) | length) + (symbol === 0 ? ENDS_BLOCK : ((symbol >> 4) + 1) << 8);
  };
  for (let index = 0; index < LOOKUP_SIZE; index++) {
    const length = (dc[index] & 31) + (dc[index] >> 16);
    step = (dc[index] & 31) > 0 && length <= MAX_STEP_BITS ? (1 << 8) | length : 0;
    if (step !== 0) forEachInRun(ac, index, take, length);
    steps[index] = step || NO_STEP;
    step = 0;
    forEachInRun(ac, index, take);
    steps[LOOKUP_SIZE + index] = step || NO_STEP;
  }
}
