import { viewOf } from '@jpeg-restart/bitstream/internal';
import { concatenate, RESOLUTION_UNITS, type Resolution } from '@jpeg-restart/core/internal';
import { bytesOf } from './latin1.js';
import { APP0, hasText } from './markers.js';
import { EXIF_HEADER_BYTES, ORIENTATION_TAG } from './metadata.js';
import {
  exifResolution,
  isSameResolution,
  RATIONAL,
  RESOLUTION_UNIT_TAG,
  X_RESOLUTION_TAG,
  Y_RESOLUTION_TAG,
} from './resolution.js';
import { TiffStructure } from './tiff-directory.js';
import { checkLength, MAX_PAYLOAD_BYTES, writeSegment } from './write-segments.js';

/** How an image is to be laid out. Several kinds of metadata say it, and must agree. */
export interface Geometry {
  orientation: number;
  resolution?: Resolution | undefined;
}

/** A tag with its values, as a file holds them. */
export interface ExifValue {
  tag: number;
  type: number;
  count: number;
  bytes: Uint8Array;
}

/** A tag with its values, or with the directory that it points to. */
export type ExifField = ExifValue | { tag: number; fields: ExifField[] };

const HEADER_BYTES = 8;
const ENTRY_BYTES = 12;
const SHORT = 3;
const LONG = 4;

/** A number as a TIFF rational. */
export function toFraction(value: number): [numerator: number, denominator: number] {
  let denominator = 1;
  while (!Number.isInteger(value * denominator) && Math.max(1, value) * denominator < 1e8)
    denominator *= 10;
  return [Math.min(Math.round(value * denominator), 0xffff_ffff), denominator];
}

/** A TIFF structure that grows at its end, so that no offset in it goes stale. */
class GrowingTiff {
  private readonly parts: Uint8Array[];
  private readonly isLittleEndian: boolean;
  private length: number;

  constructor(start: Uint8Array) {
    this.parts = [start];
    this.length = start.length;
    this.isLittleEndian = start[0] === 0x49;
  }

  numbers(size: 2 | 4, ...values: number[]): Uint8Array {
    const bytes = new Uint8Array(size * values.length);
    for (const [i, value] of values.entries())
      viewOf(bytes)[size === 2 ? 'setUint16' : 'setUint32'](size * i, value, this.isLittleEndian);
    return bytes;
  }

  /** A field's entry. What does not fit into it is appended. */
  entry(field: ExifField): Uint8Array {
    const { tag, type, count, bytes } =
      'fields' in field
        ? {
            ...field,
            type: LONG,
            count: 1,
            bytes: this.append(this.directory(field.fields.map((each) => this.entry(each)))),
          }
        : field;
    const entry = new Uint8Array(ENTRY_BYTES);
    const value = bytes.length > 4 ? this.append(bytes) : bytes;
    entry.set(concatenate([this.numbers(2, tag, type), this.numbers(4, count), value]));
    return entry;
  }

  directory(entries: Uint8Array[], next: number = 0): Uint8Array {
    const tagOf = (entry: Uint8Array): number => viewOf(entry).getUint16(0, this.isLittleEndian);
    const sorted = entries.toSorted((a, b) => tagOf(a) - tagOf(b));
    return concatenate([this.numbers(2, entries.length), ...sorted, this.numbers(4, next)]);
  }

  finish(): Uint8Array<ArrayBuffer> {
    return concatenate(this.parts);
  }

  /** Returns the offset at which the bytes now are. */
  append(bytes: Uint8Array): Uint8Array {
    const offset = this.length + (this.length & 1);
    this.parts.push(new Uint8Array(offset - this.length), bytes);
    this.length = offset + bytes.length;
    return this.numbers(4, offset);
  }
}

