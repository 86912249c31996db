export { createFrame, type Subsampling, subsamplingOf } from './frame.js';
export { headerOf, type JpegHeader, leadingSegments, readHeader } from './header.js';
export { ImageFinder } from './image-finder.js';
export * from './markers.js';
export {
  exifOrientation,
  findContentCredentials,
  readIccProfile,
  readOrientation,
} from './metadata.js';
export { type Jpeg, type ParseOptions, parseJpeg, parseJpegSource } from './parse.js';
export * from './preamble.js';
export type { Progression } from './progression.js';
export * from './scan.js';
export type { RestartMarkers } from './scan-data.js';
export { AC_CLASS, type HuffmanDefinition, readHuffmanTables } from './tables.js';
export { findAbsoluteOffset } from './trailer/absolute-offsets.js';
export { correctMpf, type MpfImage, readMpf } from './trailer/mpf.js';
export { imageEnd, readTrailer, type TrailerKind, type TrailerPart } from './trailer/trailer.js';
export * from './write-metadata.js';
export * from './write-segments.js';
