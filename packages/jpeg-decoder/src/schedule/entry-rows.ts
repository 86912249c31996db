import type { Band } from '@jpeg-restart/core/internal';
import { Loan, type NextTask } from '@jpeg-restart/workers/internal';
import type { DecodeSession } from '../session.js';
import { type BandTasks, type DecodeLane, splitRows } from './band-tasks.js';
import { LONG_TASK_MILLISECONDS, rowsPerTask } from './cost.js';

/**
 * Decodes from the entry points. Each lane takes the next run of rows that begins at one, and works
 * through it band by band. A file without any is one run, on one lane. While `isSearching`, more
 * entry points are to come, and the rows after the last one wait.
 */
export function fromEntryRows(
  tasks: BandTasks,
  { size: lanes }: { size: number },
  isSearching: () => boolean = () => false,
): NextTask<DecodeSession> {
  const { decoding } = tasks;
  const size = rowsPerTask(decoding, lanes, tasks.isShared ? LONG_TASK_MILLISECONDS : undefined);
  const least = rowsPerTask(decoding, lanes) / 3;
  /** The bands that each lane has left of its run. */
  const runs = new Map<DecodeLane, Band[]>();
  /** The rows that no lane has taken. */
  let [next, end] = [decoding.startRow, decoding.plan.window.endRow];

  function takeRun({ isLocal }: DecodeLane): Band | undefined {
    let last = end - 1;
    while (last > next && !decoding.isEntryRow(last)) last--;
    const limit = isSearching() ? last : end;
    // Runs get shorter towards the end, so that the lanes finish together.
    const fair = lanes > 1 ? Math.max(least, (end - next) / (3 * lanes)) : size;
    const isLastLong = limit === end && last > next && end - last > fair && lanes > 1;
    // For the same reason, a long one at the end goes first, and not to a thread that gathers too.
    if (isLastLong && (!isLocal || tasks.isShared)) {
      end = last;
      return { firstRow: last, endRow: limit };
    }
    if (next >= limit) return undefined;
    const firstRow = next;
    next = Math.min(limit, next + Math.ceil(Math.min(size, fair)));
    while (next < limit && !decoding.isEntryRow(next)) next++;
    return { firstRow, endRow: next };
  }

  return (lane) => {
    const loan = new Loan();
    const following = runs.get(lane)?.shift();
    if (following && decoding.wants(following.firstRow)) return tasks.band(lane, following, loan);
    const run = takeRun(lane);
    if (!run || !decoding.wants(run.firstRow)) return undefined;
    const [first, ...rest] = splitRows(run, size);
    runs.set(lane, rest);
    return tasks.band(
      lane,
      { ...first, ...tasks.load(lane, run, rest[0] ? undefined : loan) },
      loan,
    );
  };
}
