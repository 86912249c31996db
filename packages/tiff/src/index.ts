export {
  type ByteSource,
  CodecError,
  type DecodeReport,
  fileSource,
  httpSource,
  type Limits,
  type PixelFormat,
  type Raster,
  type Region,
  type Resolution,
  type Source,
  type Warning,
} from '@jpeg-restart/core/internal';
export { release } from '@jpeg-restart/workers/internal';
export type { TiffMetadata } from './directory/metadata.js';
export type { PageInfo, SampleFormat } from './directory/page-info.js';
export { TAGS, type Tag } from './directory/tag-names.js';
export type { TiffTags } from './directory/tags.js';
export type { TagValue } from './directory/values.js';
export {
  type DecodeTiffOptions,
  decodeTiff,
  type OpenTiffOptions,
  openTiff,
  type TiffFile,
} from './open.js';
export type {
  ChunkCodec,
  ChunkInfo,
  Codecs,
  SampleArray,
  SampleOptions,
  TiffImage,
  TiffReadOptions,
  TiffSamples,
  TiffStats,
} from './options.js';
export type { TiffPage } from './page.js';
