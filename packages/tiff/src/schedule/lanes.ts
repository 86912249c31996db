import {
  byteLengthOf,
  type Canvas,
  copyBytes,
  copyCanvasInSteps,
  isShared,
} from '@jpeg-restart/core';
import {
  type Lane,
  localLane,
  type Program,
  queueDepth,
  runInSteps,
  Staging,
  type Team,
  withTeam,
} from '@jpeg-restart/workers';
import { workerSource } from '#platform';
import type { Rows } from '../compression/rows.js';
import type { Cell, Chunk } from '../plan/cells.js';
import type { Reading } from '../reading.js';
import { ReadSession } from '../session.js';
import type { Batch } from './batches.js';

type ReadLane = Lane<ReadSession>;
/** Decompresses a chunk ahead of its rendering. */
export type Predecoder = (cell: Cell, chunk: Chunk) => Promise<Rows>;

const program: Program<ReadSession> = {
  source: workerSource,
  createSession: () => new ReadSession(),
};

/** Hands out batches in order, to any number of takers, until one of them fails. */
class BatchQueue {
  private readonly reading: Reading;
  private readonly batches: Batch[];
  private next = 0;

  constructor(reading: Reading, batches: Batch[]) {
    this.reading = reading;
    this.batches = batches;
  }

  /** Runs `width` batches at a time. It settles only once none is running. */
  async drain(width: number, run: (batch: Batch) => Promise<void>): Promise<void> {
    const take = async (): Promise<void> => {
      try {
        while (this.next < this.batches.length && !this.reading.isOver)
          await run(this.batches[this.next++]);
      } catch (error) {
        this.next = Infinity;
        throw error;
      }
    };
    const results = await Promise.allSettled(Array.from({ length: width }, take));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }
}

/** Renders on the calling thread, in slices. With `predecode`, `width` batches are under way at a time. */
export function runHere(
  reading: Reading,
  batches: Batch[],
  predecode?: Predecoder,
  width: number = 1,
): Promise<void> {
  const queue = new BatchQueue(reading, batches);
  return withSession(reading, localLane(program), (lane) =>
    queue.drain(width, (batch) => renderHere(reading, lane, batch, predecode)),
  );
}

/** Each thread decompresses and renders whole batches. */
export async function runOnThreads(
  reading: Reading,
  batches: Batch[],
  useful: number,
): Promise<void> {
  const { threads, signal } = reading.settings;
  const queue = new BatchQueue(reading, batches);
  const staging = new Staging();
  const used = new Set<ReadLane>();
  const copies = new Set<Promise<void>>();
  const run = async (lane: ReadLane, batch: Batch): Promise<void> => {
    countThreads(reading, used.add(lane).size);
    if (!lane.isLocal) return renderThere(reading, lane, batch, staging, copies);
    await renderHere(reading, lane, batch);
    // Only the calling thread can make the copies, so they come before its own batches.
    while (copies.size > 0) await Promise.all(copies);
  };
  const work = (lane: ReadLane): Promise<void> =>
    queue.drain(queueDepth(lane) + Number(!lane.isLocal), (batch) => run(lane, batch));
  await withTeam(program, { useful, threads, signal }, (team) => inSessions(reading, team, work));
  staging.close();
}

/** For chunks that would hold the calling thread too long: workers decompress them, and it renders. */
export async function runLargeChunks(
  reading: Reading,
  batches: Batch[],
  useful: number,
): Promise<void> {
  const { threads, signal } = reading.settings;
  const queue = new BatchQueue(reading, batches);
  const used = new Set<ReadLane>();
  const decompressOn = async (lane: ReadLane, cell: Cell, chunk: Chunk): Promise<Rows> => {
    countThreads(reading, used.add(lane).size);
    const bytes = (chunk.bytes as Uint8Array).slice();
    const task = { cell: { ...cell, chunks: [{ ...chunk, bytes }] }, transfer: [bytes.buffer] };
    const { rows, stages } = await lane.call('decompress', task);
    reading.clock.add(stages);
    return rows;
  };
  await withSession(reading, localLane(program), (here) => {
    const work = (lane: ReadLane): Promise<void> =>
      queue.drain(1, (batch) =>
        renderHere(reading, here, batch, (cell, chunk) => decompressOn(lane, cell, chunk)),
      );
    const options = { useful, threads, signal, useCallingThread: false };
    return withTeam(program, options, (team) => inSessions(reading, team, work));
  });
}

