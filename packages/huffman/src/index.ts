export { MAX_BLOCK_BYTES } from './codes.js';
export { createHuffmanDecoder } from './mcu-decoder.js';
export * from './restart-index.js';
export * from './scan-index.js';
export { type Loss, type ScanData, ScanReader } from './scan-reader.js';
export * from './speculation.js';
export * from './standard-tables.js';
