import { type ByteSource, formatOf, type Stats } from '@jpeg-restart/core/internal';
import { openImage } from '@jpeg-restart/open-image';
import { formatBytes } from '../page/elements.js';
import type { Level, Picture } from './picture.js';

/** An image that the registry decodes, whole. */
export async function openOtherPicture(
  source: ByteSource,
  head: Uint8Array,
  name: string,
  signal: AbortSignal,
): Promise<Picture> {
  const found: Stats[] = [];
  const image = await openImage(source, { name, signal, onStats: (stats) => found.push(stats) });
  const { width, height, data } = image;
  const level: Level = {
    width,
    height,
    shrink: 1,
    rowStep: 1,
    async read({ region, onStats }) {
      for (const { stages, ...stats } of found.splice(0))
        onStats({ ...stats, stages: { browser: stages.total } });
      const rowBytes = 4 * region.width;
      const part = new Uint8ClampedArray(rowBytes * region.height);
      for (let y = 0; y < region.height; y++) {
        const start = 4 * ((region.y + y) * width + region.x);
        part.set(data.subarray(start, start + rowBytes), y * rowBytes);
      }
      return { ...image, width: region.width, height: region.height, data: part };
    },
  };
  return {
    width,
    height,
    facts: [
      ['Format', `${formatOf(head) ?? 'unknown'}, decoded by the browser`],
      ['Size', `${width} × ${height}, ${formatBytes(source.size)}`],
    ],
    levels: () => [level],
  };
}
