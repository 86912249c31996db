import { type Contender, type Row, race } from '../race.js';
import type { Table } from '../table.js';
import type { Bench } from './suite.js';

const CALLS = 10_000;

/** Ours and sharp, serving passes of so many calls on photos of up to 1080p. */
export function servers(
  { inputs, run }: Bench,
  calls: number,
  more?: { milliseconds: number },
): Contender[] {
  const photos = inputs.encoded(
    inputs.photos([320, 240], [800, 600], [1280, 960], [1920, 1080], [1024, 1365]),
  );
  return [false, true].map((peer) => run.inNode('serve', photos, { calls, peer }, more));
}

/** One long run from a cold start, which shows whether memory grows. */
export function load(bench: Bench): Promise<Table> {
  const rows = servers(bench, CALLS, { milliseconds: 0 }).map(
    (server, i): Row => ({
      work: ['ours', 'sharp'][i],
      contenders: [server],
      cells: ({ ms, delay, early, late }) => ({
        'Calls a second': (1000 * CALLS) / ms,
        'p99 delay, ms': delay,
        'MiB, third tenth': early,
        'MiB, last tenth': late,
      }),
    }),
  );
  return race('A server through 10,000 calls', rows, { ...bench.settings, rounds: 1 });
}
