import { crc32, deflateSync, inflateSync } from 'node:zlib';
import {
  CM_PER_INCH,
  CodecError,
  DEFAULT_LIMITS,
  enforceLimit,
  errorAt,
  type NativeRaster,
  type Raster,
  type Resolution,
  readPngResolution,
} from '@jpeg-restart/core/internal';
import {
  exifOrientation,
  exifResolution,
  withoutExifSignature,
} from '@jpeg-restart/jpeg-syntax/internal';
import { PNG } from 'pngjs';
import { rescale } from './samples.js';

// The library handles the pixels. It passes over the chunks that say how they are to look.

const SIGNATURE = '\x89PNG\r\n\x1a\n';
/** The signature and the IHDR chunk. */
const HEADER_BYTES = 33;
/** What a JPEG can hold. */
const MAX_PROFILE_BYTES = 16 << 20;
const MAX_NUMBER = 2 ** 31 - 1;
const PAETH = 4;
/** By colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];

/** The data of the chunks of each type, and where the last chunk ends. */
function readChunks(bytes: Buffer): { chunks: Map<string, Buffer[]>; end: number } {
  const chunks = new Map<string, Buffer[]>();
  let end = SIGNATURE.length;
  while (!chunks.has('IEND')) {
    const start = end;
    end += 12 + (start + 4 <= bytes.length ? bytes.readUInt32BE(start) : 0);
    if (end > bytes.length) throw errorAt('truncated', 'the PNG file is cut off', bytes.length);
    const type = bytes.toString('latin1', start + 4, start + 8);
    if (!chunks.has(type)) chunks.set(type, []);
    chunks.get(type)?.push(bytes.subarray(start + 8, end - 4));
  }
  return { chunks, end };
}

/** The library would fill missing rows with whatever its memory held, and inflate without a bound. */
function checkRows(header: Buffer, data: Buffer): void {
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  const length = height * (1 + Math.ceil((width * header[8] * CHANNELS[header[9]]) / 8));
  // Interlacing adds under two filter bytes and two of padding to a row.
  const rows = inflateSync(data, {
    chunkSize: 1 << 20,
    maxOutputLength: length + 4 * height + 65_536,
  });
  if (rows.length < length) throw new Error('it has too few rows');
}

/** As in browsers, a broken profile is ignored. */
function readProfile(chunk: Buffer | undefined): Uint8Array<ArrayBuffer> | undefined {
  try {
    // The profile's name and its compression method come first.
    return (
      chunk &&
      inflateSync(chunk.subarray(chunk.indexOf(0) + 2), { maxOutputLength: MAX_PROFILE_BYTES })
    );
  } catch {
    return undefined;
  }
}

export function readPng(
  bytes: Buffer,
): Raster<Uint8Array> & { isGray: boolean; chunks: Map<string, Buffer[]> } {
  const { chunks, end } = readChunks(bytes);
  const header = chunks.get('IHDR')?.[0];
  if (header?.length !== 13) throw new CodecError('corrupt', 'the PNG file has no header');
  enforceLimit(
    DEFAULT_LIMITS,
    'maxPixels',
    header.readUInt32BE(0) * header.readUInt32BE(4),
    'pixels',
  );
  try {
    checkRows(header, Buffer.concat(chunks.get('IDAT') ?? []));
    const { width, height, data, color } = PNG.sync.read(bytes.subarray(0, end));
    const icc = readProfile(chunks.get('iCCP')?.[0]);
    const stored = chunks.get('eXIf')?.[0];
    // Some programs keep the signature that Exif has in a JPEG.
    const exif = stored && withoutExifSignature(stored);
    const orientation = exif && exifOrientation(exif).orientation;
    const resolution = readPngResolution(bytes.subarray(0, end)) ?? (exif && exifResolution(exif));
    return {
      width,
      height,
      format: 'rgba',
      data,
      icc,
      orientation,
      resolution,
      isGray: !color,
      chunks,
    };
  } catch (error) {
    throw new CodecError('corrupt', `the PNG file is damaged: ${(error as Error).message}`);
  }
}

/** Writes a gray, RGB or RGBA image, with 16 bits a sample if it has more than 8. */
export function writePng({
  width,
  height,
  format,
  data,
  bitsPerSample,
  icc,
  resolution,
}: NativeRaster): Uint8Array[] {
  const bitDepth = bitsPerSample > 8 ? 16 : 8;
  const colorType = format === 'gray' ? 0 : format === 'rgba' ? 6 : 2;
  const samples = rescale(data, 2 ** bitsPerSample - 1, bitDepth > 8 ? 65_535 : 255);
  const image = {
    width,
    height,
    data: Buffer.from(samples.buffer, samples.byteOffset, samples.byteLength),
  };
  const png = PNG.sync.write(image as PNG, {
    bitDepth,
    colorType,
    inputColorType: colorType,
    filterType: PAETH,
  });
  return [
    png.subarray(0, HEADER_BYTES),
    ...(icc ? [writeChunk('iCCP', Buffer.from('ICC profile\0\0'), deflateSync(icc))] : []),
    ...(resolution ? [writeChunk('pHYs', physicalSize(resolution))] : []),
    png.subarray(HEADER_BYTES),
  ];
}

function writeChunk(type: string, ...data: Uint8Array[]): Buffer {
  const chunk = Buffer.concat([Buffer.from(`....${type}`), ...data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(chunk.length - 12, 0);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** Whole pixels a metre or, where those cannot say it, only their ratio. */
function physicalSize({ x, y, unit }: Resolution): Buffer {
  const own = { inch: 100 / CM_PER_INCH, cm: 100, none: 1 }[unit];
  const isWhole = unit !== 'none' || [x, y].every(Number.isInteger);
  const fits = isWhole && Math.min(x, y) * own >= 1 && Math.max(x, y) * own <= MAX_NUMBER;
  const factor = fits ? own : MAX_NUMBER / Math.max(x, y);
  const data = Buffer.alloc(9);
  for (const [i, value] of [x, y].entries())
    data.writeUInt32BE(Math.max(1, Math.round(value * factor)), 4 * i);
  data[8] = Number(fits && unit !== 'none');
  return data;
}
