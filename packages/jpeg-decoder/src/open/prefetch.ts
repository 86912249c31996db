import type { ByteSource } from '@jpeg-restart/core';
import type { Decoding } from '../decoding.js';
import { locateRows } from '../plan/rows.js';

/**
 * Fetches what a decode needs before it takes any thread, so that a slow source holds up no other
 * call. Returns a source that serves those bytes. Nothing from `readableEnd` on is fetched.
 */
export async function prefetch(
  { input, plan, startRow }: Decoding,
  source: ByteSource,
  readableEnd: number,
): Promise<ByteSource> {
  const chunks = await Promise.all(
    input.indexes
      .flatMap((index, scan) => locateRows(plan, scan, index, startRow, plan.window.endRow).ranges)
      .map(async ({ start, end }) => ({
        start,
        end,
        bytes: await source.read(start, Math.min(end, readableEnd) - start),
      })),
  );
  return {
    size: source.size,
    async read(offset: number, length: number): Promise<Uint8Array> {
      const chunk = chunks.find(({ start, end }) => start <= offset && offset + length <= end);
      if (!chunk) return source.read(offset, length);
      return chunk.bytes.subarray(offset - chunk.start, offset - chunk.start + length);
    },
  };
}
