import type { ByteSource } from '@jpeg-restart/core/internal';
import type { PageInfo } from '../directory/page-info.js';
import type { Directory } from '../directory/tags.js';
import type { ChunkCodec } from '../options.js';

/** A page, with all that is needed to read it. */
export interface StoredPage {
  info: PageInfo;
  tags: Directory;
  source: ByteSource;
  /** The whole file, if it is in memory. */
  bytes: Uint8Array | undefined;
  /** The caller's codec for its compression. */
  codec: ChunkCodec | undefined;
}
