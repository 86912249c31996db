import {
  CALL_OPTION_KEYS,
  type CallOptions,
  checkBoolean,
  checkCallOptions,
  checkChoice,
  checkGpuOptions,
  checkInteger,
  checkKeys,
  checkType,
  FORMATS,
  type GpuCallOptions,
  isBytes,
  type Limits,
  type NativeSamples,
  type PixelFormat,
  type PlanarFormat,
  type PlanarRaster,
  type Raster,
  type Region,
  resolveLimits,
  type Stats,
  type Warning,
} from '@jpeg-restart/core';

/** What a decode returns, and how. */
export interface DecodeOptions extends CallOptions, GpuCallOptions {
  /** Default `'rgba'`, whatever the file holds. `'cmyk'` needs a CMYK file. */
  format?: PixelFormat | PlanarFormat;
  /** `'native'` keeps the file's own bits a sample. Default 8. */
  depth?: 8 | 'native';
  /** Whether to apply the Exif orientation. Default true. */
  autoOrient?: boolean;
  /** 1, 1/2, 1/4 or 1/8. Sizes round up. */
  scale?: number;
  /** The part to return, in pixels of the oriented and scaled image. */
  region?: Region;
  /** Whether to return what a damaged file still holds, instead of throwing. */
  partial?: boolean;
  /** Where to put the pixels, from its first byte on. Workers write straight into a shared one. */
  into?: ArrayBufferView | ArrayBufferLike;
  onStats?: (stats: DecodeStats) => void;
}

/** What a decode really did. */
export interface DecodeStats extends Stats {
  /** For a file that was cut blindly: into how many pieces, and how many were decoded again. */
  speculation?: { pieces: number; redone: number };
}

/** The rows from `start` up to, but without, `end`. */
export interface RowRange {
  start: number;
  end: number;
}

/** What a decode adds to its image. */
export interface DecodeReport {
  /** How the file deviates from the standard. Empty for a clean file. */
  warnings: Warning[];
  /** With `partial`: the rows of the result that lack some of their data. Absent if none do. */
  missingRows?: RowRange[];
}

type Field<Options, Key extends string> = Key extends keyof Options ? Options[Key] : undefined;

type MemoryOf<Into> =
  Into extends ArrayBufferView<infer Memory>
    ? Memory
    : Into extends ArrayBufferLike
      ? Into
      : ArrayBuffer;

type ImageOf<Format, Data> = Format extends PlanarFormat ? PlanarRaster<Data> : Raster<Data>;

type AtDepth<Depth, Format, Memory extends ArrayBufferLike> = Depth extends 'native'
  ? ImageOf<Format, NativeSamples<Memory>> & { bitsPerSample: number }
  : ImageOf<Format, Uint8ClampedArray<Memory>>;

/** The image that these options select: a `Raster` unless `format`, `depth` or `into` say otherwise. */
export type Decoded<Options extends DecodeOptions = Record<never, never>> = DecodeReport &
  AtDepth<Field<Options, 'depth'>, Field<Options, 'format'>, MemoryOf<Field<Options, 'into'>>>;

/** Options that have been checked, with their defaults. */
export interface Settings extends DecodeOptions {
  format: PixelFormat | PlanarFormat;
  autoOrient: boolean;
  scale: number;
  partial: boolean;
  limits: Limits;
}

const KEYS = [
  'format',
  'depth',
  'autoOrient',
  'scale',
  'region',
  'partial',
  'into',
  'gpu',
  'backend',
];

export function resolveOptions(options: DecodeOptions = {}): Settings {
  checkKeys('options', options, KEYS.concat(CALL_OPTION_KEYS));
  const { region, into, gpu, threads, signal, onStats } = options;
  if (region !== undefined) {
    checkKeys('region', region, ['x', 'y', 'width', 'height']);
    for (const key of ['x', 'y'] as const) checkInteger(`region.${key}`, region[key], 0, Infinity);
    for (const key of ['width', 'height'] as const)
      checkInteger(`region.${key}`, region[key], 1, Infinity);
  }
  checkType('into', into, into === undefined || isBytes(into), 'a typed array or a buffer');
  const settings = {
    format: checkChoice('format', options.format ?? 'rgba', FORMATS),
    depth: checkChoice('depth', options.depth ?? 8, [8, 'native']),
    autoOrient: checkBoolean('autoOrient', options.autoOrient ?? true),
    scale: checkChoice('scale', options.scale ?? 1, [1, 1 / 2, 1 / 4, 1 / 8]),
    partial: checkBoolean('partial', options.partial ?? false),
    limits: resolveLimits(options.limits),
    region: region && { ...region },
    into,
    gpu,
    backend: checkGpuOptions(options),
    threads,
    signal,
    onStats,
  };
  checkCallOptions(options);
  return settings;
}
