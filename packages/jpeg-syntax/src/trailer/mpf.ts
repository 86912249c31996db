import { isApplication, type MarkerSegment } from '../markers.js';
import { TiffStructure } from '../tiff-directory.js';

// The Multi-Picture Format (CIPA DC-007 5.2.3) lists a file's images in an APP2 segment.

const SIGNATURE = 'MPF\0';
/** The marker, its length and the signature come before the TIFF header, from which offsets count. */
const HEADER_BYTES = 8;
const ENTRIES_TAG = 0xb002;
const ENTRY_BYTES = 16;

/** An image that an MPF segment lists. */
export interface MpfImage {
  /** Its offset in the file: 0 for the first image. */
  start: number;
  /** Phones often get the first image's wrong. */
  size: number;
  /** Where its entry is in the segment's TIFF structure. */
  entry: number;
}

/** The images that a segment lists; none unless it is an MPF index. */
export function readMpf(segment: MarkerSegment): MpfImage[] {
  if (!isApplication(segment, 2, SIGNATURE)) return [];
  const tiff = new TiffStructure(segment.payload.subarray(SIGNATURE.length));
  const list = tiff
    .directory(tiff.firstDirectory ?? -1)
    .entries.find(({ tag }) => tag === ENTRIES_TAG);
  const images: MpfImage[] = [];
  const end = list ? Math.min(list.offset + list.byteLength, tiff.view.byteLength) : 0;
  for (let entry = list?.offset ?? 0; entry + ENTRY_BYTES <= end; entry += ENTRY_BYTES) {
    const offset = tiff.uint(entry + 8, 4) ?? 0;
    const start = offset === 0 ? 0 : segment.start + HEADER_BYTES + offset;
    images.push({ start, size: tiff.uint(entry + 4, 4) ?? 0, entry });
  }
  return images;
}

/**
 * Corrects `copy`, a copy of an MPF segment, for a file in which it begins at `newStart` and the
 * first image has become longer by `growth`. Images from `imageData` on are taken to have moved.
 */
export function correctMpf(
  segment: MarkerSegment,
  copy: Uint8Array,
  newStart: number,
  growth: number,
  imageData: number,
): void {
  const { view, isLittleEndian } = new TiffStructure(copy.subarray(HEADER_BYTES));
  readMpf(segment).forEach(({ start, size, entry }, place) => {
    if (start >= imageData) {
      view.setUint32(entry + 8, start + growth - newStart - HEADER_BYTES, isLittleEndian);
    } else if (place === 0 && size > 0) {
      view.setUint32(entry + 4, Math.max(0, size + growth), isLittleEndian);
    }
  });
}
