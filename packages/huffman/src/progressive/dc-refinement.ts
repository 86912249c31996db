import type { BlockTarget } from '@jpeg-restart/core/internal';
import { SteppedDecoder } from '../stepped-decoder.js';

/** Decodes one more bit of each DC coefficient (T.81 G.1.2.1). */
export class DcRefinementDecoder extends SteppedDecoder {
  protected decodeBlocks(
    blockCount: number,
    { coefficients, blocks }: BlockTarget,
    at: number,
  ): number {
    const { bits } = this;
    const { view, position } = bits;
    const shift = this.scan.approximationLow;
    const count = Math.min(blockCount, bits.end - position);
    for (let i = 0; i < count; i++) {
      const bit = (view.getUint8((position + i) >>> 3) >> (~(position + i) & 7)) & 1;
      coefficients[blocks[at + i] << 6] |= bit << shift;
    }
    bits.position += count;
    return count;
  }
}
