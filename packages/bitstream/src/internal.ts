// What the other packages of this project use. Any release may change what index.ts does not list.
export { BitReader, type Chunk, peek } from './bit-reader.js';
export { type BitPart, BitWriter } from './bit-writer.js';
export { findMarkers, viewOf } from './marker-search.js';
