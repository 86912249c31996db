import { type BitReader, peek } from '@jpeg-restart/bitstream';
import type { Frame, Scan } from '@jpeg-restart/core';
import { sizeOf } from '../codes.js';
import { lookUp } from '../decode-table.js';
import { AC_TABLES, checkSize, RESTART, type TokenStream, valueToken } from '../write/tokens.js';
import { BlockWalker, positionAfter } from './block-walker.js';

/** Turns a sequential scan into the tokens of the same scan with another restart interval. */
export class SymbolCopier extends BlockWalker {
  private readonly out: TokenStream;
  private readonly maxDcSize: number;

  constructor(frame: Frame, scan: Scan, bits: BitReader, newInterval: number, out: TokenStream) {
    super(scan, bits, newInterval);
    this.out = out;
    this.maxDcSize = frame.bitsPerSample + 3;
  }

  protected beginBlocks(_position: number, blockCount: number): void {
    this.out.reserve(65 * blockCount);
  }

  protected restart(): void {
    this.out.push(RESTART);
  }

  protected block(
    component: number,
    _start: number,
    acStart: number,
    difference: number,
    isChanged: boolean,
  ): number {
    const { out } = this;
    const { page } = out;
    const { view } = this.bits;
    const { dcTableId, acTableId } = this.scan.components[component];
    const table = this.acTables[component];
    const key = AC_TABLES + (acTableId << 8);
    if (isChanged) checkSize(sizeOf(difference), this.maxDcSize);
    let length = out.length | 0;
    page[length] = valueToken(dcTableId << 8, 0, difference);
    let position = acStart | 0;
    for (let k = 1; k < 64; ) {
      let window = peek(view, position);
      const entry = lookUp(table, window);
      const size = (entry >> 16) & 15;
      const used = ((entry & 31) + size) | 0;
      k = positionAfter(k, entry);
      if (k < 0) return ~position;
      window = used <= 25 ? window << entry : peek(view, position + (entry & 31));
      length = (length + 1) | 0;
      page[length] = (((window >>> 1) >>> (31 - size)) << 16) | (size << 11) | key | (entry >> 16);
      position = (position + used) | 0;
    }
    out.length = length + 1;
    return position;
  }

  protected endBlocks(): void {}
}
