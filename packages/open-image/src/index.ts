export {
  type ByteSource,
  CodecError,
  fileSource,
  httpSource,
  type Raster,
  type Resolution,
  type Source,
} from '@jpeg-restart/core/internal';
export { release } from '@jpeg-restart/workers/internal';
export type { ImageDecoder, OpenedImage, OpenImageOptions } from './decoder.js';
export { createRegistry, openImage, type Registry, register } from './registry.js';
export { type SharpFunction, sharpDecoder } from './sharp.js';
