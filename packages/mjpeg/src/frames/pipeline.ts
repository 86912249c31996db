import {
  type CallOptions,
  checkCallOptions,
  checkType,
  type Stats,
} from '@jpeg-restart/core/internal';
import {
  mapInOrder,
  Stopwatch,
  type TaskStream,
  threadBudget,
  threadsFor,
} from '@jpeg-restart/workers/internal';
import { errorInFrame } from '../frame-error.js';

/** What the work on one frame is given. */
interface FrameCall {
  stream: TaskStream;
  /** Absent if nobody asks. */
  onStats: ((stats: Stats) => void) | undefined;
  signal: AbortSignal;
}

interface Pipeline<Frame, Result> {
  /** What messages call the frames. */
  name: string;
  work(frame: Frame, call: FrameCall): Promise<Result>;
  /** Whether the next frame may be asked for only once this one is done. */
  isBorrowed?(frame: Frame): boolean;
}

/** Checks the arguments at once, and then works on the frames side by side. */
export function runPipeline<Frame, Result>(
  frames: AsyncIterable<Frame> | Iterable<Frame>,
  options: CallOptions,
  { name, work, isBorrowed }: Pipeline<Frame, Result>,
): AsyncGenerator<Result, void> {
  const isIterable = Symbol.asyncIterator in Object(frames) || Symbol.iterator in Object(frames);
  checkType(name, frames, isIterable && !ArrayBuffer.isView(frames), 'an iterable of frames');
  checkCallOptions(options);
  const { signal } = options;
  const stream = { threads: Math.min(threadBudget(), threadsFor(options.threads)), peak: 0 };
  const clock = new Stopwatch(options.onStats !== undefined);
  const stats: Omit<Stats, 'stages'> = { backend: 'cpu', threads: 1 };
  const onStats: FrameCall['onStats'] = ({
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
      return await work(frame, { stream, onStats: options.onStats && onStats, signal: stop });
    } catch (error) {
      throw errorInFrame(error, index);
    }
  }
  return (async function* (): AsyncGenerator<Result, void> {
    // Beside those at work, as many again wait, so that a slow frame keeps no thread idle.
    yield* mapInOrder(frames, start, { depth: 2 * stream.threads, isBorrowed, signal });
    clock.lap('total');
    options.onStats?.({
      ...stats,
      threads: Math.max(stats.threads, stream.peak),
      stages: clock.take(),
    });
  })();
}
