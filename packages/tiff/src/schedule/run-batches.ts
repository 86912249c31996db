import { byteLengthOf, copyBytes, copyCanvasInSteps, isShared } from '@jpeg-restart/core/internal';
import { reserveMemory } from '@jpeg-restart/dct/internal';
import { fileDecoder } from '@jpeg-restart/jpeg-decoder/internal';
import {
  defineProgram,
  Loan,
  localLane,
  mapInOrder,
  type Program,
  runJob,
  runTask,
  type Task,
} from '@jpeg-restart/workers/internal';
import { workerSource } from '#platform';
import type { Rows } from '../compression/rows.js';
import type { Cell, TiffChunk } from '../plan/cells.js';
import type { Reading } from '../reading.js';
import { createSession, type ReadSession, type Setup } from '../session.js';
import type { Batch } from './batches.js';

/** Decompresses a chunk ahead of its rendering. */
export type Predecoder = (cell: Cell, chunk: TiffChunk) => Promise<Rows>;

const program = /* @__PURE__ */ defineProgram({ source: workerSource, createSession });

function programFor({ plan }: Reading): Program<ReadSession, Setup> {
  reserveMemory();
  return plan.coding.jpeg ? { ...program, needs: [fileDecoder] } : program;
}

/** Renders on the calling thread, in slices. With `predecode`, `depth` batches are under way at a time. */
export async function runHere(
  reading: Reading,
  batches: Batch[],
  predecode?: Predecoder,
  depth: number = 1,
): Promise<void> {
  const lane = localLane(programFor(reading), () => ({
    plan: reading.plan,
    canvas: reading.canvas,
  }));
  const prepare = async ({ cells }: Batch): Promise<Cell[]> =>
    predecode ? predecodeCells(cells, predecode) : cells;
  try {
    for await (const cells of mapInOrder(batches, prepare, { depth })) {
      const findings = await lane.call('render', { cells, patch: undefined });
      reading.clock.add(findings.stages);
      reading.record(findings);
      if (reading.isOver) break;
    }
  } finally {
    lane.close();
  }
}

/** Each thread decompresses and renders whole batches. */
export async function runOnThreads(
  reading: Reading,
  batches: Batch[],
  useful: number,
): Promise<void> {
  const {
    plan,
    canvas,
    clock,
    settings: { threads, signal },
  } = reading;
  const isReachable = (isLocal: boolean): boolean => isLocal || isShared(canvas.bytes.buffer);
  let next = 0;

  /** A worker is lent the chunks' bytes, and room for the pixels unless it can reach the output. */
  function render({ cells, area }: Batch, isLocal: boolean): Task<ReadSession> {
    const { pixelBytes } = plan;
    const region = reading.placeOf(area);
    const loan = new Loan();
    const patch = isReachable(isLocal)
      ? undefined
      : { region, pixelBytes, bytes: loan.take(byteLengthOf(region, pixelBytes)) };
    return {
      method: 'render',
      input: { cells: isLocal ? cells : lendCells(cells, loan), patch },
      loan,
      done(result): unknown {
        reading.record(result);
        // A batch that stopped at a loss left its patch unfinished.
        const isWhole = plan.partial || result.losses.length === 0;
        return (
          result.patch && isWhole && clock.time('gather', copyCanvasInSteps(result.patch, canvas))
        );
      },
    };
  }

  const used = await runJob(programFor(reading), {
    useful,
    threads,
    signal,
    clock,
    setup: (isLocal) => ({ plan, canvas: isReachable(isLocal) ? canvas : undefined }),
    plan: () => (lane) =>
      batches[next] && !reading.isOver ? render(batches[next++], lane.isLocal) : undefined,
  });
  countThreads(reading, used);
}

/** For chunks that would hold the calling thread too long: workers decompress them, and it renders. */
export function onWorkers(reading: Reading, threads: number): Predecoder {
  const { plan, settings, clock } = reading;
  const stream = { threads, peak: 0 };
  const options = {
    stream,
    signal: settings.signal,
    setup: (): Setup => ({ plan, canvas: undefined }),
  };
  return async (cell, chunk) => {
    const loan = new Loan();
    const [input] = lendCells([{ ...cell, chunks: [chunk] }], loan);
    const { rows, stages } = await runTask(
      programFor(reading),
      { method: 'decompress', input, loan },
      options,
    );
    clock.add(stages);
    countThreads(reading, stream.peak);
    return rows;
  };
}

function countThreads({ stats }: Reading, threads: number): void {
  stats.threads = Math.max(stats.threads, threads);
  if (threads > 1) stats.parallelism = 'chunks';
}

async function predecodeCells(cells: Cell[], predecode: Predecoder): Promise<Cell[]> {
  const decoded: Cell[] = [];
  for (const cell of cells) {
    const chunks: TiffChunk[] = [];
    for (const chunk of cell.chunks) {
      const hasData = chunk.end > chunk.start;
      chunks.push(hasData ? { ...chunk, rows: await predecode(cell, chunk) } : chunk);
    }
    decoded.push({ ...cell, chunks });
  }
  return decoded;
}

/** The cells with their chunks' bytes in one lent buffer. */
function lendCells(cells: Cell[], loan: Loan): Cell[] {
  const stored = cells.flatMap(({ chunks }) => chunks);
  const copy = loan.take(stored.reduce((sum, { start, end }) => sum + end - start, 0));
  let at = 0;
  const pack = (chunk: TiffChunk): TiffChunk => {
    copyBytes(chunk.bytes as Uint8Array, copy, at);
    at += chunk.end - chunk.start;
    return { ...chunk, bytes: copy.subarray(at - chunk.end + chunk.start, at) };
  };
  return cells.map((cell) => ({ ...cell, chunks: cell.chunks.map(pack) }));
}
