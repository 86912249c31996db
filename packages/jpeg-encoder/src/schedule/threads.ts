import type { Band } from '@jpeg-restart/core/internal';
import { isShared, type Scan } from '@jpeg-restart/core/internal';
import { encodingKernels, reserveMemory } from '@jpeg-restart/dct/internal';
import {
  defineProgram,
  type Job,
  type Lane,
  Loan,
  type NextTask,
  runJob,
  runTask,
  type TaskStream,
  threadsFor,
} from '@jpeg-restart/workers/internal';
import { EncodeSession, type Setup } from '../band/session.js';
import type { Encoding } from '../encoding.js';
import type { Pixels } from '../image.js';
import source from '../worker.js?inline';
import { rowMilliseconds, rowsOfTask } from './cost.js';
import { lendRows } from './lend.js';

type EncodeLane = Lane<EncodeSession>;

const program = /* @__PURE__ */ defineProgram({
  source,
  createSession: (setup: Setup) => new EncodeSession(setup),
});

/** Less work than this does not repay waking a thread. */
const MILLISECONDS_PER_THREAD = 1;
/** One task cannot be aborted, and the copy of its pixels holds the calling thread. */
const MAX_WHOLE_MILLISECONDS = 20;
/** Packing a band takes about a fifth of the time that making its tokens does. */
const BANDS_PER_PACKING = 4;

/** How many threads so many MCU rows can keep busy, within the caller's wish. */
export function usefulThreads({ plan, settings }: Encoding, rows: number): number {
  return Math.min(
    rows,
    threadsFor(settings.threads, rows * rowMilliseconds(plan), MILLISECONDS_PER_THREAD),
  );
}

/** Encodes a whole image on as many threads as the pool can spare. */
export async function encodeOnThreads(
  encoding: Encoding,
  pixels: Pixels,
): Promise<Uint8Array<ArrayBuffer>> {
  const { plan, start } = encoding;
  const rows = { firstRow: 0, endRow: plan.frame.mcuRows };
  const isShort = rows.endRow * rowMilliseconds(plan) < MAX_WHOLE_MILLISECONDS;
  const files: Uint8Array<ArrayBuffer>[] = [];
  await run(encoding, rows, ({ size, lanes }) => {
    if (size > 1 || lanes[0].isLocal || !isShort) return inBands(encoding, pixels, rows, size);
    // Under load that leaves the calling thread one copy and one message.
    const loan = new Loan();
    const input = { start, pixels: pixelsFor(lanes[0], encoding, pixels, rows, loan) };
    const only: ReturnType<NextTask<EncodeSession>>[] = [
      { method: 'whole', input, loan, done: ({ file }) => files.push(file) },
    ];
    return () => only.pop();
  });
  return files[0] ? encoding.report(files[0]) : encoding.finish();
}

/** Likewise codes some MCU rows. Optimal tables need all rows at once. */
export function codeRows(encoding: Encoding, pixels: Pixels, rows: Band): Promise<void> {
  return run(encoding, rows, ({ size }) => inBands(encoding, pixels, rows, size));
}

/** Encodes an image on one worker, as a task of a stream. The pixels are copied at once. */
export async function encodeInStream(
  encoding: Encoding,
  pixels: Pixels,
  stream: TaskStream,
): Promise<Uint8Array<ArrayBuffer>> {
  const { plan, start, settings, clock } = encoding;
  const loan = new Loan();
  const input = {
    start,
    pixels: lendRows(plan, pixels, { firstRow: 0, endRow: plan.frame.mcuRows }, loan),
  };
  clock.lap('copy');
  const options = { stream, signal: settings.signal, setup: setupOf(encoding) };
  const { file, stages } = await runTask(program, { method: 'whole', input, loan }, options);
  clock.add(stages);
  clock.resume();
  return encoding.report(file);
}

function setupOf({ plan }: Encoding): () => Setup {
  reserveMemory();
  return () => ({ plan, module: encodingKernels() });
}

async function run(
  encoding: Encoding,
  rows: Band,
  plan: Job<EncodeSession>['plan'],
): Promise<void> {
  const {
    settings: { threads, signal },
    clock,
  } = encoding;
  const useful = usefulThreads(encoding, rows.endRow - rows.firstRow);
  const used = await runJob(program, {
    useful,
    threads,
    signal,
    clock,
    setup: setupOf(encoding),
    plan,
  });
  encoding.threads = Math.max(encoding.threads, used);
}

function pixelsFor(
  lane: EncodeLane,
  { plan, clock }: Encoding,
  pixels: Pixels,
  band: Band,
  loan: Loan,
): Pixels {
  if (lane.isLocal || pixels.planes.every(({ bytes }) => isShared(bytes.buffer))) return pixels;
  clock.lap('dispatch');
  const copy = lendRows(plan, pixels, band, loan);
  clock.lap('copy');
  return copy;
}

/** Lanes code bands. For optimal tables they then give their counts, and pack their own bands. */
function inBands(
  encoding: Encoding,
  pixels: Pixels,
  rows: Band,
  lanes: number,
): NextTask<EncodeSession> {
  const { plan } = encoding;
  const shares = new Map<EncodeLane, { bands: Band[]; hasCounted: boolean; hasTables: boolean }>();
  const counts: Uint32Array[][] = [];
  let nextRow = rows.firstRow;
  let scans: Scan[] | undefined;

  return (lane) => {
    const share = shares.get(lane) ?? { bands: [], hasCounted: false, hasTables: false };
    if (nextRow < rows.endRow) {
      const firstRow = nextRow;
      nextRow += rowsOfTask(plan, rows.endRow - firstRow, lanes);
      const band = { firstRow, endRow: nextRow };
      const loan = new Loan();
      share.bands.push(band);
      shares.set(lane, share);
      const input = { ...band, pixels: pixelsFor(lane, encoding, pixels, band, loan) };
      return { method: 'band', input, loan, done: (result) => encoding.addBand(band, result) };
    }
    if (!plan.optimizes || share.bands.length === 0) return undefined;
    if (!share.hasCounted) {
      share.hasCounted = true;
      return { method: 'takeCounts', input: undefined, done: (own) => counts.push(own) };
    }
    if (counts.length < shares.size) return undefined;
    scans ??= encoding.chooseTables(counts);
    const bands = share.bands.splice(0, BANDS_PER_PACKING);
    const input = {
      firstRows: bands.map(({ firstRow }) => firstRow),
      scans: share.hasTables ? undefined : scans,
    };
    share.hasTables = true;
    return {
      method: 'pack',
      input,
      done({ parts }): void {
        for (const [i, band] of bands.entries()) encoding.addPacked(band, parts[i]);
      },
    };
  };
}
