import { type ByteSource, type Steps, unlessAborted } from '@jpeg-restart/core/internal';
import { nextTurn } from '#platform';

/** After this much work, the event loop gets a turn. */
const SLICE_MILLISECONDS = 4;
/** Queued tasks give way much sooner, because workers may be waiting for their next ones. */
const QUEUE_SLICE_MILLISECONDS = 1;

const waiting: (() => void)[] = [];
let spentMilliseconds = 0;

function takeTurn(): void {
  spentMilliseconds = 0;
  while (waiting.length > 0 && spentMilliseconds < QUEUE_SLICE_MILLISECONDS) {
    // It leaves the queue only afterwards, so that nothing it queues schedules a second turn.
    waiting[0]();
    waiting.shift();
  }
  if (waiting.length > 0) nextTurn(takeTurn);
}

function timed<Result>(task: () => Result): Result {
  const start = performance.now();
  try {
    return task();
  } finally {
    spentMilliseconds += performance.now() - start;
  }
}

/** Runs steps on this thread, with turns for the event loop before and among them. */
export function runInSteps<Result>(steps: Steps<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const advance = (): void => {
      try {
        const step = timed(() => steps.next());
        if (step.done) resolve(step.value);
        else waiting.push(advance);
      } catch (error) {
        reject(error);
      }
    };
    if (waiting.push(advance) === 1) nextTurn(takeTurn);
  });
}

/** Runs a short task on this thread, after the event loop has had a turn. */
export function runNextTurn<Result>(task: () => Result): Promise<Result> {
  return runInSteps({ next: () => ({ done: true, value: task() }) } as Steps<Result>);
}

/** Runs a short task on this thread: at once, unless such tasks have held it for a slice. */
export function runSoon<Result>(task: () => Result): Result | Promise<Result> {
  const isFree = waiting.length === 0 && spentMilliseconds < SLICE_MILLISECONDS;
  return isFree ? timed(task) : runNextTurn(task);
}

/** A source whose every read gives the event loop a turn, so that a walk over it holds no thread. */
export function inTurns(source: ByteSource, signal: AbortSignal | undefined): ByteSource {
  return {
    size: source.size,
    async read(offset: number, length: number): Promise<Uint8Array> {
      await runNextTurn(() => signal?.throwIfAborted());
      return unlessAborted(source.read(offset, length), signal);
    },
  };
}
