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
} from '@jpeg-restart/core';
export { type JpegHeader, readHeader } from '@jpeg-restart/jpeg-syntax';
export { release } from '@jpeg-restart/workers';
export { decode, decodeSync } from './decode.js';
export { decodeBatch } from './gpu/decode-batch.js';
export { decodeToGpu, type GpuDecodeOptions, type GpuImage } from './gpu/decode-to-gpu.js';
export { type BandOptions, type JpegFile, type OpenOptions, openJpeg } from './open/open-jpeg.js';
export type { Decoded, DecodeOptions, DecodeStats } from './options.js';
export { checkDecodeOptions, DECODE_OPTION_KEYS } from './options.js';
export { fileDecoder } from './whole/program.js';
export type { FileDecoder } from './whole/session.js';
