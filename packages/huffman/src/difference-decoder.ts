import { type BitReader, peek } from '@jpeg-restart/bitstream/internal';
import type { BlockTarget, Scan } from '@jpeg-restart/core/internal';
import { extend } from './codes.js';
import { createDecodeTable, lookUp } from './decode-table.js';
import { dcTableOf } from './standard-tables.js';
import { SteppedDecoder } from './stepped-decoder.js';

/**
 * Decodes one difference a block: the first DC scan of a progressive frame (T.81 G.1.2.1), which
 * adds them up, or a lossless scan (H.2), which stores them for its caller to predict from.
 */
export class DifferenceDecoder extends SteppedDecoder {
  private readonly tables: Int32Array[];
  private readonly isLossless: boolean;

  constructor(scan: Scan, bits: BitReader, isLossless: boolean) {
    super(scan, bits);
    this.tables = scan.components.map((component) => createDecodeTable(dcTableOf(component)));
    this.isLossless = isLossless;
  }

  protected decodeBlocks(
    blockCount: number,
    { coefficients, blocks }: BlockTarget,
    at: number,
  ): number {
    const { bits, tables, predictors, isLossless } = this;
    const { mcuComponents, approximationLow } = this.scan;
    const { view, end } = bits;
    const maxSize = isLossless ? 16 : 15;
    let { position } = bits;
    let done = 0;
    for (let place = 0; done < blockCount; done++) {
      const component = mcuComponents[place];
      place = place + 1 === mcuComponents.length ? 0 : place + 1;
      const entry = lookUp(tables[component], peek(view, position));
      const size = entry >> 16;
      if (entry === 0 || size > maxSize) break;
      position += entry & 31;
      // T.81 table H.2: category 16 is the difference 32768, with no further bits.
      const difference = extend(peek(view, position), size & 15) | ((size & 16) << 11);
      position += size & 15;
      if (position > end) break;
      if (isLossless) {
        coefficients[blocks[at + done]] = difference;
      } else {
        predictors[component] += difference;
        coefficients[blocks[at + done] << 6] = predictors[component] << approximationLow;
      }
    }
    bits.position = position;
    return done;
  }
}
