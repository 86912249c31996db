import { type BitReader, peek } from '@jpeg-restart/bitstream';
import type { Scan } from '@jpeg-restart/core';
import { LOOKUP_BITS, lookUp } from '../decode-table.js';
import { ENDS_BLOCK, runTableOf } from '../runs.js';
import { acTableOf } from '../standard-tables.js';
import { BlockWalker, positionAfter } from './block-walker.js';

/** Where a `Splicer` sends the scan with its new restart interval. */
export interface SpliceTarget {
  /** These bits of the old scan stand unchanged in the new one. */
  copy(view: DataView, start: number, end: number): void;
  /** A DC difference of the new scan that the old one does not have. */
  difference(component: number, difference: number): void;
  /** The end of a segment of the new scan. */
  restart(): void;
}

/** Gives a sequential scan another restart interval by copying all but a few of its bits. */
export class Splicer extends BlockWalker {
  private readonly target: SpliceTarget;
  private readonly runTables: Int32Array[];
  /** The first bit that has not been passed on. */
  private copied = 0;

  constructor(scan: Scan, bits: BitReader, newInterval: number, target: SpliceTarget) {
    super(scan, bits, newInterval);
    this.target = target;
    this.runTables = scan.components.map((component) => runTableOf(acTableOf(component)));
  }

  protected beginBlocks(position: number): void {
    this.copied = position;
  }

  protected restart(position: number): void {
    this.endBlocks(position);
    this.target.restart();
  }

  protected block(
    component: number,
    start: number,
    acStart: number,
    difference: number,
    isChanged: boolean,
  ): number {
    if (isChanged && acStart <= this.bits.end) {
      this.endBlocks(start);
      this.target.difference(component, difference);
      this.copied = acStart;
    }
    const { view } = this.bits;
    const runs = this.runTables[component];
    let position = acStart | 0;
    for (let k = 1; ; ) {
      const window = peek(view, position);
      const run = runs[window >>> (32 - LOOKUP_BITS)];
      const after = (k + (run >> 8)) | 0;
      if (after < 64) {
        position = (position + (run & 255)) | 0;
        k = after;
        continue;
      }
      if (after > ENDS_BLOCK && after < ENDS_BLOCK + 64) return position + (run & 255);
      // One symbol: a long one, or one near the block's last coefficient.
      const entry = lookUp(this.acTables[component], window);
      k = positionAfter(k, entry);
      if (k < 0) return ~position;
      position = (position + (entry & 31) + ((entry >> 16) & 15)) | 0;
      if (k >= 64) return position;
    }
  }

  protected endBlocks(position: number): void {
    if (position > this.copied) this.target.copy(this.bits.view, this.copied, position);
    this.copied = position;
  }
}
