export { writeComment } from './comments.js';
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
export { nameOtherMetadata } from './other-metadata.js';
export { type Jpeg, type ParseOptions, parseJpeg, parseJpegSource } from './parse.js';
export { splitResources, writeResources } from './photoshop.js';
export * from './preamble.js';
export type { Progression } from './progression.js';
export { exifResolution, readResolution } from './resolution.js';
export * from './scan.js';
export type { RestartMarkers } from './scan-data.js';
export { type KeptMetadata, stripMetadata } from './strip.js';
export { AC_CLASS, type HuffmanDefinition, readHuffmanTables } from './tables.js';
export { findAbsoluteOffset } from './trailer/absolute-offsets.js';
export { correctMpf, type MpfImage, readMpf } from './trailer/mpf.js';
export { imageEnd, readTrailer, type TrailerKind, type TrailerPart } from './trailer/trailer.js';
export { enforceScanLimit } from './work-limit.js';
export {
  createExif,
  type ExifField,
  type ExifValue,
  type Geometry,
  withoutExifSignature,
  writeExif,
} from './write-exif.js';
export { needsExif, writeColorSegment, writeIccProfile } from './write-metadata.js';
export {
  writeFrame,
  writeHuffmanTables,
  writeRestartInterval,
  writeScanHeader,
  writeSegment,
} from './write-segments.js';
export { withoutAttachments, writeXmp } from './xmp/write-xmp.js';
