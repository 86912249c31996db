// The one set of workers, and the queue of the jobs that wait for them.
import { addressSpaceShares } from '@jpeg-restart/core/internal';
import { coreCount, idleTimer } from '#platform';
import { PooledWorker } from './pooled-worker.js';

/** Independent tasks that belong together, such as the frames of a video. */
export interface TaskStream {
  /** The most workers that its tasks may have at once. */
  readonly threads: number;
  /** The most that they have had. */
  peak: number;
}

/** A job's place in the pool. */
export interface Claim {
  readonly scripts: number[];
  readonly wanted: number;
  /** Whether its workers are all started at once, because it waits for them. */
  readonly isFirm: boolean;
  readonly useCallingThread: boolean;
  /** Whether it may have a worker together with one other job that has only that worker. */
  readonly mayShare: boolean;
  readonly stream: TaskStream | undefined;
  /** The pool sets the rest, and then calls this. */
  onChange(): void;
  /** Its threads, with those that are owed. 0 while it waits. */
  size: number;
  isLocal: boolean;
  workers: PooledWorker[];
  /** The workers that it is still to get. */
  owed: number;
}

/** A worker takes about 40 ms to start, and 10 MB to keep. */
const IDLE_MILLISECONDS = 10_000;
/** Where workers are forbidden, trying for every call would fill the console with refusals. */
const RETRY_MILLISECONDS = 30_000;
/**
 * A program's first job is done sooner alone, unless it is longer than this. A new worker must compile
 * all its code again, and takes the core on which the calling thread's is being compiled.
 */
const FIRST_JOB_MILLISECONDS = 120;
const FIRST_STARTS = 4;
/** Stands for the worker's own start among the scripts. */
const START = -1;

const waiting: Claim[] = [];
const running = new Set<Claim>();
const starting = new Set<PooledWorker>();
/** The workers that have started, with the jobs that have them. */
const ready = new Map<PooledWorker, Claim[]>();
/** Those without a job, with the most recently used last, and what cancels their stop. */
const idle = new Map<PooledWorker, () => void>();
const failedAt = new Map<number, number>();
let hasHadJob = false;
let cores: number | undefined;
let quickestStart = Infinity;
let startsAtOnce = FIRST_STARTS;

/** The threads that all jobs share: one for each core that this process may use and has memory for. */
export function threadBudget(): number {
  cores ??= coreCount();
  return cores;
}

/**
 * How many threads a job is to ask for: the user's number, or one for each `millisecondsEach` of the
 * `milliseconds` that one thread would take.
 */
export function threadsFor(
  threads: number | 'auto' = 'auto',
  milliseconds: number = Infinity,
  millisecondsEach: number = 1,
): number {
  if (threads !== 'auto') return Math.min(threads, addressSpaceShares() || 1);
  if (!hasHadJob && milliseconds < FIRST_JOB_MILLISECONDS) return 1;
  return Math.max(1, Math.min(threadBudget(), Math.floor(milliseconds / millisecondsEach)));
}

export function enter(claim: Claim): void {
  hasHadJob = true;
  waiting.push(claim);
  schedule();
}

export function leave(claim: Claim): void {
  if (!running.delete(claim)) waiting.splice(waiting.indexOf(claim), 1);
  for (const worker of claim.workers) {
    const others = ready.get(worker)?.filter((each) => each !== claim);
    if (others) assign(worker, others);
  }
  schedule();
}

/** For a while, this script runs only where it has been loaded already. */
export function noteFailure(script: number): void {
  failedAt.set(script, performance.now());
  schedule();
}

function hasFailed(script: number): boolean {
  return (
    failedAt.has(script) && performance.now() - (failedAt.get(script) ?? 0) < RETRY_MILLISECONDS
  );
}

function mayStart({ scripts }: Claim): boolean {
  return !hasFailed(START) && !scripts.some(hasFailed);
}

function fits(worker: PooledWorker, { scripts }: Claim): boolean {
  return scripts.every((each) => (hasFailed(each) ? worker.hasLoaded(each) : worker.canLoad(each)));
}

