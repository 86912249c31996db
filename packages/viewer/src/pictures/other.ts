import { type ByteSource, copyCanvas, formatOf, type Stats } from '@jpeg-restart/core';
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
      const bytes = new Uint8Array(4 * region.width * region.height);
      for (let y = region.y; y < region.y + region.height; y++) {
        const row = new Uint8Array(data.buffer, 4 * (y * width + region.x), 4 * region.width);
        copyCanvas(
          { region: { ...region, y, height: 1 }, pixelBytes: 4, bytes: row },
          { region, pixelBytes: 4, bytes },
        );
      }
      return {
        ...image,
        width: region.width,
        height: region.height,
        data: new Uint8ClampedArray(bytes.buffer),
      };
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
