export {
  type ByteSource,
  CodecError,
  fileSource,
  httpSource,
  type Raster,
  type Resolution,
  type Source,
} from '@jpeg-restart/core';
export { release } from '@jpeg-restart/workers';
export type { ImageDecoder, OpenedImage, OpenImageOptions } from './decoder.js';
export { createRegistry, openImage, type Registry, register } from './registry.js';
export { type SharpFunction, sharpDecoder } from './sharp.js';
