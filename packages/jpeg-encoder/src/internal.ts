// What the other packages of this project use. Any release may change what index.ts does not list.
export {
  CodecError,
  type Limits,
  type PixelFormat,
  type PlanarFormat,
  type Raster,
  type Resolution,
  type Stats,
} from '@jpeg-restart/core/internal';
export type { RestartInterval } from '@jpeg-restart/jpeg-coefficients/internal';
export { encode, encodeFrame, encodeSync } from './encode.js';
export { type BandEncodeOptions, encodeBands } from './encode-bands.js';
export type { GpuImageInput } from './gpu/gpu-image.js';
export type { ImageBytes, ImageInput, PlaneInput } from './image.js';
export {
  checkEncodeOptions,
  type EncodeOptions,
  type Metadata,
  type Subsampling,
} from './options.js';
