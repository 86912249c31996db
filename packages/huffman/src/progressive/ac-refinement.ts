import { type BitReader, peek } from '@jpeg-restart/bitstream/internal';
import { type BlockTarget, COEFFICIENT_SLOTS, type Scan } from '@jpeg-restart/core/internal';
import { createDecodeTable, lookUp } from '../decode-table.js';
import { acTableOf } from '../standard-tables.js';
import { SteppedDecoder } from '../stepped-decoder.js';

/**
 * Decodes one more bit of a band of AC coefficients (T.81 G.1.2.3).
 *
 * Symbols count only the zeros of a block, and each is followed by a correction bit for every
 * nonzero coefficient that it passes. Bit masks, in a low and a high word, give both without
 * visiting the coefficients. The correction bits are gathered, and applied after the block in one
 * loop with no branch on their values. This is most of a progressive decode, so it is kept flat.
 */
export class AcRefinementDecoder extends SteppedDecoder {
  private readonly table: Int32Array;
  /** The band's zigzag positions, as a mask. */
  private readonly band: Int32Array;

  constructor(scan: Scan, bits: BitReader) {
    super(scan, bits);
    this.band = new Int32Array(2);
    this.table = createDecodeTable(acTableOf(scan.components[0]));
    for (let k = scan.spectralStart; k <= scan.spectralEnd; k++) this.band[k >> 5] |= 1 << k;
  }

  protected decodeBlocks(blockCount: number, target: BlockTarget, at: number): number {
    const { bits, table } = this;
    const { coefficients, blocks, nonzero } = target;
    const { spectralStart, spectralEnd, approximationLow } = this.scan;
    const { view, end } = bits;
    const bandLow = this.band[0];
    const bandHigh = this.band[1];
    const slots = COEFFICIENT_SLOTS;
    let position = bits.position | 0;
    let run = this.predictors[0];
    let done = 0;
    eachBlock: for (; done < blockCount; done++) {
      const block = blocks[at + done];
      const base = block << 6;
      let oldLow = nonzero[2 * block] & bandLow;
      let oldHigh = nonzero[2 * block + 1] & bandHigh;
      if (run > 0 && (oldLow | oldHigh) === 0) {
        run--;
        continue;
      }
      let uncorrected = (countBits(oldLow) + countBits(oldHigh)) | 0;
      let correctionsLow = 0;
      let correctionsHigh = 0;
      let zeros = bandLow & ~oldLow;
      let word = 0;

      for (let k = spectralStart; ;) {
        let passed = uncorrected;
        let isLast = true;
        if (run === 0) {
          const window = peek(view, position);
          const entry = lookUp(table, window);
          const size = (entry >> 16) & 15;
          const skip = entry >> 20;
          if (entry === 0 || size > 1) break eachBlock;
          position = (position + (entry & 31) + size) | 0;
          if (size === 0 && skip < 15) {
            run = (1 << skip) + ((peek(view, position) >>> 1) >>> (31 - skip));
            position = (position + skip) | 0;
          } else {
            // Up to four zeros are dropped without a branch, which serves most symbols.
            let rest = zeros & ((zeros - (-skip >>> 31)) | 0);
            rest &= (rest - ((1 - skip) >>> 31)) | 0;
            rest &= (rest - ((2 - skip) >>> 31)) | 0;
            rest &= (rest - ((3 - skip) >>> 31)) | 0;
            for (let left = skip; left > 4; left--) rest &= (rest - 1) | 0;
            if (rest === 0 && word === 0) {
              rest = bandHigh & ~oldHigh;
              word = 1;
              for (let left = skip - countBits(zeros); left > 0; left--) rest &= (rest - 1) | 0;
            }
            zeros = rest & ((rest - 1) | 0);
            // Sixteen zeros may run past the band, as in libjpeg; a new coefficient may not.
            if (rest === 0 && size === 1) break eachBlock;
            if (rest !== 0) {
              const place = ((word << 5) + 31 - Math.clz32(rest ^ zeros)) | 0;
              coefficients[(base + slots[place]) | 0] =
                (((~(window << entry) >> 31) | 1) * size) << approximationLow;
              nonzero[((block << 1) + word) | 0] |= size << place;
              isLast = place === spectralEnd;
              passed = (place - k - skip) | 0;
              k = (place + 1) | 0;
            }
          }
        }
        uncorrected = (uncorrected - passed) | 0;
        do {
          const count = Math.min(passed, 24);
          correctionsHigh = (correctionsHigh << count) | ((correctionsLow >>> 1) >>> (31 - count));
          correctionsLow =
            (correctionsLow << count) | ((peek(view, position) >>> 1) >>> (31 - count));
          position = (position + count) | 0;
          passed = (passed - count) | 0;
        } while (passed > 0);
        if (isLast) break;
      }

      // The last bit that was read belongs to the highest coefficient.
      for (let half = 63; (correctionsLow | correctionsHigh) !== 0;) {
        if (oldHigh === 0) {
          oldHigh = oldLow;
          oldLow = 0;
          half = 31;
        }
        const above = Math.clz32(oldHigh);
        const slot = (base + slots[half - above]) | 0;
        const value = coefficients[slot];
        const step = ((correctionsLow & 1) << approximationLow) & ~value;
        coefficients[slot] = value + ((step ^ (value >> 31)) - (value >> 31));
        oldHigh ^= 1 << (31 - above);
        correctionsLow = (correctionsLow >>> 1) | (correctionsHigh << 31);
        correctionsHigh = (correctionsHigh >>> 1) | 0;
      }
      if (position > end) break;
      if (run > 0) run--;
    }
    bits.position = position;
    this.predictors[0] = run;
    return done;
  }
}

function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
