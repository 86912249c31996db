import type { HuffmanTable } from '@jpeg-restart/core/internal';
import { ZERO_RUN } from './codes.js';
import { cachedByTable, decodeTableOf, LOOKUP_BITS, LOOKUP_SIZE } from './decode-table.js';

// A run is all the AC symbols of a sequential block whose codes lie in the next 11 bits: about two
// in a photo. Only its last value may reach beyond them. A run table gives `positions << 8 | bits`,
// with the values counted among the bits.

/** Added to the positions of a run that ends with an end of block. No other run gets this far. */
export const ENDS_BLOCK = 256;
/** The positions where there is no run. */
const UNKNOWN = 512;
/** What one peek holds. */
const MAX_RUN_BITS = 25;

/** Visits the symbols of the run that begins at `firstBit` of `index`, each with the bit at which its value begins. */
export function forEachInRun(
  decodeTable: Int32Array,
  index: number,
  visit: (symbol: number, valueStart: number) => void,
  firstBit: number = 0,
): void {
  for (let bits = firstBit, positions = 0; bits < LOOKUP_BITS && positions < 64;) {
    const entry = decodeTable[(index << bits) & (LOOKUP_SIZE - 1)];
    const symbol = entry >> 16;
    const size = symbol & 15;
    const isPlain = size > 0 || symbol === 0 || symbol === ZERO_RUN;
    const valueStart = bits + (entry & 31);
    if (valueStart === bits || valueStart > LOOKUP_BITS || !isPlain) return;
    bits = valueStart + size;
    if (bits > MAX_RUN_BITS) return;
    visit(symbol, valueStart);
    positions += positionsOf(symbol);
  }
}

function positionsOf(symbol: number): number {
  return symbol === 0 ? ENDS_BLOCK : (symbol >> 4) + 1;
}

/** An AC table's run table. */
export const runTableOf: (table: HuffmanTable) => Int32Array = /* @__PURE__ */ cachedByTable(
  (table) => {
    const decodeTable = decodeTableOf(table);
    return new Int32Array(LOOKUP_SIZE).map((_, index) => {
      let bits = 0;
      let positions = 0;
      forEachInRun(decodeTable, index, (symbol, valueStart) => {
        bits = valueStart + (symbol & 15);
        positions += positionsOf(symbol);
      });
      return ((positions || UNKNOWN) << 8) | bits;
    });
  },
);

/** A run table that has no runs. */
export function emptyRunTable(): Int32Array {
  return new Int32Array(LOOKUP_SIZE).fill(UNKNOWN << 8);
}

/**
 * The zigzag position after an AC symbol at `k`, as a decode table's `entry` gives it: 64 or more
 * at the end of the block, and -1 if the symbol cannot be right. It agrees with the block loop.
 */
export function positionAfter(k: number, entry: number): number {
  const after = k + (entry >> 20) + 1;
  if ((entry & 0xf0000) !== 0) return after > 64 ? -1 : after;
  if (entry === 0) return -1;
  return entry >> 20 === 15 ? after : 64;
}
