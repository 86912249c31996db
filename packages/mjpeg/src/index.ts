export {
  type ByteSink,
  type ByteSource,
  CodecError,
  fileSink,
  fileSource,
  httpSource,
  type Raster,
  type Source,
  type Warning,
} from '@jpeg-restart/core/internal';
export { release } from '@jpeg-restart/workers/internal';
export { type DecodeFramesOptions, decodeFrames } from './frames/decode-frames.js';
export { encodeFrames } from './frames/encode-frames.js';
export { withHuffmanTables } from './huffman-tables.js';
export { type MjpegFile, type OpenMjpegOptions, openMjpeg } from './open.js';
export { type ReadFramesOptions, readFrames } from './read-frames.js';
export { type Recording, type WriteMjpegOptions, writeMjpeg } from './write.js';
