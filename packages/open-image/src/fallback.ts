import {
  CodecError,
  type Limits,
  type Raster,
  resolveLimits,
  unlessAborted,
} from '@jpeg-restart/core';
import { FALLBACK_PRIORITY, type ImageDecoder, type OpenImageOptions } from './decoder.js';
import { fit } from './fit.js';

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
      const image = await fit(whole, options);
      options.onStats?.({
        backend: 'cpu',
        threads: 1,
        stages: { total: performance.now() - start },
      });
      return image;
    },
  };
}