/** Exif data, from its TIFF header on, with fields whose values are in this byte order. */
export function createExif(fields: ExifField[], isLittleEndian: boolean): Uint8Array<ArrayBuffer> {
  // Simple readers expect the first directory straight after the header.
  const start = new Uint8Array(HEADER_BYTES + 6 + ENTRY_BYTES * fields.length);
  start.set(bytesOf(isLittleEndian ? 'II*\0\x08\0\0\0' : 'MM\0*\0\0\0\x08'));
  const tiff = new GrowingTiff(start);
  start.set(tiff.directory(fields.map((field) => tiff.entry(field))), HEADER_BYTES);
  return tiff.finish();
}

/** Exif data without the signature that it has in a JPEG. */
export function withoutExifSignature(exif: Uint8Array): Uint8Array {
  return exif.subarray(hasText(exif, 'Exif\0') ? EXIF_HEADER_BYTES : 0);
}

/**
 * An Exif segment with the fields of `exif`, if there is one, that gives the image's orientation. A
 * resolution in it becomes the image's, and `addsResolution` gives it one. `name` is for a `RangeError`.
 */
export function writeExif(
  name: string,
  exif: Uint8Array | undefined,
  { orientation, resolution }: Geometry,
  addsResolution: boolean,
): Uint8Array<ArrayBuffer> {
  const bytes = exif ? new Uint8Array(withoutExifSignature(exif)) : createExif([], false);
  const tiff = new TiffStructure(bytes);
  const { firstDirectory } = tiff;
  if (firstDirectory === undefined)
    throw new RangeError(`${name} must begin with a TIFF header, as readHeader gives it`);
  const { entries, next } = tiff.directory(firstDirectory);
  const find = (wanted: number): (typeof entries)[number] | undefined =>
    entries.find(({ tag }) => tag === wanted);
  const grown = new GrowingTiff(bytes);
  const fields: ExifValue[] = [];
  const setShort = (tag: number, value: number, byDefault: number): void => {
    if (find(tag) || value !== byDefault)
      fields.push({ tag, type: SHORT, count: 1, bytes: grown.numbers(2, value) });
  };

  setShort(ORIENTATION_TAG, orientation, 1);
  const differs = !isSameResolution(exifResolution(bytes), resolution);
  if (resolution && differs && (addsResolution || find(X_RESOLUTION_TAG))) {
    setShort(RESOLUTION_UNIT_TAG, 1 + RESOLUTION_UNITS.indexOf(resolution.unit), 0);
    const isShared = find(X_RESOLUTION_TAG)?.offset === find(Y_RESOLUTION_TAG)?.offset;
    for (const [tag, value] of [
      [X_RESOLUTION_TAG, resolution.x],
      [Y_RESOLUTION_TAG, resolution.y],
    ]) {
      const fraction = grown.numbers(4, ...toFraction(value));
      const old = find(tag);
      // In place if it can be, since some cameras fill the whole segment.
      if (old?.type === RATIONAL && old.count === 1 && old.offset + 8 <= bytes.length && !isShared)
        bytes.set(fraction, old.offset);
      else fields.push({ tag, type: RATIONAL, count: 1, bytes: fraction });
    }
  }

  const stored = entries.map((_, i) =>
    bytes.subarray(firstDirectory + 2 + i * ENTRY_BYTES).subarray(0, ENTRY_BYTES),
  );
  const added = fields.flatMap((field) => {
    const entry = grown.entry(field);
    for (const [i, { tag }] of entries.entries()) if (tag === field.tag) stored[i].set(entry);
    return find(field.tag) ? [] : [entry];
  });
  // A longer directory goes at the end, because maker notes hold offsets that cannot be corrected.
  if (added.length > 0) bytes.set(grown.append(grown.directory([...stored, ...added], next)), 4);
  const result = exif ? grown.finish() : createExif(fields, false);
  checkLength(name, result, MAX_PAYLOAD_BYTES - EXIF_HEADER_BYTES);
  return writeSegment(APP0 + 1, concatenate([bytesOf('Exif\0\0'), result]));
}
