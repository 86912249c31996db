import { type BitReader, peek } from '@jpeg-restart/bitstream';
import { type BlockTarget, COEFFICIENT_SLOTS, type Scan } from '@jpeg-restart/core';
import { createDecodeTable, lookUp } from '../decode-table.js';
import { acTableOf } from '../standard-tables.js';
import { SteppedDecoder } from '../stepped-decoder.js';

/** For a block's nth nonzero coefficient: where its correction bit is, if it is the first of a group. */
const groupStarts = new Int32Array(65);

/**
 * Decodes one more bit of a band of AC coefficients (T.81 G.1.2.3).
 *
 * Symbols count only the zeros of a block, and each is followed by a correction bit for every
 * nonzero coefficient that it passes. Bit masks give both without visiting the coefficients, and
 * the corrections are applied afterwards in one loop, which has no branch on their values.
 */
export class AcRefinementDecoder extends SteppedDecoder {
  private readonly table: Int32Array;
  private readonly bandLow: number = 0;
  private readonly bandHigh: number = 0;

  constructor(scan: Scan, bits: BitReader) {
    super(scan, bits);
    this.table = createDecodeTable(acTableOf(scan.components[0]));
    for (let k = scan.spectralStart; k <= scan.spectralEnd; k++) {
      if (k < 32) this.bandLow |= 1 << k;
      else this.bandHigh |= 1 << k;
    }
  }

  protected decodeBlocks(blockCount: number, target: BlockTarget, at: number): number {
    const { bits, table, bandLow, bandHigh } = this;
    const { coefficients, blocks, nonzero } = target;
    const { spectralStart, spectralEnd, approximationLow } = this.scan;
    const { view, end } = bits;
    const slots = COEFFICIENT_SLOTS;
    const starts = groupStarts.fill(0);
    let { position } = bits;
    let run = this.predictors[0];
    let done = 0;
    blocks: for (; done < blockCount; done++) {
      const block = blocks[at + done];
      const base = block << 6;
      const oldLow = nonzero[2 * block] & bandLow;
      const oldHigh = nonzero[2 * block + 1] & bandHigh;
      let correction = position;
      let passed = 0;

      let zeros = bandLow & ~oldLow;
      let word = 0;
      for (let k = spectralStart; run === 0 && k <= spectralEnd; ) {
        const window = peek(view, position);
        const entry = lookUp(table, window);
        const size = (entry >> 16) & 15;
        const skip = entry >> 20;
        if (entry === 0 || size > 1) break blocks;
        position += (entry & 31) + size;
        if (size === 0 && skip < 15) {
          run = (1 << skip) + ((peek(view, position) >>> 1) >>> (31 - skip));
          position += skip;
          starts[passed] = position;
          break;
        }
        starts[passed] = position;
        let found = 0;
        for (let left = skip; left >= 0; left--) {
          if (zeros === 0 && word === 0) {
            zeros = bandHigh & ~oldHigh;
            word = 1;
          }
          found = zeros & -zeros;
          zeros ^= found;
        }
        if (found === 0) {
          // Sixteen zeros may run past the band, as in libjpeg; a new coefficient may not.
          if (size === 1) break blocks;
          break;
        }
        const place = (word << 5) + 31 - Math.clz32(found);
        position += place - k - skip;
        passed += place - k - skip;
        k = place + 1;
        if (size === 1) {
          coefficients[base + slots[place]] = ((~(window << entry) >> 31) | 1) << approximationLow;
          nonzero[2 * block + word] |= found;
        }
      }

      let count = 0;
      for (let half = 0, left = oldLow; half < 64; half += 32, left = oldHigh) {
        for (; left !== 0; left &= left - 1) {
          // The greater of the two: a start left by an earlier block is behind.
          const ahead = starts[count++] - correction;
          correction += ahead & ~(ahead >> 31);
          const bit = (view.getUint8(correction >>> 3) >> (~correction & 7)) & 1;
          correction++;
          const slot = base + slots[half + 31 - Math.clz32(left & -left)];
          const value = coefficients[slot];
          const step = (bit << approximationLow) & ~value;
          coefficients[slot] = value + ((step ^ (value >> 31)) - (value >> 31));
        }
      }
      position += count - passed;
      if (position > end) break;
      if (run > 0) run--;
    }
    bits.position = position;
    this.predictors[0] = run;
    return done;
  }
}
