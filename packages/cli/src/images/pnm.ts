import {
  CodecError,
  errorAt,
  formatCount,
  type NativeRaster,
  type Raster,
} from '@jpeg-restart/core/internal';
import { rescale } from './samples.js';

// Netpbm's PGM and PPM. Fields are apart by white space, and a comment runs to the end of its line.
const GAP = String.raw`(?:\s|#[^\r\n]*[\r\n])+`;
const HEADER = new RegExp(String.raw`^P([2356])${GAP}(\d+)${GAP}(\d+)${GAP}(\d+)(?:#[^\r\n]*)?\s`);
const MAX_HEADER_BYTES = 65_536;

/** Reads the file's first image. */
export function readPnm(bytes: Buffer): Raster<Uint8Array> {
  const header = HEADER.exec(bytes.toString('latin1', 0, MAX_HEADER_BYTES));
  const [kind, width, height, max] = header?.slice(1).map(Number) ?? [];
  if (!header || width * height * max === 0 || max > 65_535)
    throw new CodecError('corrupt', 'the PPM or PGM header is malformed');
  const format = kind % 3 === 0 ? 'rgb' : 'gray';
  const count = width * height * (format === 'rgb' ? 3 : 1);
  const body = bytes.subarray(header[0].length);
  const samples =
    kind < 5 ? readText(body, count) : readBinary(body, count, max, header[0].endsWith('\r'));
  if (samples.length < count) {
    const cause = `the file ends after ${formatCount(samples.length)} of ${formatCount(count)} samples`;
    throw errorAt('truncated', cause, bytes.length);
  }
  return { width, height, format, data: rescale(samples, max, 255) as Uint8Array };
}

function readBinary(
  body: Buffer,
  count: number,
  max: number,
  followsReturn: boolean,
): Uint8Array | Uint16Array {
  const length = max > 255 ? 2 * count : count;
  // A header whose lines end with CRLF has one byte too many.
  const start = Number(followsReturn && body[0] === 10 && body.length > length);
  const bytes = body.subarray(start, start + length);
  if (max <= 255) return bytes;
  return new Uint16Array(bytes.length >>> 1).map((_, i) => (bytes[2 * i] << 8) | bytes[2 * i + 1]);
}

function readText(body: Buffer, count: number): Uint16Array {
  const samples = new Uint16Array(Math.min(count, body.length));
  let length = 0;
  for (const [field] of body.toString('latin1').matchAll(/#.*|[^\s#]+/g)) {
    if (length === samples.length) break;
    if (field.startsWith('#')) continue;
    if (!/^\d+$/.test(field)) throw new CodecError('corrupt', 'a sample is not a whole number');
    samples[length++] = Math.min(Number(field), 65_535);
  }
  return samples.subarray(0, length);
}

/** Writes a gray or RGB image at its own depth. */
export function writePnm({
  width,
  height,
  format,
  data,
  bitsPerSample,
}: NativeRaster): Uint8Array[] {
  const header = `P${format === 'gray' ? 5 : 6}\n${width} ${height}\n${2 ** bitsPerSample - 1}\n`;
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  return [Buffer.from(header), bitsPerSample > 8 ? Buffer.from(bytes).swap16() : bytes];
}
