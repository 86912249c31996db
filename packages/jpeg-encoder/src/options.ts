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
  type GpuCallOptions,
  type Limits,
  type Resolution,
  resolveLimits,
} from '@jpeg-restart/core/internal';
import {
  checkRestartInterval,
  type RestartInterval,
} from '@jpeg-restart/jpeg-coefficients/internal';

/** How much smaller chroma is than luma. `'gray'` leaves it out. */
export type Subsampling = '4:4:4' | '4:2:2' | '4:4:0' | '4:2:0' | 'gray';

/** What a file is to say about its image. An orientation or a resolution in it is set to the image's own. */
export interface Metadata {
  /** From its TIFF header on, as `readHeader` gives it. */
  exif?: Uint8Array | undefined;
  /** A packet, as text or in UTF-8, of any size. */
  xmp?: Uint8Array | string | undefined;
  /** In place of `image.icc`. `null` writes none. */
  icc?: Uint8Array | null | undefined;
  /** In place of `image.resolution`. `null` writes none of the image's. */
  resolution?: Resolution | null | undefined;
  /** IPTC records, as `readHeader` gives them. */
  iptc?: Uint8Array | undefined;
  /** Photoshop's other image resources, as `readHeader` gives them. */
  photoshop?: Uint8Array | undefined;
  /** Text is written in UTF-8, and bytes as they are. */
  comments?: readonly (string | Uint8Array)[] | undefined;
}

/** How to encode an image. */
export interface EncodeOptions extends CallOptions, GpuCallOptions {
  /** From 1 to 100, on libjpeg's scale. Default 85. */
  quality?: number;
  /**
   * In place of `quality`: tables of 64 steps from 1 to 255, row by row. They are for Y, Cb and Cr, or
   * for C, M, Y and K; the last one serves all further components.
   */
  quantizationTables?: readonly ArrayLike<number>[];
  /** Default `'4:2:0'`, or a planar image's own. Gray and CMYK images have no chroma, and ignore a ratio. */
  subsampling?: Subsampling;
  /** Default false. It implies `optimize`. */
  progressive?: boolean;
  /** Whether to build the best Huffman tables for the image, or take the standard's. Default true. */
  optimize?: boolean;
  /** Default `'auto'`: about 32 blocks in a baseline file, and one row in a progressive one. */
  restartInterval?: RestartInterval;
  /** `'standard'`, the default, gives libjpeg-turbo's bytes. `'perceptual'` looks the same in fewer. */
  tuning?: 'standard' | 'perceptual';
  /** What shows through transparent pixels. Default white. */
  background?: readonly [red: number, green: number, blue: number];
  metadata?: Metadata;
}

type Defaulted =
  'quality' | 'progressive' | 'optimize' | 'restartInterval' | 'tuning' | 'background';

/** Options that have been checked, with their defaults. */
export interface Settings
  extends Omit<EncodeOptions, Defaulted>,
    Required<Pick<EncodeOptions, Defaulted>> {
  limits: Limits;
}

export const OPTION_KEYS: readonly string[] = [
  'quality',
  'quantizationTables',
  'subsampling',
  'progressive',
  'optimize',
  'restartInterval',
  'tuning',
  'background',
  'metadata',
  'gpu',
  'backend',
  ...CALL_OPTION_KEYS,
];

const METADATA_KEYS = ['exif', 'xmp', 'icc', 'resolution', 'iptc', 'photoshop', 'comments'];
const SUBSAMPLINGS = ['4:4:4', '4:2:2', '4:4:0', '4:2:0', 'gray'] as const;
const WHITE = [255, 255, 255] as const;

export function resolveOptions(
  options: EncodeOptions = {},
  keys: readonly string[] = OPTION_KEYS,
): Settings {
  checkKeys('options', options, keys);
  const { quantizationTables, subsampling, metadata, threads, signal, onStats } = options;
  if (quantizationTables !== undefined) checkTables(quantizationTables, options);
  if (subsampling !== undefined) checkChoice('subsampling', subsampling, SUBSAMPLINGS);
  if (metadata !== undefined) checkKeys('metadata', metadata, METADATA_KEYS);
  const progressive = checkBoolean('progressive', options.progressive ?? false);
  const background = options.background ?? WHITE;
  checkList('background', background, 3, 0, 'three numbers: red, green and blue');
  const settings = {
    quality: checkInteger('quality', options.quality ?? 85, 1, 100),
    quantizationTables,
    subsampling,
    progressive,
    optimize: checkBoolean('optimize', options.optimize ?? true) || progressive,
    restartInterval: checkRestartInterval(options.restartInterval ?? 'auto'),
    tuning: checkChoice('tuning', options.tuning ?? 'standard', ['standard', 'perceptual']),
    background,
    metadata,
    gpu: options.gpu,
    backend: checkGpuOptions(options),
    limits: resolveLimits(options.limits),
    threads,
    signal,
    onStats,
  };
  checkCallOptions(options);
  return settings;
}

function checkTables(tables: readonly ArrayLike<number>[], { quality }: EncodeOptions): void {
  const name = 'quantizationTables';
  if (quality !== undefined) throw new TypeError(`give either quality or ${name}, not both`);
  const isList = Array.isArray(tables) && tables.length >= 1 && tables.length <= 4;
  checkType(name, tables, isList, 'an array of one to four tables');
  for (const [i, table] of tables.entries()) checkList(`${name}[${i}]`, table, 64, 1, '64 numbers');
}

function checkList(
  name: string,
  list: ArrayLike<number>,
  length: number,
  min: number,
  kind: string,
): void {
  checkType(name, list, typeof list === 'object' && list?.length === length, kind);
  for (let i = 0; i < length; i++) checkInteger(`${name}[${i}]`, list[i], min, 255);
}

/** Throws what `encode` would throw for these options, for a caller that makes that call later. */
export function checkEncodeOptions(options: EncodeOptions): void {
  resolveOptions(options);
}
