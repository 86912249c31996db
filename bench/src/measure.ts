import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

/** Something to time. `before` runs first, untimed. */
export interface Contender {
  run(): unknown;
  before?(): unknown;
}

export type Calls = Record<string, Contender['run']>;

export interface Timing {
  rounds: number;
  /** Calls in each timed sample, for work too short to time alone. */
  repeats?: number;
  /** Untimed rounds, which let the compilers and the workers start. Default 2. */
  warmUps?: number;
}

/** A contender that takes longer than this is timed in only some of the rounds. */
const SLOW_MILLISECONDS = 400;
const SLOW_ROUNDS = 3;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export async function drain(items: AsyncIterable<unknown>): Promise<void> {
  for await (const _ of items);
}

/** Tries each call once, and leaves out those that fail. */
export async function thoseThatWork(calls: Calls): Promise<Calls> {
  const working: Calls = {};
  for (const [name, call] of Object.entries(calls)) {
    try {
      await call();
      working[name] = call;
    } catch {}
  }
  return working;
}

/** Runs the contenders in turn, round after round, and returns each one's median milliseconds a call. */
export async function race<Name extends string>(
  contenders: Record<Name, Contender | Contender['run']>,
  { rounds, repeats = 1, warmUps = 2 }: Timing,
): Promise<Record<Name, number>> {
  const entries = Object.entries<Contender | Contender['run']>(contenders).map(
    ([name, contender]) => ({
      name,
      ...(typeof contender === 'function' ? { run: contender } : contender),
      samples: [] as number[],
      last: 0,
    }),
  );
  for (let round = -warmUps; round < rounds; round++) {
    for (const entry of entries) {
      const isSlow = entry.last > SLOW_MILLISECONDS;
      if (
        isSlow &&
        (round < 0 || entry.samples.length >= Math.ceil((SLOW_ROUNDS * (round + 1)) / rounds))
      )
        continue;
      await entry.before?.();
      // Nobody pays for another's garbage. The pause lets the collector's threads finish.
      collectGarbage();
      await sleep(15);
      const start = performance.now();
      for (let i = 0; i < repeats; i++) await entry.run();
      entry.last = performance.now() - start;
      if (round >= 0) entry.samples.push(entry.last / repeats);
    }
  }
  return Object.fromEntries(entries.map(({ name, samples }) => [name, median(samples)])) as Record<
    Name,
    number
  >;
}
