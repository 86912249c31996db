import type { EntryPoint } from '@jpeg-restart/core/internal';
import {
  addEntries,
  entryAt,
  findEntry,
  type Probe,
  probeReach,
  resolveProbe,
} from '@jpeg-restart/huffman/internal';
import { endOfSegment } from '@jpeg-restart/jpeg-coefficients/internal';
import { Loan, type NextTask } from '@jpeg-restart/workers/internal';
import type { DecodeSession } from '../session.js';
import type { BandTasks, DecodeLane, DecodeTask } from './band-tasks.js';
import { fromEntryRows } from './entry-rows.js';

/** Some bytes in which to look for entry points. */
interface Search {
  begin: number;
  end: number;
  /** The last entry point that was known before it, and the MCU after that one's data. */
  known: EntryPoint;
  endMcu: number;
  /** Where it truly begins, once it is to be probed again from there. */
  start?: EntryPoint;
  isTaken: boolean;
  probe?: Probe;
}

/**
 * A blind reader must fall into step with the codes and with the place in the MCU. This many average
 * MCUs leave hardly any piece of a photo to be redone.
 */
const RUN_IN_MCUS = 64;
const MIN_RUN_IN_BYTES = 256;
/** About 2 ms of skimming. */
const PIECE_BYTES = 600_000;
/** The rows that are not searched are to be this much of one lane's share of the work. */
const TAIL_SHARE = 0.92;
/** How much of the calling thread goes to copying the workers' pixels, and to the output's page faults. */
const GATHERING = { reused: 0.1, fresh: 0.5 };

/**
 * Decodes a sequential scan that has too few entry points, by finding more.
 *
 * Lanes skim pieces of it blindly, which takes a third of the time that decoding them does. A probe
 * is right if it began exactly where its predecessor ended; if not, it is run again from there. Its
 * checkpoints then become entry points, and are used like any others. The end of the scan is one
 * lane's work, and so needs none.
 */
export function speculatively(tasks: BandTasks, team: { size: number }): NextTask<DecodeSession> {
  const { decoding } = tasks;
  const { input, plan, layout, stats } = decoding;
  const { frame, scans, window } = plan;
  const [scan] = scans;
  const mcuBytes = (scan.dataEnd - scan.dataStart) / scan.mcuCount;
  const runIn = Math.max(MIN_RUN_IN_BYTES, Math.ceil(RUN_IN_MCUS * mcuBytes));
  const readers = team.size - (tasks.isShared ? 0 : GATHERING[layout.into ? 'reused' : 'fresh']);
  const counts = { pieces: 0, redone: 0 };
  stats.entryPoints = 'speculation';
  stats.speculation = counts;
  /** The searches that have not given their entry points, in order, and where the first truly begins. */
  const searches: Search[] = [];
  let start: EntryPoint | undefined;

  /** The byte up to which to search, from this entry point on, for the rest to be one lane's work. */
  function goalFrom({ mcu, byteOffset }: EntryPoint): number {
    const endMcu = window.endRow * frame.mcusPerRow;
    const windowMcus = endMcu - window.firstRow * frame.mcusPerRow;
    const bytesEach = (scan.dataEnd - byteOffset) / (scan.mcuCount - mcu);
    // About half of the work goes by the bytes, and half by the pixels.
    const fairMcus = (2 * windowMcus) / (1 + bytesEach / mcuBytes) / readers;
    if (endMcu - mcu <= Math.max(fairMcus, frame.mcusPerRow)) return byteOffset;
    return byteOffset + Math.ceil((endMcu - TAIL_SHARE * fairMcus - mcu) * bytesEach);
  }

  /** Cuts the gaps between the known entry points into searches, from this one on. */
  function searchFrom(entry: EntryPoint): void {
    const [index] = input.indexes;
    const goal = goalFrom(entry);
    const count = team.size * Math.ceil((goal - entry.byteOffset) / PIECE_BYTES / team.size);
    const pieceBytes = (goal - entry.byteOffset) / count;
    for (let place = findEntry(index, entry.mcu); index.byteOffsets[place] < goal; place++) {
      const known = entryAt(index, place);
      const segmentEnd = scan.restartInterval ? endOfSegment(scan, known.mcu + 1) : Infinity;
      const endMcu = Math.min(segmentEnd, index.mcus[place + 1] ?? scan.mcuCount);
      const bytes = Math.min(goal, index.byteOffsets[place + 1] ?? scan.dataEnd) - known.byteOffset;
      const pieces =
        endMcu - known.mcu > frame.mcusPerRow
          ? Math.min(bytes, Math.ceil(bytes / pieceBytes - 0.01))
          : 0;
      const cut = (i: number): number => known.byteOffset + Math.round((i * bytes) / pieces);
      for (let i = 0; i < pieces; i++)
        searches.push({ begin: cut(i), end: cut(i + 1), known, endMcu, isTaken: false });
      counts.pieces += pieces;
    }
  }

  /** Turns the first searches' probes into entry points, as far as each follows from the one before. */
  function resolve(): void {
    for (let [search] = searches; search?.probe; [search] = searches) {
      const { probe, known, endMcu } = search;
      if (search.begin === known.byteOffset) start = known;
      const found = start ? resolveProbe(probe, start) : [];
      if (!found && !search.start) {
        Object.assign(search, { start, isTaken: false, probe: undefined });
        counts.redone++;
        return;
      }
      const entries = found?.filter(({ mcu }) => mcu < endMcu) ?? [];
      input.indexes = [addEntries(input.indexes[0], entries)];
      // After damage, nothing more is found until the next entry point that was known.
      start = probe.isWhole && entries.length === found?.length ? entries.at(-1) : undefined;
      searches.shift();
      if (start && searches.length === 0) searchFrom(start);
    }
  }

  function probe(lane: DecodeLane, search: Search): DecodeTask {
    const { begin, end, known } = search;
    const blind = { byteOffset: begin - runIn, bitOffset: 0 };
    const from = search.start ?? (blind.byteOffset > known.byteOffset ? blind : known);
    const reach = Math.min(scan.dataEnd, Math.max(end, from.byteOffset) + probeReach(scan));
    const loan = new Loan();
    const [chunk] = tasks.read(lane, [{ start: from.byteOffset, end: reach }], loan);
    search.isTaken = true;
    return {
      method: 'probe',
      input: { from, begin, end, chunk },
      loan,
      done(result): void {
        search.probe = result;
        resolve();
      },
    };
  }

  const [index] = input.indexes;
  searchFrom(entryAt(index, findEntry(index, decoding.startRow * frame.mcusPerRow)));
  const nextBand = fromEntryRows(tasks, team, () => searches.length > 0);
  return (lane) => {
    const search = searches.find(({ isTaken }) => !isTaken);
    return search ? probe(lane, search) : nextBand(lane);
  };
}
