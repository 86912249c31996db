import { APP0, COM, isApplication, isMetadata, type MarkerSegment } from './markers.js';
import {
  findContentCredentials,
  findExifSegment,
  ICC_SIGNATURE,
  XMP_SIGNATURE,
} from './metadata.js';
import { PHOTOSHOP_SIGNATURE } from './photoshop.js';
import { EXTENSION_SIGNATURE } from './xmp/read-xmp.js';

/** What a header gives, and what only describes the coding or what follows the image. */
const ACCOUNTED: [number: number, signature: string][] = [
  [0, 'JFIF\0'],
  [0, 'AVI1'],
  [1, EXTENSION_SIGNATURE],
  [2, ICC_SIGNATURE],
  [2, 'MPF\0'],
  [2, 'urn:iso:std:iso:ts:21496:-1'],
  [13, PHOTOSHOP_SIGNATURE],
  [14, 'Adobe'],
];

/** Names the metadata that a `JpegHeader` has no field for, such as `an APP12 segment (Ducky)`. */
export function nameOtherMetadata(segments: MarkerSegment[]): string[] {
  const exif = findExifSegment(segments);
  const xmp = segments.find((segment) => isApplication(segment, 1, XMP_SIGNATURE));
  const others = segments.filter(
    (segment) =>
      isMetadata(segment.marker) &&
      segment.marker !== COM &&
      ![exif, xmp].includes(segment) &&
      !ACCOUNTED.some((kind) => isApplication(segment, ...kind)) &&
      segment.payload.some(Boolean),
  );
  const hasCredentials = findContentCredentials(others) !== undefined;
  const names = others.map((segment) => {
    if (hasCredentials && isApplication(segment, 11, 'JP')) return 'its content credentials';
    const signature = /^[A-Za-z][\w .-]{2,}/.exec(
      String.fromCharCode(...segment.payload.subarray(0, 16)),
    );
    return `an APP${segment.marker - APP0} segment${signature ? ` (${signature[0]})` : ''}`;
  });
  return [...new Set(names)];
}
