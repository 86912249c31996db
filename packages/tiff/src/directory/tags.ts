import {
  type ByteRange,
  type ByteSource,
  type CodecError,
  checkType,
  errorAt,
} from '@jpeg-restart/core/internal';
import { TAGS, type Tag } from './tag-names.js';
import { ASCII, FIELD_TYPES, type Numbers, type TagValue, toNumbers, toValue } from './values.js';

/** The tags of one directory, by number or by name. */
export interface TiffTags extends Iterable<[tag: number, value: TagValue | undefined]> {
  /** Where the directory is in the file. */
  readonly offset: number;
  /** Whether the directory has this tag. */
  has(tag: Tag): boolean;
  /** The tags' numbers, in the file's order. */
  keys(): IterableIterator<number>;
  /**
   * A value that was fetched with the directory: any of a file in memory, and otherwise all but very
   * large ones. For those it throws a `RangeError`, and iterating gives `undefined`.
   */
  get(tag: Tag): TagValue | undefined;
  /** Any value, fetched if need be. */
  read(tag: Tag): Promise<TagValue | undefined>;
}

/** The range is where its values are, which may be outside the file. */
export interface Entry extends ByteRange {
  type: number;
  count: number;
  bytes: Uint8Array | undefined;
}

const MAX_SAMPLES = 0xffff;
const ESSENTIAL: Tag[] = [
  'BitsPerSample',
  'SampleFormat',
  'ExtraSamples',
  'Compression',
  'Predictor',
];
const NAMES = new Map(Object.entries(TAGS).map(([name, tag]) => [tag as number, name]));

function numberOf(tag: Tag): number {
  const number = typeof tag === 'number' ? tag : Object.hasOwn(TAGS, tag) ? TAGS[tag] : undefined;
  checkType('tag', tag, number !== undefined, 'a number, or a name in TAGS');
  return number as number;
}

/** An image file directory. Its other methods take any numeric type for a tag, as libtiff does. */
export class Directory implements TiffTags {
  readonly offset: number;
  readonly isLittleEndian: boolean;
  private readonly entries: Map<number, Entry>;
  private readonly source: ByteSource;

  constructor(
    offset: number,
    entries: Map<number, Entry>,
    source: ByteSource,
    isLittleEndian: boolean,
  ) {
    this.offset = offset;
    this.entries = entries;
    this.source = source;
    this.isLittleEndian = isLittleEndian;
  }

  has(tag: Tag): boolean {
    return this.entries.has(numberOf(tag));
  }

  keys(): IterableIterator<number> {
    return this.entries.keys();
  }

  get(tag: Tag): TagValue | undefined {
    const entry = this.entries.get(numberOf(tag));
    if (!entry) return undefined;
    if (entry.bytes) return toValue(entry.bytes, entry.type, this.isLittleEndian);
    if (entry.end > this.source.size) throw pastEnd(tag, entry);
    throw new RangeError(`tag ${tag} is too large to have been fetched; await tags.read(tag)`);
  }

  async read(tag: Tag): Promise<TagValue | undefined> {
    const entry = this.entries.get(numberOf(tag));
    return (
      entry && toValue((await this.readBytes(tag)) as Uint8Array, entry.type, this.isLittleEndian)
    );
  }

  *[Symbol.iterator](): Iterator<[number, TagValue | undefined]> {
    for (const [tag, { bytes }] of this.entries) yield [tag, bytes && this.get(tag)];
  }

  /** The field type of a tag that the directory has. */
  typeOf(tag: Tag): number {
    return this.entries.get(numberOf(tag))?.type ?? 0;
  }

  countOf(tag: Tag): number {
    return this.entries.get(numberOf(tag))?.count ?? 0;
  }

  /** The first values of a tag that the image depends on. */
  numbers(tag: Tag, most: number = MAX_SAMPLES): Numbers | undefined {
    const entry = this.entries.get(numberOf(tag));
    if (!entry || entry.type === ASCII || entry.count === 0) return undefined;
    // As in libtiff, any other tag that points out of the file is ignored.
    if (!entry.bytes && ESSENTIAL.includes(tag)) throw pastEnd(tag, entry);
    const length = most * (FIELD_TYPES[entry.type]?.bytes as number);
    return (
      entry.bytes && toNumbers(entry.bytes.subarray(0, length), entry.type, this.isLittleEndian)
    );
  }

  /** The first of them, as a whole number. */
  integer(tag: Tag): number | undefined {
    const value = this.numbers(tag, 1)?.[0];
    return Number.isFinite(value) ? Math.trunc(value as number) : undefined;
  }

  /** A tag's text, if it is at hand. */
  text(tag: Tag): string {
    return this.entries.get(numberOf(tag))?.bytes ? String(this.get(tag)) : '';
  }

  /** Some of a tag's values, as the file holds them. Fewer come if the tag has fewer. */
  async readBytes(
    tag: Tag,
    first: number = 0,
    end: number = Infinity,
    source: ByteSource = this.source,
  ): Promise<Uint8Array | undefined> {
    const entry = this.entries.get(numberOf(tag));
    if (!entry) return undefined;
    const size = FIELD_TYPES[entry.type]?.bytes as number;
    const [from, to] = [first, end].map((place) => size * Math.min(place, entry.count));
    if (entry.bytes) return entry.bytes.subarray(from, to);
    if (entry.start + to > source.size) throw pastEnd(tag, entry);
    return to > from ? source.read(entry.start + from, to - from) : new Uint8Array(0);
  }

  /** Likewise as numbers. */
  async readNumbers(...range: Parameters<Directory['readBytes']>): Promise<Numbers | undefined> {
    const bytes = await this.readBytes(...range);
    const entry = this.entries.get(numberOf(range[0])) as Entry;
    return bytes && toNumbers(bytes, entry.type, this.isLittleEndian);
  }
}

function pastEnd(tag: Tag, { start }: Entry): CodecError {
  const name = NAMES.get(numberOf(tag)) ?? tag;
  return errorAt('truncated', `the values of tag ${name} reach past the end of the file`, start);
}
