import { CodecError, type Warning, warningAt } from '@jpeg-restart/core/internal';
import {
  createExif,
  type ExifField,
  type ExifValue,
  hasText,
  splitResources,
} from '@jpeg-restart/jpeg-syntax/internal';
import { TAGS, type Tag } from './tag-names.js';
import type { Directory } from './tags.js';
import { FIELD_TYPES } from './values.js';

/** What a page says about its image, as a JPEG would hold it. */
export interface TiffMetadata {
  /** The page's descriptive tags, with its Exif and GPS directories, from a TIFF header on. */
  exif?: Uint8Array<ArrayBuffer>;
  /** The XMP packet. */
  xmp?: Uint8Array<ArrayBuffer>;
  /** The IPTC records. */
  iptc?: Uint8Array<ArrayBuffer>;
  /** Photoshop's other image resources. */
  photoshop?: Uint8Array<ArrayBuffer>;
  /** What is broken, or cannot be held in a JPEG's Exif. */
  warnings: Warning[];
}

const INTEROPERABILITY_IFD = 40_965;
const MAKER_NOTE = 37_500;
const PHOTOSHOP_LAYERS = 37_724;
/** Exif knows none of the later types, which are directories and 64-bit numbers. */
const LAST_EXIF_TYPE = 12;
/** A JPEG's 65,527, less room for the directory to be written again with an orientation and a resolution. */
const MAX_EXIF_BYTES = 62_000;
const MAX_PACKET_BYTES = 256 << 20;

/** Of TIFF's own tags, which end here, only a few say something other than how the pixels are stored. */
const LAST_BASELINE_TAG = 559;
const DESCRIPTIVE: Tag[] = [
  'DocumentName',
  'ImageDescription',
  'Make',
  'Model',
  'PageName',
  'PageNumber',
  'Software',
  'DateTime',
  'Artist',
  'HostComputer',
  'WhitePoint',
  'PrimaryChromaticities',
];
/** The tags from here on belong to raw files, slide scanners and compressions. */
const FIRST_CODING_TAG = 50_000;
/** These describe the stored samples, or have a place of their own in a JPEG. */
const NOT_EXIF: Tag[] = [
  'XMP',
  'IPTC',
  'Photoshop',
  'ICCProfile',
  'Matteing',
  'DataType',
  'ImageDepth',
  'GDAL_NODATA',
  PHOTOSHOP_LAYERS,
];
/** These maker notes count their offsets from their own start, and so can be moved. */
const MOVABLE_NOTES = [
  'Nikon\0\x02',
  'OLYMPUS\0',
  'OM SYSTEM\0',
  'FUJIFILM',
  'Apple iOS\0',
  'PENTAX \0',
];

const isAmong = (tags: Tag[], tag: number): boolean =>
  tags.some((each) => (typeof each === 'number' ? each : TAGS[each]) === tag);

function belongsInExif(tag: number): boolean {
  if (tag <= LAST_BASELINE_TAG) return isAmong(DESCRIPTIVE, tag);
  return tag < FIRST_CODING_TAG && !isAmong(NOT_EXIF, tag);
}

export async function readMetadata(
  page: Directory,
  readDirectory: (offset: number) => Promise<Directory>,
): Promise<TiffMetadata> {
  const reader = new MetadataReader(readDirectory);
  const fields = await reader.fields(page, [...page.keys()].filter(belongsInExif), 0);
  const xmp = await reader.packet(page, 'XMP');
  const resources = splitResources((await reader.packet(page, 'Photoshop')) ?? new Uint8Array(0));
  return {
    exif: fields.length > 0 ? createExif(fields, page.isLittleEndian) : undefined,
    xmp: xmp?.slice(0, xmp.findLastIndex(Boolean) + 1),
    iptc: (await reader.packet(page, 'IPTC'))?.slice() ?? resources.iptc,
    photoshop: resources.photoshop,
    warnings: reader.warnings,
  };
}

/** Reads what it can of a page's metadata, and notes the rest. */
class MetadataReader {
  readonly warnings: Warning[] = [];
  private readonly readDirectory: (offset: number) => Promise<Directory>;
  private room = MAX_EXIF_BYTES;
  private isBroken = false;

  constructor(readDirectory: (offset: number) => Promise<Directory>) {
    this.readDirectory = readDirectory;
  }

  /** The smallest values are taken first, so that the fewest are left out. */
  async fields(directory: Directory, tags: number[], depth: number): Promise<ExifField[]> {
    const pointers: number[] = [[TAGS.ExifIFD, TAGS.GPSIFD], [INTEROPERABILITY_IFD]][depth] ?? [];
    const fields: ExifField[] = [];
    const left: number[] = [];
    for (const tag of tags.sort((a, b) => byteLength(directory, a) - byteLength(directory, b))) {
      // Its entry, and either its padding or its directory's count and link.
      const cost = 18 + byteLength(directory, tag);
      const isPointer = pointers.includes(tag);
      if (cost > this.room || (!isPointer && directory.typeOf(tag) > LAST_EXIF_TYPE)) {
        left.push(tag);
        continue;
      }
      this.room -= cost;
      const field = await this.unlessBroken<ExifField | undefined>(async () => {
        if (!isPointer) return this.value(directory, tag);
        const offset = directory.integer(tag) ?? 0;
        if (offset <= 0) return undefined;
        const child = await this.readDirectory(offset);
        return { tag, fields: await this.fields(child, [...child.keys()], depth + 1) };
      });
      if (field) fields.push(field);
    }
    if (left.length > 0) {
      const list = `${left.length > 1 ? 'tags' : 'tag'} ${left.slice(0, 8).join(', ')}`;
      this.warn(
        `a JPEG's Exif cannot hold ${list}${left.length > 8 ? ' and others' : ''}`,
        directory,
      );
    }
    return fields;
  }

  async packet(directory: Directory, tag: Tag): Promise<Uint8Array | undefined> {
    if (byteLength(directory, tag) <= MAX_PACKET_BYTES)
      return this.unlessBroken(() => directory.readBytes(tag));
    this.warn(`tag ${tag} is too large to be read`, directory);
    return undefined;
  }

  private async value(directory: Directory, tag: number): Promise<ExifValue> {
    const bytes = (await directory.readBytes(tag)) as Uint8Array;
    if (tag === MAKER_NOTE && !MOVABLE_NOTES.some((name) => hasText(bytes, name)))
      this.warn('the maker note was moved, so some programs may not read it', directory);
    return { tag, type: directory.typeOf(tag), count: directory.countOf(tag), bytes };
  }

  private async unlessBroken<Result>(read: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof CodecError && ['truncated', 'corrupt'].includes(error.code)))
        throw error;
      const message = `some metadata cannot be read: ${error.message}`;
      if (!this.isBroken)
        this.warnings.push({ code: 'broken-metadata', message, offset: error.offset ?? 0 });
      this.isBroken = true;
      return undefined;
    }
  }

  private warn(cause: string, { offset }: Directory): void {
    this.warnings.push(warningAt('broken-metadata', cause, offset));
  }
}

function byteLength(directory: Directory, tag: Tag): number {
  return directory.countOf(tag) * (FIELD_TYPES[directory.typeOf(tag)]?.bytes ?? 0);
}
