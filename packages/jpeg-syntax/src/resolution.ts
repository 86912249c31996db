import { type Resolution, resolutionOf } from '@jpeg-restart/core/internal';
import { type MarkerSegment, uint16 } from './markers.js';
import { EXIF_HEADER_BYTES, findExifSegment, findJfifSegment } from './metadata.js';
import { TiffStructure } from './tiff-directory.js';

export const X_RESOLUTION_TAG = 0x011a;
export const Y_RESOLUTION_TAG = 0x011b;
export const RESOLUTION_UNIT_TAG = 0x0128;
export const RATIONAL = 5;

/** The resolution that the Exif gives, or else the JFIF segment. */
export function readResolution(segments: MarkerSegment[]): Resolution | undefined {
  const jfif = findJfifSegment(segments)?.payload;
  const exif = findExifSegment(segments)?.payload;
  const ofJfif = jfif && resolutionOf(uint16(jfif, 8), uint16(jfif, 10), jfif[7]);
  const ofExif = exif && exifResolution(exif.subarray(EXIF_HEADER_BYTES));
  const saysLess = !ofExif || isUnknown(ofExif) || (ofExif.unit === 'none' && jfif?.[7]);
  return (saysLess && ofJfif) || ofExif;
}

/** Exif must give a resolution, and gives 72 pixels an inch where none is known. */
export function isUnknown({ x, y, unit }: Resolution): boolean {
  return x === 72 && y === 72 && unit === 'inch';
}

export function isSameResolution(a: Resolution | undefined, b: Resolution | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y && a?.unit === b?.unit;
}

/** The resolution in Exif data, from its TIFF header on. */
export function exifResolution(exif: Uint8Array): Resolution | undefined {
  const tiff = new TiffStructure(exif);
  const { entries } = tiff.directory(tiff.firstDirectory ?? -1);
  const [x, y, unit] = [X_RESOLUTION_TAG, Y_RESOLUTION_TAG, RESOLUTION_UNIT_TAG].map((wanted) => {
    const entry = entries.find(({ tag }) => tag === wanted);
    if (entry?.type !== RATIONAL) return tiff.value(entry);
    return (tiff.uint(entry.offset, 4) ?? 0) / (tiff.uint(entry.offset + 4, 4) ?? 0);
  });
  return resolutionOf(x ?? 0, y ?? x ?? 0, (unit ?? 2) - 1);
}