function countThreads({ stats }: Reading, threads: number): void {
  stats.threads = Math.max(stats.threads, threads);
  if (threads > 1) stats.parallelism = 'chunks';
}

function inSessions(
  reading: Reading,
  team: Team<ReadSession>,
  work: (lane: ReadLane) => Promise<void>,
): Promise<void> {
  return team.spread((lane) => withSession(reading, lane, work));
}

async function withSession(
  reading: Reading,
  lane: ReadLane,
  work: (lane: ReadLane) => Promise<void>,
): Promise<void> {
  const canvas = lane.isLocal || isShared(reading.canvas.bytes.buffer) ? reading.canvas : undefined;
  // If it fails, so do the calls after it.
  lane.call('begin', { plan: reading.plan, canvas }).catch(() => {});
  try {
    await work(lane);
  } finally {
    // It only frees memory, so nothing waits for it or depends on it.
    lane.call('end', undefined).catch(() => {});
  }
}

async function renderHere(
  reading: Reading,
  lane: ReadLane,
  batch: Batch,
  predecode?: Predecoder,
): Promise<void> {
  const cells = predecode ? await predecodeCells(batch.cells, predecode) : batch.cells;
  reading.record(await lane.call('render', { cells, patch: undefined }));
}

async function predecodeCells(cells: Cell[], predecode: Predecoder): Promise<Cell[]> {
  const decoded: Cell[] = [];
  for (const cell of cells) {
    const chunks: Chunk[] = [];
    for (const chunk of cell.chunks) {
      const hasData = chunk.end > chunk.start;
      chunks.push(hasData ? { ...chunk, rows: await predecode(cell, chunk) } : chunk);
    }
    decoded.push({ ...cell, chunks });
  }
  return decoded;
}

/** Lends a worker one buffer with the chunks' bytes, and one for the pixels unless the output is shared. */
async function renderThere(
  reading: Reading,
  lane: ReadLane,
  { cells, area }: Batch,
  staging: Staging,
  copies: Set<Promise<void>>,
): Promise<void> {
  const { clock, canvas, plan } = reading;
  const { pixelBytes } = plan;
  const transfer: ArrayBuffer[] = [];
  const lend = (byteLength: number): Uint8Array => {
    transfer.push(staging.take(byteLength));
    return new Uint8Array(transfer.at(-1) as ArrayBuffer, 0, byteLength);
  };
  clock.resume();
  const region = reading.placeOf(area);
  const patch: Canvas | undefined = isShared(canvas.bytes.buffer)
    ? undefined
    : { region, pixelBytes, bytes: lend(byteLengthOf(region, pixelBytes)) };
  const stored = cells.flatMap(({ chunks }) => chunks);
  const input = lend(stored.reduce((sum, { start, end }) => sum + end - start, 0));
  let at = 0;
  const pack = (chunk: Chunk): Chunk => {
    copyBytes(chunk.bytes as Uint8Array, input, at);
    at += chunk.end - chunk.start;
    return { ...chunk, bytes: input.subarray(at - chunk.end + chunk.start, at) };
  };
  const packed = cells.map((cell) => ({ ...cell, chunks: cell.chunks.map(pack) }));
  const call = lane.call('render', { cells: packed, patch, transfer });
  clock.lap('dispatch');

  const result = await call;
  reading.record(result);
  // A batch that stopped at a loss left its patch unfinished.
  if (result.patch && (plan.partial || result.losses.length === 0)) {
    const copy = runInSteps(clock.time('gather', copyCanvasInSteps(result.patch, canvas)));
    copies.add(copy);
    await copy.finally(() => copies.delete(copy));
  }
  staging.give(result.transfer ?? []);
}
