import {
  type Bytes,
  CHANNELS,
  checkBoolean,
  checkCallOptions,
  checkChoice,
  checkKeys,
  checkReadOptions,
  checkType,
  type DecodeReport,
  type Field,
  type Limits,
  type MemoryOf,
  type NativeSamples,
  type PixelFormat,
  type Raster,
  READ_OPTION_KEYS,
  type ReadOptions,
  resolveLimits,
  type Stats,
} from '@jpeg-restart/core/internal';
import type { PageInfo } from './directory/page-info.js';
import type { TiffTags } from './directory/tags.js';

/** How to turn a page into an image to display. */
export interface TiffReadOptions extends ReadOptions {
  /** Default `'rgba'`, whatever the page holds. `'cmyk'` needs a CMYK page. */
  format?: PixelFormat;
  /** The sample values to show as black and as white. */
  range?: readonly [black: number, white: number];
  onStats?: (stats: TiffStats) => void;
}

/** The options of `readSamples`. Its `region` is in pixels as they are stored. */
export type SampleOptions = Omit<TiffReadOptions, 'format' | 'depth' | 'autoOrient' | 'range'>;

/** What a read really did. */
export interface TiffStats extends Stats {
  /** Whether threads took whole strips or tiles, or shared each JPEG among them. */
  parallelism: 'chunks' | 'inside-chunks' | 'none';
  /** How many strips or tiles were read. */
  chunks: number;
}

type AtDepth<Depth, Memory extends ArrayBufferLike> = Depth extends 'native'
  ? Raster<NativeSamples<Memory> | Float32Array<Memory>> & { bitsPerSample: number }
  : Raster<Uint8ClampedArray<Memory>>;

/** The image that these options select: a `Raster` unless `depth` or `into` say otherwise. */
export type TiffImage<Options extends TiffReadOptions = Record<never, never>> = DecodeReport &
  Disposable &
  AtDepth<Field<Options, 'depth'>, MemoryOf<Field<Options, 'into'>>>;

/** Any array that samples come in. */
export type SampleArray<Memory extends ArrayBufferLike = ArrayBufferLike> =
  | Uint8Array<Memory>
  | Int8Array<Memory>
  | Uint16Array<Memory>
  | Int16Array<Memory>
  | Uint32Array<Memory>
  | Int32Array<Memory>
  | BigUint64Array<Memory>
  | BigInt64Array<Memory>
  | Float32Array<Memory>
  | Float64Array<Memory>;

/** A page's stored values. */
export interface TiffSamples<Memory extends ArrayBufferLike = ArrayBuffer>
  extends DecodeReport,
    Disposable,
    Pick<PageInfo, 'width' | 'height' | 'samplesPerPixel' | 'bitsPerSample' | 'sampleFormat'> {
  /** Pixel by pixel from the first stored row, even if the page is planar. */
  data: SampleArray<Memory>;
}

/** What a codec is told about a strip or a tile. */
export interface ChunkInfo {
  width: number;
  height: number;
  /** 1 if the page is planar. */
  samplesPerPixel: number;
  page: PageInfo & { tags: TiffTags };
}

/**
 * Decompresses a strip or a tile. It returns the bytes that an uncompressed one would hold, or the
 * samples in a wider typed array.
 */
export type ChunkCodec = (
  bytes: Uint8Array,
  chunk: ChunkInfo,
) => Bytes | ArrayBufferView | Promise<Bytes | ArrayBufferView>;

/** Codecs, by a page's `compression` or by the number in its tag. */
export type Codecs = Record<string, ChunkCodec | undefined>;

/** Options that have been checked, with their defaults. */
export interface Settings extends TiffReadOptions {
  /** Undefined for the stored values. */
  format: PixelFormat | undefined;
  autoOrient: boolean;
  partial: boolean;
  limits: Limits;
}

export const IMAGE_KEYS: readonly string[] = [...READ_OPTION_KEYS, 'range'];
const SAMPLE_KEYS = READ_OPTION_KEYS.filter(
  (key) => !['format', 'depth', 'autoOrient'].includes(key),
);

export function resolveImageOptions(options: TiffReadOptions): Settings {
  checkKeys('options', options, IMAGE_KEYS);
  const { range } = options;
  const isPair = Array.isArray(range) && range.length === 2 && range.every(Number.isFinite);
  checkType('range', range, range === undefined || isPair, 'an array of two numbers');
  if (range && range[0] === range[1])
    throw new RangeError(`range must be two different numbers, got ${range[0]} twice`);
  return {
    ...resolveCommon(options),
    format: checkChoice('format', options.format ?? 'rgba', Object.keys(CHANNELS) as PixelFormat[]),
    depth: checkChoice('depth', options.depth ?? 8, [8, 'native']),
    autoOrient: checkBoolean('autoOrient', options.autoOrient ?? true),
    range: range && [...range],
  };
}

export function resolveSampleOptions(options: SampleOptions): Settings {
  checkKeys('options', options, SAMPLE_KEYS);
  return { ...resolveCommon(options), format: undefined, depth: 'native', autoOrient: false };
}

function resolveCommon(options: SampleOptions): Omit<Settings, 'format' | 'autoOrient'> {
  checkReadOptions(options);
  checkCallOptions(options);
  return {
    ...options,
    partial: checkBoolean('partial', options.partial ?? false),
    limits: resolveLimits(options.limits),
    region: options.region && { ...options.region },
  };
}

export function checkCodecs(codecs: Codecs = {}): Codecs {
  checkType('codecs', codecs, typeof codecs === 'object' && codecs !== null, 'an object');
  for (const [name, codec] of Object.entries(codecs))
    checkType(`codecs.${name}`, codec, !codec || typeof codec === 'function', 'a function');
  return { ...codecs };
}
