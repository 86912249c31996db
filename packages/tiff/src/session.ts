import { allocateImage, type Canvas, type Steps } from '@jpeg-restart/core/internal';
import type { FileDecoder } from '@jpeg-restart/jpeg-decoder/internal';
import type { Transfers } from '@jpeg-restart/workers/internal';
import { Stopwatch } from '@jpeg-restart/workers/internal';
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

export interface RenderTask {
  cells: Cell[];
  /** Lent space for the cells' pixels, if this thread cannot write to the output. */
  patch: Canvas | undefined;
}

export function createSession(setup: Setup, jpeg?: FileDecoder): ReadSession {
  return new ReadSession(setup, jpeg);
}

/** What a lane does for a read. */
export class ReadSession {
  readonly #setup: Setup;
  readonly #jpeg: FileDecoder | undefined;
  #renderer: CellRenderer | undefined;

  constructor(setup: Setup, jpeg: FileDecoder | undefined) {
    this.#setup = setup;
    this.#jpeg = jpeg;
  }

  /** Turns cells into pixels. */
  *render({ cells, patch }: RenderTask): Steps<Findings & Pick<RenderTask, 'patch'>> {
    const { plan, canvas } = this.#setup;
    this.#renderer ??= new CellRenderer(plan, this.#jpeg);
    return { ...(yield* this.#renderer.render(cells, (patch ?? canvas) as Canvas)), patch };
  }

  /** Decompresses the one chunk of a cell, for another lane to render. */
  decompress(cell: Cell): Pick<Findings, 'stages'> & { rows: Rows } & Transfers {
    const { plan } = this.#setup;
    const clock = new Stopwatch(plan.isTimed);
    const stored = cell.chunks[0].bytes as Uint8Array;
    const rows = decompress(plan, cell, stored, allocateImage, this.#jpeg);
    clock.lap('decompress');
    // Node hands out small results from a pool, which cannot be transferred.
    const buffer = rows.bytes.buffer as ArrayBuffer;
    return { rows, stages: clock.take(), transfer: buffer.byteLength > 65_536 ? [buffer] : [] };
  }

  close(): void {
    this.#renderer?.close();
  }
}
