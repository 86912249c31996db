import { acquire, release, threadBudget } from './budget.js';
import { runInSteps } from './calling-thread.js';
import { PooledWorker } from './pooled-worker.js';
import { callMethod, type Methods, type OutputOf, type Program } from './protocol.js';

/** One thread's session. Calls run one after another, in the order in which they were made. */
export interface Lane<Session extends Methods<Session>> {
  /** Whether this is the calling thread, where inputs and outputs are not copied. */
  readonly isLocal: boolean;
  /** Runs one of the session's methods on this thread. */
  call<Name extends keyof Session>(
    method: Name,
    input: Parameters<Session[Name]>[0],
  ): Promise<OutputOf<Session[Name]>>;
}

/** The threads of one job. */
export interface Team<Session extends Methods<Session>> {
  /** How many lanes there will be once every worker has started. */
  readonly size: number;
  /** Those that are ready now: at least one, with the calling thread last. */
  readonly lanes: readonly Lane<Session>[];
  /**
   * Runs `work` on each lane, and on each worker that starts before the work is over. It settles,
   * with the first failure if there is one, only when every one has.
   */
  spread(work: (lane: Lane<Session>) => Promise<void>): Promise<void>;
}

/** What a job asks of the pool. */
export interface TeamOptions {
  /** How many threads the job can keep busy. */
  useful: number;
  /** The user's choice. A number may exceed the cores, and makes the job wait for its workers. */
  threads?: number | 'auto';
  /** Whether to wait for every worker to start, rather than begin on the lanes that are ready. */
  waitForWorkers?: boolean;
  /** False keeps the work off the calling thread, unless no worker can start. */
  useCallingThread?: boolean;
  /** Gives up the place in the queue. */
  signal?: AbortSignal;
}

/** How many tasks to give a lane ahead. A worker must not run dry while the calling thread is busy. */
export function queueDepth({ isLocal }: { isLocal: boolean }): number {
  return isLocal ? 1 : 2;
}

/** Where workers are forbidden, trying for every call would fill the console with refusals. */
const RETRY_MILLISECONDS = 30_000;
const failedAt = new Map<string, number>();

/**
 * Runs a job on threads from the shared budget, which are its own until it ends. A job that has the
 * pool to itself also works on the calling thread, in slices; under load that thread is left free.
 * The job must wait for all its calls before it ends.
 */
export async function withTeam<Session extends Methods<Session>, Result>(
  program: Program<Session>,
  { useful, threads = 'auto', waitForWorkers, useCallingThread = true, signal }: TeamOptions,
  job: (team: Team<Session>) => Promise<Result>,
): Promise<Result> {
  const { source } = program;
  const canStart = performance.now() - (failedAt.get(source) ?? -Infinity) > RETRY_MILLISECONDS;
  const most = threads === 'auto' ? threadBudget() : threads;
  const wanted = canStart ? Math.min(useful, most) : 1;
  const grant = await acquire(wanted, Math.max(threadBudget(), wanted), signal);
  const isLocal = !canStart || (useCallingThread && grant.isAlone);
  const workers = Array.from({ length: grant.threads - Number(isLocal) }, () =>
    PooledWorker.take(source),
  );
  try {
    const lanes: Lane<Session>[] = isLocal ? [localLane(program)] : [];
    let onJoin: ((lane: Lane<Session>) => void) | undefined;
    const join = (worker: PooledWorker): void => {
      const call = (method: keyof Session, input: unknown): Promise<unknown> =>
        worker.call({ method, input });
      lanes.unshift({ isLocal: false, call } as Lane<Session>);
      onJoin?.(lanes[0]);
    };
    const starts = workers.map(async (worker) => {
      if (worker.isStarted || (await worker.started)) join(worker);
      else failedAt.set(source, performance.now());
    });
    if (waitForWorkers || threads !== 'auto' || lanes.length === 0) await Promise.all(starts);
    if (lanes.length === 0) lanes.push(localLane(program));

    async function spread(work: (lane: Lane<Session>) => Promise<void>): Promise<void> {
      const running: Promise<void>[] = [];
      const failures: unknown[] = [];
      onJoin = (lane) => running.push(work(lane).catch((error) => void failures.push(error)));
      lanes.forEach(onJoin);
      for (const each of running) await each;
      onJoin = undefined;
      if (failures.length > 0) throw failures[0];
    }
    return await job({ size: grant.threads, lanes, spread });
  } finally {
    for (const worker of workers) worker.release();
    release(grant);
  }
}

/** A session on the calling thread, outside the budget: for work that a worker would not speed up. */
export function localLane<Session extends Methods<Session>>(
  program: Program<Session>,
): Lane<Session> {
  const session = program.createSession();
  let last: Promise<unknown> = Promise.resolve();
  const call = (method: keyof Session, input: unknown): Promise<unknown> => {
    const run = (): Promise<unknown> => runInSteps(callMethod(session, { method, input }));
    last = last.then(run, run);
    return last;
  };
  return { isLocal: true, call } as Lane<Session>;
}
