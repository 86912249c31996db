export { BitReader, type Chunk, MAX_PREPARED_BYTES, peek } from './bit-reader.js';
export { type BitPart, BitWriter, MAX_RESERVED_BYTES } from './bit-writer.js';
export { findMarkers, viewOf } from './marker-search.js';
