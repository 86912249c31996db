import {
  CodecError,
  MAX_SCAN_COMPONENTS,
  type Scan,
  type ScanIndex,
} from '@jpeg-restart/core/internal';
import { createIndex } from '@jpeg-restart/huffman/internal';
import { hasText } from '@jpeg-restart/jpeg-syntax/internal';
import { checksum } from '../checksum.js';
import { PAGE_BYTES } from './checked-source.js';

// docs/saved-index.md describes the format. Released versions must stay readable.

const SIGNATURE = 'JRIX';
const VERSION = 1;
const CHECKSUM_BYTES = 4;

/** What a saved index holds. */
export interface SavedIndex {
  fileSize: number;
  pageChecksums: Uint32Array;
  scans: SavedScan[];
}

export interface SavedScan {
  dataEnd: number;
  /** How many predictors each entry point has. */
  predictorCount: number;
  index: ScanIndex;
}

export function writeSavedIndex({
  fileSize,
  pageChecksums,
  scans,
}: SavedIndex): Uint8Array<ArrayBuffer> {
  const entryCount = scans.reduce((sum, { index }) => sum + index.mcus.length, 0);
  const bytes = new Uint8Array(32 + 4 * pageChecksums.length + 16 * scans.length + 24 * entryCount);
  const view = new DataView(bytes.buffer);
  let at = new TextEncoder().encodeInto(SIGNATURE, bytes).written;
  const word = (value: number): void => {
    view.setUint32(at, value, true);
    at += 4;
  };
  const number = (value: number): void => {
    let left = value;
    for (; left >= 128; left = Math.floor(left / 128)) bytes[at++] = 128 + (left % 128);
    bytes[at++] = left;
  };

  number(VERSION);
  number(fileSize);
  pageChecksums.forEach(word);
  number(scans.length);
  for (const { dataEnd, predictorCount, index } of scans) {
    [dataEnd, predictorCount, index.mcus.length].forEach(number);
    const bitAt = (i: number): number =>
      i < 0 ? 0 : 8 * index.byteOffsets[i] + index.bitOffsets[i];
    index.mcus.forEach((mcu, i) => {
      number(mcu - (index.mcus[i - 1] ?? 0));
      number(bitAt(i) - bitAt(i - 1));
      for (let component = 0; component < predictorCount; component++) {
        const predictor = index.predictors[i * MAX_SCAN_COMPONENTS + component];
        number((predictor << 1) ^ (predictor >> 31));
      }
    });
  }
  word(checksum(bytes.subarray(0, at)));
  return bytes.slice(0, at);
}

function damagedIndexError(): CodecError {
  return new CodecError('corrupt', 'the index is damaged; save it again');
}

export function readSavedIndex(bytes: Uint8Array): SavedIndex {
  if (!hasText(bytes, SIGNATURE))
    throw new CodecError('unknown-format', 'index is not what saveIndex returned');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const end = bytes.length - CHECKSUM_BYTES;
  let at = SIGNATURE.length;
  const number = (most: number): number => {
    let value = 0;
    for (let weight = 1; at < end; weight *= 128) {
      value += (bytes[at] & 127) * weight;
      if (bytes[at++] < 128 && value <= most) return value;
      if (!(value <= most)) break;
    }
    throw damagedIndexError();
  };

  const version = number(127);
  if (version !== VERSION) {
    throw new CodecError(
      'unsupported',
      `the index has version ${version}, and this release reads version ${VERSION}`,
    );
  }
  if (view.getUint32(end, true) !== checksum(bytes.subarray(0, end))) throw damagedIndexError();
  // Each count is bounded by the bytes that are left, so a small index cannot claim much memory.
  const fileSize = number(((end - at - 5) / 4) * PAGE_BYTES);
  const pageChecksums = new Uint32Array(Math.ceil(fileSize / PAGE_BYTES)).map((_, page) =>
    view.getUint32(at + 4 * page, true),
  );
  at += pageChecksums.byteLength;
  const scans = Array.from({ length: number(end - at) }, (): SavedScan => {
    const dataEnd = number(fileSize);
    const predictorCount = number(MAX_SCAN_COMPONENTS);
    const index = createIndex(number(end - at));
    for (let i = 0, mcu = 0, bit = 0; i < index.mcus.length; i++) {
      mcu += number(0xffff_ffff - mcu);
      bit += number(8 * dataEnd - bit);
      index.mcus[i] = mcu;
      index.byteOffsets[i] = Math.floor(bit / 8);
      index.bitOffsets[i] = bit % 8;
      for (let component = 0; component < predictorCount; component++) {
        const folded = number(0xffff);
        index.predictors[i * MAX_SCAN_COMPONENTS + component] = (folded >> 1) ^ -(folded & 1);
      }
    }
    return { dataEnd, predictorCount, index };
  });
  return { fileSize, pageChecksums, scans };
}

/** Throws unless the entry points are those of such scans, in order. */
export function checkSavedScans(saved: readonly SavedScan[], scans: readonly Scan[]): void {
  const fits = ({ index: { mcus, byteOffsets } }: SavedScan, place: number): boolean =>
    mcus[0] === 0 &&
    byteOffsets[0] === scans[place].dataStart &&
    mcus.every((mcu, i) => mcu < scans[place].mcuCount && (i === 0 || mcu > mcus[i - 1]));
  if (saved.length !== scans.length || !saved.every(fits)) throw damagedIndexError();
}
