import { unlessAborted } from '@jpeg-restart/core';
import type { Methods, Program } from './protocol.js';
import { type Lane, withTeam } from './team.js';

/** After this long a thread goes back to the budget, so that other jobs get their turn. */
const SHIFT_MILLISECONDS = 100;

/** One spell for which a thread is held. */
interface Shift<Session extends Methods<Session>> {
  lane: Promise<Lane<Session>>;
  tasks: number;
  begunAt: number;
  stop: AbortController;
  ended: Promise<unknown>;
}

/**
 * Runs a stream of independent tasks on workers. A task is sent at once, even to a busy worker, which
 * then need not wait for this thread between two. Threads are held only while they have tasks.
 */
export class Crew<Session extends Methods<Session>> {
  /** The most threads that it has held at once. */
  peak = 0;
  private held = 0;
  private readonly program: Program<Session>;
  private readonly places: { tasks: number; shift?: Shift<Session> }[];

  constructor(program: Program<Session>, threads: number) {
    this.program = program;
    this.places = Array.from({ length: threads }, () => ({ tasks: 0 }));
  }

  /** The signal gives up the wait for a thread. */
  async run<Result>(
    task: (lane: Lane<Session>) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    const place = this.places.reduce((best, each) => (each.tasks < best.tasks ? each : best));
    if (!place.shift?.tasks || performance.now() - place.shift.begunAt > SHIFT_MILLISECONDS)
      place.shift = this.begin(place.shift);
    const { shift } = place;
    place.tasks++;
    shift.tasks++;
    try {
      return await task(await unlessAborted(shift.lane, signal));
    } finally {
      place.tasks--;
      if (--shift.tasks === 0) shift.stop.abort();
    }
  }

  private begin(previous: Shift<Session> | undefined): Shift<Session> {
    const stop = new AbortController();
    const { signal } = stop;
    const stopped = new Promise((resolve) => signal.addEventListener('abort', resolve));
    let ended: Promise<unknown> = Promise.resolve(previous?.ended);
    const lane = new Promise<Lane<Session>>((resolve, reject) => {
      const options = { useful: 1, useCallingThread: false, signal };
      const work = (): Promise<void> =>
        withTeam(this.program, options, async ({ lanes }) => {
          this.peak = Math.max(this.peak, ++this.held);
          resolve(lanes[0]);
          await stopped;
          this.held--;
        });
      ended = ended.then(work).catch(reject);
    });
    return { lane, tasks: 0, begunAt: performance.now(), stop, ended };
  }
}
