import { viewOf } from '@jpeg-restart/bitstream/internal';
import { isApplication, type MarkerSegment } from '../markers.js';
import { EXIF_HEADER_BYTES } from '../metadata.js';
import type { Jpeg } from '../parse.js';
import { type TiffEntry, TiffStructure } from '../tiff-directory.js';
import { readContainer, type TrailerPart } from './trailer.js';

/** SubIFDs, and the Exif, GPS and interoperability directories. */
const DIRECTORY_TAGS = [0x014a, 0x8769, 0x8825, 0xa005];
/** StripOffsets, TileOffsets and JPEGInterchangeFormat. */
const DATA_TAGS = [0x0111, 0x0144, 0x0201];
const MAKER_NOTE_TAG = 0x927c;
const MAX_DIRECTORIES = 64;

/** Where makers count their offsets from, after the start of their note. Nikon's is 10. */
const MAKER_NOTE_BASES = [0, 10];

/**
 * Finds metadata that locates a part of the trailer from the front of the file, and so would be
 * wrong if the image changed in length. Returns the segment that holds it. MPF does not count.
 */
export function findAbsoluteOffset(
  jpeg: Jpeg,
  trailer: readonly TrailerPart[],
): MarkerSegment | undefined {
  if (trailer.length === 0) return undefined;
  const exif = jpeg.segments.find(
    (segment) => isApplication(segment, 1, 'Exif\0') && pointsInto(segment, trailer),
  );
  // The image's own length in the XMP container should be 0, but some phones fill it in.
  const isLengthStated = readContainer(jpeg)[0]?.length === trailer[0].start;
  return (
    exif ??
    (isLengthStated
      ? jpeg.segments.find((segment) => isApplication(segment, 1, 'http:'))
      : undefined)
  );
}

function pointsInto(segment: MarkerSegment, trailer: readonly TrailerPart[]): boolean {
  const bytes = segment.payload.subarray(EXIF_HEADER_BYTES);
  const base = segment.end - bytes.length;
  const tiff = new TiffStructure(bytes);
  const isInTrailer = (offset: number): boolean =>
    base + offset >= trailer[0].start && base + offset < trailer[trailer.length - 1].end;
  const valuesOf = (entry: TiffEntry): number[] =>
    Array.from(
      { length: Math.min(entry.count, MAX_DIRECTORIES) },
      (_, place) => tiff.value(entry, place) ?? 0,
    );

  const directories = new Set([tiff.firstDirectory ?? 0]);
  for (const offset of directories) {
    if (isInTrailer(offset)) return true;
    if (offset === 0 || directories.size > MAX_DIRECTORIES) continue;
    const { entries, next } = tiff.directory(offset);
    directories.add(next);
    for (const entry of entries) {
      if (isInTrailer(entry.offset)) return true;
      if (DATA_TAGS.includes(entry.tag) && valuesOf(entry).some(isInTrailer)) return true;
      if (DIRECTORY_TAGS.includes(entry.tag))
        for (const value of valuesOf(entry)) directories.add(value);
      if (entry.tag !== MAKER_NOTE_TAG) continue;
      const note = bytes.subarray(entry.offset, entry.offset + entry.byteLength);
      const bases = [0, base, ...MAKER_NOTE_BASES.map((skip) => base + entry.offset + skip)];
      if (mentions(note, trailer, bases)) return true;
    }
  }
  return false;
}

/**
 * Each maker has a format of its own, so this looks for any 32-bit number that leads exactly to the
 * start of a part. A chance match only makes a file be skipped.
 */
function mentions(note: Uint8Array, trailer: readonly TrailerPart[], bases: number[]): boolean {
  // Sony's previews begin with 32 bytes of their own before the image.
  const starts = trailer.flatMap(({ kind, start }) =>
    kind === 'padding' ? [] : [start, start - 32],
  );
  const offsets = new Set(starts.flatMap((start) => bases.map((base) => start - base)));
  const view = viewOf(note);
  for (let at = 0; at + 4 <= note.length; at++) {
    if (offsets.has(view.getUint32(at)) || offsets.has(view.getUint32(at, true))) return true;
  }
  return false;
}
