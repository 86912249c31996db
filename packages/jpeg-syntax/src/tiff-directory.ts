import { viewOf } from '@jpeg-restart/bitstream/internal';

/** One entry of a TIFF directory. Offsets count from the TIFF header. */
export interface TiffEntry {
  tag: number;
  type: number;
  count: number;
  /** Where its values are. That may be outside the structure. */
  offset: number;
  byteLength: number;
}

// By type, from BYTE (1) to IFD (13): TIFF 6.0 section 2.
const TYPE_BYTES = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4];

/** The TIFF structure in which Exif and MPF keep their fields. Nothing reads outside it. */
export class TiffStructure {
  readonly view: DataView;
  readonly isLittleEndian: boolean;

  constructor(bytes: Uint8Array, isLittleEndian: boolean = bytes[0] === 0x49) {
    this.view = viewOf(bytes);
    this.isLittleEndian = isLittleEndian;
  }

  /** The offset of the first directory, or undefined if the header is not TIFF's. */
  get firstDirectory(): number | undefined {
    const order = this.uint(0, 2);
    const isTiff = (order === 0x4949 || order === 0x4d4d) && this.uint(2, 2) === 42;
    return isTiff ? this.uint(4, 4) : undefined;
  }

  /** The unsigned number of 1, 2 or 4 bytes at `offset`, or undefined if it lies outside. */
  uint(offset: number, byteLength: number): number | undefined {
    const { view, isLittleEndian } = this;
    if (offset < 0 || offset + byteLength > view.byteLength) return undefined;
    if (byteLength === 4) return view.getUint32(offset, isLittleEndian);
    return byteLength === 2 ? view.getUint16(offset, isLittleEndian) : view.getUint8(offset);
  }

  /** One of an integer entry's values. */
  value(entry: TiffEntry | undefined, place: number = 0): number | undefined {
    if (!entry || place >= entry.count) return undefined;
    const size = TYPE_BYTES[entry.type];
    return size > 0 && size <= 4 ? this.uint(entry.offset + place * size, size) : undefined;
  }

  /** The entries of the directory at `offset` that lie inside, and the next directory's offset. */
  directory(offset: number): { entries: TiffEntry[]; next: number; isWhole: boolean } {
    const count = this.uint(offset, 2);
    const entries: TiffEntry[] = [];
    let at = offset + 2;
    for (; entries.length < (count ?? 0) && at + 12 <= this.view.byteLength; at += 12) {
      const field = (start: number, size: number): number => this.uint(at + start, size) ?? 0;
      const type = field(2, 2);
      const byteLength = field(4, 4) * (TYPE_BYTES[type] ?? 0);
      const valueOffset = byteLength > 4 ? field(8, 4) : at + 8;
      entries.push({ tag: field(0, 2), type, count: field(4, 4), offset: valueOffset, byteLength });
    }
    return { entries, next: this.uint(at, 4) ?? 0, isWhole: entries.length === count };
  }
}
