import {
  type Bytes,
  CodecError,
  formatCount,
  type Scan,
  toBytes,
  type Warning,
} from '@jpeg-restart/core/internal';
import { segmentCount } from '@jpeg-restart/huffman/internal';
import {
  headerOf,
  type JpegHeader,
  parseJpeg,
  readTrailer,
  type TrailerPart,
} from '@jpeg-restart/jpeg-syntax/internal';
import { type CompareOptions, resolveCompareOptions, resolveOptions } from './options.js';
import { contentRefusal, damageRefusal, kindRefusal, type RefusalReason } from './refusal.js';
import { SourceFile } from './source-file.js';

/** What matters about a file for parallel decoding and for rewriting. */
export interface Inspection
  extends Omit<JpegHeader, 'icc' | 'exif' | 'xmp' | 'iptc' | 'photoshop'> {
  scans: number;
  /** The stretches between restart markers, in all scans together. */
  segments: number;
  trailers: TrailerPart[];
  /** Whether its restart markers let every core begin at once. */
  ready: boolean;
  /** Why it is ready, or is not. */
  why: string;
  /** Why `insertRestarts` would refuse to change it. */
  refusal?: { reason: RefusalReason; message: string };
  warnings: Warning[];
}

/** A scan is ready if no segment is longer than a row, or than this share of it. */
const LONGEST_SHARE = 1 / 16;

/**
 * Reads a whole file and describes it.
 *
 * @throws `CodecError` if it cannot be read in full.
 */
export function inspect(bytes: Bytes, options: CompareOptions = {}): Inspection {
  const settings = resolveOptions({ limits: resolveCompareOptions(options) });
  const source = new SourceFile(toBytes(bytes), settings.limits);
  source.readAll();
  const { jpeg } = source;
  const {
    icc: _icc,
    exif: _exif,
    xmp: _xmp,
    iptc: _iptc,
    photoshop: _photoshop,
    ...header
  } = headerOf(jpeg);
  const refusal =
    kindRefusal(jpeg, settings) ??
    contentRefusal(jpeg, source.bytes) ??
    damageRefusal(jpeg, source.bytes);
  const obstacles = jpeg.scans.flatMap((scan, place) => {
    const obstacle = obstacleOf(scan);
    return obstacle ? `${jpeg.scans.length > 1 ? `scan ${place + 1}` : 'it'} has ${obstacle}` : [];
  });
  return {
    ...header,
    scans: jpeg.scans.length,
    segments: jpeg.scans.reduce((sum, scan) => sum + segmentCount(scan), 0),
    trailers: readTrailer(jpeg, source.bytes),
    ready: obstacles.length === 0,
    why: obstacles[0] ?? 'its restart markers are close together throughout',
    refusal: refusal && { reason: refusal.reason, message: refusal.message },
    warnings: jpeg.warnings,
  };
}

/**
 * Reads a file's coefficients up to the first loss, and gives a decode's warnings about its structure
 * and data. Where a decode would throw, the last is `'pixels-lost'`.
 *
 * @throws `CodecError` if its header cannot be read, or it is over a limit.
 */
export function findDamage(bytes: Bytes, options: CompareOptions = {}): Warning[] {
  const limits = resolveCompareOptions(options);
  const file = toBytes(bytes);
  const jpeg = parseJpeg(file, { limits });
  try {
    new SourceFile(file, limits, jpeg).readAll();
    return jpeg.warnings;
  } catch (error) {
    if (!(error instanceof CodecError) || error.code === 'limit') throw error;
    const { message, offset = file.length } = error;
    return [...jpeg.warnings, { code: 'pixels-lost', message, offset }];
  }
}

function obstacleOf({
  restartInterval,
  mcusPerLine,
  linesPerRow,
  mcuCount,
}: Scan): string | undefined {
  if (restartInterval === 0) return 'no restart markers';
  // Up to 32 MCUs is as short as the automatic interval, even if that is all of a tiny image.
  const isShort =
    restartInterval <= Math.max(32, mcusPerLine * linesPerRow, mcuCount * LONGEST_SHARE);
  return isShort
    ? undefined
    : `too few restart markers: one every ${formatCount(restartInterval)} of ${formatCount(mcuCount)} MCUs`;
}
