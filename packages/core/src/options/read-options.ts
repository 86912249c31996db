import { allocateUninitialized } from '#platform';
import { CodecError, formatCount, type Warning } from '../errors.js';
import type { Size } from '../image/orientation.js';
import type { Region } from '../image/raster.js';
import { isBytes, toBytes } from '../sources/source.js';
import { CALL_OPTION_KEYS, type CallOptions } from './call-options.js';
import { checkInteger, checkKeys, checkType, describeValue } from './checks.js';

/** The options that the decoder of every format takes. */
export interface ReadOptions extends CallOptions {
  /** `'native'` keeps the file's own bits a sample. Default 8. */
  depth?: 8 | 'native';
  /** Whether to apply the file's orientation. Default true. */
  autoOrient?: boolean;
  /** The part to return, in pixels of the oriented and scaled image. */
  region?: Region;
  /** Whether to return what a damaged file still holds, instead of throwing. */
  partial?: boolean;
  /**
   * Where to put the pixels, from its first byte on: a buffer, a `DataView`, an array of bytes, or
   * one of the result's type. Workers write straight into a shared one.
   */
  into?: ArrayBufferView | ArrayBufferLike;
}

/** The keys of `ReadOptions`, and `format`. */
export const READ_OPTION_KEYS: readonly string[] = /* @__PURE__ */ [
  'format',
  'depth',
  'autoOrient',
  'region',
  'partial',
  'into',
].concat(CALL_OPTION_KEYS);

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

/** The type of one option, as a call gave it. */
export type Field<Options, Key extends string> = Key extends keyof Options
  ? Options[Key]
  : undefined;

/** The kind of buffer that a result has, given the type of `into`. */
export type MemoryOf<Into> =
  Into extends ArrayBufferView<infer Memory>
    ? Memory
    : Into extends ArrayBufferLike
      ? Into
      : ArrayBuffer;

/** Checks `region` and `into` as far as that can be done without the file. */
export function checkReadOptions({ region, into }: ReadOptions): void {
  checkType('into', into, into === undefined || isBytes(into), 'a typed array or a buffer');
  if (region === undefined) return;
  checkKeys('region', region, ['x', 'y', 'width', 'height']);
  for (const key of ['x', 'y'] as const) checkInteger(`region.${key}`, region[key], 0, Infinity);
  for (const key of ['width', 'height'] as const)
    checkInteger(`region.${key}`, region[key], 1, Infinity);
}

/** Throws unless the region lies inside the image. */
export function checkRegion({ x, y, width, height }: Region, whole: Size): void {
  if (x + width <= whole.width && y + height <= whole.height) return;
  const image = `the ${whole.width}×${whole.height} image`;
  throw new RangeError(`region must lie inside ${image}, got ${width}×${height} at ${x},${y}`);
}

/**
 * The part of the caller's buffer that a result takes. `Samples` is the result's kind of array, and
 * `file` is the input, if it is in memory.
 */
export function checkInto(
  buffer: NonNullable<ReadOptions['into']>,
  { width, height }: Size,
  byteLength: number,
  Samples: { name: string; BYTES_PER_ELEMENT: number },
  file: Uint8Array | undefined,
): Uint8Array {
  const { name, BYTES_PER_ELEMENT: sampleBytes } = Samples;
  // By name, which also holds for arrays from another realm.
  const kind = describeValue(buffer);
  const isRight = kind === name || /Buffer|View|Uint8/.test(kind);
  checkType('into', buffer, isRight, `a buffer, bytes or this result's ${name}`);
  const into = toBytes(buffer as Uint8Array);
  if (into.length < byteLength) {
    const image = `${formatCount(byteLength)} bytes for ${width}×${height} pixels`;
    throw new RangeError(`into must hold ${image}, got ${formatCount(into.length)}`);
  }
  if (into.byteOffset % sampleBytes !== 0) {
    const place = sampleBytes === 2 ? 'an even byte' : `a multiple of ${sampleBytes} bytes`;
    throw new RangeError(`into must begin at ${place} for samples of this size`);
  }
  const overlaps =
    file?.buffer === into.buffer &&
    into.byteOffset < file.byteOffset + file.length &&
    file.byteOffset < into.byteOffset + byteLength;
  if (overlaps) throw new RangeError('into must not overlap the input');
  return into.subarray(0, byteLength);
}

/** Memory for an image, whose every byte the caller must write. */
export function allocateImage(byteLength: number): Uint8Array<ArrayBuffer> {
  try {
    return new Uint8Array(allocateUninitialized(byteLength));
  } catch {
    const cause = `there is no room for the image's ${formatCount(byteLength)} bytes`;
    throw new CodecError('limit', cause);
  }
}

/** The rows of `region` that some rectangles of the output touch, in order. */
export function rowsTouched(areas: Region[], region: Region): RowRange[] {
  const ranges: RowRange[] = [];
  for (const { y, height } of areas.toSorted((a, b) => a.y - b.y)) {
    const start = y - region.y;
    const last = ranges.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, start + height);
    else ranges.push({ start, end: start + height });
  }
  return ranges;
}
