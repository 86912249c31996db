import type { HuffmanTable } from '@jpeg-restart/core/internal';
import { forEachCode, isSameTable } from './codes.js';

// A decode table is indexed by the next 11 bits. An entry is `symbol << 16 | length`. For a longer
// code the length is 0, and the top half is where 32 entries for the next 5 bits begin.

export const LOOKUP_BITS = 11;
export const LOOKUP_SIZE = 2048;
const SUBTABLE_SIZE = 32;

/** Codes are consecutive, so 256 long ones span at most 129 subtables; one more holds no code. */
export const MAX_DECODE_TABLE_SIZE = 8192;

/** Writes a table's lookup into `entries`. */
export function fillDecodeTable(table: HuffmanTable, entries: Int32Array): void {
  const noCode = LOOKUP_SIZE << 16;
  entries.fill(0, LOOKUP_SIZE, LOOKUP_SIZE + SUBTABLE_SIZE);
  let filled = 0;
  let subtable = LOOKUP_SIZE;
  forEachCode(table, (symbol, code, length) => {
    const entry = (symbol << 16) | length;
    if (length <= LOOKUP_BITS) {
      const end = (code + 1) << (LOOKUP_BITS - length);
      for (let at = filled; at < end; at++) entries[at] = entry;
      filled = end;
      return;
    }
    if (code >> (length - LOOKUP_BITS) === filled) {
      subtable += SUBTABLE_SIZE;
      entries[filled++] = subtable << 16;
      entries.fill(0, subtable, subtable + SUBTABLE_SIZE);
    }
    const start = subtable + ((code << (16 - length)) & (SUBTABLE_SIZE - 1));
    for (let at = start; at < start + (1 << (16 - length)); at++) entries[at] = entry;
  });
  entries.fill(noCode, filled, LOOKUP_SIZE);
}

/** Builds a table's lookup, for `lookUp`. */
export function createDecodeTable(table: HuffmanTable): Int32Array {
  let longEntries = 0;
  for (let length = LOOKUP_BITS + 1; length <= 16; length++) {
    longEntries += table.counts[length - 1] << (16 - length);
  }
  const entries = new Int32Array(LOOKUP_SIZE + longEntries + 2 * SUBTABLE_SIZE);
  fillDecodeTable(table, entries);
  return entries;
}

/** The code at the top of `bits`, as `symbol << 16 | length`, or 0 if there is no such code. */
export function lookUp(entries: Int32Array, bits: number): number {
  const entry = entries[bits >>> (32 - LOOKUP_BITS)];
  return (entry & 31) !== 0 ? entry : entries[(entry >>> 16) + ((bits >>> 16) & 31)];
}

const CACHED_TABLES = 8;

/** Remembers what was built from the last few tables. Most files of an archive share theirs. */
export function cachedByTable<Built>(
  build: (table: HuffmanTable) => Built,
): (table: HuffmanTable) => Built {
  const recent: { table: HuffmanTable; built: Built }[] = [];
  return (table) => {
    const known = recent.find((each) => isSameTable(each.table, table));
    if (known) return known.built;
    if (recent.unshift({ table, built: build(table) }) > CACHED_TABLES) recent.pop();
    return recent[0].built;
  };
}

/** Like `createDecodeTable`, but the result is shared. */
export const decodeTableOf: (table: HuffmanTable) => Int32Array =
  /* @__PURE__ */ cachedByTable(createDecodeTable);
