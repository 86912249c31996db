import { type ByteSource, firstWhere, mergeRanges, readRanges } from '@jpeg-restart/core';
import type { Decoding } from '../decoding.js';
import { locateRows } from '../plan/rows.js';

/** A region has a range for each MCU row. Fetching this much between two costs less than a read. */
const MAX_GAP_BYTES = 4096;

/**
 * Fetches what a decode needs before it takes any thread, so that a slow source holds up no other
 * call. Returns a source that serves those bytes. Nothing from `readableEnd` on is fetched.
 */
export async function prefetch(
  { input, plan, startRow }: Decoding,
  source: ByteSource,
  readableEnd: number,
): Promise<ByteSource> {
  const ranges = input.indexes.flatMap(
    (index, scan) => locateRows(plan, scan, index, startRow, plan.window.endRow).ranges,
  );
  const spans = mergeRanges(ranges, MAX_GAP_BYTES);
  const readable = spans.map(({ start, end }) => ({ start, end: Math.min(end, readableEnd) }));
  const fetched = await readRanges(source, readable, 0);
  return {
    size: source.size,
    async read(offset: number, length: number): Promise<Uint8Array> {
      const place = firstWhere(spans.length, (each) => spans[each].end >= offset + length);
      const start = spans[place]?.start ?? Infinity;
      if (start > offset) return source.read(offset, length);
      return fetched[place].subarray(offset - start, offset - start + length);
    },
  };
}
