import {
  type ByteSource,
  errorAt,
  formatCount,
  formatOf,
  notThisFormat,
  readRanges,
  unlessAborted,
} from '@jpeg-restart/core/internal';
import { TAGS } from './tag-names.js';
import { Directory, type Entry } from './tags.js';
import { FIELD_TYPES, toNumbers } from './values.js';

/** What is fetched at a directory. It mostly holds the small values too, and often the next ones. */
const WINDOW_BYTES = 2048;
const MAX_GAP_BYTES = 512;
/** As in libtiff: more than this is not a directory at all. */
const MAX_ENTRIES = 4096;
/** Microscopes write stacks of some tens of thousands. */
const MAX_DIRECTORIES = 250_000;

const MAX_HELD_VALUE_BYTES = 1 << 20;
/** Once a file's values add up to this, only those that describe an image are still fetched. */
const MAX_HELD_BYTES = 64 << 20;
const SMALL_VALUE_BYTES = 2048;
/** A read fetches only its own part of these. */
const CHUNK_TABLES: number[] = [
  TAGS.StripOffsets,
  TAGS.StripByteCounts,
  TAGS.TileOffsets,
  TAGS.TileByteCounts,
];

// Field types.
const SHORT = 3;
const LONG = 4;
const LONG8 = 16;

/** Reads the directories of one file (TIFF 6.0 section 2), each at most once. */
export class DirectoryReader {
  isLittleEndian = false;
  isBigTiff = false;
  /** Stops the reads that are under way, but not the later ones of the directories' tags. */
  signal: AbortSignal | undefined;
  private readonly source: ByteSource;
  private readonly isInMemory: boolean;
  private readonly visited = new Set<number>();
  private origin = 0;
  private window: Uint8Array;
  private directoryBytes = 0;
  private heldBytes = 0;

  /** `bytes` is the whole file, if it is in memory. */
  constructor(source: ByteSource, bytes: Uint8Array | undefined) {
    this.source = source;
    this.isInMemory = bytes !== undefined;
    this.window = bytes ?? new Uint8Array(0);
  }

  /** Returns the offset of the first directory. */
  async readHeader(): Promise<number> {
    const head = await this.fetch(0, Math.min(16, this.source.size));
    if (formatOf(head) !== 'TIFF') throw notThisFormat('a TIFF file', head);
    this.isLittleEndian = head[0] === 0x49;
    this.isBigTiff = head[2] + head[3] === 43;
    const { offsetBytes } = this;
    const first = this.offsetIn(await this.fetch(offsetBytes, offsetBytes), 0);
    if (first === 0) throw errorAt('corrupt', 'the file holds no image', offsetBytes);
    return first;
  }

  /** Throws if a chain has led to this directory before. */
  checkUnvisited(offset: number): void {
    if (this.visited.has(offset)) throw errorAt('corrupt', 'the directories form a loop', offset);
  }

  /** Reads a directory of the file's tree, and the offset of the next one, or 0. */
  async visit(offset: number): Promise<[Directory, number]> {
    this.checkUnvisited(offset);
    if (this.visited.add(offset).size > MAX_DIRECTORIES)
      throw errorAt('limit', `the file has over ${formatCount(MAX_DIRECTORIES)} pages`, offset);
    const [directory, next, byteLength] = await this.read(offset);
    this.directoryBytes += byteLength;
    if (this.directoryBytes > this.source.size)
      throw errorAt('corrupt', 'the directories overlap', offset);
    return [directory, next];
  }

  /** Reads any directory. It also gives the next one's offset, and the size of its entries. */
  async read(offset: number): Promise<[Directory, number, number]> {
    const { source, offsetBytes, isBigTiff } = this;
    const countBytes = isBigTiff ? 8 : 2;
    const entryBytes = 4 + 2 * offsetBytes;
    const count = this.numberIn(await this.fetch(offset, countBytes), 0, isBigTiff ? LONG8 : SHORT);
    if (count > MAX_ENTRIES)
      throw errorAt('corrupt', `a directory claims ${formatCount(count)} tags`, offset);
    const start = offset + countBytes;
    const length = count * entryBytes;
    // Some writers leave out the last directory's link.
    const hasNext = start + length + offsetBytes <= source.size;
    const table = await this.fetch(start, length + (hasNext ? offsetBytes : 0));

    const entries = new Map<number, Entry>();
    for (let at = 0; at < length; at += entryBytes) {
      const tag = this.numberIn(table, at, SHORT);
      const type = this.numberIn(table, at + 2, SHORT);
      const field = FIELD_TYPES[type];
      if (!field || entries.has(tag)) continue;
      const count = this.offsetIn(table, at + 4);
      const byteLength = count * field.bytes;
      const place = at + 4 + offsetBytes;
      const isInline = byteLength <= offsetBytes;
      const valueStart = isInline ? start + place : this.offsetIn(table, place);
      const end = valueStart + byteLength;
      const bytes = isInline
        ? table.subarray(place, place + byteLength)
        : this.held(valueStart, end);
      entries.set(tag, { type, count, start: valueStart, end, bytes });
    }
    if (!this.isInMemory) await this.fetchValues(entries);
    const next = hasNext ? this.offsetIn(table, length) : 0;
    return [new Directory(offset, entries, source, this.isLittleEndian), next, length];
  }

  private async fetchValues(entries: Map<number, Entry>): Promise<void> {
    const wanted: Entry[] = [];
    for (const [tag, entry] of entries) {
      const length = entry.end - entry.start;
      const isSpared = CHUNK_TABLES.includes(tag) || this.heldBytes > MAX_HELD_BYTES;
      const most = isSpared ? SMALL_VALUE_BYTES : MAX_HELD_VALUE_BYTES;
      if (entry.bytes || length > most || entry.end > this.source.size) continue;
      this.heldBytes += length;
      wanted.push(entry);
    }
    const values = await unlessAborted(readRanges(this.source, wanted, MAX_GAP_BYTES), this.signal);
    for (const [i, entry] of wanted.entries()) entry.bytes = values[i];
  }

  private get offsetBytes(): number {
    return this.isBigTiff ? 8 : 4;
  }

  private offsetIn(bytes: Uint8Array, at: number): number {
    return this.numberIn(bytes, at, this.isBigTiff ? LONG8 : LONG);
  }

  private numberIn(bytes: Uint8Array, at: number, type: number): number {
    const size = FIELD_TYPES[type]?.bytes as number;
    if (type === LONG8)
      return toNumbers(bytes.subarray(at, at + size), type, this.isLittleEndian)[0];
    let value = 0;
    for (let i = 0; i < size; i++)
      value = 256 * value + bytes[at + (this.isLittleEndian ? size - 1 - i : i)];
    return value;
  }

  private held(start: number, end: number): Uint8Array | undefined {
    const { origin, window } = this;
    const isHeld = start >= origin && end <= origin + window.length;
    return isHeld ? window.subarray(start - origin, end - origin) : undefined;
  }

  private async fetch(offset: number, length: number): Promise<Uint8Array> {
    const { source } = this;
    if (offset + length > source.size)
      throw errorAt('truncated', 'a directory lies past the end of the file', offset);
    const held = this.held(offset, offset + length);
    if (held) return held;
    const most = Math.min(Math.max(length, WINDOW_BYTES), source.size - offset);
    const window = await unlessAborted(source.read(offset, most), this.signal);
    this.window = window;
    this.origin = offset;
    return window.subarray(0, length);
  }
}
