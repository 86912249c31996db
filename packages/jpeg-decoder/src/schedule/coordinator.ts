import {
  allocateUninitialized,
  type ByteRange,
  byteLengthOf,
  type Canvas,
  copyCanvasInSteps,
  finish,
  isShared,
  type ScanIndex,
  type Steps,
} from '@jpeg-restart/core';
import { decodingKernels } from '@jpeg-restart/dct';
import type { ScanData } from '@jpeg-restart/huffman';
import { type Lane, runInSteps, Staging } from '@jpeg-restart/workers';
import type { Decoding } from '../decoding.js';
import { bandRows, locateRows, outputOfRows } from '../plan/rows.js';
import {
  type Band,
  BandRenderer,
  type BandResult,
  type Edge,
  type KeptSpace,
} from '../render/band-renderer.js';
import type { BandOutput, DecodeSession } from '../session.js';

export type DecodeLane = Lane<DecodeSession>;
export type Chunk = ScanData['chunks'][number];

const MAX_COPIES_DUE = 4;

/** The calling thread's part in a decode on several lanes: it sends bands and joins their results. */
export class Coordinator {
  readonly decoding: Decoding;
  readonly staging: Staging = new Staging();
  private readonly lanesUsed = new Set<DecodeLane>();
  /** For each seam that has one side, by its MCU row. */
  private readonly edges = new Map<number, Edge>();
  /** The copying of each band that a worker has made, in the order in which it is done. */
  private readonly gathering: Promise<void>[] = [];
  private seamRenderer: BandRenderer | undefined;
  private readonly failures: unknown[] = [];

  constructor(decoding: Decoding) {
    this.decoding = decoding;
  }

  /** Whether workers can write to the output. */
  get isShared(): boolean {
    return this.decoding.output.canvases.every(({ bytes }) => isShared(bytes.buffer));
  }

  /** Whether work that begins at this MCU row is still of use. */
  wants(row: number): boolean {
    const { plan, failedRow, settings } = this.decoding;
    return (
      row < plan.window.endRow &&
      row <= failedRow &&
      this.failures.length === 0 &&
      !settings.signal?.aborted
    );
  }

  /** Waits for a task. Its failure stops the decode and is thrown by `close`, after all other tasks. */
  async guard<Result>(task: Promise<Result>): Promise<Result | undefined> {
    try {
      return await task;
    } catch (error) {
      this.failures.push(error);
      return undefined;
    }
  }

  /** Runs `work` between the beginning and the end of the lane's session. */
  async withSession(
    lane: DecodeLane,
    keptSpace: KeptSpace | undefined,
    work: () => Promise<unknown>,
  ): Promise<void> {
    const { plan, output, clock } = this.decoding;
    const canvases = lane.isLocal || this.isShared ? output.canvases : undefined;
    clock.resume();
    const begun = this.guard(
      lane.call('begin', { plan, module: decodingKernels(), canvases, keptSpace }),
    );
    clock.lap('dispatch');
    await this.guard(work());
    await Promise.all([begun, this.gathered()]);
    // It only frees memory, so nothing waits for it or depends on it.
    lane.call('end', undefined).catch(() => {});
  }

  /** Counts a lane as having worked. */
  count(lane: DecodeLane): void {
    this.decoding.stats.threads = this.lanesUsed.add(lane).size;
  }

  /** Fetches bytes for a lane. A worker gets a copy that can be transferred. */
  async fetch(lane: DecodeLane, { start, end }: ByteRange): Promise<Chunk> {
    const { input, clock } = this.decoding;
    const bytes = await input.source.read(start, end - start);
    clock.resume();
    const own = lane.isLocal ? bytes : new Uint8Array(allocateUninitialized(bytes.length));
    if (own !== bytes) own.set(bytes);
    clock.lap('dispatch');
    return { origin: start, bytes: own };
  }

  /** Fetches one scan's data for some rows of the window. */
  async load(
    lane: DecodeLane,
    scan: number,
    index: ScanIndex,
    firstRow: number,
    endRow: number,
  ): Promise<ScanData> {
    const located = locateRows(this.decoding.plan, scan, index, firstRow, endRow);
    return {
      index: located.index,
      chunks: await Promise.all(located.ranges.map((range) => this.fetch(lane, range))),
    };
  }

