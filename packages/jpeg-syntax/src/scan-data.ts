import { visitMarkers } from '@jpeg-restart/bitstream';
import type { Scan } from '@jpeg-restart/core';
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
  offsets: number[];
  /** The number of each, from 0 to 7. */
  numbers: number[];
  /** The first marker of another kind that stands among them. */
  foreignOffset?: number;
}

const SEARCH_BYTES = 1 << 20;
/** A marker with enough of its segment to judge it by. */
const JUDGED_BYTES = 5;

/**
 * Finds the end of a scan's data and the restart markers before it, and sets `scan.dataEnd`.
 *
 * Damage can forge a marker. While restart markers are still due, another marker ends the scan
 * only if none follows, so that the segments after the damage are found.
 */
export function* walkScanData(scan: Scan, fileSize: number): Walk<RestartMarkers> {
  const offsets: number[] = [];
  const numbers: number[] = [];
  const due = scan.restartInterval > 0 ? Math.ceil(scan.mcuCount / scan.restartInterval) - 1 : 0;
  let end: number | undefined;
  let foreignOffset: number | undefined;
  let sawEndMarker = false;

  /** Takes in one marker, and returns whether the scan may go on. */
  const visit = (bytes: Uint8Array, at: number, offset: number): boolean => {
    const marker = bytes[at + 1];
    if (isRestart(marker)) {
      // What follows a true end marker is a trailer, in which any bytes may occur.
      if (sawEndMarker && (marker & 7) !== ((numbers.at(-1) ?? -1) + 1) % 8) return false;
      offsets.push(offset);
      numbers.push(marker & 7);
      foreignOffset ??= end;
      end = undefined;
      sawEndMarker = false;
      return true;
    }
    end ??= offset;
    const beginsScan = marker === SOS && uint16(bytes, at + 2) === 6 + 2 * bytes[at + 4];
    const beginsImage = marker === SOI && bytes[at + 2] === 0xff;
    if (offsets.length >= due || sawEndMarker || beginsScan || beginsImage) return false;
    sawEndMarker = marker === EOI;
    return true;
  };

  for (let offset: number | undefined = scan.dataStart; offset !== undefined; ) {
    const bytes: Uint8Array = yield { offset, length: SEARCH_BYTES };
    const isLast: boolean = offset + bytes.length >= fileSize;
    const judgedLength: number = isLast ? bytes.length : bytes.length - JUDGED_BYTES;
    const origin: number = offset;
    const goesOn: boolean =
      visitMarkers(bytes, 0, (at) => at >= judgedLength || visit(bytes, at, origin + at)) < 0;
    offset = goesOn && !isLast ? offset + judgedLength : undefined;
  }
  scan.dataEnd = end ?? fileSize;
  return { offsets, numbers, foreignOffset };
}
