import { type BitReader, peek } from '@jpeg-restart/bitstream/internal';
import { type Frame, MAX_SCAN_COMPONENTS, type Scan } from '@jpeg-restart/core/internal';
import { extend, sizeOf } from '../codes.js';
import { decodeTableOf, LOOKUP_BITS, lookUp } from '../decode-table.js';
import { ENDS_BLOCK, emptyRunTable, positionAfter, runTableOf } from '../runs.js';
import { acTableOf, dcTableOf } from '../standard-tables.js';
import { SteppedDecoder } from '../stepped-decoder.js';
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

/**
 * Walks a whole sequential scan, in order, and makes the tokens of the same scan with another restart
 * interval. The AC symbols are passed on without being turned into coefficients.
 */
export class SymbolCopier extends SteppedDecoder {
  private readonly out: TokenStream;
  private readonly maxDcSize: number;
  /** For each scan component. */
  private readonly dcTables: Int32Array[];
  private readonly acTables: Int32Array[];
  private readonly runTables: Int32Array[];
  private readonly newInterval: number;
  private readonly newPredictors: Int16Array;
  private mcusToRestart: number;

  constructor(frame: Frame, scan: Scan, bits: BitReader, newInterval: number, out: TokenStream) {
    super(scan, bits);
    this.out = out;
    this.maxDcSize = frame.bitsPerSample + 3;
    this.dcTables = scan.components.map((component) => decodeTableOf(dcTableOf(component)));
    this.acTables = scan.components.map((component) => decodeTableOf(acTableOf(component)));
    this.runTables = scan.components.map((component) =>
      firstRunKey(component.acTableId) < KEYS ? runTableOf(acTableOf(component)) : emptyRunTable(),
    );
    this.newInterval = newInterval;
    this.newPredictors = new Int16Array(MAX_SCAN_COMPONENTS);
    this.mcusToRestart = newInterval || -1;
  }

  protected decodeBlocks(blockCount: number): number {
    const { bits, predictors, newPredictors, dcTables } = this;
    const { mcuComponents } = this.scan;
    const { view, end } = bits;
    let { position } = bits;
    let done = 0;
    for (let place = 0; done < blockCount; done++) {
      if (place === 0 && this.mcusToRestart-- === 0) {
        this.out.reserve(1);
        this.out.push(RESTART);
        for (let i = 0; i < MAX_SCAN_COMPONENTS; i++) newPredictors[i] = 0;
        this.mcusToRestart = this.newInterval - 1;
      }
      const component = mcuComponents[place];
      place = place + 1 === mcuComponents.length ? 0 : place + 1;
      const entry = lookUp(dcTables[component], peek(view, position));
      const size = entry >> 16;
      if (entry === 0 || size > 15) break;
      const valueStart = position + (entry & 31);
      const difference = extend(peek(view, valueStart), size);
      const value = ((predictors[component] + difference) << 16) >> 16;
      const newDifference = ((value - newPredictors[component]) << 16) >> 16;
      predictors[component] = newPredictors[component] = value;
      if (newDifference !== difference) checkSize(sizeOf(newDifference), this.maxDcSize);
      position = this.block(component, valueStart + size, newDifference);
      if (position < 0 || position > end) break;
    }
    bits.position = position < 0 ? ~position : position;
    return done;
  }

  /** Returns where the block ends, or the complement of the place of a code that cannot be right. */
  private block(component: number, acStart: number, difference: number): number {
    const { out } = this;
    out.reserve(64);
    const { page } = out;
    const { view } = this.bits;
    const { dcTableId, acTableId } = this.scan.components[component];
    const runs = this.runTables[component];
    const symbolKeys = AC_TABLES + (acTableId << 8);
    const runKeys = firstRunKey(acTableId);
    let length = out.length | 0;
    page[length] = valueToken(dcTableId << 8, 0, difference);
    let position = acStart | 0;
    for (let k = 1; k < 64;) {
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
}
