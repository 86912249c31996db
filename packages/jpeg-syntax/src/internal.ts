// What the other packages of this project use. Any release may change what index.ts does not list.

export { writeComment } from './comments.js';
export { createFrame, type Subsampling, subsamplingOf } from './frame.js';
export { headerOf, type JpegHeader, leadingSegments, readHeader } from './header.js';
export { ImageFinder } from './image-finder.js';
export {
  COM,
  DAC,
  DHT,
  DNL,
  DQT,
  DRI,
  EOI,
  hasText,
  isFrame,
  isJpeg,
  isMetadata,
  isRestart,
  type MarkerSegment,
  RST0,
  SOF1,
  SOI,
  SOS,
} from './markers.js';
export {
  exifOrientation,
  findContentCredentials,
  readIccProfile,
  readOrientation,
} from './metadata.js';
export { nameOtherMetadata } from './other-metadata.js';
export { type Jpeg, type ParseOptions, parseJpeg, parseJpegSource } from './parse.js';
export { splitResources, writeResources } from './photoshop.js';
export { Preamble, tablesOf } from './preamble.js';
export type { Progression } from './progression.js';
export { exifResolution, readResolution } from './resolution.js';
export { createScan, MAX_BLOCKS_PER_MCU, type Pass, scanGeometry } from './scan.js';
export type { RestartMarkers } from './scan-data.js';
export { stripMetadata } from './strip.js';
export { AC_CLASS } from './tables.js';
export { findAbsoluteOffset } from './trailer/absolute-offsets.js';
export { correctMpf, readMpf } from './trailer/mpf.js';
export { imageEnd, readTrailer, type TrailerPart } from './trailer/trailer.js';
export { enforceScanLimit } from './work-limit.js';
export {
  createExif,
  type ExifField,
  type ExifValue,
  withoutExifSignature,
  writeExif,
} from './write-exif.js';
export { needsExif, writeColorSegment, writeIccProfile } from './write-metadata.js';
export {
  writeFrame,
  writeHuffmanTables,
  writeRestartInterval,
  writeSegment,
} from './write-segments.js';
export { withoutAttachments, writeXmp } from './xmp/write-xmp.js';
