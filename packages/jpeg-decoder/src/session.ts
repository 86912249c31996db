import { type Canvas, type Steps, Stopwatch } from '@jpeg-restart/core';
import type { KernelModule } from '@jpeg-restart/dct';
import { type Piece, type Probe, probePiece, type ScanData } from '@jpeg-restart/huffman';
import { RowReader, type ScanGroup } from '@jpeg-restart/jpeg-coefficients';
import type { Transfers } from '@jpeg-restart/workers';
import { createOutput, type Output, type OutputLayout } from './output-memory.js';
import type { Plan } from './plan/plan.js';
import {
  type Band,
  BandRenderer,
  type BandResult,
  type KeptSpace,
} from './render/band-renderer.js';

export interface Setup {
  plan: Plan;
  module: KernelModule;
  /** The output, if this thread can write to it. */
  canvases: Canvas[] | undefined;
  keptSpace: KeptSpace | undefined;
}

/** Buffers that the calling thread lends with a task, and gets back with its result. */
interface Loan extends Transfers {
  lent: ArrayBuffer[];
}

export interface BandTask extends Band, Loan {
  /** Lent space for the band's pixels, if this thread cannot write to the output. */
  patches: Canvas[] | undefined;
}

export type BandOutput = BandResult & Loan & Pick<BandTask, 'patches'>;

export interface WholeTask extends Transfers {
  setup: Setup;
  layout: OutputLayout;
  band: Band;
}

export interface FeedTask extends Loan {
  group: ScanGroup;
  firstRow: number;
  endRow: number;
  /** For the first task: the data of the group's scans. */
  data: (ScanData | undefined)[] | undefined;
}

export interface ProbeTask extends Transfers {
  piece: Piece;
  slot: number;
}

/** What a lane does for a decode. Each call takes a few milliseconds. */
export class DecodeSession {
  #setup: Setup | undefined;
  #renderer: BandRenderer | undefined;
  #feeder: RowReader | undefined;

  begin(setup: Setup): void {
    this.#setup = setup;
  }

  /** Turns a band into pixels. */
  *band(task: BandTask): Steps<BandOutput> {
    const { patches, lent } = task;
    const canvases = (patches ?? this.#setup?.canvases) as Canvas[];
    return { ...(yield* this.#render().render(task, canvases)), patches, lent, transfer: lent };
  }

  /** Does a decode from its beginning to its end, into an output of its own. */
  *whole({ setup, layout, band }: WholeTask): Steps<BandResult & Transfers & { output: Output }> {
    const output = createOutput(layout);
    const buffers = [output, ...output.canvases].map(({ bytes }) => bytes.buffer as ArrayBuffer);
    this.begin(setup);
    try {
      return {
        ...(yield* this.#render().render(band, output.canvases)),
        output,
        transfer: [...new Set(buffers)],
      };
    } finally {
      this.end();
    }
  }

  /** Decodes a piece blindly, and keeps its coefficients in a slot for a later band. */
  *probe({ piece, slot }: ProbeTask): Steps<Probe & Pick<BandResult, 'stages'>> {
    const { plan } = this.#setup as Setup;
    const kept = this.#render().kept[slot].keeper();
    const clock = new Stopwatch(plan.isTimed);
    const probe = yield* clock.time('entropy', probePiece(plan.scans[0], piece, kept));
    return { ...probe, stages: clock.take() };
  }

  /** Decodes the next rows of one group of scans into the lent buffer, for another lane's band. */
  feed({ group, firstRow, endRow, data, lent }: FeedTask): BandResult & Loan {
    const { plan } = this.#setup as Setup;
    const clock = new Stopwatch(plan.isTimed);
    this.#feeder ??= new RowReader(plan.frame, plan.scans);
    const reader = this.#feeder;
    if (data) reader.load(data);
    const blocks = reader.coefficients.subarray(64 * group.firstBlock, 64 * group.endBlock);
    const out = new Int16Array(lent[0], 0, (endRow - firstRow) * blocks.length);
    for (let row = firstRow; row < endRow; row++) {
      reader.read(row, plan.window.firstColumn, plan.window.endColumn, plan.window);
      if (row < plan.window.firstRow) reader.takeFindings();
      out.set(blocks, (row - firstRow) * blocks.length);
    }
    clock.lap('entropy');
    return { findings: reader.takeFindings(), stages: clock.take(), lent, transfer: lent };
  }

  end(): void {
    this.#renderer?.close();
    this.#feeder?.close();
    this.#setup = this.#renderer = this.#feeder = undefined;
  }

  #render(): BandRenderer {
    const { plan, module, keptSpace } = this.#setup as Setup;
    this.#renderer ??= new BandRenderer(plan, module, keptSpace);
    return this.#renderer;
  }
}
