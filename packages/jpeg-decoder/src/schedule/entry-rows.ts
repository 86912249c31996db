import { queueDepth, type Team } from '@jpeg-restart/workers';
import type { DecodeSession } from '../session.js';
import { type Coordinator, type DecodeLane, splitRows } from './coordinator.js';
import { LONG_TASK_MILLISECONDS, rowsPerTask } from './cost.js';

/**
 * Decodes from the entry points that are known. Each lane takes the next run of rows that begins
 * at one, and works through it. A file without any is one run, on one lane.
 */
export function decodeFromEntryRows(
  coordinator: Coordinator,
  team: Team<DecodeSession>,
): Promise<void> {
  const { decoding } = coordinator;
  const { endRow } = decoding.plan.window;
  const size = rowsPerTask(
    decoding,
    team.size,
    coordinator.isShared ? LONG_TASK_MILLISECONDS : undefined,
  );
  const least = rowsPerTask(decoding, team.size) / 3;
  let next = decoding.startRow;

  function takeRun(): [first: number, end: number] {
    const first = next;
    // Runs get shorter towards the end, so that the lanes finish together.
    const fair = team.size > 1 ? Math.max(least, (endRow - first) / (3 * team.size)) : size;
    next = Math.min(endRow, first + Math.ceil(Math.min(size, fair)));
    while (next < endRow && !decoding.isEntryRow(next)) next++;
    return [first, next];
  }

  async function work(lane: DecodeLane): Promise<void> {
    const running: Promise<unknown>[] = [];
    while (coordinator.wants(next)) {
      const [first, end] = takeRun();
      const loads = decoding.input.indexes.map((index, scan) =>
        coordinator.load(lane, scan, index, first, end),
      );
      const data = await coordinator.guard(Promise.all(loads));
      for (const rows of splitRows(first, end, size)) {
        if (!coordinator.wants(rows.firstRow)) break;
        running.push(
          coordinator.runBand(lane, { ...rows, data: rows.firstRow === first ? data : undefined }),
        );
        if (running.length >= queueDepth(lane)) await running.shift();
      }
      if (lane.isLocal) await coordinator.gathered();
    }
    await Promise.all(running);
  }

  return team.spread((lane) => coordinator.withSession(lane, undefined, () => work(lane)));
}