/** Gives out the threads that are free, in the order in which the jobs came, and starts what is lacking. */
function schedule(): void {
  let used = ready.size - idle.size;
  let wanted = 0;
  // A stream's task on the calling thread may call a codec, which must not wait for it.
  for (const claim of running) used += claim.owed + Number(claim.isLocal && !claim.stream);
  for (let at = 0; at < waiting.length;) {
    const claim = waiting[at];
    const free = Math.max(threadBudget(), claim.wanted, claim.stream?.threads ?? 0) - used - wanted;
    const isStreamFull = claim.stream && workersOf(claim.stream) >= claim.stream.threads;
    const canHaveWorker = mayStart(claim) || [...ready.keys()].some((each) => fits(each, claim));
    const isAlone = running.size === 0 && waiting.length === 1;
    // With others waiting, whole images on separate threads waste less than one image on all.
    const size = Math.max(1, Math.min(claim.wanted, Math.floor(free / (waiting.length - at))));
    if (!canHaveWorker) {
      const isBusy = [...running].some((each) => each.isLocal && !each.stream === !claim.stream);
      if (!isBusy) admit(at, 1, true);
      else if (claim.stream) at++;
      else break;
    } else if (free <= 0 || isStreamFull) {
      if (claim.mayShare && share(at)) continue;
      if (free <= 0) break;
      at++;
    } else if (isAlone && claim.useCallingThread) used += admit(at, size, true);
    else if (idleFor(claim) || (claim.isFirm && mayStart(claim))) used += admit(at, size, false);
    else if (!mayStart(claim)) break;
    else {
      // It takes whichever comes first: a worker that has started, or one that has finished.
      wanted += Number(!claim.stream || workersOf(claim.stream) + wanted < claim.stream.threads);
      at++;
    }
  }
  let firm = 0;
  for (const claim of running) {
    supply(claim);
    if (claim.isFirm) firm += claim.owed;
    else wanted += claim.owed;
  }
  for (let count = firm + Math.min(wanted, startsAtOnce); starting.size < count;) start();
  for (const worker of starting) worker.hold(waiting.length + running.size > 0);
}

function workersOf(stream: TaskStream): number {
  return [...ready.values()].filter((claims) => claims.some((each) => each.stream === stream))
    .length;
}

function idleFor(claim: Claim): PooledWorker | undefined {
  return [...idle.keys()].findLast((worker) => fits(worker, claim));
}

function admit(at: number, size: number, isLocal: boolean): number {
  const [claim] = waiting.splice(at, 1);
  Object.assign(claim, { size, isLocal, owed: size - Number(isLocal) });
  running.add(claim);
  supply(claim);
  if (claim.workers.length === 0) claim.onChange();
  return size;
}

/** A worker that has its next job already does not wait for the calling thread between two. */
function share(at: number): boolean {
  const claim = waiting[at];
  const { stream } = claim;
  const isFull = stream && workersOf(stream) >= stream.threads;
  for (const [worker, [host, guest]] of ready) {
    if (guest || !host?.mayShare || host.size > 1 || !fits(worker, claim)) continue;
    if (isFull && host.stream !== stream) continue;
    running.add(waiting.splice(at, 1)[0]);
    claim.size = 1;
    give(worker, claim);
    return true;
  }
  return false;
}

/** Gives a running job the idle workers that it is owed, and writes off those that cannot start. */
function supply(claim: Claim): void {
  for (let worker = claim.owed && idleFor(claim); worker; worker = claim.owed && idleFor(claim)) {
    claim.owed--;
    give(worker, claim);
  }
  if (claim.owed === 0 || mayStart(claim)) return;
  claim.size -= claim.owed;
  claim.owed = 0;
  claim.onChange();
}

function give(worker: PooledWorker, claim: Claim): void {
  assign(worker, [...(ready.get(worker) ?? []), claim]);
  claim.workers.push(worker);
  if (claim.stream) claim.stream.peak = Math.max(claim.stream.peak, workersOf(claim.stream));
  claim.onChange();
}

/** A worker without a job keeps no process alive, and stops after a while. */
function assign(worker: PooledWorker, claims: Claim[]): void {
  ready.set(worker, claims);
  idle.get(worker)?.();
  idle.delete(worker);
  worker.hold(claims.length > 0);
  if (claims.length === 0)
    idle.set(
      worker,
      idleTimer(() => worker.stop(), IDLE_MILLISECONDS),
    );
}

function start(): void {
  const begunAt = performance.now();
  const onStart = (): void => {
    const milliseconds = performance.now() - begunAt;
    starting.delete(worker);
    assign(worker, []);
    // Starts get slow once the true cores are busy, however many the system reports.
    quickestStart = Math.min(quickestStart, milliseconds);
    const wasSlow = startsAtOnce === 1 && ready.size > 1;
    const isSlow = wasSlow || milliseconds > 2 * quickestStart;
    startsAtOnce = isSlow ? 1 : Math.max(FIRST_STARTS, ready.size);
    schedule();
  };
  const onStop = (): void => {
    ready.delete(worker);
    idle.get(worker)?.();
    idle.delete(worker);
    if (starting.delete(worker)) noteFailure(START);
    else schedule();
  };
  const worker = new PooledWorker(onStart, onStop);
  starting.add(worker);
}
