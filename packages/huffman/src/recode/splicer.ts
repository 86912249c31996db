import { type BitReader, peek } from '@jpeg-restart/bitstream';
import type { HuffmanTable, Scan } from '@jpeg-restart/core';
import { ZERO_RUN } from '../codes.js';
import {
  cachedByTable,
  createDecodeTable,
  LOOKUP_BITS,
  LOOKUP_SIZE,
  lookUp,
} from '../decode-table.js';
import { acTableOf } from '../standard-tables.js';
import { BlockWalker, positionAfter } from './block-walker.js';

/** Where a `Splicer` sends the scan with its new restart interval. */
export interface SpliceTarget {
  /** These bits of the old scan stand unchanged in the new one. */
  copy(view: DataView, start: number, end: number): void;
  /** A DC difference of the new scan that the old one does not have. */
  difference(component: number, difference: number): void;
  restart(): void;
}

// A skip table gives, for the next 11 bits, all the AC symbols whose codes lie in them:
// `positions << 8 | bits`, with their values counted among the bits.
const ENDS_BLOCK = 128;
const UNKNOWN = 256;

const skipTableOf = /* @__PURE__ */ cachedByTable((table: HuffmanTable) => {
  const singles = createDecodeTable(table);
  return new Int32Array(LOOKUP_SIZE).map((_, index) => {
    let bits = 0;
    let positions = 0;
    while (bits < LOOKUP_BITS && positions < 64) {
      const entry = singles[(index << bits) & (LOOKUP_SIZE - 1)];
      const symbol = entry >> 16;
      const isPlain = (symbol & 15) > 0 || symbol === 0 || symbol === ZERO_RUN;
      if ((entry & 31) === 0 || bits + (entry & 31) > LOOKUP_BITS || !isPlain) break;
      bits += (entry & 31) + (symbol & 15);
      positions += symbol === 0 ? ENDS_BLOCK : (symbol >> 4) + 1;
    }
    return ((positions || UNKNOWN) << 8) | bits;
  });
});

/** Gives a sequential scan another restart interval by copying all but a few of its bits. */
export class Splicer extends BlockWalker {
  private readonly target: SpliceTarget;
  private readonly skipTables: Int32Array[];
  /** The first bit that has not been passed on. */
  private copied = 0;

  constructor(scan: Scan, bits: BitReader, newInterval: number, target: SpliceTarget) {
    super(scan, bits, newInterval);
    this.target = target;
    this.skipTables = scan.components.map((component) => skipTableOf(acTableOf(component)));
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
    const skips = this.skipTables[component];
    let position = acStart | 0;
    for (let k = 1; ; ) {
      const window = peek(view, position);
      const skip = skips[window >>> (32 - LOOKUP_BITS)];
      const after = (k + (skip >> 8)) | 0;
      if (after < 64) {
        position = (position + (skip & 255)) | 0;
        k = after;
        continue;
      }
      if (after > ENDS_BLOCK && after < ENDS_BLOCK + 64) return position + (skip & 255);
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
