import { type BitReader, peek } from '@jpeg-restart/bitstream/internal';
import { type BlockTarget, COEFFICIENT_SLOTS, type Scan } from '@jpeg-restart/core/internal';
import { extend } from '../codes.js';
import { createDecodeTable, lookUp } from '../decode-table.js';
import { acTableOf } from '../standard-tables.js';
import { SteppedDecoder } from '../stepped-decoder.js';

/** Decodes the first scan of a band of AC coefficients (T.81 G.1.2.2). */
export class AcFirstDecoder extends SteppedDecoder {
  private readonly table: Int32Array;

  constructor(scan: Scan, bits: BitReader) {
    super(scan, bits);
    this.table = createDecodeTable(acTableOf(scan.components[0]));
  }

  protected decodeBlocks(blockCount: number, target: BlockTarget, at: number): number {
    const { bits, table } = this;
    const { coefficients, blocks, nonzero } = target;
    const { spectralStart, spectralEnd, approximationLow } = this.scan;
    const { view, end } = bits;
    const slots = COEFFICIENT_SLOTS;
    let { position } = bits;
    // Blocks that an end-of-band run covers hold nothing, so `done` jumps over them.
    let done = this.predictors[0];
    eachBlock: while (done < blockCount) {
      const block = blocks[at + done];
      let run = 1;
      for (let k = spectralStart; k <= spectralEnd; k++) {
        const entry = lookUp(table, peek(view, position));
        const size = (entry >> 16) & 15;
        const zeros = entry >> 20;
        k += zeros;
        if (entry === 0 || (size > 0 && k > spectralEnd)) break eachBlock;
        position += entry & 31;
        if (size > 0) {
          coefficients[(block << 6) + slots[k]] =
            extend(peek(view, position), size) << approximationLow;
          nonzero[2 * block + (k >> 5)] |= 1 << k;
          position += size;
        } else if (zeros < 15) {
          run = (1 << zeros) + ((peek(view, position) >>> 1) >>> (31 - zeros));
          position += zeros;
          break;
        }
      }
      if (position > end) break;
      done += run;
    }
    bits.position = position;
    this.predictors[0] = Math.max(0, done - blockCount);
    return Math.min(done, blockCount);
  }
}
