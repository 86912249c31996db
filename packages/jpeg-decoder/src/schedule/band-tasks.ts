import type { Band } from '@jpeg-restart/core/internal';
import {
  type ByteRange,
  byteLengthOf,
  type Canvas,
  copyBytes,
  copyCanvasInSteps,
  finish,
  firstWhere,
  isShared,
  type Steps,
} from '@jpeg-restart/core/internal';
import { decodingKernels } from '@jpeg-restart/dct/internal';
import type { Chunk } from '@jpeg-restart/huffman/internal';
import { type Lane, Loan, type Task, takeReleased } from '@jpeg-restart/workers/internal';
import type { Decoding } from '../decoding.js';
import { bandRows, locateRows, outputOfRows } from '../plan/rows.js';
import {
  type BandInput,
  BandRenderer,
  type BandResult,
  type Edge,
} from '../render/band-renderer.js';
import type { DecodeSession } from '../session.js';

export type DecodeLane = Lane<DecodeSession>;
export type DecodeTask = Task<DecodeSession>;

/** Makes the tasks that turn rows into pixels, and puts their results into the output. */
export class BandTasks {
  readonly decoding: Decoding;
  /** Whether workers can write to the output. */
  readonly isShared: boolean;
  /** The parts of the file that the decode needs, in order. */
  private readonly chunks: Chunk[];
  /** Data that a lane reads over several tasks. */
  private readonly lasting = new Loan();
  /** For each seam that has one side, by its MCU row. */
  private readonly edges = new Map<number, Edge>();
  private seamRenderer: BandRenderer | undefined;

  constructor(decoding: Decoding, chunks: Chunk[]) {
    const { into, ownRegions } = decoding.layout;
    this.decoding = decoding;
    this.chunks = chunks;
    this.isShared = into !== undefined && isShared(into.buffer) && !ownRegions.some(Boolean);
  }

  /** Some ranges of the file. A worker gets a copy of them, in one buffer. */
  read(lane: DecodeLane, ranges: ByteRange[], loan: Loan): Chunk[] {
    const { chunks } = this;
    const parts = ranges.map(({ start, end }): Chunk => {
      const { origin, bytes } =
        chunks[firstWhere(chunks.length, (at) => chunks[at].origin > start) - 1];
      return { origin: start, bytes: bytes.subarray(start - origin, end - origin) };
    });
    if (lane.isLocal) return parts;
    const copy = loan.take(parts.reduce((sum, { bytes }) => sum + bytes.length, 0));
    let at = 0;
    return parts.map(({ origin, bytes }) => {
      copyBytes(bytes, copy, at);
      at += bytes.length;
      return { origin, bytes: copy.subarray(at - bytes.length, at) };
    });
  }

  /** The data of some rows, for each scan that is wanted. Without a task's loan, it lasts until the end. */
  load(
    lane: DecodeLane,
    { firstRow, endRow }: Band,
    loan?: Loan,
    isWanted: (scan: number) => boolean = () => true,
  ): Pick<BandInput, 'data'> & { transfer: ArrayBuffer[] } {
    const { plan, input } = this.decoding;
    const before = this.lasting.buffers.length;
    const data = input.indexes.map((whole, scan) => {
      if (!isWanted(scan)) return undefined;
      const { index, ranges } = locateRows(plan, scan, whole, firstRow, endRow);
      return { index, chunks: this.read(lane, ranges, loan ?? this.lasting) };
    });
    return { data, transfer: this.lasting.buffers.slice(before) };
  }

  /** A worker that cannot reach the output makes the band in lent memory, from which it is copied. */
  band(lane: DecodeLane, band: BandInput, loan: Loan): DecodeTask {
    const { decoding } = this;
    const { plan } = decoding;
    const patchOf = (surface: (typeof plan.surfaces)[number]): Canvas => {
      const { pixelBytes } = surface;
      const region = outputOfRows(
        plan,
        surface,
        bandRows(plan, surface, band.firstRow, band.endRow),
      );
      return { region, pixelBytes, bytes: loan.take(byteLengthOf(region, pixelBytes)) };
    };
    return {
      method: 'band',
      input: {
        ...band,
        patches: lane.isLocal || this.isShared ? undefined : plan.surfaces.map(patchOf),
      },
      loan,
      done: (result) => {
        decoding.record(result.findings);
        // A band that stopped at a loss is unfinished.
        if (!plan.partial && result.findings.losses.length > 0) return undefined;
        const steps = this.gather(band, result, result.patches ?? []);
        return result.patches ? steps : finish(steps);
      },
    };
  }

  /** All of the decode, with the output. That leaves the calling thread no copy and no page fault. */
  whole(lane: DecodeLane): DecodeTask {
    const { decoding } = this;
    const rows = { firstRow: decoding.startRow, endRow: decoding.plan.window.endRow };
    const loan = new Loan();
    const into = takeReleased(decoding.layout.byteLength);
    const { data } = this.load(lane, rows, loan);
    return {
      method: 'whole',
      input: {
        ...rows,
        data,
        layout: { ...decoding.layout, into },
        transfer: into && [into.buffer],
      },
      loan,
      done({ findings, output }): void {
        decoding.record(findings);
        decoding.adopt(output);
      },
    };
  }

  /** Call it once no task is running. */
  close(): void {
    this.seamRenderer?.close();
    this.lasting.close();
  }

  private *gather(
    { firstRow, endRow }: Band,
    { top, bottom }: BandResult,
    patches: Canvas[],
  ): Steps<void> {
    const { output, clock } = this.decoding;
    for (const [i, patch] of patches.entries())
      yield* clock.time('gather', copyCanvasInSteps(patch, output.canvases[i]));
    clock.resume();
    this.addEdge(firstRow, top, false);
    this.addEdge(endRow, bottom, true);
    clock.lap('seams');
  }

  private addEdge(row: number, edge: Edge | undefined, isAbove: boolean): void {
    if (!edge) return;
    const other = this.edges.get(row);
    if (!other) {
      this.edges.set(row, edge);
      return;
    }
    const { plan, output } = this.decoding;
    const [above, below] = isAbove ? [edge, other] : [other, edge];
    this.edges.delete(row);
    this.seamRenderer ??= new BandRenderer({ ...plan, isTimed: false }, decodingKernels());
    this.seamRenderer.renderSeam(row, above, below, output.canvases);
  }
}

/** Cuts rows into about equal tasks of about `size`. */
export function splitRows({ firstRow, endRow }: Band, size: number): Band[] {
  const rows = endRow - firstRow;
  const count = Math.max(1, Math.round(rows / size));
  const cut = (i: number): number => firstRow + Math.round((i * rows) / count);
  return Array.from({ length: count }, (_, i) => ({ firstRow: cut(i), endRow: cut(i + 1) }));
}
