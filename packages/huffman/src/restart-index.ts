import {
  addWarning,
  type Scan,
  type ScanIndex,
  type Warning,
  type WarningCode,
  warningAt,
} from '@jpeg-restart/core/internal';
import { createIndex, sliceIndex } from './scan-index.js';

/** How many segments a scan is made of. */
export function segmentCount({ mcuCount, restartInterval }: Scan): number {
  return restartInterval > 0 ? Math.ceil(mcuCount / restartInterval) : 1;
}

/**
 * Indexes a scan by its restart markers, given each one's offset and number. A segment whose
 * marker is lost gets no entry point.
 */
export function indexRestarts(
  scan: Scan,
  { offsets, numbers }: { offsets: ArrayLike<number>; numbers: ArrayLike<number> },
  warnings: Warning[],
): ScanIndex {
  const segments = segmentCount(scan);
  const index = createIndex(Math.min(segments, offsets.length + 1));
  index.byteOffsets[0] = scan.dataStart;
  const warn = (code: WarningCode, cause: string, marker: number): void =>
    addWarning(warnings, warningAt(code, cause, offsets[marker]));

  /** The entry points that follow lost segments. */
  const gaps: number[] = [];
  let entries = 1;
  let segment = 1;
  for (let marker = 0; marker < offsets.length; marker++) {
    const expected = (segment - 1) & 7;
    if (segment >= segments) {
      warn('stray-marker', 'a restart marker stands after the last segment', marker);
      if (scan.dataEnd - offsets[marker] > 2 * (offsets.length - marker)) {
        warn('unread-bytes', 'data follows the last segment, which is a sign of damage', marker);
      }
      break;
    }
    if (numbers[marker] !== expected) {
      warn('marker-number', 'a restart marker has the wrong number', marker);
      const deficit = segments - segment - (offsets.length - marker);
      const lost = lostSegments(numbers[marker], numbers[marker + 1], expected, deficit);
      if (lost < 0 || segment + lost >= segments) continue;
      if (lost > 0) gaps.push(entries);
      segment += lost;
    }
    index.byteOffsets[entries] = offsets[marker] + 2;
    index.mcus[entries++] = segment++ * scan.restartInterval;
  }
  const found = entries < index.mcus.length ? sliceIndex(index, 0, entries) : index;
  const unexplained = segments - segment;
  return unexplained < 8 ? found : placeLostCycles(scan, found, gaps, unexplained, warnings);
}

/**
 * Markers count to eight, so a gap may hide any multiple of eight more segments than they show. If
 * the last marker fits the scan's end, those after the last gap are counted back from there. Entry
 * points whose place stays in doubt are dropped, since their pixels would be shown in the wrong place.
 */
function placeLostCycles(
  scan: Scan,
  index: ScanIndex,
  gaps: number[],
  unexplained: number,
  warnings: Warning[],
): ScanIndex {
  const { byteOffsets, mcus } = index;
  const lengthOf = (entry: number): number =>
    entry < 0 || entry >= mcus.length
      ? 0
      : (byteOffsets[entry + 1] ?? scan.dataEnd) - byteOffsets[entry];
  /** Whether the data before an entry point is long enough to have held so many segments. */
  const couldHide = (entry: number, count: number): boolean =>
    lengthOf(entry - 1) > Math.max(3, count / 4) * Math.max(lengthOf(entry - 2), lengthOf(entry));

  if (scan.isCutOff || unexplained % 8 !== 0) {
    const doubtful = gaps.find((entry) => couldHide(entry, 8));
    return doubtful === undefined ? index : sliceIndex(index, 0, doubtful);
  }
  const first = gaps[0] ?? mcus.findIndex((_, entry) => couldHide(entry, unexplained));
  if (first < 0) return index;
  const last = gaps.at(-1) ?? first;
  const cause = 'restart markers are missing';
  addWarning(warnings, warningAt('marker-number', cause, byteOffsets[first] - 2));
  for (let entry = last; entry < mcus.length; entry++)
    mcus[entry] += unexplained * scan.restartInterval;
  // The entry points of restart markers have no other fields.
  mcus.copyWithin(first, last);
  byteOffsets.copyWithin(first, last);
  return sliceIndex(index, 0, mcus.length - (last - first));
}

/**
 * Judges a marker with the wrong number: how many segments were lost before it, or -1 to ignore
 * it. `deficit` is how many fewer markers are left than segments.
 */
function lostSegments(
  number: number,
  next: number | undefined,
  expected: number,
  deficit: number,
): number {
  const ahead = (number - expected) & 7;
  const isConfirmed = next === ((number + 1) & 7);
  if (deficit === 0) return 0;
  if (deficit >= ahead && isConfirmed) return ahead;
  if (next === expected) return -1;
  if (next === ((expected + 1) & 7)) return 0;
  // With no better evidence, as libjpeg does.
  if (ahead <= 2) return ahead;
  return ahead >= 6 ? -1 : 0;
}
