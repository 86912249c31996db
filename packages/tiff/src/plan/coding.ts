import {
  type CodecErrorCode,
  errorAt,
  formatCount,
  type PixelFormat,
} from '@jpeg-restart/core/internal';
import { COSTS, TITLES } from '../compression/schemes.js';
import { layoutOf, packedBytes, pixelBytesOf, type SampleLayout } from './sample-types.js';
import type { StoredPage } from './stored-page.js';

/** How a page's chunks become rows, and how those hold their samples. */
export interface Coding {
  /** A built-in scheme, or `'plugged-in'`. */
  compression: string;
  reversesBits: boolean;
  /** Whether a G3 row may refer to the one above. */
  isTwoDimensional: boolean;
  /** For YCbCr that is stored in blocks with one pair of chroma samples: their size. */
  block: [width: number, height: number] | undefined;
  jpeg: JpegCoding | undefined;
  chunkWidth: number;
  /** The most rows that a chunk may hold. */
  maxRows: number;
  /** Of one plane. */
  samples: SampleLayout;
  isLittleEndian: boolean;
  predictor: number;
  /** Of one plane, where a complex sample counts once. */
  samplesPerPixel: number;
}

export interface JpegCoding {
  tables: Uint8Array | undefined;
  bitsPerSample: number;
  colorSpace: 'gray' | 'rgb' | 'ycbcr';
  format: PixelFormat;
  depth: 8 | 'native';
}

/** Each stage of a conversion holds a row, in a memory of at most 2 GiB. */
const MAX_ROW_BYTES = 128 << 20;
const PREDICTED = ['lzw', 'deflate', 'zstandard', 'plugged-in'];

/** Reads the tags that say how the chunks are coded, and refuses what cannot be read. */
export async function readCoding(page: StoredPage): Promise<Coding> {
  const { info, tags } = page;
  const compression = page.codec ? 'plugged-in' : info.compression;
  const samplesPerPixel = info.isPlanar ? 1 : info.samplesPerPixel;
  const jpeg = compression === 'jpeg' ? await readJpegCoding(page, samplesPerPixel) : undefined;
  const isJpeg = compression.endsWith('jpeg');
  const [across = 2, down = 2] = tags.numbers('YCbCrSubSampling') ?? [];
  const isSubsampled = info.photometric === 'ycbcr' && across * down !== 1;
  const statedRows = info.isTiled ? 0 : (tags.integer('RowsPerStrip') ?? 0);
  const coding: Coding = {
    compression,
    reversesBits: tags.integer('FillOrder') === 2 && !isJpeg,
    isTwoDimensional: ((tags.integer('T4Options') ?? 0) & 1) === 1,
    block: isSubsampled && !isJpeg ? [across, down] : undefined,
    jpeg,
    // An old-style JPEG is decoded whole, whatever its chunks.
    chunkWidth: compression === 'old-jpeg' ? info.width : info.chunkWidth,
    // Some writers fill up a strip that is taller than its page.
    maxRows: Math.max(info.chunkHeight, Math.min(statedRows, 2 * info.height + 256)),
    samples: isJpeg
      ? layoutOf(info.bitsPerSample > 8 ? 16 : 8, 'uint', samplesPerPixel)
      : layoutOf(info.bitsPerSample, info.sampleFormat, samplesPerPixel),
    isLittleEndian: isJpeg || tags.isLittleEndian,
    predictor: (PREDICTED.includes(compression) && tags.integer('Predictor')) || 1,
    samplesPerPixel,
  };
  const fault = faultOf(page, coding, isSubsampled);
  if (fault) throw errorAt(...fault, tags.offset);
  return coding;
}

async function readJpegCoding({ info, tags }: StoredPage, components: number): Promise<JpegCoding> {
  const isYcc = info.photometric === 'ycbcr' && components === 3;
  return {
    tables: (await tags.readBytes('JPEGTables'))?.slice(),
    bitsPerSample: info.bitsPerSample,
    colorSpace: components < 3 ? 'gray' : isYcc ? 'ycbcr' : 'rgb',
    format: components === 1 ? 'gray' : components === 3 ? 'rgb' : 'rgba',
    depth: 'native',
  };
}

