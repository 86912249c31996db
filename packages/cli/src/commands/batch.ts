import { fileURLToPath } from 'node:url';
import {
  type Lane,
  localLane,
  type Methods,
  type Program,
  runTask,
  threadsFor,
} from '@jpeg-restart/workers/internal';
import { type Path, textOf } from '../files/path.js';
import { isInShard, type Selection } from '../files/selection.js';
import { type Found, type WalkOptions, walk } from '../files/walk.js';
import { describeError, type Outcome } from '../report/outcome.js';
import { Progress } from '../report/progress.js';
import type { Reporter, ReportOptions } from '../report/reporter.js';
import { createSession, type FileSession } from '../tasks/session.js';
import { StopSignals } from './stop-signals.js';

/** The options of every command that goes through files. */
export interface BatchOptions extends Selection, ReportOptions {
  jobs?: number;
}

/** Runs one task on whichever thread is this file's. */
export type Call<Session extends Methods<Session> = FileSession> = Lane<Session>['call'];

export interface Batch<Session extends Methods<Session>> {
  program: Program<Session>;
  roots: Path[];
  walkOptions: WalkOptions;
  options: BatchOptions;
  reporter: Reporter;
  /** Called for each file in the walk's order. */
  handle(found: Found, call: Call<Session>): Promise<Outcome>;
  /** Called before the summary. */
  finish?(): Promise<void>;
}

/** Files under way for each thread: one in work, one waiting, and two being synced. */
const FILES_PER_THREAD = 4;

/** `script` is the built file that serves the session. */
export function programOf<Session extends Methods<Session>>(
  script: string,
  createSession: () => Session,
): Program<Session> {
  return {
    source: `require(${JSON.stringify(fileURLToPath(new URL(script, import.meta.url)))})`,
    createSession,
  };
}

export const FILE_PROGRAM: Program<FileSession> = programOf('worker.js', createSession);

/** Goes through the files on several threads, and reports on each. Returns the exit status. */
export async function runBatch<Session extends Methods<Session>>(
  batch: Batch<Session>,
): Promise<number> {
  const { program, options, reporter } = batch;
  const files = selectFiles(batch);
  // Looking ahead tells whether there is enough work to start threads for.
  const jobs = threadsFor(options.jobs);
  const ahead: Found[] = [];
  for (let next = files.next(); !next.done && ahead.push(next.value) < jobs;) next = files.next();
  const isSerial = ahead.length < 2;
  const take = (): Found | undefined => ahead.shift() ?? files.next().value;

  const stop = new StopSignals();
  const isWatched = process.stderr.isTTY && !options.quiet;
  reporter.progress = isWatched ? await Progress.start(selectFiles(batch)) : undefined;
  const stream = { threads: jobs, peak: 0 };
  // Outside the budget, since the codecs that a task calls draw on that.
  const call: Call<Session> = isSerial
    ? localLane(program).call
    : (method, input) => runTask(program, { method, input }, { stream });
  const work = async (): Promise<void> => {
    for (let found = take(); found; found = stop.status === undefined ? take() : undefined) {
      reporter.report(
        textOf(found.path),
        found.outcome ?? (await batch.handle(found, call).catch(describeError)),
      );
    }
  };
  await Promise.all(Array.from({ length: FILES_PER_THREAD * (isSerial ? 1 : jobs) }, work));
  await batch.finish?.();
  reporter.progress?.stop();
  reporter.progress = undefined;
  reporter.summarize(stop.status !== undefined);
  return stop.status ?? reporter.exitStatus;
}

function* selectFiles({
  roots,
  walkOptions,
  options,
}: Pick<Batch<FileSession>, 'roots' | 'walkOptions' | 'options'>): Generator<Found, undefined> {
  // Only several roots can lead to one file twice.
  const seen = roots.length > 1 ? new Set<string>() : undefined;
  for (const found of walk(roots, walkOptions)) {
    const key = options.out === undefined ? found.real : `${found.real}\0${found.relative}`;
    // Every shard must know of a folder that it could not list, since some of its files may be there.
    const isOurs = isInShard(found.relative, options.shard) || found.outcome?.status === 'failed';
    if (isOurs && !seen?.has(key)) yield found;
    seen?.add(key);
  }
}
