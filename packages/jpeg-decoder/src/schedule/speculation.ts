import type { EntryPoint } from '@jpeg-restart/core';
import {
  addEntries,
  type Piece,
  type Probe,
  probeReach,
  resolveProbe,
} from '@jpeg-restart/huffman';
import { locateWindow } from '@jpeg-restart/jpeg-coefficients';
import type { Team } from '@jpeg-restart/workers';
import type { Band } from '../render/band-renderer.js';
import type { KeptMcus } from '../render/kept-blocks.js';
import type { DecodeSession } from '../session.js';
import { type Coordinator, type DecodeLane, splitRows } from './coordinator.js';
import { rowsPerTask } from './cost.js';
import { type Cut, cutPieces } from './pieces.js';

/** A piece's last row is finished by its own lane and so decoded twice, by half on average. */
const LEAST_PIECE_ROWS = 16;
const MAX_KEPT_BLOCKS = 65_536;
/** The pieces that a lane has in hand. It works on one while the other waits for its predecessor. */
const SLOTS = 2;

/** Rows that begin at or just after a true entry point. */
interface Stretch extends Band {
  entry: EntryPoint;
  /** The next entry point after `entry`, if one is known. */
  next: EntryPoint | undefined;
}

/**
 * Decodes a sequential scan that has too few entry points, by finding more.
 *
 * Lanes probe pieces blindly and keep the coefficients. A probe is right if it began exactly where
 * its predecessor ended; if not, it is run again from there. Either way the piece's place and DC are
 * then known, and the same lane makes pixels of what it kept. Whatever else happens (a piece too
 * large to keep, damage, the end of a segment) leaves ordinary bands that begin at true entry points.
 */
