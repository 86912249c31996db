import { type ByteSource, mergeRanges, readRanges } from '@jpeg-restart/core/internal';
import type { Chunk } from '@jpeg-restart/huffman/internal';
import type { Decoding } from '../decoding.js';
import { locateRows } from '../plan/rows.js';

/** A region has a range for each MCU row. Fetching this much between two costs less than a read. */
const MAX_GAP_BYTES = 4096;

/**
 * Fetches what a decode needs before it takes any thread, so that a slow source holds up no other
 * call. Nothing from `readableEnd` on is fetched.
 */
export async function prefetch(
  { input, plan, startRow }: Decoding,
  source: ByteSource,
  readableEnd: number,
): Promise<Chunk[]> {
  const ranges = input.indexes.flatMap(
    (index, scan) => locateRows(plan, scan, index, startRow, plan.window.endRow).ranges,
  );
  const spans = mergeRanges(ranges, MAX_GAP_BYTES);
  const readable = spans.map(({ start, end }) => ({ start, end: Math.min(end, readableEnd) }));
  const fetched = await readRanges(source, readable, 0);
  return spans.map(({ start }, place) => ({ origin: start, bytes: fetched[place] }));
}
