export { type BitPart, BitReader, BitWriter, type Chunk } from './internal.js';
