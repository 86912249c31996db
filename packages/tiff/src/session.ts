import { allocateImage, type Canvas, type Steps, Stopwatch } from '@jpeg-restart/core';
import type { Transfers } from '@jpeg-restart/workers';
import { decompress } from './compression/decompress.js';
import type { Rows } from './compression/rows.js';
import type { Findings } from './findings.js';
import type { Cell } from './plan/cells.js';
import type { Plan } from './plan/plan.js';
import { CellRenderer } from './render/cell-renderer.js';

export interface Setup {
  plan: Plan;
  /** The output, if this thread can write to it. */
  canvas: Canvas | undefined;
}

export interface RenderTask extends Transfers {
  cells: Cell[];
  /** Lent space for the cells' pixels, if this thread cannot write to the output. */
  patch: Canvas | undefined;
}

export type RenderOutput = Findings & Omit<RenderTask, 'cells'>;

/** What a lane does for a read. */
export class ReadSession {
  #setup: Setup | undefined;
  #renderer: CellRenderer | undefined;

  begin(setup: Setup): void {
    this.#setup = setup;
  }

  /** Turns cells into pixels, and hands back the buffers that it was lent. */
  *render({ cells, patch, transfer }: RenderTask): Steps<RenderOutput> {
    const { plan, canvas } = this.#setup as Setup;
    this.#renderer ??= new CellRenderer(plan);
    return {
      ...(yield* this.#renderer.render(cells, (patch ?? canvas) as Canvas)),
      patch,
      transfer,
    };
  }

  /** Decompresses the one chunk of a cell, for another lane to render. */
  decompress({
    cell,
  }: { cell: Cell } & Transfers): Pick<Findings, 'stages'> & { rows: Rows } & Transfers {
    const { plan } = this.#setup as Setup;
    const clock = new Stopwatch(plan.isTimed);
    const rows = decompress(plan, cell, cell.chunks[0].bytes as Uint8Array, allocateImage);
    clock.lap('decompress');
    // Node hands out small results from a pool, which cannot be transferred.
    const buffer = rows.bytes.buffer as ArrayBuffer;
    return { rows, stages: clock.take(), transfer: buffer.byteLength > 65_536 ? [buffer] : [] };
  }

  end(): void {
    this.#renderer?.close();
    this.#setup = this.#renderer = undefined;
  }
}
