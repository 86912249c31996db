import { type Figures, median, summarize } from '../statistics.js';
import { each, timePasses } from '../timed/loop.js';

export interface Timing {
  rounds: number;
}

const TURN_MILLISECONDS = 100;

/**
 * The median over the rounds of each call's mean milliseconds, after a round for warming up. The calls
 * share a device, and so a process.
 */
export async function race<Name extends string>(
  calls: Record<Name, () => unknown>,
  { rounds }: Timing,
): Promise<Record<Name, number>> {
  const turns: Figures[] = [];
  for (let round = 0; round <= rounds; round++) {
    const turn: Figures = {};
    for (const name in calls)
      turn[name] = await timePasses(
        each([name], () => calls[name]()),
        TURN_MILLISECONDS,
      );
    turns.push(turn);
  }
  return summarize(turns.slice(1), median) as Record<Name, number>;
}
