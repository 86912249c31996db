import { type ByteSource, readRanges } from '@jpeg-restart/core/internal';
import type { TiffChunk } from '../plan/cells.js';
import type { Batch } from './batches.js';

/** How much of a file is fetched at a time, while as much again is being decoded. */
const GROUP_BYTES = 16 << 20;
/** GDAL puts a few bytes around each tile. */
const MAX_GAP_BYTES = 64;

/** Yields the batches in groups whose chunks have their bytes. It holds no thread while it waits. */
export async function* fetchInGroups(
  batches: Batch[],
  source: ByteSource,
  file: Uint8Array | undefined,
): AsyncGenerator<Batch[], void> {
  const chunksOf = (group: Batch[]): TiffChunk[] =>
    group.flatMap(({ cells }) => cells.flatMap(({ chunks }) => chunks));
  if (file) {
    for (const chunk of chunksOf(batches)) chunk.bytes = file.subarray(chunk.start, chunk.end);
    yield batches;
    return;
  }

  let next = 0;
  async function fetchGroup(): Promise<Batch[]> {
    const first = next;
    for (let size = 0; next < batches.length && size < GROUP_BYTES; next++)
      for (const { start, end } of chunksOf([batches[next]])) size += end - start;
    const group = batches.slice(first, next);
    const chunks = chunksOf(group);
    for (const [i, bytes] of (await readRanges(source, chunks, MAX_GAP_BYTES)).entries())
      chunks[i].bytes = bytes;
    return group;
  }
  for (let group = await fetchGroup(); group.length > 0;) {
    const coming = fetchGroup();
    // The caller may stop before it is waited for.
    coming.catch(() => {});
    yield group;
    for (const chunk of chunksOf(group)) chunk.bytes = undefined;
    group = await coming;
  }
}