export function decodeSpeculatively(
  coordinator: Coordinator,
  team: Team<DecodeSession>,
): Promise<void> {
  const { decoding } = coordinator;
  const { frame, scans, window } = decoding.plan;
  const [scan] = scans;
  const [index] = decoding.input.indexes;
  const { mcusPerRow } = frame;
  const rowAfter = (mcu: number): number => Math.ceil(mcu / mcusPerRow);

  const taskRows = rowsPerTask(decoding, team.size);
  const fairRows = (window.endRow - decoding.startRow) / (2 * team.size);
  const mostMcus = Math.floor(MAX_KEPT_BLOCKS / scan.mcuComponents.length);
  const pieceMcus = Math.min(
    Math.min(Math.max(taskRows, LEAST_PIECE_ROWS), fairRows) * mcusPerRow,
    mostMcus / 1.5,
  );
  const keptMcus = Math.min(mostMcus, Math.ceil(2 * pieceMcus));
  const cuts = cutPieces(
    scan,
    index,
    window.firstRow * mcusPerRow,
    window.endRow * mcusPerRow,
    pieceMcus,
    team.size,
  );
  const rowBytes = (scan.dataEnd - scan.dataStart) / frame.mcuRows;
  const counts = { pieces: 0, redone: 0 };
  decoding.stats.entryPoints = 'speculation';
  decoding.stats.speculation = counts;

  let taken = 0;
  /** Where the piece after the last one taken truly begins; undefined if it is not needed. */
  let nextStart: Promise<EntryPoint | undefined> = Promise.resolve(undefined);
  /** Segments in which no further piece is of use. */
  const abandoned = new Set<Cut['segment']>();
  /** Stretches without kept coefficients, for any lane. */
  const spare: Stretch[] = [];

  async function probe(
    lane: DecodeLane,
    slot: number,
    cut: Cut,
    from: Piece['from'],
  ): Promise<Probe> {
    const end = Math.min(scan.dataEnd, Math.max(cut.end, from.byteOffset) + probeReach(scan));
    const chunk = await coordinator.fetch(lane, { start: from.byteOffset, end });
    const piece = { from, begin: cut.begin, end: cut.end, chunk };
    const result = await lane.call('probe', {
      piece,
      slot,
      transfer: [chunk.bytes.buffer as ArrayBuffer],
    });
    coordinator.count(lane);
    decoding.clock.add(result.stages);
    return result;
  }

  /** The piece's true entry points, and whether the last of them begins the next piece. */
  async function settle(
    lane: DecodeLane,
    slot: number,
    cut: Cut,
    trueStart: Promise<EntryPoint | undefined>,
  ): Promise<[EntryPoint[], boolean]> {
    counts.pieces++;
    let result = await probe(lane, slot, cut, { byteOffset: cut.runInStart, bitOffset: 0 });
    const start = await trueStart;
    if (!start) return [[], false];
    let entries = resolveProbe(result, start);
    if (!entries) {
      counts.redone++;
      result = await probe(lane, slot, cut, start);
      entries = resolveProbe(result, start) ?? [start];
    }
    const inside = entries.filter(({ mcu }) => mcu < cut.segment.endMcu);
    return [inside, result.isWhole && !cut.isLast && inside.length === entries.length];
  }

  /** Takes the next piece, hands its end on, and returns the stretch that this lane has kept. */
  async function takePiece(lane: DecodeLane, slot: number): Promise<Stretch | undefined> {
    const cut = cuts[taken++];
    const { segment } = cut;
    const previous = nextStart;
    const trueStart =
      cut.begin === segment.start.byteOffset ? Promise.resolve(segment.start) : previous;
    const settled = abandoned.has(segment)
      ? undefined
      : coordinator.guard(settle(lane, slot, cut, trueStart));
    const planned = Promise.resolve(settled).then(([entries, goesOn] = [[], false]) => {
      const stretches = stretchesOf(entries, goesOn ? undefined : segment.nextMcu, slot);
      const own = stretches[0]?.kept ? stretches.shift() : undefined;
      spare.push(...stretches);
      const last = entries[entries.length - 1];
      const start = goesOn && coordinator.wants(rowAfter(last.mcu)) ? last : undefined;
      if (!start && entries.length > 0) abandoned.add(segment);
      return { own, start };
    });
    // Through `previous` too, so that the last of these settles only after all of them.
    nextStart = Promise.all([planned, previous]).then(([{ start }]) => start);
    return (await planned).own;
  }

  /** The rows from each entry point to the next, and from the last to `finalMcu` if that is given. */
  function stretchesOf(
    entries: EntryPoint[],
    finalMcu: number | undefined,
    slot: number,
  ): Stretch[] {
    return entries.flatMap((entry, i): Stretch[] => {
      const next: EntryPoint | undefined = entries[i + 1];
      const firstRow = Math.max(rowAfter(entry.mcu), window.firstRow);
      const endRow = Math.min(rowAfter(next?.mcu ?? finalMcu ?? 0), window.endRow);
      if (!next)
        return splitRows(firstRow, endRow, taskRows).map((rows) => ({ ...rows, entry, next }));
      if (firstRow >= endRow) return [];
      if (i > 0) return [{ firstRow, endRow, entry, next }];
      const kept: KeptMcus = {
        slot,
        firstMcu: entry.mcu,
        endMcu: next.mcu,
        predictors: entry.predictors,
      };
      return [{ firstRow, endRow, kept, entry: next, next }];
    });
  }

  async function render(lane: DecodeLane, { entry, next, ...band }: Stretch): Promise<void> {
    if (!coordinator.wants(band.firstRow)) return;
    const firstRow = Math.floor(entry.mcu / mcusPerRow);
    const rows = {
      firstRow,
      endRow: Math.max(band.endRow, firstRow + 1),
      firstColumn: 0,
      endColumn: mcusPerRow,
    };
    const { index: near, ranges } = locateWindow(frame, scan, index, rows);
    const { end } = ranges[ranges.length - 1];
    // Where the last row ends is not known yet. A generous guess saves copying the rest of the file.
    const guess = next
      ? Math.min(end, next.byteOffset + Math.ceil(4 * rowBytes) + probeReach(scan))
      : end;
    for (const limit of [guess, end]) {
      const chunk = await coordinator.fetch(lane, { start: entry.byteOffset, end: limit });
      const data = [{ index: addEntries(near, [entry]), chunks: [chunk] }];
      const hadEnough = ({ findings }: { findings: { losses: unknown[] } }): boolean =>
        limit === end || findings.losses.length === 0;
      if (await coordinator.runBand(lane, { ...band, data }, hadEnough)) return;
    }
  }

  async function work(lane: DecodeLane, slot: number): Promise<void> {
    while (
      spare.length > 0 ||
      (taken < cuts.length && coordinator.wants(rowAfter(cuts[taken].segment.start.mcu)))
    ) {
      const stretch = spare.shift() ?? (await takePiece(lane, slot));
      if (stretch) await coordinator.guard(render(lane, stretch));
      if (lane.isLocal) await coordinator.gathered();
      if (taken === cuts.length) await nextStart;
    }
  }

  return team.spread((lane) => {
    const workInSlots = (): Promise<unknown> =>
      Promise.all(Array.from({ length: SLOTS }, (_, slot) => work(lane, slot)));
    return coordinator.withSession(lane, { slots: SLOTS, mcus: keptMcus }, workInSlots);
  });
}
