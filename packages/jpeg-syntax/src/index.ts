export { type Subsampling, subsamplingOf } from './frame.js';
export { headerOf, type JpegHeader, leadingSegments, readHeader } from './header.js';
export * from './markers.js';
export { concatenate, readIccProfile, readOrientation } from './metadata.js';
export { type Jpeg, type ParseOptions, parseJpeg, parseJpegSource } from './parse.js';
export type { Progression } from './progression.js';
export * from './scan.js';
export type { RestartMarkers } from './scan-data.js';
export { AC_CLASS, type HuffmanDefinition, readHuffmanTables } from './tables.js';