  /** Runs a band on a lane and takes in its result. It never rejects. */
  async runBand(
    lane: DecodeLane,
    band: Band,
    isRight?: (result: BandResult) => boolean,
  ): Promise<boolean> {
    const { plan, clock } = this.decoding;
    clock.resume();
    const patches = lane.isLocal || this.isShared ? undefined : this.patchesFor(band);
    const lent = [
      ...(patches ?? []).map(({ bytes }) => bytes),
      ...(band.fed ?? []).map((fed) => fed.coefficients),
    ].map(({ buffer }) => buffer as ArrayBuffer);
    const call = lane.call('band', {
      ...band,
      patches,
      lent,
      transfer: [...lent, ...buffersOf(band.data)],
    });
    clock.lap('dispatch');
    const result = await this.guard(call);
    if (!result) return true;
    this.count(lane);
    const isAccepted = isRight?.(result) ?? true;
    if (isAccepted) this.decoding.record(result);
    // A band that stopped at a loss left its patches unfinished.
    const isWhole = isAccepted && (plan.partial || result.findings.losses.length === 0);
    if (!isWhole) this.staging.give(result.lent);
    else if (!patches) finish(this.gather(band, result));
    else {
      // The lane gets its next task first, unless the copies are far behind.
      const gather = (): Promise<void> => this.guard(runInSteps(this.gather(band, result)));
      const due = this.gathering.push(Promise.resolve(this.gathering.at(-1)).then(gather));
      await this.gathering[due - 1 - MAX_COPIES_DUE];
    }
    return isAccepted;
  }

  /** Waits for the copies that are due. Only the calling thread can make them, so they come before its own bands. */
  async gathered(): Promise<void> {
    for (let due = 0; due < this.gathering.length; await this.gathering[due - 1])
      due = this.gathering.length;
  }

  /** Call it once no task is running. Throws whatever stopped the decode. */
  close(): void {
    this.seamRenderer?.close();
    this.staging.close();
    this.decoding.settings.signal?.throwIfAborted();
    if (this.failures.length > 0) throw this.failures[0];
  }

  private *gather(
    { firstRow, endRow }: Band,
    { patches, lent, top, bottom }: BandOutput,
  ): Steps<void> {
    const { output, clock } = this.decoding;
    for (const [i, patch] of patches?.entries() ?? [])
      yield* clock.time('gather', copyCanvasInSteps(patch, output.canvases[i]));
    this.staging.give(lent);
    clock.resume();
    this.addEdge(firstRow, top, false);
    this.addEdge(endRow, bottom, true);
    clock.lap('seams');
  }

  private patchesFor({ firstRow, endRow }: Band): Canvas[] {
    const { plan } = this.decoding;
    return plan.surfaces.map((surface) => {
      const { pixelBytes } = surface;
      const region = outputOfRows(plan, surface, bandRows(plan, surface, firstRow, endRow));
      const byteLength = byteLengthOf(region, pixelBytes);
      return {
        region,
        pixelBytes,
        bytes: new Uint8Array(this.staging.take(byteLength), 0, byteLength),
      };
    });
  }

  private addEdge(row: number, edge: Edge | undefined, isAbove: boolean): void {
    if (!edge) return;
    const other = this.edges.get(row);
    if (!other) {
      this.edges.set(row, edge);
      return;
    }
    const { plan, output } = this.decoding;
    this.edges.delete(row);
    this.seamRenderer ??= new BandRenderer({ ...plan, isTimed: false }, decodingKernels());
    this.seamRenderer.renderSeam(
      row,
      isAbove ? edge : other,
      isAbove ? other : edge,
      output.canvases,
    );
  }
}

/** The buffers of data that was fetched for a worker. A local lane transfers nothing. */
export function buffersOf(data: (ScanData | undefined)[] = []): ArrayBuffer[] {
  return data.flatMap((each) => each?.chunks.map(({ bytes }) => bytes.buffer as ArrayBuffer) ?? []);
}

/** Cuts rows into about equal tasks of about `size`. */
export function splitRows(
  firstRow: number,
  endRow: number,
  size: number,
): Pick<Band, 'firstRow' | 'endRow'>[] {
  const rows = endRow - firstRow;
  const count = rows > 0 ? Math.max(1, Math.round(rows / size)) : 0;
  const cut = (i: number): number => firstRow + Math.round((i * rows) / count);
  return Array.from({ length: count }, (_, i) => ({ firstRow: cut(i), endRow: cut(i + 1) }));
}
