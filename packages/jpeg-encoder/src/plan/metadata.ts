import { type ColorSpace, checkInteger, checkType, toBytes } from '@jpeg-restart/core';
import {
  hasText,
  writeColorSegment,
  writeExif,
  writeIccProfile,
  writeXmp,
} from '@jpeg-restart/jpeg-syntax';
import type { ImageInput } from '../image.js';
import type { Metadata } from '../options.js';

/** What an image says about its own look. An `ImageData` has a `colorSpace`. */
export type Look = Pick<ImageInput, 'icc' | 'orientation'> & { colorSpace?: string };

/** A file's application segments. It throws if the metadata cannot be written. */
export function metadataSegments(
  colorSpace: ColorSpace,
  image: Look,
  { exif, xmp, icc }: Metadata = {},
): Uint8Array[] {
  const orientation = checkInteger('orientation', image.orientation ?? 1, 1, 8);
  const segments = [writeColorSegment(colorSpace)];
  if (exif !== undefined || orientation > 1) {
    const given = exif === undefined ? undefined : checkBytes('metadata.exif', exif);
    segments.push(writeExif('metadata.exif', given, orientation));
  }
  if (xmp !== undefined) {
    const packet = typeof xmp === 'string' ? new TextEncoder().encode(xmp) : xmp;
    segments.push(writeXmp('metadata.xmp', checkBytes('metadata.xmp', packet), orientation));
  }
  if (icc === null) return segments;
  if (icc !== undefined)
    return [...segments, ...writeIccProfile('metadata.icc', checkBytes('metadata.icc', icc))];
  if (image.icc === undefined && image.colorSpace === 'display-p3') {
    throw new RangeError(
      "image.colorSpace is 'display-p3', whose colours would be dull without their profile; pass it as metadata.icc",
    );
  }
  if (image.icc === undefined) return segments;
  const profile = checkBytes('image.icc', image.icc);
  // A colour profile would make a gray file invalid (ICC.1 7.2.6).
  if (colorSpace === 'gray' && hasText(profile, 'RGB ', 16)) return segments;
  return [...segments, ...writeIccProfile('image.icc', profile)];
}

function checkBytes(name: string, bytes: Uint8Array): Uint8Array {
  checkType(name, bytes, ArrayBuffer.isView(bytes), 'a Uint8Array');
  return toBytes(bytes);
}
