import { BitReader, peek } from '@jpeg-restart/bitstream/internal';
import { type HuffmanTable, keepLayout, type Scan } from '@jpeg-restart/core/internal';
import { extend, forEachCode, isSameTable } from '../codes.js';
import { decodeTableOf, lookUp } from '../decode-table.js';
import { segmentCount } from '../restart-index.js';
import type { ScanData } from '../scan-reader.js';
import { acTableOf, dcTableOf } from '../standard-tables.js';
import type { SpliceTarget } from './splicer.js';

/**
 * Compares what a `Splicer` passes on with another sequential scan. Where the codes mean the same,
 * equal bits are equal coefficients, so a match proves that the two scans hold the same blocks, in
 * a third of the time that decoding both takes. A mismatch proves nothing.
 */
export class SpliceChecker implements SpliceTarget {
  private matches: boolean;
  private readonly data: ScanData;
  private readonly bits: BitReader;
  private readonly dcTables: Int32Array[];
  private segment = 0;

  /** `data` is all of the `other` scan, in one chunk. The `Splicer` must use that scan's interval. */
  constructor(walked: Scan, other: Scan, data: ScanData) {
    this.bits = new BitReader();
    this.data = data;
    this.dcTables = other.components.map((component) => decodeTableOf(dcTableOf(component)));
    this.matches =
      data.index.mcus.length === segmentCount(other) &&
      walked.components.length === other.components.length &&
      walked.components.every(
        (component, i) =>
          component.index === other.components[i].index &&
          isSameTable(acTableOf(component), acTableOf(other.components[i])) &&
          hasCodes(this.dcTables[i], dcTableOf(component)),
      );
    this.restart();
  }

  /** Whether all has matched so far. */
  get isMatch(): boolean {
    return this.matches;
  }

  copy(view: DataView, start: number, end: number): void {
    if (!this.matches) return;
    const { bits } = this;
    bits.prepare(((end - start) >>> 3) + 8);
    const shift = bits.position - start;
    const other = bits.view;
    let unequal = 0;
    let at = start;
    for (; at + 24 < end; at += 24) unequal |= (peek(view, at) ^ peek(other, at + shift)) >>> 8;
    unequal |= (peek(view, at) ^ peek(other, at + shift)) >>> (32 - (end - at));
    bits.position = end + shift;
    this.matches = unequal === 0 && !bits.isOverrun;
  }

  difference(component: number, difference: number): void {
    if (!this.matches) return;
    const { bits } = this;
    bits.prepare(8);
    const entry = lookUp(this.dcTables[component], peek(bits.view, bits.position));
    const size = entry >> 16;
    const value = extend(peek(bits.view, bits.position + (entry & 31)), size & 15);
    bits.position += (entry & 31) + (size & 15);
    this.matches = entry !== 0 && size < 16 && value === difference && !bits.isOverrun;
  }

  /** Goes on to the new scan's next segment. */
  restart(): void {
    if (this.matches)
      this.bits.seek(this.data.chunks[0], this.data.index.byteOffsets[this.segment++], 0);
  }

  /** Frees its reader. */
  close(): void {
    this.bits.release();
    keepLayout(this);
  }
}

/** Whether each of the table's codes is in the lookup, for the same symbol. */
function hasCodes(entries: Int32Array, table: HuffmanTable): boolean {
  let has = true;
  forEachCode(table, (symbol, code, length) => {
    has &&= lookUp(entries, code << (32 - length)) === ((symbol << 16) | length);
  });
  return has;
}
