import { unlessAborted } from '@jpeg-restart/core/internal';

/** How `mapInOrder` takes its inputs. */
export interface OrderOptions<Input> {
  /** The most inputs that have been taken and whose results have not. */
  depth: number;
  /** Whether the next input may be asked for only once this one has its result. */
  isBorrowed?(input: Input): boolean;
  signal?: AbortSignal | undefined;
}

/**
 * Starts work on several inputs at once, and yields each result as soon as those before it have been
 * taken. A failure, of the work or of the inputs, comes in its turn. The signal that `start` gets
 * fires when the results are no longer wanted, and the iteration ends only once all work has.
 */
export async function* mapInOrder<Input, Result>(
  inputs: AsyncIterable<Input> | Iterable<Input>,
  start: (input: Input, index: number, signal: AbortSignal) => Promise<Result>,
  { depth, isBorrowed, signal }: OrderOptions<Input>,
): AsyncGenerator<Result, void> {
  const iterator =
    Symbol.asyncIterator in inputs ? inputs[Symbol.asyncIterator]() : inputs[Symbol.iterator]();
  const queue: { result: Promise<Result>; stop: AbortController }[] = [];
  let state = 'idle' as 'idle' | 'pulling' | 'done';
  let [index, isClosed] = [0, false];
  let onChange = (): void => {};

  function enqueue(work: (signal: AbortSignal) => Promise<Result>): Promise<unknown> {
    const stop = new AbortController();
    const result = new Promise<Result>((resolve) => resolve(work(stop.signal)));
    queue.push({ result, stop });
    onChange();
    return result.catch(() => {});
  }

  async function pull(): Promise<void> {
    if (state !== 'idle') return;
    state = 'pulling';
    try {
      while (queue.length < depth && !isClosed && !signal?.aborted) {
        const next = await iterator.next();
        if (next.done) state = 'done';
        if (next.done || isClosed) break;
        const input = next.value;
        const settled = enqueue((stop) => start(input, index++, stop));
        if (isBorrowed?.(input)) await settled;
      }
    } catch (error) {
      state = 'done';
      enqueue(() => Promise.reject(error));
    }
    if (state === 'pulling') state = 'idle';
    onChange();
  }

  try {
    for (;;) {
      signal?.throwIfAborted();
      void pull();
      if (queue.length > 0) {
        const result = await unlessAborted(queue[0].result, signal);
        queue.shift();
        void pull();
        yield result;
      } else if (state === 'done') return;
      else await unlessAborted(new Promise<void>((resolve) => (onChange = resolve)), signal);
    }
  } finally {
    isClosed = true;
    for (const { stop } of queue) stop.abort();
    await Promise.allSettled(queue.map(({ result }) => result));
    const closing = state === 'done' ? undefined : Promise.resolve(iterator.return?.());
    // A camera that is waiting for its next frame answers only after that.
    if (state === 'pulling') closing?.catch(() => {});
    else await closing;
  }
}
