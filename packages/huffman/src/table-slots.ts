import { type HuffmanTable, MAX_SCAN_COMPONENTS, type Scan } from '@jpeg-restart/core/internal';
import { isSameTable } from './codes.js';
import { acTableOf, dcTableOf } from './standard-tables.js';

/** The tables that a loop holds in one of its slots. */
export interface TablePair {
  dc: HuffmanTable;
  ac: HuffmanTable;
}

/**
 * Gives each of a scan's components a slot with its tables, and calls `use` once for each slot that
 * is taken. Components with equal tables share one, which keeps the cache small.
 */
export function assignSlots(
  scan: Scan,
  slots: TablePair[],
  use: (slot: number, isNew: boolean) => void,
): number[] {
  const taken: number[] = [];
  for (const component of scan.components) {
    const dc = dcTableOf(component);
    const ac = acTableOf(component);
    let slot = slots.findIndex((held) => isSameTable(held.dc, dc) && isSameTable(held.ac, ac));
    const isNew = slot < 0;
    if (isNew) {
      slot = Math.min(slots.length, MAX_SCAN_COMPONENTS - 1);
      while (taken.includes(slot)) slot--;
      slots[slot] = { dc, ac };
    }
    if (!taken.includes(slot)) use(slot, isNew);
    taken.push(slot);
  }
  return taken;
}
