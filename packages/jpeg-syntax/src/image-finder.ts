import { findMarkers } from '@jpeg-restart/bitstream/internal';
import type { ByteRange } from '@jpeg-restart/core/internal';
import { EOI, isMetadata, isRestart, SOF0, SOI, SOS, uint16 } from './markers.js';

/** A marker and its length field. */
const JUDGED_BYTES = 4;
const MIN_IMAGE_BYTES = 64;
const found = /* @__PURE__ */ new Uint32Array(128);

/**
 * Finds the JPEGs in a stream, whatever stands between them. It steps over each header's metadata, so
 * the markers of a thumbnail do not count.
 */
export class ImageFinder {
  /** The first byte that has not been looked at. */
  offset: number = 0;
  /** Where the image that has not ended yet begins. */
  start: number | undefined;
  private hasScan = false;
  private segmentEnd = 0;

  /**
   * Goes on through `bytes`, which are the stream's from `origin` on and must reach back to `offset`.
   * An image ends with its end marker, or where the next one begins.
   */
  find(bytes: Uint8Array, origin: number): ByteRange[] {
    const images: ByteRange[] = [];
    for (let isMore = true; isMore && this.offset < origin + bytes.length;) {
      // In a header, one marker says where the next is.
      const batch = this.hasScan ? found : found.subarray(0, 1);
      const count = findMarkers(bytes, this.offset - origin, batch);
      for (let i = 0; i < count; i++) {
        const at = batch[i];
        if (origin + at < this.offset) continue;
        this.offset = origin + at;
        if (at + JUDGED_BYTES > bytes.length && bytes[at + 1] !== EOI) return images;
        this.take(bytes, at, images);
      }
      isMore = count === batch.length;
    }
    // The last byte may begin a marker.
    this.offset = Math.max(this.offset, origin + bytes.length - 1);
    return images;
  }

  private take(bytes: Uint8Array, at: number, images: ByteRange[]): void {
    const marker = bytes[at + 1];
    const { start, offset } = this;
    const begins = marker === SOI && bytes[at + 2] === 0xff && bytes[at + 3] >= SOF0;
    this.offset += 2;
    if (!begins && offset < this.segmentEnd) return;
    if (begins || marker === EOI) {
      if (start !== undefined && this.hasScan)
        images.push({ start, end: begins ? offset : offset + 2 });
      this.start = begins ? offset : undefined;
      this.hasScan = false;
      this.segmentEnd = 0;
    } else if (start !== undefined && !this.hasScan && marker >= SOF0 && !isRestart(marker)) {
      // Lengths after the first scan are not followed: damage can forge one.
      const length = uint16(bytes, at + 2);
      this.segmentEnd = this.offset + length;
      this.hasScan = marker === SOS;
      // Any other segment is searched, since the image may break off in it and the next one begin.
      const mayHoldImage =
        isMetadata(marker) && length >= MIN_IMAGE_BYTES && length !== 0xff00 + SOI;
      if (mayHoldImage) this.offset = this.segmentEnd;
    }
  }
}
