// TIFF Technical Note 2: each chunk is a JPEG, which may leave its tables to the page.
import {
  allocateImage,
  CHANNELS,
  CodecError,
  type DecodeReport,
  type Frame,
  isSourceFailure,
  type Region,
  type Warning,
} from '@jpeg-restart/core/internal';
import type { DecodeOptions, FileDecoder } from '@jpeg-restart/jpeg-decoder/internal';
import { EOI, isJpeg, parseJpeg } from '@jpeg-restart/jpeg-syntax/internal';
import { type Cell, sizeNeeded } from '../plan/cells.js';
import type { JpegCoding } from '../plan/coding.js';
import type { Plan } from '../plan/plan.js';
import { pixelBytesOf } from '../plan/sample-types.js';
import { type Damage, lostFrom, noRows, type Rows, type Scratch } from './rows.js';

/** A frame may be padded to whole MCUs. */
const MAX_EXTRA_WIDTH = 32;

/** A call of the JPEG decoder that gives a cell's area and what is checked after it, as far as there are rows. */
export interface JpegCall {
  stream: Uint8Array;
  options: DecodeOptions & { region: Region; into: Uint8Array };
}

export function decodeJpegChunk(
  plan: Plan,
  cell: Cell,
  bytes: Uint8Array,
  scratch: Scratch,
  decoder: FileDecoder,
): Rows {
  try {
    const call = prepareJpegCall(plan, cell, bytes, scratch);
    return jpegRows(plan, cell, call, decoder.decodeSync(call.stream, call.options));
  } catch (error) {
    return jpegFailure(cell, error);
  }
}

export function prepareJpegCall(
  { coding, partial, limits }: Plan,
  cell: Cell,
  bytes: Uint8Array,
  scratch: Scratch,
): JpegCall {
  const { x, y, area } = cell;
  const { tables, bitsPerSample, colorSpace, format, depth } = coding.jpeg as JpegCoding;
  const stream = tables && isJpeg(tables) && isJpeg(bytes) ? join(tables, bytes) : bytes;
  const { frame, hasMarkers } = headerOf(coding.jpeg as JpegCoding, stream);
  const [left, top] = [area.x - x, area.y - y];
  const fits =
    frame.components.length === coding.samplesPerPixel &&
    frame.bitsPerSample === bitsPerSample &&
    frame.width >= left + area.width &&
    frame.width <= coding.chunkWidth + MAX_EXTRA_WIDTH &&
    frame.height > top;
  if (!fits) {
    const samples = `${frame.components.length} samples of ${frame.bitsPerSample} bits`;
    const cause = `its ${frame.width}×${frame.height} pixels with ${samples} do not fit the page`;
    throw new CodecError('corrupt', cause);
  }
  // With markers, the decoder itself reads each segment to its end.
  const needed = sizeNeeded(cell);
  const width = hasMarkers ? area.width : Math.min(needed.width, frame.width) - left;
  const height = Math.min(hasMarkers ? area.height : needed.height - top, frame.height - top);
  const region = { x: left, y: top, width, height };
  const into = scratch((width * height * CHANNELS[format] * coding.samples.bits) / 8);
  return {
    stream,
    options: { format, depth, colorSpace, autoOrient: false, region, into, partial, limits },
  };
}

function join(tables: Uint8Array, chunk: Uint8Array): Uint8Array {
  const length = Math.max(2, tables.lastIndexOf(EOI) - 1);
  const stream = allocateImage(length + chunk.length - 2);
  stream.set(chunk, length - 2);
  stream.set(tables.subarray(0, length));
  return stream;
}

interface ChunkHeader {
  header: Uint8Array;
  frame: Frame;
  hasMarkers: boolean;
}

const lastHeaders = new WeakMap<JpegCoding, ChunkHeader>();

/** Nearly all chunks of a page have the same header, and comparing is far quicker than parsing. */
function headerOf(coding: JpegCoding, stream: Uint8Array): ChunkHeader {
  const last = lastHeaders.get(coding);
  let same = 0;
  while (last && same < last.header.length && last.header[same] === stream[same]) same++;
  if (last && same === last.header.length) return last;
  const { frame, scans } = parseJpeg(stream, { headerOnly: true });
  const [{ dataStart, restartInterval }] = scans;
  const parsed = { header: stream.slice(0, dataStart), frame, hasMarkers: restartInterval > 0 };
  lastHeaders.set(coding, parsed);
  return parsed;
}

export function jpegRows(
  { coding: { samples } }: Plan,
  { area }: Cell,
  { options: { into, region } }: JpegCall,
  report: DecodeReport,
): Rows {
  if (samples.numbersPerPixel === 2) {
    // Two components come as gray in RGBA.
    const size = samples.bits / 8;
    for (let i = 0; i < into.length / 2; i++) into[i] = into[2 * i - (i % size) + (i & size)];
  }
  const end = area.y + region.height;
  const isShort = region.height < area.height;
  return {
    bytes: into,
    rowBytes: region.width * pixelBytesOf(samples),
    x: area.x,
    y: area.y,
    damage: isShort
      ? lostFrom(end, 'is a JPEG of too few rows', false)
      : jpegDamage(report, area.y),
    warnings: jpegWarnings(report),
  };
}

/** A decode's warnings, without their places, which count from the start of the JPEG. */
export function jpegWarnings({ warnings }: DecodeReport): Warning[] {
  return warnings
    .filter(({ code }) => code !== 'pixels-lost')
    .map((warning) => ({ ...warning, message: withoutPlace(warning.message) }));
}

/** What a partial decode lost, where its first row is row `y` of the page. */
export function jpegDamage({ warnings, missingRows }: DecodeReport, y: number): Damage | undefined {
  const loss = warnings.find(({ code }) => code === 'pixels-lost');
  if (!loss || !missingRows) return undefined;
  return {
    rows: missingRows.map(({ start, end }) => ({ start: y + start, end: y + end })),
    cause: causeOf(loss.message),
    ranOut: false,
    isPainted: true,
  };
}

/** Bad data loses the chunk. Any other error is passed on. */
export function jpegFailure({ y }: Pick<Cell, 'y'>, error: unknown): Rows {
  // On a worker, the decoder's script has a class of its own.
  const { name, code, message } = Object(error) as CodecError;
  if (name !== 'CodecError' || isSourceFailure(error)) throw error;
  if (code === 'limit' || code === 'unsupported') throw new CodecError(code, withoutPlace(message));
  return noRows(lostFrom(y, causeOf(message), code === 'truncated'));
}

function causeOf(message: string): string {
  return `is a damaged JPEG: ${withoutPlace(message)}`;
}

/** The decoder counts its bytes from the start of the page's tables, which is no place in the file. */
function withoutPlace(message: string): string {
  return message.replace(/ \(byte [\d,]+\)$/, '');
}
