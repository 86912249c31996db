import type { BitReader } from '@jpeg-restart/bitstream';
import {
  type BlockTarget,
  MAX_SCAN_COMPONENTS,
  type McuDecoder,
  type Scan,
} from '@jpeg-restart/core';
import { MAX_BLOCK_BYTES } from '../codes.js';
import { type BlockLoop, blockLoop, STAGE_BLOCKS } from './block-loop.js';

/**
 * Decodes a sequential Huffman scan (T.81 F.2.2). It writes whole blocks, and those of one call
 * must be adjacent in the target.
 */
export class SequentialDecoder implements McuDecoder {
  readonly predictors: Int16Array = new Int16Array(MAX_SCAN_COMPONENTS);
  /** The most MCUs that `stage` takes. */
  readonly stageMcus: number;
  protected readonly scan: Scan;
  protected readonly bits: BitReader;
  protected readonly loop: BlockLoop = blockLoop();
  private readonly blocksPerMcu: number;

  constructor(scan: Scan, bits: BitReader) {
    this.scan = scan;
    this.bits = bits;
    this.blocksPerMcu = scan.mcuComponents.length;
    this.stageMcus = Math.floor(STAGE_BLOCKS / this.blocksPerMcu);
  }

  start(predictors: ArrayLike<number>): void {
    for (let i = 0; i < MAX_SCAN_COMPONENTS; i++) this.predictors[i] = predictors[i];
  }

  decode(mcuCount: number, target: BlockTarget, at: number): number {
    return this.decodeInto(mcuCount, target.coefficients, target.blocks[at] * 64);
  }

  /** Like `decode`, to `offset` in `coefficients`, or to nowhere. */
  decodeInto(mcuCount: number, coefficients: Int16Array | undefined, offset: number): number {
    const { bits, loop, blocksPerMcu } = this;
    loop.bind(this.scan);
    let done = 0;
    for (let step = this.stageMcus; done < mcuCount; ) {
      const count = Math.min(step, mcuCount - done);
      const stage = loop.stages[count * blocksPerMcu];
      bits.prepare(count * blocksPerMcu * MAX_BLOCK_BYTES);
      const from = bits.position;
      stage.fill(0);
      if (this.stage(0, count * blocksPerMcu)) {
        coefficients?.set(stage, offset + done * blocksPerMcu * 64);
        done += count;
      } else if (count > 1) {
        // Again, one at a time, to keep all the MCUs before the damage.
        bits.position = from;
        step = 1;
      } else {
        break;
      }
    }
    return done;
  }

  /** Decodes prepared blocks into the loop's stage. Returns false, at the damage, if there is any. */
  protected stage(firstBlock: number, endBlock: number): boolean {
    const { bits, loop } = this;
    const position = loop.decode(bits.view, bits.position, firstBlock, endBlock);
    bits.position = position < 0 ? ~position : position;
    if (position < 0 || bits.isOverrun) return false;
    loop.predict(this.predictors, firstBlock, endBlock);
    return true;
  }
}
