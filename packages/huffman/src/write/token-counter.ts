import { type HuffmanTable, keepLayout, type Scan } from '@jpeg-restart/core/internal';
import { decodeTableOf, LOOKUP_SIZE } from '../decode-table.js';
import { forEachInRun } from '../runs.js';
import { acTableOf } from '../standard-tables.js';
import { optimalTable } from './optimal-table.js';
import { AC_TABLES, firstAcKey, firstDcKey, firstRunKey, KEYS, SYMBOL_KEYS } from './tokens.js';

/** Counts a scan's symbols, to find its best tables. */
export class TokenCounter {
  private readonly frequencies: Uint32Array<ArrayBuffer>;

  constructor() {
    this.frequencies = new Uint32Array(KEYS);
  }

  /** Counts the symbols of the first `length` tokens. */
  count(tokens: Int32Array, length: number): void {
    const { frequencies } = this;
    const mask = KEYS - 1;
    let at = 0;
    // Four at a time take half as long, since V8 checks both arrays once a turn.
    for (const end = length & ~3; at < end; at = (at + 4) | 0) {
      const a = tokens[at] & mask;
      const b = tokens[at | 1] & mask;
      const c = tokens[at | 2] & mask;
      const d = tokens[at | 3] & mask;
      frequencies[a] = (frequencies[a] + 1) | 0;
      frequencies[b] = (frequencies[b] + 1) | 0;
      frequencies[c] = (frequencies[c] + 1) | 0;
      frequencies[d] = (frequencies[d] + 1) | 0;
    }
    for (; at < length; at++) frequencies[tokens[at] & mask]++;
  }

  /** How often each symbol has occurred, for another counter's `add`. The counter is then spent. */
  take(): Uint32Array<ArrayBuffer> {
    const symbols = this.frequencies.slice(0, SYMBOL_KEYS);
    keepLayout(this);
    return symbols;
  }

  /** Adds what another counter's `take` gave. */
  add(symbols: Uint32Array): void {
    const { frequencies } = this;
    for (let key = 0; key < symbols.length; key++) frequencies[key] += symbols[key];
  }

  /** The scan with an optimal table for each one that it uses, and no others. Call it once. */
  withOptimalTables(scan: Scan, hasRuns: boolean = false): Scan {
    if (scan.approximationHigh > 0) this.countRefinements();
    else if (hasRuns) this.countRuns(scan);
    const tables = new Map<number, HuffmanTable | undefined>();
    const table = (start: number): HuffmanTable | undefined => {
      // A DC table's keys stop short of the tokens that have no code.
      const frequencies = this.frequencies
        .slice(start, start + 256)
        .fill(0, start < AC_TABLES ? 17 : 256);
      if (!tables.has(start))
        tables.set(start, frequencies.some(Boolean) ? optimalTable(frequencies) : undefined);
      return tables.get(start);
    };
    const components = scan.components.map((component) => ({
      ...component,
      dcTable: table(firstDcKey(component.dcTableId)),
      acTable: table(firstAcKey(component.acTableId)),
    }));
    keepLayout(this);
    return { ...scan, components };
  }

  /** Moves the count of each key that has correction bits to its symbol. */
  private countRefinements(): void {
    const { frequencies } = this;
    for (let key = AC_TABLES; key < SYMBOL_KEYS; key++) {
      if ((key & 15) < 2) continue;
      frequencies[(key & ~15) | 1] += frequencies[key];
      frequencies[key] = 0;
    }
  }

  /** Moves the count of each run to its symbols. */
  private countRuns({ components }: Scan): void {
    const { frequencies } = this;
    for (const component of components) {
      const first = firstRunKey(component.acTableId & 3);
      const symbolKeys = firstAcKey(component.acTableId);
      let decodeTable: Int32Array | undefined;
      for (let key = first; key < Math.min(KEYS, first + LOOKUP_SIZE); key++) {
        if (frequencies[key] === 0) continue;
        decodeTable ??= decodeTableOf(acTableOf(component));
        forEachInRun(decodeTable, key - first, (symbol) => {
          frequencies[symbolKeys + symbol] += frequencies[key];
        });
        frequencies[key] = 0;
      }
    }
  }
}
