import {
  allocateImage,
  type Canvas,
  copyCanvas,
  keepLayout,
  type Region,
  type Steps,
} from '@jpeg-restart/core/internal';
import {
  type Address,
  type UnpackingKernels,
  unpackingKernels,
  Workspace,
} from '@jpeg-restart/dct/internal';
import type { FileDecoder } from '@jpeg-restart/jpeg-decoder/internal';
import { Stopwatch } from '@jpeg-restart/workers/internal';
import { decompress } from '../compression/decompress.js';
import type { Rows, Scratch } from '../compression/rows.js';
import { type Findings, noteRows } from '../findings.js';
import type { Cell, TiffChunk } from '../plan/cells.js';
import type { Plan } from '../plan/plan.js';
import { packedBytes } from '../plan/sample-types.js';
import { PixelWriter } from './pixel-writer.js';
import { BLANK, createRowConverter, type RowConverter } from './row-converter.js';

/** Rows are moved into the workspace about this much at a time. */
const WINDOW_BYTES = 32_768;
const BYTES_PER_STEP = 300_000;

/** Decompresses cells and converts them into a canvas. */
export class CellRenderer {
  private readonly plan: Plan;
  private readonly jpeg: FileDecoder | undefined;
  private readonly clock: Stopwatch;
  private readonly workspace: Workspace<UnpackingKernels>;
  private readonly writer: PixelWriter;
  private readonly converter: RowConverter;
  private readonly heap: Uint8Array;
  private readonly windows: Address[];
  private readonly windowRows: number;
  private readonly scratches: Scratch[];
  private bytesSinceStep = 0;

  constructor(plan: Plan, jpeg: FileDecoder | undefined) {
    const { coding, planes } = plan;
    const rowBytes = packedBytes(coding.samples, coding.chunkWidth);
    const widest = Math.max(rowBytes * planes.length, (coding.chunkWidth * plan.pixelBytes) / 8);
    this.plan = plan;
    this.jpeg = jpeg;
    this.clock = new Stopwatch(plan.isTimed);
    this.workspace = Workspace.lease(unpackingKernels());
    this.windowRows = Math.ceil(WINDOW_BYTES / widest) | 0;
    this.windows = planes.map(() => this.workspace.allocate(this.windowRows * rowBytes));
    this.scratches = planes.map(createScratch);
    this.writer = new PixelWriter(plan, this.workspace, this.clock);
    this.converter = createRowConverter(plan, this.workspace);
    this.heap = new Uint8Array(this.workspace.buffer());
  }

  /** Lost pixels are left as they were, or hold anything. Unless `partial`, it stops at the first. */
  *render(cells: Cell[], target: Canvas): Steps<Findings> {
    const { plan, clock, writer } = this;
    const findings: Findings = { losses: [], warnings: [], stages: {} };
    writer.target = target;
    clock.resume();
    for (const cell of cells) {
      const planes = cell.chunks.map((chunk, i) => this.rowsOf(cell, chunk, i));
      for (const [i, rows] of planes.entries()) noteRows(findings, cell, cell.chunks[i], rows);
      clock.lap('decompress');
      if (!plan.partial && findings.losses.length > 0) break;
      yield* this.write(cell.area, planes);
    }
    writer.flush();
    findings.stages = clock.take();
    return findings;
  }

  close(): void {
    this.workspace.release();
    keepLayout(this.writer);
    keepLayout(this);
  }

  /** Nothing for a sparse chunk. */
  private rowsOf(cell: Cell, { rows, lack, bytes }: TiffChunk, plane: number): Rows | undefined {
    if (rows || lack === 'sparse') return rows;
    return decompress(this.plan, cell, bytes as Uint8Array, this.scratches[plane], this.jpeg);
  }

  private *write(area: Region, planes: (Rows | undefined)[]): Steps<void> {
    const { pixelBytes } = this.plan;
    const [first] = planes;
    const rowBytes = area.width * pixelBytes;
    const isCopy =
      this.converter.isIdentity && !this.writer.isOriented && first?.rowBytes === rowBytes;
    const step = isCopy ? Math.ceil(BYTES_PER_STEP / rowBytes) : this.windowRows;
    let end = area.y + area.height;
    for (const rows of planes)
      if (rows) end = Math.min(end, rows.y + Math.floor(rows.bytes.length / rows.rowBytes || 0));
    for (let y = area.y; y < end; y += step) {
      const height = Math.min(step, end - y);
      if (isCopy) {
        const bytes = linesOf(first, y, height);
        copyCanvas(
          { region: { ...area, y, height }, pixelBytes, bytes },
          this.writer.target as Canvas,
        );
        this.clock.lap('copy');
      } else this.convert(area, y, height, planes);
      this.bytesSinceStep += height * rowBytes;
      if (this.bytesSinceStep < BYTES_PER_STEP) continue;
      this.bytesSinceStep = 0;
      yield;
      this.clock.resume();
    }
  }

  private convert(
    { x, width }: Region,
    y: number,
    height: number,
    planes: (Rows | undefined)[],
  ): void {
    const { heap, windows, writer, converter } = this;
    const addresses = planes.map((rows, i) => {
      if (rows) heap.set(linesOf(rows, y, height), windows[i]);
      return rows ? windows[i] : BLANK;
    });
    const { x: origin = x, rowBytes = 0 } = planes.find(Boolean) ?? {};
    for (let row = y; row < y + height; row++) {
      converter.convert(addresses, x - origin, width, writer.reserve(x, row, width));
      for (let i = 0; i < addresses.length; i++)
        if (addresses[i] !== BLANK) addresses[i] += rowBytes;
    }
    this.clock.lap('convert');
  }
}

function linesOf({ bytes, rowBytes, y: first }: Rows, y: number, height: number): Uint8Array {
  return bytes.subarray((y - first) * rowBytes, (y - first + height) * rowBytes);
}

function createScratch(): Scratch {
  let held: Uint8Array = new Uint8Array(0);
  return (byteLength) => {
    if (held.length < byteLength) held = allocateImage(byteLength);
    return held.subarray(0, byteLength);
  };
}
