import {
  type CallOptions,
  checkCallOptions,
  checkType,
  type Stats,
  Stopwatch,
} from '@jpeg-restart/core';
import { Crew, type Methods, mapInOrder, type Program, threadBudget } from '@jpeg-restart/workers';
import { errorInFrame } from '../frame-error.js';

export type Frames<Frame> = AsyncIterable<Frame> | Iterable<Frame>;

/** What the work on one frame is given. */
export interface Turn<Session extends Methods<Session>> {
  crew: Crew<Session>;
  /** Absent if nobody asks. */
  onStats: ((stats: Stats) => void) | undefined;
  signal: AbortSignal;
}

/** Checks the arguments at once, and then works on the frames side by side. */
export function runPipeline<Session extends Methods<Session>, Frame, Result>(
  program: Program<Session>,
  name: string,
  frames: Frames<Frame>,
  options: CallOptions,
  work: (frame: Frame, turn: Turn<Session>) => Promise<Result>,
  isBorrowed?: (frame: Frame) => boolean,
): AsyncGenerator<Result, void> {
  const isIterable = Symbol.asyncIterator in Object(frames) || Symbol.iterator in Object(frames);
  checkType(name, frames, isIterable && !ArrayBuffer.isView(frames), 'an iterable of frames');
  checkCallOptions(options);
  const { threads = 'auto', signal } = options;
  const lanes = Math.min(threadBudget(), threads === 'auto' ? Infinity : threads);
  const crew = new Crew(program, lanes);
  const clock = new Stopwatch(options.onStats !== undefined);
  const stats: Omit<Stats, 'stages'> = { backend: 'cpu', threads: 1 };
  const onStats: Turn<Session>['onStats'] = ({
    backend,
    threads: used,
    stages: { total: _, ...stages },
  }) => {
    if (backend !== 'cpu') stats.backend = backend;
    stats.threads = Math.max(stats.threads, used);
    clock.add(stages);
  };

  async function start(frame: Frame, index: number, stop: AbortSignal): Promise<Result> {
    try {
      return await work(frame, {
        crew,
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
    options.onStats?.({
      ...stats,
      threads: Math.max(stats.threads, crew.peak),
      stages: clock.take(),
    });
  })();
}
