import { isShared } from '@jpeg-restart/core';
import { scanGroups } from '@jpeg-restart/jpeg-coefficients';
import {
  inSharedScratch,
  type Program,
  runNextTurn,
  runSoon,
  threadBudget,
  withTeam,
} from '@jpeg-restart/workers';
import type { Decoding } from '../decoding.js';
import type { Decoded, DecodeOptions } from '../options.js';
import { createOutput } from '../output-memory.js';
import { DecodeSession } from '../session.js';
import source from '../worker.js?inline';
import { Coordinator } from './coordinator.js';
import { estimateMilliseconds, TASK_MILLISECONDS } from './cost.js';
import { decodeFromEntryRows } from './entry-rows.js';
import { decodeByScanGroups } from './scan-groups.js';
import { decodeSpeculatively } from './speculation.js';
import { decodeWhole } from './whole.js';

const program: Program<DecodeSession> = { source, createSession: () => new DecodeSession() };

/** Less work than this does not repay waking a thread. */
const MILLISECONDS_PER_THREAD = { shared: 1, copied: 2, speculating: 3.5 };
/** A pipeline cannot take in a worker that starts late, so a long one waits for its workers. */
const WORTH_WAITING_MILLISECONDS = 80;

/** One task cannot be aborted. */
const MAX_WHOLE_MILLISECONDS = 60;

/** Runs a decode on as many threads as it can use and the pool can spare. */
export async function runDecoding(decoding: Decoding): Promise<Decoded<DecodeOptions>> {
  const { threads = 'auto', signal } = decoding.settings;
  const { bytes } = decoding.input;
  const milliseconds = estimateMilliseconds(decoding);
  const { into } = decoding.layout;
  const isBlind = decoding.input.entryPoints === 'none' && decoding.plan.scans.length === 1;
  const way = into && isShared(into.buffer) ? 'shared' : isBlind ? 'speculating' : 'copied';
  const wanted =
    threads === 'auto'
      ? Math.min(threadBudget(), Math.floor(milliseconds / MILLISECONDS_PER_THREAD[way]))
      : threads;
  if (bytes && wanted <= 1 && milliseconds <= TASK_MILLISECONDS) {
    return runSoon(() => {
      signal?.throwIfAborted();
      decoding.clock.resume();
      return decoding.runHere(bytes);
    });
  }

  const { strategy, useful } = chooseStrategy(decoding, Math.max(1, wanted));
  const waitForWorkers =
    strategy === decodeByScanGroups && milliseconds > WORTH_WAITING_MILLISECONDS;
  decoding.clock.lap('plan');
  await withTeam(program, { useful, threads, signal, waitForWorkers }, async (team) => {
    const { layout, clock } = decoding;
    const [lane] = team.lanes;
    const use = (bytes: Uint8Array | undefined): void =>
      bytes && decoding.adopt(createOutput({ ...layout, into: bytes }));
    const work = async (scratch?: Uint8Array): Promise<void> => {
      use(scratch);
      const coordinator = new Coordinator(decoding);
      const isWhole = !lane.isLocal && !into && milliseconds < MAX_WHOLE_MILLISECONDS;
      const alone = isWhole ? decodeWhole : decodeFromEntryRows;
      await (team.size > 1 ? strategy : alone)(coordinator, team);
      coordinator.close();
    };
    if (team.size === 1 || into || layout.ownRegions.some(Boolean)) return work();
    use(await inSharedScratch(layout.byteLength, clock, work));
  });
  for (const step of decoding.finishingSteps()) await runNextTurn(step);
  return decoding.result();
}

/** Goes by the longest run of rows that only one thread can read. */
function chooseStrategy(
  decoding: Decoding,
  threads: number,
): { strategy: typeof decodeFromEntryRows; useful: number } {
  const { frame, scans, window } = decoding.plan;
  const rows = window.endRow - decoding.startRow;
  let runs = 0;
  let longest = 0;
  for (let row = decoding.startRow, first = row; row < window.endRow && threads > 1; ) {
    if (++row < window.endRow && !decoding.isEntryRow(row)) continue;
    longest = Math.max(longest, row - first);
    first = row;
    runs++;
  }
  // Pieces are not read on to the end of their segment, as a region of a file with markers must be.
  const isCut =
    window.endRow - window.firstRow < frame.mcuRows ||
    window.endColumn - window.firstColumn < frame.mcusPerRow;
  const canSpeculate =
    !(isCut && scans[0].restartInterval > 0) &&
    frame.process === 'sequential' &&
    frame.coding === 'huffman' &&
    scans[0].components.length === frame.components.length;
  if (canSpeculate && longest > Math.max(2, (0.6 * rows) / threads)) {
    return { strategy: decodeSpeculatively, useful: Math.min(threads, rows) };
  }
  if (longest > Math.max(2, 0.7 * rows)) {
    return {
      strategy: decodeByScanGroups,
      useful: Math.min(threads, scanGroups(frame, scans).length + 1),
    };
  }
  return { strategy: decodeFromEntryRows, useful: Math.max(1, Math.min(threads, runs)) };
}
