import type { HuffmanTable } from '@jpeg-restart/core/internal';

/** Calls `visit` with each symbol's code, shortest first (T.81 annex C). */
export function forEachCode(
  { counts, symbols }: HuffmanTable,
  visit: (symbol: number, code: number, length: number) => void,
): void {
  let code = 0;
  let next = 0;
  for (let length = 1; length <= 16; length++, code <<= 1) {
    for (let left = counts[length - 1]; left > 0; left--) visit(symbols[next++], code++, length);
  }
}

/** The signed value that the top `size` bits of `bits` stand for (T.81 F.2.2.1), without a branch. */
export function extend(bits: number, size: number): number {
  return (((bits >>> 1) >>> (31 - size)) + ((~bits >> 31) & (1 - (1 << size)))) | 0;
}

/** How many bits a value's magnitude has: its category (T.81 table F.1). */
export function sizeOf(value: number): number {
  return 32 - Math.clz32(Math.abs(value));
}

/** The AC symbol for sixteen zeros. */
export const ZERO_RUN = 0xf0;

/** No block takes more: 64 codes of 16 bits, each with 15 bits of value, and a peek ahead. */
export const MAX_BLOCK_BYTES = 256;

/** Whether two tables have the same codes for the same symbols. */
export function isSameTable(a: HuffmanTable, b: HuffmanTable): boolean {
  if (a === b) return true;
  for (let i = 0; i < 16; i++) if (a.counts[i] !== b.counts[i]) return false;
  for (let i = 0; i < a.symbols.length; i++) if (a.symbols[i] !== b.symbols[i]) return false;
  return true;
}
