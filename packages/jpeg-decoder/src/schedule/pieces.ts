import type { EntryPoint, Scan, ScanIndex } from '@jpeg-restart/core';
import { entryAt, findEntry, probeReach } from '@jpeg-restart/huffman';
import { endOfSegment } from '@jpeg-restart/jpeg-coefficients';

/** A stretch of bytes to probe, in one of a scan's segments. */
export interface Cut {
  begin: number;
  end: number;
  /** Where a blind decoder starts, to have fallen into step by `begin`. */
  runInStart: number;
  segment: Segment;
  isLast: boolean;
}

export interface Segment {
  start: EntryPoint;
  /** The MCU after its last. */
  endMcu: number;
  /** The MCU of the next entry point: later than `endMcu` if segments were lost in between. */
  nextMcu: number;
}

/**
 * A blind decoder must fall into step with the codes and with the place in the MCU. This many
 * average MCUs cost about 3 % of a piece, and leave hardly any piece of a photo to be redone.
 */
const RUN_IN_MCUS = 64;
const MIN_RUN_IN_BYTES = 256;

/**
 * Cuts the segments from `firstMcu` to `endMcu` into pieces of about `pieceMcus`, by their bytes.
 * The last `halved` are cut in two again, so that the lanes finish together.
 */
export function cutPieces(
  scan: Scan,
  index: ScanIndex,
  firstMcu: number,
  endMcu: number,
  pieceMcus: number,
  halved: number,
): Cut[] {
  const cuts: Cut[] = [];
  for (let entry = findEntry(index, firstMcu); index.mcus[entry] < endMcu; entry++) {
    const start = entryAt(index, entry);
    const nextMcu = index.mcus[entry + 1] ?? scan.mcuCount;
    const segment = {
      start,
      endMcu: Math.min(
        nextMcu,
        scan.restartInterval ? endOfSegment(scan, start.mcu + 1) : Infinity,
      ),
      nextMcu,
    };
    const mcus = segment.endMcu - start.mcu;
    const bytes = (index.byteOffsets[entry + 1] ?? scan.dataEnd + 2) - 2 - start.byteOffset;
    const runIn = Math.max(MIN_RUN_IN_BYTES, Math.ceil((RUN_IN_MCUS * bytes) / mcus));
    // The last MCUs are left to a reader that knows where the segment ends, and checks that.
    const probed = bytes - Math.min(probeReach(scan) / 4, Math.ceil(bytes / 16));
    const count = Math.max(1, Math.min(probed, Math.round(mcus / pieceMcus)));
    const extra = nextMcu >= endMcu ? Math.min(halved, count - 1, (probed >> 1) - count) : 0;
    const total = count + Math.max(0, extra);
    const cut = (i: number): number =>
      start.byteOffset + Math.round((Math.min(i, count - (total - i) / 2) * probed) / count);
    for (let i = 0; i < total; i++) {
      const runInStart = Math.max(start.byteOffset, cut(i) - runIn);
      cuts.push({ begin: cut(i), end: cut(i + 1), runInStart, segment, isLast: i + 1 === total });
    }
  }
  return cuts;
}
