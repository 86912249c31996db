import { COEFFICIENT_SLOTS, type Scan } from '@jpeg-restart/core/internal';
import { extend } from '../codes.js';
import { fillDecodeTable, type LOOKUP_SIZE, type MAX_DECODE_TABLE_SIZE } from '../decode-table.js';
import { assignSlots, type TablePair } from '../table-slots.js';
import { fillPairTables, type ONE_SYMBOL } from './pair-table.js';

/** The blocks that the loop's stage holds. */
export const STAGE_BLOCKS = 96;

/** Building pair tables takes longer than they save on less data, unless a second scan has the same codes. */
const PAIRED_BYTES = 4096;

/** The innermost loop of sequential decoding. Each thread has one, and scans take turns on it. */
export interface BlockLoop {
  /** For each count of blocks, a view of that many at the start of the stage. */
  readonly stages: readonly Int16Array[];
  /** Zeroes the stage. */
  clear(): void;
  /** Loads a scan's tables, unless they are loaded. */
  bind(scan: Scan): void;
  /**
   * Decodes into the stage's blocks from `firstBlock` to `endBlock`, where block 0 begins an MCU.
   * It writes only nonzero coefficients, and leaves each DC as a difference. Returns the new bit
   * position, or its complement at a code that cannot be right.
   */
  decode(view: DataView, position: number, firstBlock: number, endBlock: number): number;
  /** Turns the DC differences of those blocks into values, and advances `predictors`. */
  predict(predictors: Int16Array, firstBlock: number, endBlock: number): void;
}

let threadLoop: BlockLoop | undefined;

/** This thread's loop. */
export function blockLoop(): BlockLoop {
  threadLoop ??= createBlockLoop();
  return threadLoop;
}

/**
 * Called once. V8 builds a typed array's address and length into the machine code only if it is a
 * constant of a closure that was made once, and is copied to a local before the loop. Numbers are
 * declared in here too, because bundlers turn a module's constants into variables.
 */
