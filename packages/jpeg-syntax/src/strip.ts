import { viewOf } from '@jpeg-restart/bitstream/internal';
import type { Resolution } from '@jpeg-restart/core/internal';
import { leadingSegments } from './header.js';
import {
  APP0,
  COM,
  DNL,
  EOI,
  hasText,
  isApplication,
  isFrame,
  type MarkerSegment,
  SOS,
} from './markers.js';
import {
  ADOBE_BYTES,
  findAdobeSegment,
  findExifSegment,
  findJfifSegment,
  ICC_SIGNATURE,
  readIccProfile,
  readOrientation,
} from './metadata.js';
import type { Jpeg } from './parse.js';
import { isSameResolution, isUnknown, readResolution } from './resolution.js';
import { imageEnd } from './trailer/trailer.js';
import { usedTables } from './used-tables.js';
import { writeExif } from './write-exif.js';
import { allowsJfif, needsExif, writeIccProfile, writeJfif } from './write-metadata.js';
import { writeSegment } from './write-segments.js';

/** What `stripMetadata` keeps beside the picture, what its colours mean, and JFIF's resolution. */
export interface KeptMetadata {
  icc: boolean;
  comments: boolean;
  /** What else changes how it is shown: Exif's orientation and resolution, and a video frame's marks. */
  look: boolean;
}

/** Its name, which field it is, a reserved byte, and the field's size with and without padding. */
const AVI1_BYTES = 14;
const ICC_HEADER_BYTES = 128;
/** By this comment, ffmpeg says that a frame's samples have video's limited range. */
const LIMITED_RANGE = 'CS=ITU601';

/**
 * A file of only those bytes that are known to be needed, in parts, some of which are views of
 * `bytes`. The scans' data is copied as it is.
 */
export function stripMetadata(jpeg: Jpeg, bytes: Uint8Array, kept: KeptMetadata): Uint8Array[] {
  const leading = leadingSegments(jpeg);
  // A DNL segment may be the last one of a file without an end marker.
  const end = imageEnd(jpeg);
  const segments = jpeg.segments.filter(({ marker, start }) => start < end || marker === DNL);
  const needed = usedTables(jpeg, segments);
  const keep = (segment: MarkerSegment | undefined, length?: number): void => {
    if (segment)
      needed.set(segment, [writeSegment(segment.marker, segment.payload.subarray(0, length))]);
  };
  keep(findAdobeSegment(leading), ADOBE_BYTES);
  const firstScanEnd = jpeg.scans[0].dataEnd;
  keep(
    segments.find(({ marker, start }) => marker === DNL && start >= firstScanEnd),
    2,
  );
  for (const segment of segments) {
    const { marker, payload } = segment;
    if (isFrame(marker) || marker === SOS || (marker === COM && kept.comments)) keep(segment);
    else if (marker === COM && kept.look && hasText(payload, LIMITED_RANGE))
      needed.set(segment, [writeSegment(COM, [...payload.subarray(0, LIMITED_RANGE.length), 0])]);
  }
  for (const entry of kept.icc ? profileSegments(leading) : []) needed.set(...entry);
  const field = kept.look ? leading.find((each) => isApplication(each, 0, 'AVI1')) : undefined;
  keep(field, AVI1_BYTES);

  const parts = [bytes.subarray(0, 2), ...geometrySegments(jpeg, leading, kept.look)];
  let place = 0;
  for (const segment of segments) {
    parts.push(...(needed.get(segment) ?? []));
    const scan = segment.marker === SOS && jpeg.scans[place++];
    if (scan) parts.push(bytes.subarray(scan.dataStart, scan.dataEnd));
  }
  parts.push(Uint8Array.of(0xff, EOI));
  const size = parts.reduce((sum, { length }) => sum + length, 0);
  if (field && size !== bytes.length) correctFieldSizes(needed.get(field)?.[0], size);
  return parts;
}

/** A JFIF segment without a thumbnail, and an Exif one for what that cannot say. */
function geometrySegments(
  { frame }: Jpeg,
  leading: MarkerSegment[],
  keepsExif: boolean,
): Uint8Array[] {
  const own = findJfifSegment(leading);
  const ofJfif = readResolution(own ? [own] : []);
  const resolution = keepsExif ? readResolution(leading) : ofJfif;
  const orientation = keepsExif ? readOrientation(leading, []) : 1;
  const segments: Uint8Array[] = [];
  // A video's frame may have neither, and is left so.
  if (allowsJfif(frame.colorSpace) && (own || findExifSegment(leading) || !keepsExif)) {
    const isOwn = own && isSameResolution(resolution, ofJfif);
    segments.push(
      isOwn ? writeSegment(APP0, [...own.payload.subarray(0, 12), 0, 0]) : writeJfif(resolution),
    );
  }
  const addsResolution =
    keepsExif && needsExif(frame.colorSpace, resolution) && !isUnknown(resolution as Resolution);
  if (orientation > 1 || addsResolution)
    segments.push(writeExif('exif', undefined, { orientation, resolution }, addsResolution));
  return segments;
}

/** A profile gives its own size, and a segment that is too long holds something else after that. */
function profileSegments(leading: MarkerSegment[]): [MarkerSegment, Uint8Array[]][] {
  const chunks = leading.filter((segment) => isApplication(segment, 2, ICC_SIGNATURE));
  const profile = readIccProfile(chunks, []) ?? new Uint8Array(0);
  const size = profile.length >= ICC_HEADER_BYTES ? viewOf(profile).getUint32(0) : 0;
  if (size >= ICC_HEADER_BYTES && size < profile.length)
    return [[chunks[0], writeIccProfile('icc', profile.subarray(0, size))]];
  return chunks.map((chunk) => [chunk, [writeSegment(chunk.marker, chunk.payload)]]);
}

/** A writer that does not know the sizes leaves zeros. */
function correctFieldSizes(segment: Uint8Array | undefined, size: number): void {
  if (segment?.length !== 4 + AVI1_BYTES) return;
  const view = viewOf(segment);
  for (const at of [10, 14]) if (view.getUint32(at) > 0) view.setUint32(at, size);
}
