import type { Scan } from '@jpeg-restart/core';
import { type Address, MAX_COMPACT_BLOCK_BYTES, type Workspace } from '@jpeg-restart/dct';
import { type Keeper, STAGE_BLOCKS } from '@jpeg-restart/huffman';

/** What a probe has decoded, once its place is known. */
export interface KeptMcus {
  slot: number;
  firstMcu: number;
  endMcu: number;
  /** The true predictors at `firstMcu`. The probe counted from 0. */
  predictors: ArrayLike<number>;
}

/** Holds a probe's blocks until its band is made. At their full size they would leave the cache. */
export class KeptBlocks {
  private readonly workspace: Workspace;
  private readonly scan: Scan;
  private readonly capacity: number;
  private readonly stage: Address;
  private readonly offsets: Address;
  private readonly start: Address;
  /** The next MCU to restore, counted from the probe's first, and where it is. */
  private mcu = 0;
  private at: Address;

  constructor(workspace: Workspace, scan: Scan, capacity: number) {
    const { length } = scan.mcuComponents;
    this.workspace = workspace;
    this.scan = scan;
    this.capacity = capacity;
    this.stage = workspace.allocate(128 * STAGE_BLOCKS);
    this.offsets = workspace.allocate(2 * length);
    this.start = this.at = workspace.allocate(capacity * length * MAX_COMPACT_BLOCK_BYTES);
  }

  /** For a new probe, whose blocks replace those that are held. */
  keeper(): Keeper {
    const { workspace, stage } = this;
    let end = this.start;
    // The next `restore` then starts from the beginning.
    this.mcu = Infinity;
    return {
      capacity: this.capacity,
      stage: new Int16Array(workspace.buffer(), stage, 64 * STAGE_BLOCKS),
      keep(blockCount: number): void {
        end = workspace.kernels.compactBlocks(stage, blockCount, end);
      },
    };
  }

  /** Fills a row of blocks, which begins with MCU `first`, as far as the kept ones reach. */
  restore({ firstMcu, endMcu, predictors }: KeptMcus, first: number, row: Address): void {
    const { mcuComponents, mcusPerLine } = this.scan;
    const { length } = mcuComponents;
    const { kernels } = this.workspace;
    const advance = (count: number): void => {
      this.at = kernels.restoreBlocks(this.at, count * length, this.offsets, length, row);
      this.mcu += count;
    };
    if (firstMcu + this.mcu > first) {
      [this.mcu, this.at] = [0, this.start];
      new Int16Array(this.workspace.buffer(), this.offsets).set(
        mcuComponents.map((component) => predictors[component]),
      );
    }
    while (firstMcu + this.mcu < first) advance(Math.min(mcusPerLine, first - firstMcu - this.mcu));
    advance(Math.min(mcusPerLine, endMcu - first));
  }
}
