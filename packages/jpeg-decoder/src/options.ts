import {
  checkBoolean,
  checkCallOptions,
  checkChoice,
  checkGpuOptions,
  checkKeys,
  checkReadOptions,
  type DecodeReport,
  type Field,
  FORMATS,
  type GpuCallOptions,
  type Limits,
  type MemoryOf,
  type NativeSamples,
  type PixelFormat,
  type PlanarFormat,
  type PlanarRaster,
  type Raster,
  READ_OPTION_KEYS,
  type ReadOptions,
  resolveLimits,
  type Stats,
} from '@jpeg-restart/core/internal';

/** What a decode returns, and how. */
export interface DecodeOptions extends ReadOptions, GpuCallOptions {
  /** Default `'rgba'`, whatever the file holds. `'cmyk'` needs a CMYK file. */
  format?: PixelFormat | PlanarFormat;
  /** 1, 1/2, 1/4 or 1/8. Sizes round up. */
  scale?: number;
  /** What the components mean, where a container says so. After gray or RGB, one more is alpha. */
  colorSpace?: 'gray' | 'rgb' | 'ycbcr';
  onStats?: (stats: DecodeStats) => void;
}

/** What a decode really did. */
export interface DecodeStats extends Stats {
  /** For a file that was cut blindly: into how many pieces, and how many were decoded again. */
  speculation?: { pieces: number; redone: number };
}

type ImageOf<Format, Data> = Format extends PlanarFormat ? PlanarRaster<Data> : Raster<Data>;

type AtDepth<Depth, Format, Memory extends ArrayBufferLike> = Depth extends 'native'
  ? ImageOf<Format, NativeSamples<Memory>> & { bitsPerSample: number }
  : ImageOf<Format, Uint8ClampedArray<Memory>>;

/** The image that these options select: a `Raster` unless `format`, `depth` or `into` say otherwise. */
export type Decoded<Options extends DecodeOptions = Record<never, never>> = DecodeReport &
  Disposable &
  AtDepth<Field<Options, 'depth'>, Field<Options, 'format'>, MemoryOf<Field<Options, 'into'>>>;

/** Options that have been checked, with their defaults. */
export interface Settings extends DecodeOptions {
  format: PixelFormat | PlanarFormat;
  autoOrient: boolean;
  scale: number;
  partial: boolean;
  limits: Limits;
}

/** The names of `DecodeOptions`, for a caller that takes some of them among its own. */
export const DECODE_OPTION_KEYS: readonly string[] = /* @__PURE__ */ READ_OPTION_KEYS.concat([
  'scale',
  'colorSpace',
  'gpu',
  'backend',
]);

export function resolveOptions(options: DecodeOptions = {}): Settings {
  checkKeys('options', options, DECODE_OPTION_KEYS);
  checkReadOptions(options);
  const { region, into, colorSpace, gpu, threads, signal, onStats } = options;
  const settings = {
    format: checkChoice('format', options.format ?? 'rgba', FORMATS),
    depth: checkChoice('depth', options.depth ?? 8, [8, 'native']),
    autoOrient: checkBoolean('autoOrient', options.autoOrient ?? true),
    scale: checkChoice('scale', options.scale ?? 1, [1, 1 / 2, 1 / 4, 1 / 8]),
    partial: checkBoolean('partial', options.partial ?? false),
    limits: resolveLimits(options.limits),
    region: region && { ...region },
    into,
    colorSpace:
      colorSpace === undefined
        ? undefined
        : checkChoice('colorSpace', colorSpace, ['gray', 'rgb', 'ycbcr']),
    gpu,
    backend: checkGpuOptions(options),
    threads,
    signal,
    onStats,
  };
  checkCallOptions(options);
  return settings;
}

/** Throws what `decode` would throw for these options, for a caller that makes that call later. */
export function checkDecodeOptions(options: DecodeOptions): void {
  resolveOptions(options);
}
