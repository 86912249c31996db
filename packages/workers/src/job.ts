import type { Steps } from '@jpeg-restart/core/internal';
import { runInSteps } from './calling-thread.js';
import type { Loan } from './loan.js';
import type { TaskStream } from './pool.js';
import type { Methods, OutputOf, Program } from './program.js';
import { isSteps } from './protocol.js';
import type { Stopwatch } from './stopwatch.js';
import { type Lane, type Team, type TeamOptions, withTeam } from './team.js';

/** One call of a session's method, and what to do with its output. */
export type Task<Session extends Methods<Session>> = {
  [Name in keyof Session]: {
    method: Name;
    input: Parameters<Session[Name]>[0];
    /** The buffers in its input. They are taken back after `done`. */
    loan?: Loan;
    /** Runs on the calling thread. Steps that it returns go before that thread's own tasks. */
    done?(output: OutputOf<Session[Name]>): unknown;
  };
}[keyof Session];

/**
 * A lane's next task, or nothing if it has none just now. Every lane with room is asked again whenever
 * a task ends, so one task can wait for another. The job ends when none is running and none comes.
 */
export type NextTask<Session extends Methods<Session>> = (
  lane: Lane<Session>,
) => Task<Session> | undefined;

/** Work for several threads. */
export interface Job<Session extends Methods<Session>, Setup = undefined>
  extends Omit<TeamOptions<Setup>, 'mayShare' | 'stream'> {
  /** Gets the time of handing tasks out, and the `stages` of each output that has them. */
  clock?: Stopwatch;
  /** Cuts the work into tasks, once it is known how many threads it has. */
  plan(team: Pick<Team<Session>, 'size' | 'lanes'>): NextTask<Session>;
}

/** A worker has one task in work and one waiting, so that it does not wait for the calling thread. */
const CALLS_PER_WORKER = 2;
/** With those whose outputs the calling thread is still busy with. It bounds the memory that is lent. */
const TASKS_PER_WORKER = 4;

/**
 * Runs a job's tasks on threads of the pool, and returns how many threads took part. After the first
 * failure, or once the signal fires, no task is begun. It settles only when none is running.
 */
export function runJob<Session extends Methods<Session>, Setup = undefined>(
  program: Program<Session, Setup>,
  job: Job<Session, Setup>,
): Promise<number> {
  return withTeam(program, { ...job, mayShare: true }, (team) => runTasks(team, job));
}

async function runTasks<Session extends Methods<Session>, Setup>(
  team: Team<Session>,
  { plan, clock, signal }: Job<Session, Setup>,
): Promise<number> {
  const next = plan(team);
  /** For each lane that has had a task: its calls, and its tasks that have not ended. */
  const loads = new Map<Lane<Session>, { calls: number; tasks: number }>();
  const failures: unknown[] = [];
  let [running, finishing] = [0, 0];
  let onEnd: () => void;
  const ended = new Promise<void>((resolve) => (onEnd = resolve));

  function hasRoom(lane: Lane<Session>): boolean {
    const { calls = 0, tasks = 0 } = loads.get(lane) ?? {};
    if (failures.length > 0 || signal?.aborted) return false;
    if (lane.isLocal) return tasks + finishing === 0;
    return calls < CALLS_PER_WORKER && tasks < TASKS_PER_WORKER;
  }

  /** Lanes take turns, so that none has two tasks while another has none. */
  function handOut(): void {
    clock?.resume();
    try {
      for (let before = -1; before < running;) {
        before = running;
        for (const lane of team.lanes) {
          const task = hasRoom(lane) && next(lane);
          if (task) void run(lane, task);
        }
      }
    } catch (error) {
      failures.push(error);
    }
    clock?.lap('dispatch');
    if (running === 0) onEnd();
  }

  async function run(
    lane: Lane<Session>,
    { method, input, loan, done }: Task<Session>,
  ): Promise<void> {
    const load = loads.get(lane) ?? { calls: 0, tasks: 0 };
    loads.set(lane, load);
    running++;
    load.calls++;
    load.tasks++;
    try {
      const call = (async () => lane.call(method, input, loan?.buffers))();
      const output = await call.finally(() => load.calls--);
      clock?.add((output as { stages?: Record<string, number> } | undefined)?.stages ?? {});
      const rest = done?.(output);
      if (isSteps(rest)) await finishInSteps(rest);
    } catch (error) {
      failures.push(error);
    }
    loan?.close();
    running--;
    load.tasks--;
    handOut();
  }

  async function finishInSteps(steps: Steps<unknown>): Promise<void> {
    finishing++;
    handOut();
    await runInSteps(steps).finally(() => finishing--);
  }

  await team.spread(() => {
    if (loads.size === 0 || running > 0) handOut();
    return ended;
  });
  signal?.throwIfAborted();
  if (failures.length > 0) throw failures[0];
  return loads.size;
}

/**
 * Runs one task of a stream on a worker, and gives its output. The signal gives up the wait for a
 * worker. Only where none can start does the calling thread do it.
 */
export function runTask<
  Session extends Methods<Session>,
  Name extends keyof Session,
  Setup = undefined,
>(
  program: Program<Session, Setup>,
  { method, input, loan }: { method: Name; input: Parameters<Session[Name]>[0]; loan?: Loan },
  options: Pick<TeamOptions<Setup>, 'setup' | 'signal'> & { stream: TaskStream },
): Promise<OutputOf<Session[Name]>> {
  const wish = { ...options, useful: 1, useCallingThread: false, mayShare: true };
  return withTeam(program, wish, ({ lanes }) =>
    lanes[0].call(method, input, loan?.buffers),
  ).finally(() => loan?.close());
}
