import type {
  ByteSource,
  DecodeReport,
  NativeSamples,
  PixelFormat,
  Raster,
  ReadOptions,
} from '@jpeg-restart/core/internal';
import type { TiffImage } from '@jpeg-restart/tiff';

/** What to return, whatever the file is. */
export interface OpenImageOptions extends ReadOptions {
  /** Default `'rgba'`. */
  format?: PixelFormat;
  /** 1, 1/2, 1/4 or 1/8. Sizes round up. */
  scale?: number;
  /** Which image of a file that has several, from 0. */
  page?: number;
  /** The file's name, for messages. A `File`, `fileSource` and `httpSource` bring their own. */
  name?: string;
}

/**
 * The image that these options select: a `Raster` unless `depth` or `into` say otherwise. No other
 * format has a type of sample that TIFF lacks.
 */
export type OpenedImage<Options extends OpenImageOptions = Record<never, never>> =
  TiffImage<Options>;

/** What a decoder returns. */
export type AnyImage = Raster<NativeSamples<ArrayBufferLike> | Float32Array<ArrayBufferLike>> &
  Partial<DecodeReport> & { bitsPerSample?: number };

/** A decoder in a registry. One that throws 'unsupported' or 'unknown-format' passes the file on. */
export interface ImageDecoder {
  /** It replaces a decoder of the same name. */
  name: string;
  /** The highest goes first, and of equal ones the latest. Default 0, as for JPEG and TIFF. */
  priority?: number;
  /** Whether a file that begins with these bytes, up to 512 of them, is for this decoder. */
  matches(head: Uint8Array): boolean;
  /** Decodes the whole file. The options are the caller's, already checked. */
  decode(bytes: Uint8Array, options: OpenImageOptions): AnyImage | Promise<AnyImage>;
  /** Used instead of `decode` for a file that is not in memory, which is then not loaded. */
  decodeSource?(source: ByteSource, options: OpenImageOptions): Promise<AnyImage>;
}

/** Below any decoder that is made for a format. */
export const FALLBACK_PRIORITY = -1000;

export function checkPage({ page = 0 }: OpenImageOptions, pages: number): void {
  if (page < pages) return;
  const range = pages === 1 ? '0, since the file has one page' : `from 0 to ${pages - 1}`;
  throw new RangeError(`page must be ${range}, got ${page}`);
}
