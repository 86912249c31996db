import type { ByteRange, Frame, Scan, ScanIndex } from '@jpeg-restart/core/internal';
import {
  findEntry,
  indexRestarts,
  type ScanData,
  sliceIndex,
} from '@jpeg-restart/huffman/internal';
import type { Jpeg } from '@jpeg-restart/jpeg-syntax/internal';

/** A rectangle of a frame's MCUs. */
export interface McuWindow {
  firstRow: number;
  endRow: number;
  firstColumn: number;
  endColumn: number;
}

/** Indexes each scan by its restart markers. What is odd about them goes to `jpeg.warnings`. */
export function indexScans({ scans, restartMarkers, warnings }: Jpeg): ScanIndex[] {
  return scans.map((scan, place) => indexRestarts(scan, restartMarkers[place], warnings));
}

/** All of each scan of a file that is in memory. */
export function wholeScans(bytes: Uint8Array, indexes: readonly ScanIndex[]): ScanData[] {
  const chunks = [{ origin: 0, bytes }];
  return indexes.map((index) => ({ index, chunks }));
}

/** The scan's first MCU in an MCU row of the frame, or its count for the row after the last. */
export function firstMcuOfRow(scan: Scan, row: number): number {
  return Math.min(scan.mcuCount, row * scan.linesPerRow * scan.mcusPerLine);
}

/** The frame's MCU row that holds one of the scan's MCUs. */
export function rowOfMcu(scan: Scan, mcu: number): number {
  return Math.floor(mcu / (scan.linesPerRow * scan.mcusPerLine));
}

/**
 * Where a line of the scan meets a column of the frame's MCUs. Only sequential scans can skip
 * blocks: the others need those before, and are read in whole lines.
 */
export function columnsOfScan(
  frame: Frame,
  scan: Scan,
  firstColumn: number,
  endColumn: number,
): [first: number, end: number] {
  if (frame.process !== 'sequential') return [0, scan.mcusPerLine];
  const { components, mcusPerLine } = scan;
  const across = components.length > 1 ? 1 : frame.components[components[0].index].horizontalFactor;
  return [Math.min(mcusPerLine, firstColumn * across), Math.min(mcusPerLine, endColumn * across)];
}

/**
 * Whether reading can begin at this MCU row: every scan has an entry point at its start or, in a
 * sequential frame, less than a row before it.
 */
export function isEntryRow(
  frame: Frame,
  scans: readonly Scan[],
  indexes: readonly ScanIndex[],
  row: number,
): boolean {
  return scans.every((scan, place) => {
    const mcu = firstMcuOfRow(scan, row);
    const skipped = mcu - indexes[place].mcus[findEntry(indexes[place], mcu)];
    return skipped < (frame.process === 'sequential' ? scan.mcusPerLine * scan.linesPerRow : 1);
  });
}

/** The first MCU at or after `mcu` that follows a restart marker. Without markers it is `mcu`. */
export function endOfSegment({ restartInterval, mcuCount }: Scan, mcu: number): number {
  const interval = restartInterval || 1;
  return Math.min(mcuCount, Math.ceil(mcu / interval) * interval);
}

/** The entry points and bytes that it takes to read a window of one scan. */
export function locateWindow(
  frame: Frame,
  scan: Scan,
  index: ScanIndex,
  { firstRow, endRow, firstColumn, endColumn }: McuWindow,
): { index: ScanIndex; ranges: ByteRange[] } {
  const [first, end] = columnsOfScan(frame, scan, firstColumn, endColumn);
  const firstMcu = firstMcuOfRow(scan, firstRow);
  const endMcu = firstMcuOfRow(scan, endRow);
  const ranges: ByteRange[] = [];
  let next = 0;
  const cover = (from: number, to: number): void => {
    const start = index.byteOffsets[findEntry(index, from)];
    next = findEntry(index, to - 1) + 1;
    // The next entry point may be in the middle of a byte, which may be stuffed.
    const stop = Math.min(scan.dataEnd, (index.byteOffsets[next] ?? Infinity) + 2);
    const last = ranges.at(-1);
    if (last && start <= last.end) last.end = stop;
    else ranges.push({ start, end: stop });
  };
  for (let line = firstMcu; line < endMcu; line += scan.mcusPerLine) {
    cover(line + first, line + end);
    // The end of the segment is read too, unless the next line goes on in it.
    const segmentEnd = endOfSegment(scan, line + end);
    const below = line + scan.mcusPerLine;
    if (below >= endMcu || segmentEnd <= below + first) cover(segmentEnd - 1, segmentEnd);
  }
  return { index: sliceIndex(index, findEntry(index, firstMcu + first), next + 1), ranges };
}
