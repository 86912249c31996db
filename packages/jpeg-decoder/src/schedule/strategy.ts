import { decodingKernels, reserveMemory } from '@jpeg-restart/dct/internal';
import type { Chunk } from '@jpeg-restart/huffman/internal';
import { scanGroups } from '@jpeg-restart/jpeg-coefficients/internal';
import {
  defineProgram,
  type NextTask,
  runJob,
  runNextTurn,
  runSoon,
  type Team,
  threadsFor,
} from '@jpeg-restart/workers/internal';
import type { Decoding } from '../decoding.js';
import type { Decoded, DecodeOptions } from '../options.js';
import { DecodeSession, type Setup } from '../session.js';
import source from '../worker.js?inline';
import { BandTasks } from './band-tasks.js';
import { estimateMilliseconds, TASK_MILLISECONDS } from './cost.js';
import { fromEntryRows } from './entry-rows.js';
import { byScanGroups } from './scan-groups.js';
import { speculatively } from './speculation.js';

type Strategy = (
  tasks: BandTasks,
  team: Pick<Team<DecodeSession>, 'size' | 'lanes'>,
) => NextTask<DecodeSession>;

const program = /* @__PURE__ */ defineProgram({
  source,
  createSession: (setup: Setup) => new DecodeSession(setup),
});

/** Less work than this does not repay waking a thread. */
const MILLISECONDS_PER_THREAD = { shared: 1, copied: 2, speculating: 3.5 };
/** A pipeline cannot take in a worker that starts late, so a long one waits for its workers. */
const WORTH_WAITING_MILLISECONDS = 80;
/** One task cannot be aborted. */
const MAX_WHOLE_MILLISECONDS = 60;

/**
 * Runs a decode on as many threads as it can use and the pool can spare. `chunks` are the parts of the
 * file that it needs, in order.
 */
export async function runDecoding(
  decoding: Decoding,
  chunks: Chunk[],
): Promise<Decoded<DecodeOptions>> {
  const { input, plan, layout, settings, clock } = decoding;
  const { threads, signal } = settings;
  const { bytes } = input;
  const tasks = new BandTasks(decoding, chunks);
  const milliseconds = estimateMilliseconds(decoding);
  const isBlind = input.entryPoints === 'none' && plan.scans.length === 1;
  const way = tasks.isShared ? 'shared' : isBlind ? 'speculating' : 'copied';
  const wanted = threadsFor(threads, milliseconds, MILLISECONDS_PER_THREAD[way]);
  if (bytes && wanted === 1 && milliseconds <= TASK_MILLISECONDS) {
    return runSoon(() => {
      signal?.throwIfAborted();
      clock.resume();
      return decoding.runHere(bytes);
    });
  }

  const { strategy, useful } = chooseStrategy(decoding, wanted);
  const isWhole = !layout.into && milliseconds < MAX_WHOLE_MILLISECONDS;
  reserveMemory();
  clock.lap('plan');
  decoding.stats.threads = await runJob(program, {
    useful,
    threads,
    signal,
    clock,
    waitForWorkers: strategy === byScanGroups && milliseconds > WORTH_WAITING_MILLISECONDS,
    setup: (isLocal) => ({
      plan,
      module: decodingKernels(),
      canvases: isLocal || tasks.isShared ? decoding.output.canvases : undefined,
    }),
    plan(team): NextTask<DecodeSession> {
      const [lane] = team.lanes;
      if (team.size > 1) return strategy(tasks, team);
      if (lane.isLocal || !isWhole) return fromEntryRows(tasks, team);
      const only = [tasks.whole(lane)];
      return () => only.pop();
    },
  }).finally(() => tasks.close());
  for (const step of decoding.finishingSteps()) await runNextTurn(step);
  return decoding.result();
}

/** Goes by the longest run of rows that only one thread can read. */
function chooseStrategy(
  decoding: Decoding,
  threads: number,
): { strategy: Strategy; useful: number } {
  const { frame, scans, window } = decoding.plan;
  const rows = window.endRow - decoding.startRow;
  let runs = 0;
  let longest = 0;
  for (let row = decoding.startRow, first = row; row < window.endRow && threads > 1;) {
    if (++row < window.endRow && !decoding.isEntryRow(row)) continue;
    longest = Math.max(longest, row - first);
    first = row;
    runs++;
  }
  const canSpeculate =
    frame.process === 'sequential' &&
    frame.coding === 'huffman' &&
    scans[0].components.length === frame.components.length;
  if (canSpeculate && longest > Math.max(2, (0.6 * rows) / threads)) {
    return { strategy: speculatively, useful: Math.min(threads, rows) };
  }
  if (longest > Math.max(2, 0.7 * rows)) {
    return {
      strategy: byScanGroups,
      useful: Math.min(threads, scanGroups(frame, scans).length + 1),
    };
  }
  return { strategy: fromEntryRows, useful: Math.max(1, Math.min(threads, runs)) };
}
