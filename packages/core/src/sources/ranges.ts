import type { ByteSource } from './source.js';

/** The bytes of a file from `start` to `end`. */
export interface ByteRange {
  start: number;
  end: number;
}

/** One read that covers several ranges. `members` are their places in the list. */
export interface Span extends ByteRange {
  members: number[];
}

/** A span grows no further for the sake of a neighbour. */
const MAX_SPAN_BYTES = 16 << 20;

/** Groups the ranges that overlap, or have at most `maxGap` bytes between them. */
export function mergeRanges(ranges: readonly ByteRange[], maxGap: number): Span[] {
  const spans: Span[] = [];
  for (const member of [...ranges.keys()].sort((a, b) => ranges[a].start - ranges[b].start)) {
    const { start, end } = ranges[member];
    const last = spans.at(-1);
    const isNear = last && start <= last.end + maxGap && end - last.start <= MAX_SPAN_BYTES;
    if (last && (isNear || start < last.end)) {
      last.end = Math.max(last.end, end);
      last.members.push(member);
    } else spans.push({ start, end, members: [member] });
  }
  return spans;
}

/** Reads ranges with one read for each group of neighbours. The results may share memory. */
export async function readRanges(
  source: ByteSource,
  ranges: readonly ByteRange[],
  maxGap: number,
): Promise<Uint8Array[]> {
  const results = new Array<Uint8Array>(ranges.length);
  const read = async ({ start, end, members }: Span): Promise<void> => {
    const bytes = end > start ? await source.read(start, end - start) : new Uint8Array(0);
    for (const member of members)
      results[member] = bytes.subarray(ranges[member].start - start, ranges[member].end - start);
  };
  await inParallel(mergeRanges(ranges, maxGap), read);
  return results;
}

/** Each read may take a file descriptor or a connection. */
export const MAX_READS_AT_ONCE = 16;

/** Runs a read for each part, a few at a time, and starts no more once one has failed. */
export async function inParallel<Part>(
  parts: readonly Part[],
  read: (part: Part, place: number) => Promise<void>,
): Promise<void> {
  let next = 0;
  const drain = async (): Promise<void> => {
    try {
      while (next < parts.length) await read(parts[next], next++);
    } finally {
      next = parts.length;
    }
  };
  await Promise.all(Array.from({ length: Math.min(parts.length, MAX_READS_AT_ONCE) }, drain));
}
