import type { Band } from '@jpeg-restart/core/internal';
import { type Canvas, keepLayout, type Steps } from '@jpeg-restart/core/internal';
import { type KernelModule, Workspace } from '@jpeg-restart/dct/internal';
import type { ScanData } from '@jpeg-restart/huffman/internal';
import {
  BlockSmoother,
  type Findings,
  RowReader,
  rowLayout,
} from '@jpeg-restart/jpeg-coefficients/internal';
import { Stopwatch } from '@jpeg-restart/workers/internal';
import type { Plan } from '../plan/plan.js';
import { bandRows, seamRows } from '../plan/rows.js';
import { ComponentLines } from './component-lines.js';
import { SurfaceWriter } from './surface-writer.js';

/** Some MCU rows to turn into pixels. Rows above the plan's window are only read. */
export interface BandInput extends Band {
  /** For each scan, its data from here on. Absent if the band follows this renderer's last one. */
  data?: (ScanData | undefined)[];
  /** Blocks that other threads have decoded. */
  fed?: FedBlocks[];
}

export interface FedBlocks {
  /** Where they belong in a row. */
  firstBlock: number;
  /** Those blocks, for each row of the band in turn. */
  coefficients: Int16Array;
}

/** One line of samples for each component that is used. */
export type Edge = (Uint8Array | undefined)[];

export interface BandResult {
  /** The band's first and last lines, where a seam needs them. */
  top?: Edge;
  bottom?: Edge;
  findings: Findings;
  stages: Record<string, number>;
}

const BLOCKS_PER_STEP = 1024;

/** One thread's way from the data of a band to its pixels. Its memory is that of one MCU row. */
export class BandRenderer {
  private readonly plan: Plan;
  private readonly workspace: Workspace;
  private readonly clock: Stopwatch;
  private readonly lines: (ComponentLines | undefined)[];
  private readonly writers: SurfaceWriter[];
  private readonly hasSeams: boolean;
  private readonly reader: RowReader;
  private readonly memory: Uint8Array;
  private smoother: BlockSmoother | undefined;

  constructor(plan: Plan, module: KernelModule) {
    const { frame, scans } = plan;
    const workspace = Workspace.lease(module);
    const layout = rowLayout(frame, scans);
    const rowLength = layout.blockCount * layout.valuesPerBlock;
    const row = workspace.allocate(2 * rowLength);
    this.plan = plan;
    this.workspace = workspace;
    this.clock = new Stopwatch(plan.isTimed);
    this.lines = plan.planes.map(
      (plane, component) =>
        plane && new ComponentLines(plan, component, layout.planes[component], workspace),
    );
    this.writers = plan.surfaces.map(
      (surface) => new SurfaceWriter(plan, surface, this.lines, workspace, this.clock),
    );
    this.hasSeams = plan.surfaces.some(({ needsContext }) => needsContext);

    const buffer = workspace.buffer();
    this.memory = new Uint8Array(buffer);
    // Zeroed for the sake of a component whose scan is missing.
    this.reader = new RowReader(frame, scans, new Int16Array(buffer, row, rowLength).fill(0));
  }

  /** Writes a band to one canvas for each surface. Without `partial`, it stops at the first loss. */
  *render(band: BandInput, canvases: Canvas[]): Steps<BandResult> {
    const { plan, reader, writers, clock } = this;
    const { window } = plan;
    const { endRow, data } = band;
    clock.resume();
    if (data) reader.load(data);
    if (data && plan.progression)
      this.smoother = new BlockSmoother(plan.frame, plan.scans, plan.progression, data);
    for (let row = band.firstRow; row < Math.min(endRow, window.firstRow); row++)
      this.readRow(band, row, 0);
    // Damage above the window matters only if it reaches into it, and is then found again.
    if (band.firstRow < window.firstRow) reader.takeFindings();

    const firstRow = Math.max(band.firstRow, window.firstRow);
    writers.forEach((writer, i) => {
      writer.begin(bandRows(plan, writer.surface, firstRow, endRow), canvases[i]);
    });
    const rowsPerStep = Math.ceil(BLOCKS_PER_STEP / reader.layout.blockCount);
    let top: Edge | undefined;
    let bottom: Edge | undefined;
    for (let row = firstRow; row < endRow; row++) {
      if (row > firstRow && (row - firstRow) % rowsPerStep === 0) {
        yield;
        clock.resume();
      }
      this.makeLines(band, row);
      if (!plan.partial && reader.hasLosses) break;
      for (const writer of writers) {
        const { mcuHeight, needsContext } = writer.surface;
        const waitsForNext = needsContext && row + 1 < window.endRow;
        writer.write(row, (row + 1) * mcuHeight - Number(waitsForNext));
      }
      if (!this.hasSeams) continue;
      if (row === firstRow && row > window.firstRow) top = this.copyEdge(false);
      if (row + 1 === endRow && endRow < window.endRow) bottom = this.copyEdge(true);
      this.carryLastLines();
    }
    return { top, bottom, findings: reader.takeFindings(), stages: clock.take() };
  }

  /** Writes the two pixel rows between the band that ends at MCU row `row` and the one that begins there. */
  renderSeam(row: number, above: Edge, below: Edge, canvases: Canvas[]): void {
    this.lines.forEach((lines, component) => {
      if (!lines) return;
      this.memory.set(above[component] as Uint8Array, lines.line(-1));
      this.memory.set(below[component] as Uint8Array, lines.line(0));
    });
    this.writers.forEach((writer, i) => {
      const rows = seamRows(writer.surface, row);
      writer.begin(rows, canvases[i]);
      writer.write(row, rows.end);
    });
  }

  close(): void {
    this.reader.close();
    this.smoother?.close();
    this.workspace.release();
    for (const writer of this.writers) writer.close();
    for (const part of [...this.lines, this.clock, this]) keepLayout(part);
  }

  /** Fills the components' lines with an MCU row. */
  private makeLines(band: BandInput, row: number): void {
    const { frame, window } = this.plan;
    const { coefficients } = this.reader;
    this.readRow(band, row, window.firstColumn);
    this.smoother?.smooth(row, coefficients);
    this.clock.lap('entropy');
    for (const lines of this.lines) {
      if (frame.process === 'lossless') lines?.copy(coefficients);
      else lines?.transform(coefficients.byteOffset);
    }
    this.clock.lap('transform');
  }

  private readRow(
    { firstRow, endRow, fed = [] }: BandInput,
    row: number,
    firstColumn: number,
  ): void {
    for (const { firstBlock, coefficients } of fed) {
      const length = coefficients.length / (endRow - firstRow);
      const start = (row - firstRow) * length;
      this.reader.coefficients.set(coefficients.subarray(start, start + length), 64 * firstBlock);
    }
    const { window } = this.plan;
    this.reader.read(row, firstColumn, window.endColumn, window);
  }

  private copyEdge(isBottom: boolean): Edge {
    return this.lines.map((lines) => {
      const start = lines?.line(isBottom ? lines.plane.mcuHeight - 1 : 0) ?? 0;
      return lines && this.memory.slice(start, start + lines.lineBytes);
    });
  }

  private carryLastLines(): void {
    for (const lines of this.lines) {
      if (!lines) continue;
      const last = lines.line(lines.plane.mcuHeight - 1);
      this.memory.copyWithin(lines.line(-1), last, last + lines.lineBytes);
    }
  }
}
