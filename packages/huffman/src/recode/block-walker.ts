import { type BitReader, peek } from '@jpeg-restart/bitstream';
import { MAX_SCAN_COMPONENTS, type Scan } from '@jpeg-restart/core';
import { extend } from '../codes.js';
import { decodeTableOf, lookUp } from '../decode-table.js';
import { acTableOf, dcTableOf } from '../standard-tables.js';
import { SteppedDecoder } from '../stepped-decoder.js';

/**
 * Walks a whole sequential scan, in order, to give it another restart interval.
 *
 * Only DC differences depend on where the segments begin. So the walk works those out for the new
 * interval, and a subclass passes the AC symbols on without turning them into coefficients.
 */
export abstract class BlockWalker extends SteppedDecoder {
  /** For each scan component. */
  protected readonly acTables: Int32Array[];
  private readonly dcTables: Int32Array[];
  private readonly newInterval: number;
  private readonly newPredictors: Int16Array;
  private mcusToRestart: number;

  constructor(scan: Scan, bits: BitReader, newInterval: number) {
    super(scan, bits);
    this.newPredictors = new Int16Array(MAX_SCAN_COMPONENTS);
    this.dcTables = scan.components.map((component) => decodeTableOf(dcTableOf(component)));
    this.acTables = scan.components.map((component) => decodeTableOf(acTableOf(component)));
    this.newInterval = newInterval;
    this.mcusToRestart = newInterval || -1;
  }

  protected decodeBlocks(blockCount: number): number {
    const { bits, predictors, newPredictors, dcTables } = this;
    const { mcuComponents } = this.scan;
    const { view, end } = bits;
    let { position } = bits;
    let done = 0;
    this.beginBlocks(position);
    for (let place = 0; done < blockCount; done++) {
      if (place === 0 && this.mcusToRestart-- === 0) {
        this.restart(position);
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
      position = this.block(
        component,
        position,
        valueStart + size,
        newDifference,
        newDifference !== difference,
      );
      if (position < 0 || position > end) break;
    }
    bits.position = position < 0 ? ~position : position;
    if (done === blockCount) this.endBlocks(position);
    return done;
  }

  /** Called before some blocks, which lie in one window of the bit reader. */
  protected abstract beginBlocks(position: number): void;

  /** Called where a new segment begins, apart from the first. */
  protected abstract restart(position: number): void;

  /**
   * Passes on the block at `start`, whose AC symbols begin at `acStart`. Returns where it ends, or
   * the complement of the place of a code that cannot be right.
   */
  protected abstract block(
    component: number,
    start: number,
    acStart: number,
    difference: number,
    isChanged: boolean,
  ): number;

  protected abstract endBlocks(position: number): void;
}

/**
 * The zigzag position after an AC symbol at `k`, as a decode table's `entry` gives it: 64 or more
 * at the end of the block, and -1 if the symbol cannot be right. It agrees with the block loop.
 */
export function positionAfter(k: number, entry: number): number {
  const after = k + (entry >> 20) + 1;
  if ((entry & 0xf0000) !== 0) return after > 64 ? -1 : after;
  if (entry === 0) return -1;
  return entry >> 20 === 15 ? after : 64;
}
