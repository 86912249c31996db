import {
  type ColorSpace,
  checkChoice,
  checkInteger,
  checkKeys,
  checkType,
  RESOLUTION_UNITS,
  type Resolution,
  toBytes,
} from '@jpeg-restart/core/internal';
import {
  exifResolution,
  hasText,
  needsExif,
  SOI,
  withoutExifSignature,
  writeColorSegment,
  writeComment,
  writeExif,
  writeFrame,
  writeIccProfile,
  writeResources,
  writeXmp,
} from '@jpeg-restart/jpeg-syntax/internal';
import type { ImageInput } from '../image.js';
import type { Metadata, Settings } from '../options.js';
import type { Plan } from './plan.js';

/** What an image says about its own look. An `ImageData` has a `colorSpace`. */
export type Look = Pick<ImageInput, 'icc' | 'orientation' | 'resolution'> & { colorSpace?: string };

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
  metadata: Metadata = {},
): Uint8Array[] {
  const { xmp, comments = [] } = metadata;
  const [exif, iptc, photoshop] = (['exif', 'iptc', 'photoshop'] as const).map((key) =>
    metadata[key] === undefined ? undefined : checkBytes(`metadata.${key}`, metadata[key]),
  );
  checkType('metadata.comments', comments, Array.isArray(comments), 'an array');
  const orientation = checkInteger('orientation', image.orientation ?? 1, 1, 8);
  const resolution =
    resolutionFor(image, metadata) ?? (exif && exifResolution(withoutExifSignature(exif)));
  const geometry = { orientation, resolution };
  const addsResolution = needsExif(colorSpace, resolution);
  const hasExif = exif || orientation > 1 || addsResolution;
  return [
    writeColorSegment(colorSpace, resolution),
    ...(hasExif ? [writeExif('metadata.exif', exif, geometry, addsResolution)] : []),
    ...(xmp === undefined
      ? []
      : writeXmp('metadata.xmp', checkText('metadata.xmp', xmp), geometry)),
    ...profileSegments(colorSpace, image, metadata),
    ...(iptc || photoshop ? writeResources(iptc, photoshop) : []),
    ...comments.flatMap((text, i) => writeComment(checkText(`metadata.comments[${i}]`, text))),
  ];
}

function resolutionFor(image: Look, { resolution }: Metadata): Resolution | undefined {
  const [name, given] =
    resolution === undefined
      ? ['image.resolution', image.resolution]
      : ['metadata.resolution', resolution];
  if (given === undefined || given === null) return undefined;
  checkType(
    name,
    given,
    typeof given === 'object',
    "an object such as { x: 300, y: 300, unit: 'inch' }",
  );
  checkKeys(name, given, ['x', 'y', 'unit']);
  for (const key of ['x', 'y'] as const) {
    const value = given[key];
    checkType(`${name}.${key}`, value, typeof value === 'number', 'a number');
    if (!(value > 0 && value < Infinity))
      throw new RangeError(`${name}.${key} must be a finite number above 0, got ${value}`);
  }
  checkChoice(`${name}.unit`, given.unit, RESOLUTION_UNITS);
  return given;
}

function profileSegments(colorSpace: ColorSpace, image: Look, { icc }: Metadata): Uint8Array[] {
  const [name, given] = icc === undefined ? ['image.icc', image.icc] : ['metadata.icc', icc];
  if (given === undefined && image.colorSpace === 'display-p3') {
    throw new RangeError(
      "image.colorSpace is 'display-p3', whose colours would be dull without their profile; pass it as metadata.icc",
    );
  }
  const profile = given === undefined || given === null ? undefined : checkBytes(name, given);
  return profile && !isForeign(profile, colorSpace) ? writeIccProfile(name, profile) : [];
}

/** Whether the profile is for another colour space (ICC.1 7.2.6), and would make the file invalid. */
function isForeign(profile: Uint8Array, colorSpace: ColorSpace): boolean {
  return Object.entries({ ycbcr: 'RGB ', gray: 'GRAY', cmyk: 'CMYK' }).some(
    ([space, signature]) => space !== colorSpace && hasText(profile, signature, 16),
  );
}

function checkText(name: string, text: string | Uint8Array): Uint8Array {
  if (typeof text === 'string') return new TextEncoder().encode(text);
  checkType(name, text, ArrayBuffer.isView(text), 'a string or a Uint8Array');
  return toBytes(text);
}

function checkBytes(name: string, bytes: Uint8Array): Uint8Array {
  checkType(name, bytes, ArrayBuffer.isView(bytes), 'a Uint8Array');
  return toBytes(bytes);
}
