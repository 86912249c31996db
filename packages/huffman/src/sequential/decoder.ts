import type { BitReader } from '@jpeg-restart/bitstream/internal';
import {
  type BlockTarget,
  MAX_SCAN_COMPONENTS,
  type McuDecoder,
  type Scan,
} from '@jpeg-restart/core/internal';
import { MAX_BLOCK_BYTES } from '../codes.js';
import { type BlockLoop, blockLoop, STAGE_BLOCKS } from './block-loop.js';

/**
 * Decodes a sequential Huffman scan (T.81 F.2.2). It writes whole blocks, which must be adjacent
 * in the target. Call `flush` before any other code can use this thread's loop.
 */
export class SequentialDecoder implements McuDecoder {
  readonly predictors: Int16Array;
  private readonly scan: Scan;
  private readonly bits: BitReader;
  private readonly loop: BlockLoop;
  private readonly blocksPerMcu: number;
  private readonly capacity: number;
  /** Blocks that wait in the stage, and where they are to go. */
  private staged = 0;
  private out: Int16Array | undefined;
  private outOffset = 0;

  constructor(scan: Scan, bits: BitReader) {
    this.predictors = new Int16Array(MAX_SCAN_COMPONENTS);
    this.loop = blockLoop();
    this.scan = scan;
    this.bits = bits;
    this.blocksPerMcu = scan.mcuComponents.length;
    this.capacity = STAGE_BLOCKS - (STAGE_BLOCKS % this.blocksPerMcu);
  }

  start(predictors: ArrayLike<number>): void {
    for (let i = 0; i < MAX_SCAN_COMPONENTS; i++) this.predictors[i] = predictors[i];
  }

  decode(mcuCount: number, target: BlockTarget, at: number): number {
    const { bits, blocksPerMcu } = this;
    const { coefficients } = target;
    const offset = target.blocks[at] << 6;
    const blockCount = mcuCount * blocksPerMcu;
    let done = 0;
    for (let step = blockCount; done < blockCount;) {
      if (this.staged === 0) this.beginStage(coefficients, offset + (done << 6));
      const first = this.staged;
      let count = this.capacity - first;
      if (count > step) count = step;
      if (count > blockCount - done) count = blockCount - done;
      bits.prepare(count * MAX_BLOCK_BYTES);
      const from = bits.position;
      if (this.stage(first, first + count)) {
        done += count;
        this.staged += count;
        if (this.staged === this.capacity) this.flush();
        continue;
      }
      this.flush();
      if (count === blocksPerMcu) return done / blocksPerMcu;
      // Again, one at a time, to keep all the MCUs before the damage.
      bits.position = from;
      step = blocksPerMcu;
    }
    return mcuCount;
  }

  flush(): void {
    this.out?.set(this.loop.stages[this.staged], this.outOffset);
    this.out = undefined;
    this.staged = 0;
  }

  // Short segments share the stage, because clearing and copying it cost a call each.
  private beginStage(out: Int16Array, offset: number): void {
    this.loop.bind(this.scan);
    this.loop.clear();
    this.out = out;
    this.outOffset = offset;
  }

  /** Decodes prepared blocks into the loop's stage. Returns false, at the damage, if there is any. */
  private stage(firstBlock: number, endBlock: number): boolean {
    const { bits, loop } = this;
    const position = loop.decode(bits.view, bits.position, firstBlock, endBlock);
    bits.position = position < 0 ? ~position : position;
    if (position < 0 || bits.isOverrun) return false;
    loop.predict(this.predictors, firstBlock, endBlock);
    return true;
  }
}
