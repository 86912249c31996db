import type { BitPart } from '@jpeg-restart/bitstream/internal';
import type { Band } from '@jpeg-restart/core/internal';
import { keepLayout, type Scan, type Steps } from '@jpeg-restart/core/internal';
import type { EncodingKernels, KernelModule } from '@jpeg-restart/dct/internal';
import {
  recyclePage,
  TokenCounter,
  type TokenEdges,
  TokenPacker,
  TokenStream,
} from '@jpeg-restart/huffman/internal';
import { bandWriter, RowWriter } from '@jpeg-restart/jpeg-coefficients/internal';
import { Stopwatch } from '@jpeg-restart/workers/internal';
import type { Pixels } from '../image.js';
import type { Plan } from '../plan/plan.js';
import { RowTransformer } from './row-transformer.js';

export interface BandTask extends Band {
  pixels: Pixels;
}

export interface BandResult {
  /** For each scan. */
  edges: TokenEdges[];
  /**
   * For each scan, its bits; absent while the tables are unknown. They are copied between threads,
   * since one transfer would slow the worker for good.
   */
  parts: BitPart[] | undefined;
}

interface Page {
  tokens: Int32Array;
  length: number;
}

const BLOCKS_PER_STEP = 1024;
const PAGES_PER_STEP = 16;

/**
 * One thread's part in an encode. With fixed tables, a band is packed at once. For optimal ones its
 * tokens are counted and kept, and `pack` follows once all bands have been counted.
 */
export class BandCoder {
  readonly clock: Stopwatch;
  private readonly plan: Plan;
  private readonly transformer: RowTransformer;
  private readonly writer: RowWriter;
  private readonly counters: TokenCounter[];
  /** By a band's first row, the tokens of each scan. */
  private readonly kept = new Map<number, Page[][]>();
  private packers: TokenPacker[] = [];

  constructor(plan: Plan, module: KernelModule<EncodingKernels>) {
    this.plan = plan;
    this.transformer = new RowTransformer(plan, module);
    this.writer = new RowWriter(plan.frame, plan.scans, this.transformer.row);
    this.clock = new Stopwatch(plan.isTimed);
    this.counters = plan.optimizes ? plan.scans.map(() => new TokenCounter()) : [];
    if (!plan.optimizes) this.useTables(plan.scans);
  }

  *band({ firstRow, endRow, pixels }: BandTask): Steps<BandResult> {
    const { plan, transformer, writer, clock, counters, packers } = this;
    const pages = plan.scans.map((): Page[] => []);
    const bits = plan.optimizes ? undefined : plan.scans.map((scan) => bandWriter(scan, firstRow));
    const streams = plan.scans.map(
      (_, place) =>
        new TokenStream((tokens, length) => {
          if (bits) {
            packers[place].pack(bits[place], tokens, length);
            return false;
          }
          counters[place].count(tokens, length);
          pages[place].push({ tokens, length });
          return true;
        }),
    );
    const rowsPerStep = Math.ceil(BLOCKS_PER_STEP / transformer.row.layout.blockCount);
    clock.resume();
    writer.begin(firstRow, streams);
    for (let row = firstRow; row < endRow; row++) {
      if (row > firstRow && (row - firstRow) % rowsPerStep === 0) {
        yield;
        clock.resume();
      }
      transformer.transform(pixels, row, clock);
      writer.write(row);
      clock.lap('entropy');
    }
    const edges = writer.finishBand();
    for (const stream of streams) stream.close();
    if (!bits) this.kept.set(firstRow, pages);
    const parts = bits?.map((each) => each.finishPart());
    clock.lap('entropy');
    return { edges, parts };
  }

  /** For each scan, how often each symbol has occurred. */
  takeCounts(): Uint32Array[] {
    return this.counters.map((counter) => counter.take());
  }

  useTables(scans: Scan[]): void {
    this.packers = scans.map((scan) => new TokenPacker(scan));
  }

  *pack(firstRow: number): Steps<BitPart[]> {
    const { plan, packers, clock } = this;
    const pages = this.kept.get(firstRow) as Page[][];
    this.kept.delete(firstRow);
    const parts: BitPart[] = [];
    let packed = 0;
    clock.resume();
    for (const [place, scan] of plan.scans.entries()) {
      const bits = bandWriter(scan, firstRow);
      for (const { tokens, length } of pages[place]) {
        packers[place].pack(bits, tokens, length);
        recyclePage(tokens);
        if (++packed % PAGES_PER_STEP > 0) continue;
        clock.lap('pack');
        yield;
        clock.resume();
      }
      parts.push(bits.finishPart());
    }
    clock.lap('pack');
    return parts;
  }

  close(): void {
    this.transformer.close();
    for (const packer of this.packers) packer.close();
    for (const part of [this.writer, this.clock, this]) keepLayout(part);
  }
}
