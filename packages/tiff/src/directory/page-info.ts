import { errorAt, type Resolution, resolutionOf } from '@jpeg-restart/core/internal';
import { compressionName } from '../compression/schemes.js';
import type { Directory } from './tags.js';

/** What a page's samples mean. Both halves of a complex number count towards its bits. */
export type SampleFormat = 'uint' | 'int' | 'float' | 'complex-int' | 'complex-float';

/** What a page says about itself. */
export interface PageInfo {
  /** As stored, before any orientation. */
  readonly width: number;
  /** As stored, before any orientation. */
  readonly height: number;
  readonly samplesPerPixel: number;
  readonly bitsPerSample: number;
  readonly sampleFormat: SampleFormat;
  /** `'gray'`, `'inverted-gray'`, `'rgb'`, `'palette'`, `'mask'`, `'cmyk'`, `'ycbcr'`, `'lab'`, or a rarer one. */
  readonly photometric: string;
  /** Absent if the page has none. */
  readonly alpha: 'associated' | 'unassociated' | undefined;
  /** Its name, such as `'none'`, `'lzw'` or `'jpeg'`. */
  readonly compression: string;
  readonly isTiled: boolean;
  readonly isPlanar: boolean;
  /** The size of a strip or a tile. */
  readonly chunkWidth: number;
  readonly chunkHeight: number;
  /** From 1 to 8, as in Exif. */
  readonly orientation: number;
  /** As stored, before any orientation. Absent if the page gives none. */
  readonly resolution: Resolution | undefined;
  /** Whether it is a smaller version of another page. */
  readonly isReduced: boolean;
  /** Whether it is another page's transparency mask. */
  readonly isMask: boolean;
}

/** Each interpretation's name, and the samples of a pixel that are its colour. */
const PHOTOMETRICS: Record<number, [name: string, colors: number]> = {
  0: ['inverted-gray', 1],
  1: ['gray', 1],
  2: ['rgb', 3],
  3: ['palette', 1],
  4: ['mask', 1],
  5: ['cmyk', 4],
  6: ['ycbcr', 3],
  8: ['lab', 3],
  9: ['icc-lab', 3],
  10: ['itu-lab', 3],
  32803: ['cfa', 1],
  32844: ['log-l', 1],
  32845: ['log-luv', 3],
  34892: ['linear-raw', 3],
};

/** Alpha is looked for among this many. */
const MAX_EXTRA_SAMPLES = 256;

const SAMPLE_FORMATS: Record<number, SampleFormat> = {
  2: 'int',
  3: 'float',
  5: 'complex-int',
  6: 'complex-float',
};
/** SGI's forerunner of SampleFormat. */
const DATA_TYPES: Record<number, SampleFormat> = { 1: 'int', 3: 'float' };

/** The samples of a pixel that are its colour. */
export function colorCountOf({ photometric }: Pick<PageInfo, 'photometric'>): number {
  return Object.values(PHOTOMETRICS).find(([name]) => name === photometric)?.[1] ?? 1;
}

/** Reads a page's tags, and fills in what is missing as libtiff does. Nothing is refused as unsupported yet. */
export function describePage(tags: Directory): PageInfo {
  const [width, height] = (['ImageWidth', 'ImageLength'] as const).map((tag) => {
    const size = tags.integer(tag) ?? 0;
    if (size >= 1 && size < 2 ** 32) return size;
    throw errorAt('corrupt', `a page has no valid ${tag}`, tags.offset);
  });
  const compression = compressionName(tags.integer('Compression') || 1);
  const isOldJpeg = compression === 'old-jpeg';
  const stated = tags.integer('PhotometricInterpretation');
  const samplesPerPixel =
    tags.integer('SamplesPerPixel') ?? (isOldJpeg && (stated ?? 2) > 1 ? 3 : 1);
  const bitsPerSample = tags.integer('BitsPerSample') ?? (isOldJpeg ? 8 : 1);
  const photometric = photometricOf(tags, compression, samplesPerPixel);
  const tileWidth = tags.integer('TileWidth');
  const rowsPerStrip = Math.max(0, tags.integer('RowsPerStrip') ?? 0) || height;
  const orientation = tags.integer('Orientation') ?? 1;
  const kind = tags.integer('NewSubfileType') ?? Number(tags.integer('SubfileType') === 2);
  return {
    width,
    height,
    samplesPerPixel,
    bitsPerSample,
    sampleFormat:
      SAMPLE_FORMATS[tags.integer('SampleFormat') ?? 0] ??
      DATA_TYPES[tags.integer('DataType') ?? 0] ??
      'uint',
    photometric,
    alpha: findAlpha(tags, photometric, samplesPerPixel)?.kind,
    compression,
    isTiled: tileWidth !== undefined,
    isPlanar: samplesPerPixel > 1 && tags.integer('PlanarConfiguration') === 2,
    chunkWidth: tileWidth ?? width,
    chunkHeight:
      tileWidth === undefined
        ? Math.min(rowsPerStrip, height)
        : (tags.integer('TileLength') ?? rowsPerStrip),
    orientation: orientation >= 1 && orientation <= 8 ? orientation : 1,
    resolution: readResolution(tags),
    isReduced: (kind & 1) !== 0,
    isMask: (kind & 4) !== 0,
  };
}

function readResolution(tags: Directory): Resolution | undefined {
  const x = tags.numbers('XResolution', 1)?.[0] ?? 0;
  const y = tags.numbers('YResolution', 1)?.[0] ?? x;
  return resolutionOf(x, y, (tags.integer('ResolutionUnit') ?? 2) - 1);
}

function photometricOf(tags: Directory, compression: string, samplesPerPixel: number): string {
  const stated = tags.integer('PhotometricInterpretation');
  const hasColor = samplesPerPixel >= 3;
  // Writers of old-style JPEG mostly say RGB when they mean YCbCr.
  if (compression === 'old-jpeg' && hasColor) return 'ycbcr';
  if (
    stated === undefined ||
    (stated === 3 && tags.countOf('ColorMap') < 3 * 2 ** (tags.integer('BitsPerSample') ?? 1))
  )
    return hasColor ? 'rgb' : compression.startsWith('ccitt') ? 'inverted-gray' : 'gray';
  if (stated === 5 && ((tags.integer('InkSet') ?? 1) !== 1 || samplesPerPixel < 4)) return 'inks';
  // Luminance alone.
  if (!hasColor && [6, 8, 9].includes(stated)) return 'gray';
  return PHOTOMETRICS[stated]?.[0] ?? String(stated);
}

/** Which sample of a pixel is alpha. An extra sample of no stated meaning is not. */
export function findAlpha(
  tags: Directory,
  photometric: string,
  samplesPerPixel: number,
): { place: number; kind: NonNullable<PageInfo['alpha']> } | undefined {
  const colors = colorCountOf({ photometric });
  // OpenCV, among others, leaves the tag out for RGBA.
  const unstated = tags.integer('Matteing')
    ? [1]
    : colors === 3 && samplesPerPixel === 4
      ? [2]
      : [];
  const extras = Array.from(
    tags.numbers('ExtraSamples', Math.min(samplesPerPixel, MAX_EXTRA_SAMPLES)) ?? unstated,
  );
  // CorelDraw writes 999 for 2.
  const at = extras.findIndex((meaning) => meaning === 1 || meaning === 2 || meaning === 999);
  const place =
    Math.max(colors, samplesPerPixel - (tags.countOf('ExtraSamples') || extras.length)) + at;
  if (at < 0 || place >= samplesPerPixel) return undefined;
  return { place, kind: extras[at] === 1 ? 'associated' : 'unassociated' };
}
