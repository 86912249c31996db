import { unlessAborted } from '@jpeg-restart/core/internal';
import { runInSteps } from './calling-thread.js';
import { type Claim, enter, leave, noteFailure, type TaskStream, threadsFor } from './pool.js';
import type { PooledWorker } from './pooled-worker.js';
import { type Methods, type OutputOf, type Program, scriptsOf } from './program.js';
import { callMethod, closeSession } from './protocol.js';

/** One job's session on one thread. Calls run one after another, in the order in which they were made. */
export interface Lane<Session extends Methods<Session>> {
  /** Whether this is the calling thread, where inputs and outputs are not copied. */
  readonly isLocal: boolean;
  /** Runs one of the session's methods. `lent` buffers go to a worker, and are replaced as they come back. */
  call<Name extends keyof Session>(
    method: Name,
    input: Parameters<Session[Name]>[0],
    lent?: ArrayBuffer[],
  ): Promise<OutputOf<Session[Name]>>;
  /** Ends the session after its calls. A team closes its own lanes. */
  close(): void;
}

/** The lanes of one job. */
export interface Team<Session extends Methods<Session>> {
  /** How many there will be once every worker has started. */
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
export interface TeamOptions<Setup = undefined> {
  /** How many threads the job can keep busy. */
  useful: number;
  /** The user's choice. A number may exceed the cores, and makes the job wait for its workers. */
  threads?: number | 'auto';
  /** What a lane's session is made with. It is asked for at the lane's first call. */
  setup?: (isLocal: boolean) => Setup;
  /** Whether to wait for every worker to start, rather than begin on the lanes that are ready. */
  waitForWorkers?: boolean;
  /** False keeps the work off the calling thread, unless no worker can start. */
  useCallingThread?: boolean;
  /** Whether the job may queue behind another on one worker when all threads are busy. */
  mayShare?: boolean;
  /** The stream that the job is a task of. */
  stream?: TaskStream;
  /** Gives up the wait for threads. */
  signal?: AbortSignal;
}

let sessionCount = 0;

/**
 * Gives a job threads from the shared budget until it ends. A job that has the pool to itself also
 * works on the calling thread, in slices; under load that thread is left free. The job must wait for
 * all its calls before it ends. `runJob` does that for a job that is a list of tasks.
 */
export async function withTeam<Session extends Methods<Session>, Result, Setup = undefined>(
  program: Program<Session, Setup>,
  options: TeamOptions<Setup>,
  job: (team: Team<Session>) => Promise<Result>,
): Promise<Result> {
  const { threads = 'auto', setup, signal } = options;
  const isFirm = options.waitForWorkers === true || threads !== 'auto';
  const scripts = scriptsOf(program);
  const lanes: Lane<Session>[] = [];
  let [met, loading, isOver] = [0, 0, false];
  let onJoin: ((lane: Lane<Session>) => void) | undefined;
  let onReady: () => void;
  const ready = new Promise<void>((resolve) => (onReady = resolve));

  function join(worker: PooledWorker): void {
    lanes.unshift(workerLane(worker, scripts, () => setup?.(false)));
    onJoin?.(lanes[0]);
  }

  async function load(worker: PooledWorker): Promise<void> {
    loading++;
    await Promise.all(
      scripts.map((script) => worker.load(script).catch(() => noteFailure(script))),
    );
    loading--;
    if (isOver) return;
    if (scripts.every((script) => worker.hasLoaded(script))) join(worker);
    onChange();
  }

  function onChange(): void {
    if (claim.isLocal && !lanes.at(-1)?.isLocal)
      lanes.push(localLane(program, () => setup?.(true) as Setup));
    for (const worker of claim.workers.slice(met)) {
      met++;
      if (scripts.every((script) => worker.hasLoaded(script))) join(worker);
      else void load(worker);
    }
    const isComplete = claim.owed + loading === 0;
    if (isComplete || (!isFirm && lanes.length > 0)) onReady();
  }

  async function spread(work: (lane: Lane<Session>) => Promise<void>): Promise<void> {
    const running: Promise<void>[] = [];
    const failures: unknown[] = [];
    onJoin = (lane) => running.push(work(lane).catch((error) => void failures.push(error)));
    lanes.forEach(onJoin);
    for (const each of running) await each;
    onJoin = undefined;
    if (failures.length > 0) throw failures[0];
  }

  const claim: Claim = {
    scripts,
    wanted: Math.min(options.useful, threadsFor(threads)),
    isFirm,
    useCallingThread: options.useCallingThread ?? true,
    mayShare: options.mayShare ?? false,
    stream: options.stream,
    onChange,
    size: 0,
    isLocal: false,
    workers: [],
    owed: 0,
  };
  signal?.throwIfAborted();
  try {
    enter(claim);
    await unlessAborted(ready, signal);
    if (lanes.length > 0) return await job({ size: claim.size, lanes, spread });
  } finally {
    isOver = true;
    for (const lane of lanes) lane.close();
    leave(claim);
  }
  // Its workers could not run the program. The pool knows that now.
  return withTeam(program, options, job);
}

function workerLane<Session extends Methods<Session>>(
  worker: PooledWorker,
  scripts: number[],
  setup: () => unknown,
): Lane<Session> {
  const session = sessionCount++;
  let isOpen = false;
  const call = (
    method: PropertyKey,
    input: unknown,
    lent: ArrayBuffer[] = [],
  ): Promise<unknown> => {
    const open = isOpen ? undefined : { scripts, setup: setup() };
    isOpen = true;
    return worker.call({ session, open, method, input, lent });
  };
  return { isLocal: false, call, close: () => isOpen && worker.close(session) } as Lane<Session>;
}

/** A lane on the calling thread, outside the budget: for work that a worker would not speed up. */
export function localLane<Session extends Methods<Session>, Setup = undefined>(
  program: Program<Session, Setup>,
  setup?: () => Setup,
): Lane<Session> {
  let sessions: object[] | undefined;
  let last: Promise<unknown> = Promise.resolve();
  const open = (): object[] => {
    const needs = program.needs?.map((other) => other.createSession(undefined) as never) ?? [];
    return [program.createSession(setup?.() as Setup, ...needs), ...needs];
  };
  const call = (method: PropertyKey, input: unknown): Promise<unknown> => {
    const run = (): Promise<unknown> => {
      sessions ??= open();
      return runInSteps(callMethod(sessions[0], method, input));
    };
    last = last.then(run, run);
    return last;
  };
  const end = (): void => sessions?.forEach(closeSession);
  return { isLocal: true, call, close: () => void last.then(end, end) } as Lane<Session>;
}
