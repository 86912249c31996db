import {
  type CallOptions,
  checkCallOptions,
  checkType,
  type Stats,
  Stopwatch,
} from '@jpeg-restart/core';
import {
  type Lane,
  type Methods,
  mapInOrder,
  type Program,
  threadBudget,
  withTeam,
} from '@jpeg-restart/workers';
import { errorInFrame } from '../frame-error.js';

export type Frames<Frame> = AsyncIterable<Frame> | Iterable<Frame>;

/** What the work on one frame is given. */
export interface Turn {
  /** Runs a task on a worker. It holds one thread of the shared budget, and only meanwhile. */
  onWorker<Session extends Methods<Session>, Result>(
    program: Program<Session>,
    task: (lane: Lane<Session>) => Promise<Result>,
  ): Promise<Result>;
  /** Absent if nobody asks. */
  onStats: ((stats: Stats) => void) | undefined;
  signal: AbortSignal;
}

/** Checks the arguments at once, and then works on the frames side by side. */
export function runPipeline<Frame, Result>(
  name: string,
  frames: Frames<Frame>,
  options: CallOptions,
  work: (frame: Frame, turn: Turn) => Promise<Result>,
  isBorrowed?: (frame: Frame) => boolean,
): AsyncGenerator<Result, void> {
  const isIterable = Symbol.asyncIterator in Object(frames) || Symbol.iterator in Object(frames);
  checkType(name, frames, isIterable && !ArrayBuffer.isView(frames), 'an iterable of frames');
  checkCallOptions(options);
  const { threads = 'auto', signal } = options;
  const lanes = Math.min(threadBudget(), threads === 'auto' ? Infinity : threads);
  const clock = new Stopwatch(options.onStats !== undefined);
  const stats: Omit<Stats, 'stages'> = { backend: 'cpu', threads: 1 };
  const onStats: Turn['onStats'] = ({
    backend,
    threads: used,
    stages: { total: _, ...stages },
  }) => {
    if (backend !== 'cpu') stats.backend = backend;
    stats.threads = Math.max(stats.threads, used);
    clock.add(stages);
  };

  // Under fewer threads than cores, the budget alone would let more frames run.
  const waiting: (() => void)[] = [];
  let [admitted, running] = [0, 0];
  const most = lanes < threadBudget() ? lanes : Infinity;
  const onWorker =
    (stop: AbortSignal): Turn['onWorker'] =>
    async (program, task) => {
      if (admitted++ >= most) await new Promise<void>((resolve) => waiting.push(resolve));
      try {
        return await withTeam(
          program,
          { useful: 1, useCallingThread: false, signal: stop },
          (team) => {
            stats.threads = Math.max(stats.threads, ++running);
            return task(team.lanes[0]).finally(() => running--);
          },
        );
      } finally {
        admitted--;
        waiting.shift()?.();
      }
    };

  async function start(frame: Frame, index: number, stop: AbortSignal): Promise<Result> {
    try {
      return await work(frame, {
        onWorker: onWorker(stop),
        onStats: options.onStats && onStats,
        signal: stop,
      });
    } catch (error) {
      throw errorInFrame(error, index);
    }
  }
  return (async function* (): AsyncGenerator<Result, void> {
    // Beside those at work, as many again wait, so that a slow frame keeps no thread idle.
    yield* mapInOrder(frames, start, { depth: 2 * lanes, isBorrowed, signal });
    clock.lap('total');
    options.onStats?.({ ...stats, stages: clock.take() });
  })();
}
