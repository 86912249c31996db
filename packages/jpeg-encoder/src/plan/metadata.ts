import { type ColorSpace, checkInteger, checkType, toBytes } from '@jpeg-restart/core';
import {
  hasText,
  SOI,
  writeColorSegment,
  writeExif,
  writeFrame,
  writeIccProfile,
  writeXmp,
} from '@jpeg-restart/jpeg-syntax';
import type { ImageInput } from '../image.js';
import type { Metadata, Settings } from '../options.js';
import type { Plan } from './plan.js';

/** What an image says about its own look. An `ImageData` has a `colorSpace`. */
export type Look = Pick<ImageInput, 'icc' | 'orientation'> & { colorSpace?: string };

/** All that comes before the first scan's own segments. */
export function fileStart({ frame }: Plan, { metadata }: Settings, look: Look): Uint8Array[] {
  return [
    Uint8Array.of(0xff, SOI),
    ...metadataSegments(frame.colorSpace, look, metadata),
    ...writeFrame(frame),
  ];
}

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
  const [name, given] = icc === undefined ? ['image.icc', image.icc] : ['metadata.icc', icc];
  if (given === undefined && image.colorSpace === 'display-p3') {
    throw new RangeError(
      "image.colorSpace is 'display-p3', whose colours would be dull without their profile; pass it as metadata.icc",
    );
  }
  const profile = given === undefined || given === null ? undefined : checkBytes(name, given);
  if (profile && !isForeign(profile, colorSpace)) segments.push(...writeIccProfile(name, profile));
  return segments;
}

/** Whether the profile is for another colour space (ICC.1 7.2.6), and would make the file invalid. */
function isForeign(profile: Uint8Array, colorSpace: ColorSpace): boolean {
  return Object.entries({ ycbcr: 'RGB ', gray: 'GRAY', cmyk: 'CMYK' }).some(
    ([space, signature]) => space !== colorSpace && hasText(profile, signature, 16),
  );
}

function checkBytes(name: string, bytes: Uint8Array): Uint8Array {
  checkType(name, bytes, ArrayBuffer.isView(bytes), 'a Uint8Array');
  return toBytes(bytes);
}
