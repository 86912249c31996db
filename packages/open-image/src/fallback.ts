import {
  CodecError,
  formatOf,
  type Limits,
  type Raster,
  readPngResolution,
  resolveLimits,
  scaleResolution,
  unlessAborted,
} from '@jpeg-restart/core/internal';
import { FALLBACK_PRIORITY, type ImageDecoder, type OpenImageOptions } from './decoder.js';
import { fit } from './fit.js';

const PNG_WIDTH_OFFSET = 16;

/** A decoder for any file, around a function that gives the whole image as RGBA. */
export function createFallback(
  name: string,
  toRgba: (bytes: Uint8Array, options: OpenImageOptions, limits: Limits) => Promise<Raster>,
): ImageDecoder {
  return {
    name,
    priority: FALLBACK_PRIORITY,
    matches: () => true,
    async decode(bytes, options): ReturnType<typeof fit> {
      if (options.format === 'cmyk') throw new CodecError('unsupported', `${name} gives no CMYK`);
      const start = performance.now();
      const whole = await unlessAborted(
        toRgba(bytes, options, resolveLimits(options.limits)),
        options.signal,
      );
      const image = await fit(withResolution(whole, bytes), options);
      options.onStats?.({
        backend: 'cpu',
        threads: 1,
        stages: { total: performance.now() - start },
      });
      return image;
    },
  };
}

/** A browser gives none, and sharp makes one up where the file has none. */
function withResolution(image: Raster, bytes: Uint8Array): Raster {
  const stored = formatOf(bytes) === 'PNG' ? readPngResolution(bytes) : undefined;
  if (!stored) return image;
  const storedWidth = new DataView(bytes.buffer, bytes.byteOffset).getUint32(PNG_WIDTH_OFFSET);
  return { ...image, resolution: scaleResolution(stored, 1, image.width !== storedWidth) };
}
