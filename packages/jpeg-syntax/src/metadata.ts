import { addWarning, concatenate, type Warning, warningAt } from '@jpeg-restart/core/internal';
import { isApplication, type MarkerSegment } from './markers.js';
import { TiffStructure } from './tiff-directory.js';

/** Where the TIFF structure begins in an Exif segment's payload, after "Exif" and two bytes. */
export const EXIF_HEADER_BYTES = 6;

export const XMP_SIGNATURE = 'http://ns.adobe.com/xap/1.0/\0';
export const ICC_SIGNATURE = 'ICC_PROFILE\0';
export const ORIENTATION_TAG = 0x0112;

/** The fields of Adobe's segment, which end with the colour transform. */
export const ADOBE_BYTES = 12;

/** The first JFIF segment that has all its fields. */
export function findJfifSegment(segments: MarkerSegment[]): MarkerSegment | undefined {
  return segments.find((each) => isApplication(each, 0, 'JFIF\0') && each.payload.length >= 14);
}

/** The last of Adobe's segments that has all its fields. */
export function findAdobeSegment(segments: MarkerSegment[]): MarkerSegment | undefined {
  return segments.findLast(
    (each) => isApplication(each, 14, 'Adobe') && each.payload.length >= ADOBE_BYTES,
  );
}

/** The first Exif segment. */
export function findExifSegment(segments: MarkerSegment[]): MarkerSegment | undefined {
  return segments.find((segment) => isApplication(segment, 1, 'Exif\0'));
}

/** The XMP packet, as a view of its segment. */
export function findXmp(segments: MarkerSegment[]): Uint8Array | undefined {
  const segment = segments.find((each) => isApplication(each, 1, XMP_SIGNATURE));
  return segment?.payload.subarray(XMP_SIGNATURE.length);
}

/** The Exif orientation, from 1 to 8. It is 1 where Exif is absent or broken. */
export function readOrientation(segments: MarkerSegment[], warnings: Warning[]): number {
  const segment = findExifSegment(segments);
  if (!segment) return 1;
  const { orientation, isBroken } = exifOrientation(segment.payload.subarray(EXIF_HEADER_BYTES));
  if (isBroken)
    addWarning(warnings, warningAt('broken-metadata', 'the Exif data is broken', segment.start));
  return orientation;
}

/** Like `readOrientation`, for Exif data from its TIFF header on. */
export function exifOrientation(exif: Uint8Array): { orientation: number; isBroken: boolean } {
  const tiff = new TiffStructure(exif);
  const { entries, isWhole } = tiff.directory(tiff.firstDirectory ?? -1);
  const entry = entries.find(({ tag }) => tag === ORIENTATION_TAG);
  // Many phones write 0 for "unknown".
  const orientation = entry ? tiff.value(entry) : 0;
  const isValid = orientation !== undefined && orientation <= 8;
  return { orientation: (isValid && orientation) || 1, isBroken: !isWhole || !isValid };
}

/** Joins the ICC profile's chunks, which may come in any order (ICC.1 annex B.4). */
export function readIccProfile(
  segments: MarkerSegment[],
  warnings: Warning[],
): Uint8Array<ArrayBuffer> | undefined {
  const number = ICC_SIGNATURE.length;
  const chunks = segments
    .filter((segment) => isApplication(segment, 2, ICC_SIGNATURE))
    .sort((a, b) => a.payload[number] - b.payload[number]);
  if (chunks.length === 0) return undefined;
  const isInPlace = ({ payload }: MarkerSegment, i: number): boolean =>
    payload[number] === i + 1 && payload[number + 1] === chunks.length;
  if (chunks.every(isInPlace)) {
    return concatenate(chunks.map(({ payload }) => payload.subarray(number + 2)));
  }
  const cause = 'the ICC profile lacks a chunk or repeats one, and was ignored';
  addWarning(warnings, warningAt('broken-metadata', cause, chunks[0].start));
  return undefined;
}

/**
 * The segment that holds C2PA content credentials, or names remote ones. They sign the file's
 * bytes. A manifest is a JUMBF box in APP11, whose description begins with the type "c2pa".
 */
export function findContentCredentials(segments: MarkerSegment[]): MarkerSegment | undefined {
  const holds = (bytes: Uint8Array, text: string): boolean =>
    new TextDecoder().decode(bytes).includes(text);
  return segments.find(
    (segment) =>
      (isApplication(segment, 11, 'JP') && holds(segment.payload.subarray(0, 96), 'c2pa')) ||
      (isApplication(segment, 1, XMP_SIGNATURE) && holds(segment.payload, 'dcterms:provenance')),
  );
}
