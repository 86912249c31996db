import {
  CALL_OPTION_KEYS,
  CodecError,
  checkBoolean,
  checkCallOptions,
  checkKeys,
  isBytes,
  isSourceFailure,
  resolveLimits,
  type Source,
  toByteSource,
  toBytes,
  type Warning,
} from '@jpeg-restart/core/internal';
import { runNextTurn } from '@jpeg-restart/workers/internal';
import { DirectoryReader } from './directory/directory-reader.js';
import { findLevels } from './directory/levels.js';
import { describePage } from './directory/page-info.js';
import type { Directory } from './directory/tags.js';
import {
  type Codecs,
  checkCodecs,
  IMAGE_KEYS,
  resolveImageOptions,
  type TiffImage,
  type TiffReadOptions,
} from './options.js';
import { createPage, type GrowingPage, type PageOwner, type TiffPage } from './page.js';
import type { StoredPage } from './plan/stored-page.js';
import { readImage } from './read-page.js';

/** `threads`, `limits`, `partial` and `onStats` become the defaults of the file's reads. */
export interface OpenTiffOptions
  extends Pick<TiffReadOptions, 'threads' | 'signal' | 'limits' | 'onStats'> {
  /** Whether to keep the pages before a damaged directory, instead of throwing. */
  partial?: boolean;
  /** Decompressors for the schemes that are not built in, or in place of those that are. */
  codecs?: Codecs;
}

/** The options of `decodeTiff`. */
export interface DecodeTiffOptions extends TiffReadOptions, Pick<OpenTiffOptions, 'codecs'> {}

/** A TIFF whose directories have been read. Its pages fetch only the bytes that they need. */
export interface TiffFile extends AsyncDisposable {
  /** All images of the file's main chain, smaller versions and masks among them. */
  readonly pages: readonly TiffPage[];
  readonly isBigTiff: boolean;
  readonly isLittleEndian: boolean;
  /** With `partial`: why later pages are missing. */
  readonly warnings: Warning[];
  /** Later reads reject. */
  close(): Promise<void>;
}

const DIRECTORIES_PER_TURN = 200;
/** Sub-pages have sub-pages only in theory. */
const MAX_DEPTH = 8;

/** Decodes a TIFF's first page on every core. The source must stay unchanged until the call settles. */
export async function decodeTiff<const Options extends DecodeTiffOptions = Record<never, never>>(
  source: Source | Promise<Source>,
  options: Options & DecodeTiffOptions = {} as Options,
): Promise<TiffImage<Options>> {
  const file = new StoredFile(await source);
  checkKeys('options', options, [...IMAGE_KEYS, 'codecs']);
  const { codecs, ...rest } = options;
  const settings = resolveImageOptions(rest);
  const { directories } = file;
  directories.signal = settings.signal;
  const [tags, next] = await directories.visit(await directories.readHeader());
  if (!settings.partial) directories.checkUnvisited(next);
  return readImage(file.storedPage(tags, checkCodecs(codecs)), settings) as Promise<
    TiffImage<Options>
  >;
}

/** Opens a TIFF. It reads the directories now, and pixels only when a page is asked for them. */
export async function openTiff(
  source: Source | Promise<Source>,
  options: OpenTiffOptions = {},
): Promise<TiffFile> {
  const file = new StoredFile(await source);
  checkKeys('options', options, [...CALL_OPTION_KEYS, 'partial', 'codecs']);
  checkCallOptions(options);
  const codecs = checkCodecs(options.codecs);
  const partial = checkBoolean('partial', options.partial ?? false);
  const { threads, onStats, signal } = options;
  const defaults = { threads, onStats, partial, limits: resolveLimits(options.limits) };
  const { directories } = file;
  let isClosed = false;
  const owner: PageOwner = {
    defaults() {
      if (isClosed) throw new TypeError('the file is closed');
      return defaults;
    },
    readDirectory: async (offset) => (await directories.read(offset))[0],
  };

  let count = 0;
  async function readChain(first: number, pages: TiffPage[], depth: number): Promise<void> {
    for (let offset = first; offset > 0;) {
      if (++count % DIRECTORIES_PER_TURN === 0) await runNextTurn(() => signal?.throwIfAborted());
      const [tags, next] = await directories.visit(offset);
      offset = next;
      // Some writers end the chain with an empty directory, or keep Exif in it.
      if (count > 1 && !tags.has('ImageWidth') && !tags.has('ImageLength')) continue;
      const page = createPage(file.storedPage(tags, codecs), owner);
      pages.push(page);
      // Their writers link sub-pages to each other, or list them, or do both.
      for (const child of (depth < MAX_DEPTH && (await tags.readNumbers('SubIFDs'))) || []) {
        const isListed = page.subPages.some((each) => each.tags.offset === child);
        if (!isListed && Number.isInteger(child)) await readChain(child, page.subPages, depth + 1);
      }
    }
  }

  const pages: GrowingPage[] = [];
  const warnings: Warning[] = [];
  directories.signal = signal;
  try {
    await readChain(await directories.readHeader(), pages, 0);
  } catch (error) {
    const isDamage =
      error instanceof CodecError && error.code !== 'limit' && !isSourceFailure(error);
    if (!partial || !isDamage || pages.length === 0) throw error;
    warnings.push({ code: 'broken-directory', message: error.message, offset: error.offset ?? 0 });
  }
  directories.signal = undefined;
  const isSlide = (pages[0].tags as Directory).text('ImageDescription').startsWith('Aperio');
  for (const [i, page] of pages.entries()) page.levels = findLevels<TiffPage>(pages, i, isSlide);

  const close = async (): Promise<void> => {
    isClosed = true;
  };
  const { isBigTiff, isLittleEndian } = directories;
  return { pages, isBigTiff, isLittleEndian, warnings, close, [Symbol.asyncDispose]: close };
}

class StoredFile {
  readonly directories: DirectoryReader;
  private readonly file: Pick<StoredPage, 'source' | 'bytes'>;

  constructor(source: Source) {
    this.file = {
      source: toByteSource(source),
      bytes: isBytes(source) ? toBytes(source) : undefined,
    };
    this.directories = new DirectoryReader(this.file.source, this.file.bytes);
  }

  storedPage(tags: Directory, codecs: Codecs): StoredPage {
    const info = describePage(tags);
    const codec = codecs[tags.integer('Compression') ?? 1] ?? codecs[info.compression];
    return { ...this.file, info, tags, codec };
  }
}
