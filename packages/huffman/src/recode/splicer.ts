import type { BitReader } from '@jpeg-restart/bitstream/internal';
import { MAX_SCAN_COMPONENTS, type Scan } from '@jpeg-restart/core/internal';
import {
  AC_START,
  DC,
  DIFFERENCE,
  RECORD_WORDS,
  START,
  skimLoop,
} from '../sequential/skim-loop.js';
import { SteppedDecoder } from '../stepped-decoder.js';

/** Where a `Splicer` sends the scan with its new restart interval. */
export interface SpliceTarget {
  /** These bits of the old scan stand unchanged in the new one. */
  copy(view: DataView, start: number, end: number): void;
  /** A DC difference of the new scan that the old one does not have. */
  difference(component: number, difference: number): void;
  /** The end of a segment of the new scan. */
  restart(): void;
}

/**
 * Walks a whole sequential scan, in order, and gives it another restart interval by copying all but a
 * few of its bits. Only the DC differences in the first MCU of an old or a new segment can change.
 */
export class Splicer extends SteppedDecoder {
  private readonly target: SpliceTarget;
  private readonly newInterval: number;
  /** The new scan's, in an MCU that begins a segment. */
  private readonly newPredictors: Int16Array;
  private mcusToRestart: number;
  private isAtOldSegment = false;
  /** The first bit that has not been passed on. */
  private copied = 0;

  constructor(scan: Scan, bits: BitReader, newInterval: number, target: SpliceTarget) {
    super(scan, bits);
    this.target = target;
    this.newInterval = newInterval;
    this.newPredictors = new Int16Array(MAX_SCAN_COMPONENTS);
    this.mcusToRestart = newInterval || -1;
  }

  /** Begins an old segment. The new stream goes on from the DC values that the last one ended with. */
  override start(predictors: ArrayLike<number>): void {
    for (let i = 0; i < MAX_SCAN_COMPONENTS; i++) this.newPredictors[i] = this.predictors[i];
    this.isAtOldSegment = true;
    super.start(predictors);
  }

  protected decodeBlocks(blockCount: number): number {
    const { bits, scan } = this;
    const loop = skimLoop();
    this.copied = bits.position;
    loop.bind(scan);
    const whole = loop.skim(bits, blockCount, this.predictors);
    if (whole < blockCount) return whole;
    const step = RECORD_WORDS * scan.mcuComponents.length;
    for (let record = 0; record < RECORD_WORDS * blockCount; record += step) {
      const restarts = this.mcusToRestart-- === 0;
      if (restarts) this.restart(loop.records[record + START]);
      if (restarts || this.isAtOldSegment) this.changeDifferences(loop.records, record);
      this.isAtOldSegment = false;
    }
    this.copyTo(bits.position);
    return whole;
  }

  private restart(position: number): void {
    this.copyTo(position);
    this.target.restart();
    for (let i = 0; i < MAX_SCAN_COMPONENTS; i++) this.newPredictors[i] = 0;
    this.mcusToRestart = this.newInterval - 1;
  }

  /** For the MCU whose first record is at `first`. */
  private changeDifferences(records: Int32Array, first: number): void {
    const { newPredictors } = this;
    const { mcuComponents } = this.scan;
    for (let place = 0; place < mcuComponents.length; place++) {
      const component = mcuComponents[place];
      const record = first + RECORD_WORDS * place;
      const difference = ((records[record + DC] - newPredictors[component]) << 16) >> 16;
      newPredictors[component] = records[record + DC];
      if (difference === records[record + DIFFERENCE]) continue;
      this.copyTo(records[record + START]);
      this.target.difference(component, difference);
      this.copied = records[record + AC_START];
    }
  }

  private copyTo(position: number): void {
    if (position > this.copied) this.target.copy(this.bits.view, this.copied, position);
    this.copied = position;
  }
}
