import { encodingKernels } from '@jpeg-restart/dct';
import {
  type Lane,
  type Program,
  queueDepth,
  Staging,
  type Team,
  threadBudget,
  withTeam,
} from '@jpeg-restart/workers';
import type { Band } from '../band/band-coder.js';
import { EncodeSession } from '../band/session.js';
import type { Encoding } from '../encoding.js';
import type { Pixels } from '../image.js';
import source from '../worker.js?inline';
import { rowMilliseconds, rowsOfTask } from './cost.js';
import { lendRows } from './lend.js';
import { encodeWhole } from './whole.js';

type EncodeLane = Lane<EncodeSession>;

const program: Program<EncodeSession> = { source, createSession: () => new EncodeSession() };

/** Less work than this does not repay waking a thread. */
const MILLISECONDS_PER_THREAD = 1;

/** One task cannot be aborted, and the copy of its pixels holds the calling thread. */
const MAX_WHOLE_MILLISECONDS = 20;

/** How many threads so many MCU rows can keep busy, within the caller's wish. */
export function usefulThreads({ plan, settings }: Encoding, rows: number): number {
  const { threads = 'auto' } = settings;
  const repaid = Math.floor((rows * rowMilliseconds(plan)) / MILLISECONDS_PER_THREAD);
  return Math.max(
    1,
    Math.min(rows, threads === 'auto' ? Math.min(threadBudget(), repaid) : threads),
  );
}

/** Encodes a whole image on as many threads as the pool can spare. */
export function encodeOnThreads(
  encoding: Encoding,
  pixels: Pixels,
): Promise<Uint8Array<ArrayBuffer>> {
  const { plan } = encoding;
  const rows = { firstRow: 0, endRow: plan.frame.mcuRows };
  return withTeamFor(encoding, rows, async (team) => {
    const [lane] = team.lanes;
    const isShort = rows.endRow * rowMilliseconds(plan) < MAX_WHOLE_MILLISECONDS;
    if (team.size === 1 && !lane.isLocal && isShort) return encodeWhole(encoding, pixels, lane);
    await new Job(encoding, pixels, rows, team).run();
    return encoding.finish();
  });
}

/** Likewise codes some MCU rows. Optimal tables need all rows at once. */
export function codeRows(encoding: Encoding, pixels: Pixels, rows: Band): Promise<void> {
  return withTeamFor(encoding, rows, (team) => new Job(encoding, pixels, rows, team).run());
}

function withTeamFor<Result>(
  encoding: Encoding,
  rows: Band,
  job: (team: Team<EncodeSession>) => Promise<Result>,
): Promise<Result> {
  const { threads, signal } = encoding.settings;
  const useful = usefulThreads(encoding, rows.endRow - rows.firstRow);
  return withTeam(program, { useful, threads, signal }, job);
}

/** The calling thread's part: it hands out bands, and gives their results to the encoding. */
class Job {
  private readonly encoding: Encoding;
  private readonly pixels: Pixels;
  private readonly team: Team<EncodeSession>;
  private readonly staging = new Staging();
  private readonly bands = new Map<EncodeLane, Band[]>();
  private readonly failures: unknown[] = [];
  private readonly endRow: number;
  private nextRow: number;

  constructor(encoding: Encoding, pixels: Pixels, rows: Band, team: Team<EncodeSession>) {
    this.encoding = encoding;
    this.pixels = pixels;
    this.team = team;
    this.nextRow = rows.firstRow;
    this.endRow = rows.endRow;
  }

  async run(): Promise<void> {
    const { encoding, bands } = this;
    try {
      const counts: Uint32Array[][] = [];
      await this.team.spread(async (lane) => {
        await this.codeBands(lane);
        if (encoding.plan.optimizes && bands.has(lane))
          counts.push(await lane.call('takeCounts', undefined));
      });
      this.throwIfStopped();
      encoding.threads = Math.max(encoding.threads, bands.size);
      if (!encoding.plan.optimizes) return;
      const scans = encoding.chooseTables(counts);
      await Promise.all(
        Array.from(bands, ([lane, own]) => {
          this.guard(lane.call('useTables', scans));
          // Packing is quick, so a worker needs more tasks ahead.
          return this.keepBusy(lane.isLocal ? 1 : 4, () => {
            const band = own.shift();
            return (
              band &&
              lane.call('pack', band.firstRow).then((packed) => encoding.addPacked(band, packed))
            );
          });
        }),
      );
      this.throwIfStopped();
    } finally {
      this.staging.close();
      // It only frees memory, so nothing waits for it or depends on it.
      for (const lane of bands.keys()) lane.call('end', undefined).catch(() => {});
    }
  }

  private codeBands(lane: EncodeLane): Promise<unknown> {
    const { encoding, pixels, bands, team } = this;
    const { plan, clock } = encoding;
    return this.keepBusy(queueDepth(lane), () => {
      const firstRow = this.nextRow;
      if (firstRow === this.endRow) return undefined;
      clock.resume();
      if (!bands.has(lane)) {
        bands.set(lane, []);
        this.guard(lane.call('begin', { plan, module: encodingKernels() }));
      }
      this.nextRow += rowsOfTask(plan, this.endRow - firstRow, team.size);
      const band = { firstRow, endRow: this.nextRow };
      bands.get(lane)?.push(band);
      const task = lane.isLocal
        ? { firstRow, endRow: band.endRow, pixels, transfer: [] }
        : lendRows(plan, pixels, band, this.staging);
      clock.lap('copy');
      const call = lane.call('band', task);
      clock.lap('dispatch');
      return call.then((result) => {
        this.staging.give(result.lent);
        encoding.addBand(band, result);
      });
    });
  }

  /** Keeps `depth` tasks under way until `start` has no more, or the job has failed. It never rejects. */
  private keepBusy(depth: number, start: () => Promise<void> | undefined): Promise<unknown> {
    const { signal } = this.encoding.settings;
    const work = async (): Promise<void> => {
      while (this.failures.length === 0 && !signal?.aborted) {
        const task = start();
        if (!task) return;
        await task;
      }
    };
    return Promise.all(Array.from({ length: depth }, () => this.guard(work())));
  }

  private guard(task: Promise<unknown>): Promise<unknown> {
    return task.catch((error) => this.failures.push(error));
  }

  private throwIfStopped(): void {
    this.encoding.settings.signal?.throwIfAborted();
    if (this.failures.length > 0) throw this.failures[0];
  }
}
