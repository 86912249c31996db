import { abortable, addWarning, enforceLimit } from '@jpeg-restart/core/internal';
import { threadsFor } from '@jpeg-restart/workers/internal';
import { jpegFailure } from '../compression/jpeg.js';
import { decodeOldJpeg } from '../compression/old-jpeg.js';
import { type Cell, listCells } from '../plan/cells.js';
import type { Reading } from '../reading.js';
import { type Batch, chunkMilliseconds, createBatches, estimateMilliseconds } from './batches.js';
import { fetchInGroups } from './fetch.js';
import { jpegCallOptions, jpegOnThreads, pluggedIn } from './predecoders.js';
import { onWorkers, runHere, runOnThreads } from './run-batches.js';

/** Less decompressing than this does not repay waking a thread. */
const MILLISECONDS_PER_THREAD = 1.5;
/** The longest that one chunk may hold the calling thread. */
const MAX_LOCAL_CHUNK_MILLISECONDS = 8;

/** Fills a read's canvas, on as many threads as it can use and the pool can spare. */
export async function runReading(reading: Reading): Promise<void> {
  const { page, plan, settings, clock, stats } = reading;
  if (plan.coding.compression === 'old-jpeg') return runOldJpeg(reading);
  const source = abortable(page.source, settings.signal);
  const cells = await listCells(page, plan, source, (warning) =>
    addWarning(reading.warnings, warning),
  );
  const { chunkWidth, chunkHeight } = page.info;
  const span = (start: number, length: number, size: number): number =>
    Math.ceil((start + length) / size) - Math.floor(start / size);
  const { x, y, width, height } = plan.clip;
  stats.chunks = span(x, width, chunkWidth) * span(y, height, chunkHeight) * plan.planes.length;
  const { run, lanes } = chooseStrategy(reading, cells);
  const batches = createBatches(plan, cells, lanes);
  clock.lap('plan');
  for await (const group of fetchInGroups(batches, source, page.bytes)) {
    clock.lap('fetch');
    await run(group);
    clock.resume();
    if (reading.isOver) break;
  }
}

function chooseStrategy(
  reading: Reading,
  cells: Cell[],
): { run: (batches: Batch[]) => Promise<void>; lanes: number } {
  const { plan, settings } = reading;
  const { compression } = plan.coding;
  const most = threadsFor(settings.threads);
  if (compression === 'plugged-in')
    return { run: (batches) => runHere(reading, batches, pluggedIn(reading), most), lanes: most };

  let [total, longest] = [0, 0];
  for (const cell of cells) {
    for (const chunk of cell.chunks) {
      const milliseconds = chunkMilliseconds(plan, cell, chunk);
      total += milliseconds;
      longest = Math.max(longest, milliseconds);
    }
  }
  const isFew = cells.length < 2 * most || most === 1;
  const isLarge = longest > MAX_LOCAL_CHUNK_MILLISECONDS;
  if (
    compression === 'jpeg' &&
    isFew &&
    (isLarge || (most > 1 && longest > 2 * MILLISECONDS_PER_THREAD))
  )
    return {
      run: (batches) => runHere(reading, batches, jpegOnThreads(reading)),
      lanes: 1,
    };

  // Without compression, copying a worker's pixels takes about as long as making them.
  const work = compression === 'none' ? 0 : total;
  const lanes = Math.min(
    cells.length || 1,
    threadsFor(settings.threads, work, MILLISECONDS_PER_THREAD),
  );
  if (isLarge)
    return { run: (batches) => runHere(reading, batches, onWorkers(reading, lanes), lanes), lanes };
  const isShort = estimateMilliseconds(plan, cells) < MAX_LOCAL_CHUNK_MILLISECONDS;
  if (lanes === 1 && (isShort || compression === 'none'))
    return { run: (batches) => runHere(reading, batches), lanes };
  return { run: (batches) => runOnThreads(reading, batches, lanes), lanes };
}

async function runOldJpeg(reading: Reading): Promise<void> {
  const { page, plan, settings } = reading;
  const { width, height } = plan.page;
  enforceLimit(plan.limits, 'maxPixels', width * height, 'pixels');
  const source = abortable(page.source, settings.signal);
  const rows = await decodeOldJpeg(page, source, jpegCallOptions(reading)).catch((error) => {
    settings.signal?.throwIfAborted();
    return jpegFailure({ y: 0 }, error);
  });
  const { offset } = page.tags;
  const chunk = { start: offset, end: offset, lack: undefined, bytes: undefined, rows };
  reading.stats.chunks = 1;
  await runHere(reading, [
    { cells: [{ x: 0, y: 0, area: plan.clip, chunks: [chunk] }], area: plan.clip },
  ]);
}
