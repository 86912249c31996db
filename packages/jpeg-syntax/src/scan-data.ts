import { findMarkers } from '@jpeg-restart/bitstream/internal';
import type { Scan } from '@jpeg-restart/core/internal';
import { EOI, isRestart, SOI, SOS, uint16 } from './markers.js';

/** Bytes that a walk asks for. It takes more if more are at hand, and fewer only at the file's end. */
export interface ByteRequest {
  offset: number;
  length: number;
}

/** A parser that pulls its bytes, so that one parser serves both memory and a `ByteSource`. */
export type Walk<Result> = Generator<ByteRequest, Result, Uint8Array>;

/** The restart markers inside one scan. */
export interface RestartMarkers {
  /** The offset of each marker's 0xFF. */
  offsets: Uint32Array;
  /** The number of each, from 0 to 7. */
  numbers: Uint8Array;
  /** The first marker of another kind that stands among them. */
  foreignOffset?: number;
}

/** For a scan without any. */
export const NO_MARKERS: Readonly<RestartMarkers> = {
  offsets: /* @__PURE__ */ new Uint32Array(0),
  numbers: /* @__PURE__ */ new Uint8Array(0),
  foreignOffset: undefined,
};

const FIRST_ROOM = 32_768;
const SEARCH_BYTES = 1 << 20;
/** A marker with enough of its segment to judge it by. */
const JUDGED_BYTES = 5;

/** A search through one scan's data. */
interface Search {
  /** With room to spare after the first `count`. */
  markers: RestartMarkers;
  count: number;
  /** How many restart markers the scan should have. */
  due: number;
  /** The first marker since the last restart marker, or -1. */
  end: number;
  sawEndMarker: boolean;
}

const found = /* @__PURE__ */ new Uint32Array(256);

/** Finds the end of a scan's data and the restart markers before it, and sets `scan.dataEnd`. */
export function* walkScanData(scan: Scan, fileSize: number): Walk<RestartMarkers> {
  const due = scan.restartInterval > 0 ? Math.ceil(scan.mcuCount / scan.restartInterval) - 1 : 0;
  // Not spread: such a copy's layout dies with it, and takes along the machine code of the search.
  const { offsets, numbers } = NO_MARKERS;
  const markers: RestartMarkers = { offsets, numbers, foreignOffset: undefined };
  const search: Search = { markers, count: 0, due, end: -1, sawEndMarker: false };
  for (let offset = scan.dataStart, goesOn = true; goesOn;) {
    const bytes: Uint8Array = yield { offset, length: SEARCH_BYTES };
    const isLast: boolean = offset + bytes.length >= fileSize;
    const judgedLength = isLast ? bytes.length : bytes.length - JUDGED_BYTES;
    goesOn = searchBytes(search, bytes, judgedLength, offset) && !isLast;
    offset += judgedLength;
  }
  scan.dataEnd = search.end < 0 ? fileSize : search.end;
  if (search.count < markers.offsets.length) resize(markers, search.count);
  return markers;
}

function resize(markers: RestartMarkers, length: number): void {
  const { offsets, numbers } = markers;
  markers.offsets = new Uint32Array(length);
  markers.numbers = new Uint8Array(length);
  markers.offsets.set(offsets.subarray(0, length));
  markers.numbers.set(numbers.subarray(0, length));
}

/** Takes in the markers that begin in the first `length` bytes. Returns whether the scan may go on. */
function searchBytes(search: Search, bytes: Uint8Array, length: number, origin: number): boolean {
  for (let from = 0; ;) {
    // Asking for no more than can belong to the scan keeps the search out of the next one.
    const batch = found.subarray(0, Math.max(1, search.due + 1 - search.count));
    const count = findMarkers(bytes, from, batch);
    for (let i = 0; i < count && batch[i] < length; i++) {
      if (!takeMarker(search, bytes, batch[i], origin + batch[i])) return false;
    }
    if (count < batch.length) return true;
    from = batch[count - 1] + 2;
  }
}

/**
 * Damage can forge a marker. While restart markers are still due, another marker ends the scan
 * only if none follows, so that the segments after the damage are found.
 */
function takeMarker(search: Search, bytes: Uint8Array, at: number, offset: number): boolean {
  const { markers } = search;
  const marker = bytes[at + 1];
  if (isRestart(marker)) {
    // What follows a true end marker is a trailer, in which any bytes may occur.
    if (search.sawEndMarker && (marker & 7) !== ((markers.numbers[search.count - 1] ?? -1) + 1) % 8)
      return false;
    if (search.count === markers.offsets.length) {
      // The header's word is taken only so far, since it may be wrong.
      const room = Math.max(4 * search.count, FIRST_ROOM);
      resize(markers, search.due > search.count ? Math.min(room, search.due) : room);
    }
    markers.offsets[search.count] = offset;
    markers.numbers[search.count++] = marker & 7;
    if (search.end >= 0) markers.foreignOffset ??= search.end;
    search.end = -1;
    search.sawEndMarker = false;
    return true;
  }
  if (search.end < 0) search.end = offset;
  const beginsScan = marker === SOS && uint16(bytes, at + 2) === 6 + 2 * bytes[at + 4];
  const beginsImage = marker === SOI && bytes[at + 2] === 0xff;
  if (search.count >= search.due || search.sawEndMarker || beginsScan || beginsImage) return false;
  search.sawEndMarker = marker === EOI;
  return true;
}
