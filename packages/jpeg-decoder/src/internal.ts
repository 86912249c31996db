// What the other packages of this project use. Any release may change what index.ts does not list.
export {
  type ByteSource,
  type Bytes,
  CodecError,
  type DecodeReport,
  fileSource,
  httpSource,
  type Limits,
  type NativeRaster,
  type PixelFormat,
  type PlanarFormat,
  type PlanarRaster,
  type Raster,
  type Region,
  type Resolution,
  type RowRange,
  type Source,
  type Stats,
  type Warning,
} from '@jpeg-restart/core/internal';
export { type JpegHeader, readHeader } from '@jpeg-restart/jpeg-syntax/internal';
export { release } from '@jpeg-restart/workers/internal';
export { decode, decodeSync } from './decode.js';
export { decodeBatch } from './gpu/decode-batch.js';
export { decodeToGpu, type GpuDecodeOptions, type GpuImage } from './gpu/decode-to-gpu.js';
export { type BandOptions, type JpegFile, type OpenOptions, openJpeg } from './open/open-jpeg.js';
export {
  checkDecodeOptions,
  DECODE_OPTION_KEYS,
  type Decoded,
  type DecodeOptions,
  type DecodeStats,
} from './options.js';
export { fileDecoder } from './whole/program.js';
export type { FileDecoder } from './whole/session.js';
