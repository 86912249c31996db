import { viewOf } from '@jpeg-restart/bitstream';
import { type ColorSpace, concatenate, formatCount } from '@jpeg-restart/core';
import { APP0, hasText } from './markers.js';
import { EXIF_HEADER_BYTES, ICC_SIGNATURE, ORIENTATION_TAG, XMP_SIGNATURE } from './metadata.js';
import { TiffStructure } from './tiff-directory.js';
import { writeSegment } from './write-segments.js';

const MAX_PAYLOAD_BYTES = 65_533;
const ICC_CHUNK_BYTES = MAX_PAYLOAD_BYTES - ICC_SIGNATURE.length - 2;
const ENTRY_BYTES = 12;
const SHORT = 3;
/** A TIFF header and a directory without entries. */
const EMPTY_EXIF = 'MM\0*\0\0\0\x08\0\0\0\0\0\0';

const bytesOf = (text: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(text, (character) => character.charCodeAt(0));

/** One character a byte, so that whatever is not ASCII comes back as it was. */
const textOf = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

/** The segment that says what the components mean: JFIF's, or Adobe's for CMYK. */
export function writeColorSegment(colorSpace: ColorSpace): Uint8Array<ArrayBuffer> {
  return colorSpace === 'cmyk'
    ? writeSegment(APP0 + 14, bytesOf('Adobe\0\x64\0\0\0\0\0'))
    : writeSegment(APP0, bytesOf('JFIF\0\x01\x01\0\0\x01\0\x01\0\0'));
}

function checkLength(name: string, { length }: Uint8Array, most: number): void {
  if (length <= most) return;
  throw new RangeError(
    `${name} may have ${formatCount(most)} bytes in a JPEG, got ${formatCount(length)}`,
  );
}

/** The segments of an ICC profile (ICC.1 annex B.4). `name` is for a `RangeError`. */
export function writeIccProfile(name: string, profile: Uint8Array): Uint8Array<ArrayBuffer>[] {
  checkLength(name, profile, 255 * ICC_CHUNK_BYTES);
  const count = Math.ceil(profile.length / ICC_CHUNK_BYTES);
  return Array.from({ length: count }, (_, i) => {
    const chunk = profile.subarray(i * ICC_CHUNK_BYTES, (i + 1) * ICC_CHUNK_BYTES);
    return writeSegment(
      APP0 + 2,
      concatenate([bytesOf(ICC_SIGNATURE), Uint8Array.of(i + 1, count), chunk]),
    );
  });
}

/** An Exif segment that gives this orientation, with the fields of `exif` if there is one. */
export function writeExif(
  name: string,
  exif: Uint8Array | undefined,
  orientation: number,
): Uint8Array<ArrayBuffer> {
  const given = exif ?? bytesOf(EMPTY_EXIF);
  const start = hasText(given, 'Exif\0') ? EXIF_HEADER_BYTES : 0;
  const tiff = withOrientation(name, given.slice(start), orientation);
  checkLength(name, tiff, MAX_PAYLOAD_BYTES - EXIF_HEADER_BYTES);
  return writeSegment(APP0 + 1, concatenate([bytesOf('Exif\0\0'), tiff]));
}

function withOrientation(name: string, bytes: Uint8Array, orientation: number): Uint8Array {
  const tiff = new TiffStructure(bytes);
  const { firstDirectory, isLittleEndian } = tiff;
  if (firstDirectory === undefined)
    throw new RangeError(`${name} must begin with a TIFF header, as readHeader gives it`);
  const { entries, next } = tiff.directory(firstDirectory);
  const entry = new DataView(new ArrayBuffer(ENTRY_BYTES));
  entry.setUint16(0, ORIENTATION_TAG, isLittleEndian);
  entry.setUint16(2, SHORT, isLittleEndian);
  entry.setUint32(4, 1, isLittleEndian);
  entry.setUint16(8, orientation, isLittleEndian);
  const placeOf = (i: number): number => firstDirectory + 2 + i * ENTRY_BYTES;
  const old = entries.flatMap(({ tag }, i) => (tag === ORIENTATION_TAG ? [placeOf(i)] : []));
  for (const place of old) bytes.set(new Uint8Array(entry.buffer), place);
  if (old.length > 0 || orientation === 1) return bytes;

  // A longer directory goes at the end, because maker notes hold offsets that cannot be corrected.
  const split = placeOf(entries.findLastIndex(({ tag }) => tag < ORIENTATION_TAG) + 1);
  const moved = bytes.length + (bytes.length & 1);
  const longer = concatenate([
    bytes,
    new Uint8Array(moved - bytes.length + 2),
    bytes.subarray(placeOf(0), split),
    new Uint8Array(entry.buffer),
    bytes.subarray(split, placeOf(entries.length)),
    new Uint8Array(4),
  ]);
  const view = viewOf(longer);
  view.setUint32(4, moved, isLittleEndian);
  view.setUint16(moved, entries.length + 1, isLittleEndian);
  view.setUint32(longer.length - 4, next, isLittleEndian);
  return longer;
}

/** An XMP segment. If the packet gives an orientation, that becomes this one. */
export function writeXmp(
  name: string,
  xmp: Uint8Array,
  orientation: number,
): Uint8Array<ArrayBuffer> {
  checkLength(name, xmp, MAX_PAYLOAD_BYTES - XMP_SIGNATURE.length);
  const text = textOf(xmp);
  const declared = /xmlns:(\w+)\s*=\s*["']http:\/\/ns\.adobe\.com\/tiff\/1\.0\//.exec(text);
  const field = new RegExp(
    `\\b(${declared?.[1] ?? 'tiff'}:Orientation(?:\\s*=\\s*["']|(?:\\s[^<>]*)?>)\\s*)\\d`,
    'g',
  );
  const turned = text.replace(field, (_, before) => before + orientation);
  return writeSegment(APP0 + 1, bytesOf(XMP_SIGNATURE + turned));
}

/** An XMP packet for a file that has none of the attachments of the one that it came from. */
export function withoutAttachments(xmp: Uint8Array): Uint8Array<ArrayBuffer> {
  // These announce a gain map, a video, or more XMP.
  const field = String.raw`hdrgm:Version|\w*Container:Directory|\w*Camera:(?:MotionPhoto|MicroVideo)\w*|xmpNote:HasExtendedXMP`;
  const attribute = String.raw`\s(?:${field})\s*=\s*(?:"[^"]*"|'[^']*')`;
  const element = String.raw`<(${field})\b[^<>]*(?<!/)>.*?</\1>`;
  return bytesOf(textOf(xmp).replace(new RegExp(`${attribute}|${element}`, 'gs'), ''));
}
