import type { BitWriter } from '@jpeg-restart/bitstream/internal';
import { type HuffmanTable, keepLayout, type Scan } from '@jpeg-restart/core/internal';
import { forEachCode } from '../codes.js';
import { decodeTableOf, LOOKUP_BITS, LOOKUP_SIZE } from '../decode-table.js';
import { forEachInRun } from '../runs.js';
import { acTableOf } from '../standard-tables.js';
import { entryOf, NO_ENTRY, packLoop } from './pack-loop.js';
import { firstAcKey, firstDcKey, KEYS, RESTART, SYMBOL_KEYS } from './tokens.js';

/** For each symbol's key, `code << 8 | length` by the scan's tables. */
export function codesOf({ components, approximationHigh }: Scan): Int32Array {
  const codes = new Int32Array(SYMBOL_KEYS);
  const load = (table: HuffmanTable | undefined, start: number): void => {
    if (!table) return;
    forEachCode(table, (symbol, code, length) => {
      const keys = approximationHigh > 0 && (symbol & 15) === 1 ? 15 : 1;
      for (let i = 0; i < keys; i++) codes[start + symbol + i] = (code << 8) | length;
    });
  };
  for (const { dcTable, dcTableId, acTable, acTableId } of components) {
    load(dcTable, firstDcKey(dcTableId));
    load(acTable, firstAcKey(acTableId));
  }
  return codes;
}

/** Turns a scan's tokens into its entropy-coded data. Its tables must have every symbol that occurs. */
export class TokenPacker {
  private readonly codes: Int32Array;
  /** The loop's entry for each key that has been met. */
  private readonly entries: Int32Array;
  /** The old decode tables, by the top bits of their runs' keys. */
  private readonly runSources: Int32Array[];
  private readonly old: Scan | undefined;

  /** `old` has the tables from which any runs were read, if the tokens have runs. */
  constructor(scan: Scan, old?: Scan) {
    this.runSources = [];
    this.codes = codesOf(scan);
    this.entries = new Int32Array(old ? KEYS : SYMBOL_KEYS).fill(NO_ENTRY);
    this.old = old;
  }

  /** Writes the codes and bits of the first `length` tokens. */
  pack(writer: BitWriter, tokens: Int32Array, length: number): void {
    const loop = packLoop();
    loop.load(this.entries, tokens);
    for (let at = 0; ; at++) {
      writer.reserve(5 * (length - at));
      at = loop.pack(writer, at, length);
      if (at === length) return;
      if (tokens[at] === RESTART) writer.restart();
      else loop.learn(tokens[at] & (KEYS - 1), this.packOne(writer, tokens[at]));
    }
  }

  /** Call it after the last use. */
  close(): void {
    keepLayout(this);
  }

  /** Writes a token symbol by symbol, and returns the loop's entry for its key. */
  private packOne(writer: BitWriter, token: number): number {
    const key = token & (KEYS - 1);
    const size = (token >> 13) & 15;
    writer.reserve(32);
    const code = key < SYMBOL_KEYS ? this.codes[key] : this.packRun(writer, key);
    if (key < SYMBOL_KEYS && code !== 0) writer.write(code >> 8, code & 255);
    if (size > 0) writer.write(token >>> 17, size);
    return entryOf(code >>> 8, code & 255, size);
  }

  /** Writes a run, up to the bits that its token holds. Returns it as one code, as far as it fits. */
  private packRun(writer: BitWriter, key: number): number {
    const index = key & (LOOKUP_SIZE - 1);
    const id = (key >> LOOKUP_BITS) - 1;
    const [component] = (this.old as Scan).components.filter(({ acTableId }) => acTableId === id);
    this.runSources[id] ??= decodeTableOf(acTableOf(component));
    let joined = 0;
    let joinedLength = 0;
    const write = (bits: number, length: number): void => {
      if (length > 0) writer.write(bits, length);
      joined = (joined << length) | bits;
      joinedLength += length;
    };
    forEachInRun(this.runSources[id], index, (symbol, valueStart) => {
      const code = this.codes[firstAcKey(id) + symbol];
      const size = Math.min(symbol & 15, LOOKUP_BITS - valueStart);
      write(code >> 8, code & 31);
      write((index >> (LOOKUP_BITS - valueStart - size)) & ((1 << size) - 1), size);
    });
    return joinedLength > 24 ? 255 : (joined << 8) | joinedLength;
  }
}