function createBlockLoop(): BlockLoop {
  // Where the tables lie, in 32-bit words. Each scan component may have a slot of two, DC and AC.
  // The pair tables come first, so a table's number is its index over TABLE_SIZE.
  const TABLE_SIZE = 2048 satisfies typeof LOOKUP_SIZE;
  /** The table that the last block turns to. It has no pairs, so the inner loop needs no test for the end. */
  const END_TABLE = 16_384;
  const SINGLES = 18_432;
  const SINGLES_SIZE = 8192 satisfies typeof MAX_DECODE_TABLE_SIZE;
  /** For each block: its AC pair table's index, XOR that of the next block's DC pair table. */
  const TURNS = 83_968;
  const DC_TABLES = 84_096;
  const COMPONENTS = 84_224;
  const WORDS = 84_352;
  const IS_ONE_SYMBOL = 0x8000 satisfies typeof ONE_SYMBOL;
  const stageStart = STAGE_BLOCKS * 64;
  const memory = new ArrayBuffer(WORDS * 4 + stageStart * 4);
  const tableWords = new Int32Array(memory, 0, WORDS).fill(IS_ONE_SYMBOL, END_TABLE, SINGLES);
  // The first half maps `block * 64 + zigzag position` to its slot in the second, the stage.
  const stageWords = new Int16Array(memory, WORDS * 4);
  for (let at = 0; at < stageStart; at++) {
    stageWords[at] = stageStart + (at & ~63) + COEFFICIENT_SLOTS[at & 63];
  }
  const slots: TablePair[] = [];
  const isPaired: boolean[] = [];
  let bound: Scan | undefined;
  /** The component and slot of each block of an MCU, as hexadecimal digits. */
  let boundPattern = 0;

  /** Without pairs, every lookup takes the loop's way for one long symbol. */
  function load(slot: number, hasPairs: boolean): void {
    const { dc, ac } = slots[slot];
    const singles = (table: number): Int32Array =>
      tableWords.subarray(SINGLES + (2 * slot + table) * SINGLES_SIZE);
    const pairs = tableWords.subarray(2 * slot * TABLE_SIZE, 2 * (slot + 1) * TABLE_SIZE);
    fillDecodeTable(dc, singles(0));
    fillDecodeTable(ac, singles(1));
    if (hasPairs) fillPairTables(singles(0), singles(1), pairs);
    else pairs.fill(IS_ONE_SYMBOL);
    isPaired[slot] = hasPairs;
  }

  function bind(scan: Scan): void {
    if (scan === bound) return;
    bound = scan;
    const taken = assignSlots(scan, slots, (slot, isNew) => {
      if (isNew) load(slot, scan.dataEnd - scan.dataStart > PAIRED_BYTES);
      else if (!isPaired[slot]) load(slot, true);
    });
    const { mcuComponents } = scan;
    const pattern = mcuComponents.reduce(
      (code, component) => 16 * code + 4 * component + taken[component],
      1,
    );
    if (pattern === boundPattern) return;
    boundPattern = pattern;
    for (let block = STAGE_BLOCKS, next = 0; block >= 0; block--) {
      const component = mcuComponents[block % mcuComponents.length];
      const dcTable = 2 * taken[component] * TABLE_SIZE;
      tableWords[COMPONENTS + block] = component;
      tableWords[DC_TABLES + block] = dcTable;
      tableWords[TURNS + block] = (dcTable | TABLE_SIZE) ^ next;
      next = dcTable;
    }
  }

  /** The decode table's entry at the top of `bits`, for the pair table that `index` is in. */
  function single(index: number, bits: number): number {
    const table = SINGLES + (index >> 11) * SINGLES_SIZE;
    const short = table + (bits >>> 21);
    const entry = tableWords[short];
    const long = (table + (entry >>> 16) + ((bits >>> 16) & 31)) | 0;
    return tableWords[(entry & 31) === 0 ? long : short];
  }

  // One flat loop over all the blocks, because the end of a block is a branch that no processor
  // predicts. `next` counts coefficients through the blocks; `index` is a table and 11 bits in one.
  // Each lookup takes its bits from the previous peek (25 bits hold two lookups), so the peek and
  // the lookup overlap. Together these take half the time of a loop for each block.
  function decode(view: DataView, start: number, firstBlock: number, endBlock: number): number {
    const tables = tableWords;
    const stage = stageWords;
    const end = endBlock << 6;
    let position = start | 0;
    let next = firstBlock << 6;
    let bits = view.getInt32(position >>> 3) << (position & 7);
    let index = tables[DC_TABLES + firstBlock] | (bits >>> 21);
    const lastTurn = tables[TURNS + endBlock - 1];
    tables[TURNS + endBlock - 1] = tables[DC_TABLES + endBlock - 1] | TABLE_SIZE | END_TABLE;
    for (;;) {
      let entry = tables[index];
      for (;;) {
        const first = (next + ((entry >> 5) & 15)) | 0;
        const second = (first + ((entry >> 9) & 127)) | 0;
        if ((next ^ ((second + 1) | 0)) > 63) break;
        const turn = (entry >> 31) & tables[(TURNS + (next >> 6)) | 0];
        index = (((index & -TABLE_SIZE) | TABLE_SIZE) ^ turn) | ((bits << entry) >>> 21);
        // Loaded before the stores, whose addresses it might have to wait for.
        const following = tables[index];
        position = (position + (entry & 31)) | 0;
        bits = view.getInt32(position >>> 3) << (position & 7);
        const firstSlot = stage[first];
        // Without a second coefficient, the first overwrites this zero.
        stage[stage[second]] = (entry << 10) >> 26;
        stage[firstSlot] = (entry << 1) >> 23;
        next = ((second | ((entry >> 31) >>> 26)) + 1) | 0;
        entry = following;
      }
      if (next >= end) break;

      // One symbol: a long one, or one that reaches the block's last coefficient. The rare cases
      // are masks rather than branches, since V8 compiles the loop anew for each that it first meets.
      if ((entry & IS_ONE_SYMBOL) === 0) entry = 0;
      if ((entry & 31) === 0) entry = single(index, bits);
      const symbol = entry >> 16;
      const size = symbol & 15;
      const last = next | 63;
      const at = (next + (symbol >> 4)) | 0;
      const isDc = ((next & 63) - 1) >> 31;
      const hasValue = -size >> 31;
      const isPast = (last - at) >> 31;
      const fails = (((entry & 31) - 1) | (isDc & (15 - symbol)) | (hasValue & isPast)) >> 31;
      position ^= fails;
      if (fails < 0) break;
      // As in libjpeg, zeros may run past the block, and any other run without a value ends it.
      const endsBlock = isPast | (~(isDc | hasValue) & ((symbol - 0xf0) >> 31));
      const written = at ^ (endsBlock & (at ^ last));
      position = (position + (entry & 31)) | 0;
      stage[stage[written]] = extend(view.getInt32(position >>> 3) << (position & 7), size);
      position = (position + size) | 0;
      bits = view.getInt32(position >>> 3) << (position & 7);
      const turn = ((62 - (written & 63)) >> 31) & tables[(TURNS + (next >> 6)) | 0];
      index = (((index & -TABLE_SIZE) | TABLE_SIZE) ^ turn) | (bits >>> 21);
      next = (written + 1) | 0;
    }
    tables[TURNS + endBlock - 1] = lastTurn;
    return position;
  }

  function predict(predictors: Int16Array, firstBlock: number, endBlock: number): void {
    const tables = tableWords;
    const stage = stageWords;
    for (let block = firstBlock; block < endBlock; block++) {
      const component = tables[COMPONENTS + block];
      const at = (stageStart + (block << 6)) | 0;
      const value = predictors[component] + stage[at];
      predictors[component] = value;
      stage[at] = value;
    }
  }

  const stages = Array.from({ length: STAGE_BLOCKS + 1 }, (_, blocks) =>
    stageWords.subarray(stageStart, stageStart + blocks * 64),
  );
  const clear = (): void => void stages[STAGE_BLOCKS].fill(0);
  return { stages, clear, bind, decode, predict };
}
