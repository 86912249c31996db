import type { BitReader } from '@jpeg-restart/bitstream/internal';
import {
  type BlockTarget,
  MAX_SCAN_COMPONENTS,
  type McuDecoder,
  type Scan,
} from '@jpeg-restart/core/internal';
import { MAX_BLOCK_BYTES } from './codes.js';

const BLOCKS_PER_STEP = 64;

/** A decoder that writes each block as it reads it, and so must be kept within the prepared bits. */
export abstract class SteppedDecoder implements McuDecoder {
  readonly predictors: Int16Array;
  protected readonly scan: Scan;
  protected readonly bits: BitReader;

  constructor(scan: Scan, bits: BitReader) {
    this.predictors = new Int16Array(MAX_SCAN_COMPONENTS);
    this.scan = scan;
    this.bits = bits;
  }

  start(predictors: ArrayLike<number>): void {
    for (let i = 0; i < MAX_SCAN_COMPONENTS; i++) this.predictors[i] = predictors[i];
  }

  decode(mcuCount: number, target: BlockTarget, at: number): number {
    const { bits } = this;
    const blocksPerMcu = this.scan.mcuComponents.length;
    const step = Math.floor(BLOCKS_PER_STEP / blocksPerMcu);
    for (let done = 0; done < mcuCount; done += step) {
      const blockCount = Math.min(step, mcuCount - done) * blocksPerMcu;
      bits.prepare(blockCount * MAX_BLOCK_BYTES);
      // The block that meets the end must not take in what an earlier image left in the window.
      if (bits.end - bits.position < blockCount * MAX_BLOCK_BYTES * 8)
        bits.zeroPastEnd(MAX_BLOCK_BYTES);
      const whole = this.decodeBlocks(blockCount, target, at + done * blocksPerMcu);
      if (whole < blockCount) return done + Math.floor(whole / blocksPerMcu);
    }
    return mcuCount;
  }

  /** Decodes prepared blocks, the first of which begins an MCU. Returns how many were whole. */
  protected abstract decodeBlocks(blockCount: number, target: BlockTarget, at: number): number;
}
