// A contender's page.
import type { Figures } from '../statistics.js';
import { type Turn, takeTurn } from './loop.js';
import * as calls from './page-calls.js';

export async function run(turn: Turn): Promise<Figures> {
  const samples = turn.files.map(async ({ path, ...size }) => ({
    ...size,
    data: new Uint8Array(await (await fetch(path)).arrayBuffer()),
  }));
  return takeTurn(calls, turn, await Promise.all(samples));
}
