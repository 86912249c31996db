import { BitWriter } from '@jpeg-restart/bitstream/internal';
import { type Frame, type HuffmanTable, keepLayout, type Scan } from '@jpeg-restart/core/internal';
import { forEachCode, sizeOf } from '../codes.js';
import { acTableOf, dcTableOf } from '../standard-tables.js';
import { checkSize } from '../write/tokens.js';
import type { SpliceTarget } from './splicer.js';

/**
 * A DC table that can take in more categories. An optimised table may lack one that a restart
 * needs, but it leaves its all-ones code unused, and longer codes can begin with that. The others
 * keep their codes, so the scan's bits can still be copied.
 */
class GrowingTable {
  table: HuffmanTable;
  /** For each category: `code << 8 | length`, or 0. */
  private readonly codes: Int32Array;

  constructor(table: HuffmanTable) {
    this.codes = new Int32Array(256);
    this.table = table;
    this.loadCodes();
  }

  /** The category's code, or 0 if it has none and there is no room for one. */
  codeOf(size: number): number {
    if (this.codes[size] !== 0) return this.codes[size];
    const counts = this.table.counts.slice();
    const length = counts.findLastIndex(Boolean) + 2;
    const isFull = counts.reduce((used, count, i) => used + (count << (15 - i)), 0) >= 0x10000;
    if (length > 16 || isFull || this.table.symbols.length === 256) return 0;
    counts[length - 1] = 1;
    this.table = { counts, symbols: Uint8Array.of(...this.table.symbols, size) };
    this.loadCodes();
    return this.codes[size];
  }

  private loadCodes(): void {
    forEachCode(this.table, (symbol, code, length) => {
      this.codes[symbol] ||= (code << 8) | length;
    });
  }
}

/** Writes what a `Splicer` passes on. */
export class SpliceWriter implements SpliceTarget {
  private readonly scan: Scan;
  private readonly maxDcSize: number;
  private readonly writer: BitWriter;
  /** For each scan component. Those with one table id share theirs. */
  private readonly dcTables: GrowingTable[];
  private lacksCode = false;

  /** `scan` is the old one, with the new restart interval. */
  constructor(frame: Frame, scan: Scan) {
    this.writer = new BitWriter();
    this.scan = scan;
    this.maxDcSize = frame.bitsPerSample + 3;
    const byId: GrowingTable[] = [];
    for (const component of scan.components)
      byId[component.dcTableId] ??= new GrowingTable(dcTableOf(component));
    this.dcTables = scan.components.map(({ dcTableId }) => byId[dcTableId]);
  }

  copy(view: DataView, start: number, end: number): void {
    this.writer.copy(view, start, end);
  }

  difference(component: number, difference: number): void {
    const { writer } = this;
    const size = sizeOf(difference);
    checkSize(size, this.maxDcSize);
    const code = this.dcTables[component].codeOf(size);
    this.lacksCode ||= code === 0;
    writer.reserve(4);
    if (code !== 0) writer.write(code >> 8, code & 31);
    if (size > 0) writer.write(difference + (difference >> 31), size);
  }

  /** Ends a segment with the next restart marker. */
  restart(): void {
    this.writer.restart();
  }

  /** The scan with the tables that it now needs, and its data; undefined if a table had no room. */
  finish(): { scan: Scan; data: Uint8Array<ArrayBuffer>[] } | undefined {
    const data = this.writer.finish();
    const components = this.scan.components.map((component, place) => ({
      ...component,
      dcTable: this.dcTables[place].table,
      acTable: acTableOf(component),
    }));
    const coded = this.lacksCode ? undefined : { scan: { ...this.scan, components }, data };
    keepLayout(this.dcTables[0]);
    keepLayout(this);
    return coded;
  }
}
