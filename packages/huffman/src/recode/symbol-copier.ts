import { type BitReader, peek } from '@jpeg-restart/bitstream';
import type { Frame, Scan } from '@jpeg-restart/core';
import { sizeOf } from '../codes.js';
import { LOOKUP_BITS, lookUp } from '../decode-table.js';
import { ENDS_BLOCK, emptyRunTable, runTableOf } from '../runs.js';
import { acTableOf } from '../standard-tables.js';
import {
  AC_TABLES,
  checkSize,
  firstRunKey,
  KEYS,
  RESTART,
  type TokenStream,
  token,
  valueToken,
} from '../write/tokens.js';
import { BlockWalker, positionAfter } from './block-walker.js';

/** Turns a sequential scan into the tokens of the same scan with another restart interval. */
export class SymbolCopier extends BlockWalker {
  private readonly out: TokenStream;
  private readonly maxDcSize: number;
  private readonly runTables: Int32Array[];

  constructor(frame: Frame, scan: Scan, bits: BitReader, newInterval: number, out: TokenStream) {
    super(scan, bits, newInterval);
    this.out = out;
    this.maxDcSize = frame.bitsPerSample + 3;
    this.runTables = scan.components.map((component) =>
      firstRunKey(component.acTableId) < KEYS ? runTableOf(acTableOf(component)) : emptyRunTable(),
    );
  }

  protected beginBlocks(): void {}

  protected restart(): void {
    this.out.reserve(1);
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
    out.reserve(64);
    const { page } = out;
    const { view } = this.bits;
    const { dcTableId, acTableId } = this.scan.components[component];
    const runs = this.runTables[component];
    const symbolKeys = AC_TABLES + (acTableId << 8);
    const runKeys = firstRunKey(acTableId);
    if (isChanged) checkSize(sizeOf(difference), this.maxDcSize);
    let length = out.length | 0;
    page[length] = valueToken(dcTableId << 8, 0, difference);
    let position = acStart | 0;
    for (let k = 1; k < 64; ) {
      let window = peek(view, position);
      const index = window >>> (32 - LOOKUP_BITS);
      const run = runs[index];
      const after = (k + (run >> 8)) | 0;
      length = (length + 1) | 0;
      if (after < 64 || (after > ENDS_BLOCK && after < ENDS_BLOCK + 64)) {
        const beyond = ((run & 255) - LOOKUP_BITS) | 0;
        const size = beyond & ~(beyond >> 31);
        page[length] = token(
          runKeys | index,
          size,
          ((window << LOOKUP_BITS) >>> 1) >>> (31 - size),
        );
        position = (position + (run & 255)) | 0;
        k = after;
        continue;
      }
      // One symbol: a long one, or one near the block's last coefficient.
      const entry = lookUp(this.acTables[component], window);
      const size = (entry >> 16) & 15;
      k = positionAfter(k, entry);
      if (k < 0) return ~position;
      window = peek(view, position + (entry & 31));
      page[length] = token(symbolKeys | (entry >> 16), size, (window >>> 1) >>> (31 - size));
      position = (position + (entry & 31) + size) | 0;
    }
    out.length = length + 1;
    return position;
  }

  protected endBlocks(): void {}
}
