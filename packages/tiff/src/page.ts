import type { CallOptions, Field, MemoryOf } from '@jpeg-restart/core/internal';
import { readMetadata, type TiffMetadata } from './directory/metadata.js';
import type { PageInfo } from './directory/page-info.js';
import type { Tag } from './directory/tag-names.js';
import type { Directory, TiffTags } from './directory/tags.js';
import {
  resolveImageOptions,
  resolveSampleOptions,
  type SampleOptions,
  type TiffImage,
  type TiffReadOptions,
  type TiffSamples,
} from './options.js';
import type { StoredPage } from './plan/stored-page.js';
import { readImage, readSamples } from './read-page.js';

/** One image of a TIFF. */
export interface TiffPage extends PageInfo {
  readonly tags: TiffTags;
  /** The images that its SubIFDs tag names. */
  readonly subPages: readonly TiffPage[];
  /** The page itself, and then its smaller versions from the largest on. */
  readonly levels: readonly TiffPage[];
  /** Decodes the page, or a region of it, to an image to display. */
  read<const Options extends TiffReadOptions = Record<never, never>>(
    options?: Options & TiffReadOptions,
  ): Promise<TiffImage<Options>>;
  /** Gives the stored values exactly, without orientation or colour conversion. */
  readSamples<const Options extends SampleOptions = Record<never, never>>(
    options?: Options & SampleOptions,
  ): Promise<TiffSamples<MemoryOf<Field<Options, 'into'>>>>;
  /** Reads the directory that a tag points to, such as `'ExifIFD'` or `'GPSIFD'`. */
  readTags(tag: Tag): Promise<TiffTags | undefined>;
  /** Reads the page's Exif, XMP and IPTC, in the form that the JPEG encoder takes. */
  readMetadata(): Promise<TiffMetadata>;
}

/** What a page needs from its file. */
export interface PageOwner {
  /** Throws once the file is closed, and otherwise gives the defaults of its reads. */
  defaults(): Pick<TiffReadOptions, Exclude<keyof CallOptions, 'signal'> | 'partial'>;
  readDirectory(offset: number): Promise<Directory>;
}

/** The file fills in `subPages` and `levels`. */
export type GrowingPage = TiffPage & { subPages: TiffPage[]; levels: TiffPage[] };

export function createPage(stored: StoredPage, owner: PageOwner): GrowingPage {
  const withDefaults = <Options extends SampleOptions>(options: Options): Options => {
    const { threads, limits, onStats, partial } = owner.defaults();
    if (typeof options !== 'object' || options === null) return options;
    return {
      ...options,
      threads: options.threads ?? threads,
      limits: limits ? { ...limits, ...options.limits } : options.limits,
      onStats: options.onStats ?? onStats,
      partial: options.partial ?? partial,
    };
  };
  const page = {
    ...stored.info,
    tags: stored.tags,
    subPages: [],
    levels: [] as TiffPage[],
    read: async (options: TiffReadOptions = {}) =>
      readImage(stored, resolveImageOptions(withDefaults(options))),
    readSamples: async (options: SampleOptions = {}) =>
      readSamples(stored, resolveSampleOptions(withDefaults(options))),
    async readTags(tag: Tag): Promise<TiffTags | undefined> {
      owner.defaults();
      const offset = stored.tags.integer(tag) ?? 0;
      return offset > 0 ? owner.readDirectory(offset) : undefined;
    },
    async readMetadata(): Promise<TiffMetadata> {
      owner.defaults();
      return readMetadata(stored.tags, owner.readDirectory);
    },
  } as GrowingPage;
  page.levels.push(page);
  return page;
}
