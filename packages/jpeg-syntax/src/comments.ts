import { decodeText } from '@jpeg-restart/core/internal';
import { COM, type MarkerSegment } from './markers.js';
import { MAX_PAYLOAD_BYTES, writeSegment } from './write-segments.js';

/** The text of each comment. */
export function readComments(segments: MarkerSegment[]): string[] {
  return segments.filter(({ marker }) => marker === COM).map(({ payload }) => decodeText(payload));
}

/** A comment's segment. One that is too long for it becomes several, cut between UTF-8's characters. */
export function writeComment(comment: Uint8Array): Uint8Array<ArrayBuffer>[] {
  const segments: Uint8Array<ArrayBuffer>[] = [];
  let start = 0;
  do {
    let end = start + MAX_PAYLOAD_BYTES;
    for (let back = 0; back < 3 && comment[end] >> 6 === 2; back++) end--;
    segments.push(writeSegment(COM, comment.subarray(start, end)));
    start = end;
  } while (start < comment.length);
  return segments;
}
