import {
  type CallOptions,
  checkCallOptions,
  checkType,
  type Stats,
  Stopwatch,
} from '@jpeg-restart/core';
import {
  Crew,
  type Methods,
  mapInOrder,
  type Program,
  type Staging,
  threadBudget,
} from '@jpeg-restart/workers';
import { errorInFrame } from '../frame-error.js';

/** What the work on one frame is given. */
interface Turn<Session extends Methods<Session>> {
  crew: Crew<Session>;
  /** Absent if nobody asks. */
  onStats: ((stats: Stats) => void) | undefined;
  signal: AbortSignal;
}

interface Pipeline<Session extends Methods<Session>, Frame, Result> {
  program: Program<Session>;
  /** What messages call the frames. */
  name: string;
  /** It is closed once all work has ended. */
  staging?: Staging;
  work(frame: Frame, turn: Turn<Session>): Promise<Result>;
  /** Whether the next frame may be asked for only once this one is done. */
  isBorrowed?(frame: Frame): boolean;
}

/** Checks the arguments at once, and then works on the frames side by side. */
export function runPipeline<Session extends Methods<Session>, Frame, Result>(
  frames: AsyncIterable<Frame> | Iterable<Frame>,
  options: CallOptions,
  { program, name, staging, work, isBorrowed }: Pipeline<Session, Frame, Result>,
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
      return await work(frame, { crew, onStats: options.onStats && onStats, signal: stop });
    } catch (error) {
      throw errorInFrame(error, index);
    }
  }
  return (async function* (): AsyncGenerator<Result, void> {
    try {
      // Beside those at work, as many again wait, so that a slow frame keeps no thread idle.
      yield* mapInOrder(frames, start, { depth: 2 * lanes, isBorrowed, signal });
    } finally {
      staging?.close();
    }
    clock.lap('total');
    options.onStats?.({
      ...stats,
      threads: Math.max(stats.threads, crew.peak),
      stages: clock.take(),
    });
  })();
}