function faultOf(
  { info, tags }: StoredPage,
  { compression, samples, predictor, block, samplesPerPixel }: Coding,
  isSubsampled: boolean,
): [CodecErrorCode, string] | undefined {
  const { bits, kind } = samples;
  const { bitsPerSample, chunkWidth, chunkHeight } = info;
  const unsupported = (what: string): [CodecErrorCode, string] => [
    'unsupported',
    `${what} is not supported`,
  ];
  if (!(info.samplesPerPixel >= 1 && info.samplesPerPixel <= 0xffff && bitsPerSample >= 1))
    return ['corrupt', `a pixel has ${info.samplesPerPixel} samples of ${bitsPerSample} bits`];
  if (!(chunkWidth >= 1 && chunkHeight >= 1))
    return ['corrupt', `a tile has ${chunkWidth}×${chunkHeight} pixels`];
  if (!COSTS[compression]) {
    const scheme = TITLES[compression] ?? `number ${compression}`;
    return ['unsupported', `the compression is ${scheme}, which needs a codec to be plugged in`];
  }
  const sizes = tags.numbers('BitsPerSample')?.subarray(0, info.samplesPerPixel) ?? [];
  if (new Set(sizes).size > 1) return unsupported('a pixel with samples of different sizes');
  if (bits > 64 || bits % 1 !== 0 || (kind === 'float' && ![16, 24, 32, 64].includes(bits)))
    return unsupported(`a ${info.sampleFormat} sample of ${bitsPerSample} bits`);
  if ((tags.integer('ImageDepth') ?? 1) > 1) return unsupported('a page with several layers');
  if (compression.startsWith('ccitt') && bitsPerSample * samplesPerPixel !== 1)
    return ['corrupt', 'CCITT compression is only for pixels of one bit'];
  if (compression === 'jpeg' && samplesPerPixel > 4)
    return unsupported(`a JPEG of ${samplesPerPixel} components`);
  if (compression === 'jpeg' && info.photometric === 'ycbcr' && samplesPerPixel === 4)
    return unsupported('a YCbCr JPEG with an extra sample');
  if (compression === 'old-jpeg' && (info.isPlanar || bitsPerSample !== 8))
    return unsupported('old-style JPEG that is planar, or has other than 8 bits,');
  if (compression === 'old-jpeg' && samplesPerPixel !== 1 && samplesPerPixel !== 3)
    return unsupported(`old-style JPEG of ${samplesPerPixel} components`);
  if (isSubsampled && info.isPlanar) return unsupported('planar YCbCr with subsampling');
  if (block && !block.every((size) => [1, 2, 4].includes(size)))
    return ['corrupt', `YCbCr cannot be subsampled ${block.join('×')}`];
  if (block && (bitsPerSample !== 8 || samplesPerPixel !== 3 || predictor !== 1))
    return unsupported('subsampled YCbCr with a predictor, or other than three samples of 8 bits,');
  const canPredict =
    predictor === 2
      ? [8, 16, 32, 64].includes(bitsPerSample)
      : predictor === 3 && info.sampleFormat === 'float';
  if (predictor !== 1 && !canPredict)
    return unsupported(`predictor ${predictor} on ${bitsPerSample}-bit ${info.sampleFormat}`);
  const planes = info.samplesPerPixel / samplesPerPixel;
  const rowPixels = Math.max(chunkWidth, compression === 'old-jpeg' ? info.width : 0);
  if (rowPixels * Math.max(16, planes * pixelBytesOf(samples)) > MAX_ROW_BYTES)
    return ['limit', `a row of ${formatCount(rowPixels)} pixels is too long`];
  return undefined;
}

/** The bytes that the first rows of a chunk have once it is decompressed. */
export function rawBytes({ samples, block, chunkWidth }: Coding, rows: number): number {
  if (!block) return rows * packedBytes(samples, chunkWidth);
  const [across, down] = block;
  return Math.ceil(rows / down) * Math.ceil(chunkWidth / across) * (across * down + 2);
}
