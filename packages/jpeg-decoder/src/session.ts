import type { Canvas, Steps } from '@jpeg-restart/core/internal';
import type { KernelModule } from '@jpeg-restart/dct/internal';
import { type Piece, type Probe, probePiece, type ScanData } from '@jpeg-restart/huffman/internal';
import { RowReader, type ScanGroup } from '@jpeg-restart/jpeg-coefficients/internal';
import type { Transfers } from '@jpeg-restart/workers/internal';
import { Stopwatch } from '@jpeg-restart/workers/internal';
import { createOutput, type Output, type OutputLayout } from './output-memory.js';
import type { Plan } from './plan/plan.js';
import { type BandInput, BandRenderer, type BandResult } from './render/band-renderer.js';

export interface Setup {
  plan: Plan;
  module: KernelModule;
  /** The output, if this thread can write to it. */
  canvases: Canvas[] | undefined;
}

export interface BandTask extends BandInput, Transfers {
  /** Lent space for the band's pixels, if this thread cannot write to the output. */
  patches: Canvas[] | undefined;
}

export interface WholeTask extends BandInput, Transfers {
  layout: OutputLayout;
}

export interface FeedTask extends Transfers {
  group: ScanGroup;
  firstRow: number;
  endRow: number;
  /** For the first task: the data of the group's scans. */
  data?: (ScanData | undefined)[];
  /** Lent space for the group's blocks. */
  coefficients: Int16Array;
}

/** What a lane does for a decode. */
export class DecodeSession {
  readonly #setup: Setup;
  #renderer: BandRenderer | undefined;
  #feeder: RowReader | undefined;

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  /** Turns a band into pixels. */
  *band(task: BandTask): Steps<BandResult & Pick<BandTask, 'patches'>> {
    const { patches } = task;
    return {
      ...(yield* this.#render(task, (patches ?? this.#setup.canvases) as Canvas[])),
      patches,
    };
  }

  /** Does a decode from its beginning to its end, and hands the output over. */
  *whole(task: WholeTask): Steps<BandResult & Transfers & { output: Output }> {
    const output = createOutput(task.layout);
    const buffers = [output, ...output.canvases].map(({ bytes }) => bytes.buffer as ArrayBuffer);
    return {
      ...(yield* this.#render(task, output.canvases)),
      output,
      transfer: [...new Set(buffers)],
    };
  }

  /** Looks for entry points in a piece of the scan, half a row apart. */
  *probe(piece: Piece): Steps<Probe & Pick<BandResult, 'stages'>> {
    const { scans, frame, isTimed } = this.#setup.plan;
    const clock = new Stopwatch(isTimed);
    const spacing = Math.ceil(frame.mcusPerRow / 2);
    const probe = yield* clock.time('entropy', probePiece(scans[0], piece, spacing));
    return { ...probe, stages: clock.take() };
  }

  /** Decodes the next rows of one group of scans, for another lane's band. */
  feed(task: FeedTask): BandResult & Pick<FeedTask, 'coefficients'> {
    const { group, firstRow, endRow, data, coefficients } = task;
    const { frame, scans, window, isTimed } = this.#setup.plan;
    const clock = new Stopwatch(isTimed);
    this.#feeder ??= new RowReader(frame, scans);
    const reader = this.#feeder;
    if (data) reader.load(data);
    const blocks = reader.coefficients.subarray(64 * group.firstBlock, 64 * group.endBlock);
    for (let row = firstRow; row < endRow; row++) {
      reader.read(row, window.firstColumn, window.endColumn, window);
      if (row < window.firstRow) reader.takeFindings();
      coefficients.set(blocks, (row - firstRow) * blocks.length);
    }
    clock.lap('entropy');
    return { findings: reader.takeFindings(), stages: clock.take(), coefficients };
  }

  close(): void {
    this.#renderer?.close();
    this.#feeder?.close();
  }

  #render(band: BandInput, canvases: Canvas[]): Steps<BandResult> {
    this.#renderer ??= new BandRenderer(this.#setup.plan, this.#setup.module);
    return this.#renderer.render(band, canvases);
  }
}
