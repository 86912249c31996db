// What the other packages of this project use. Any release may change what index.ts does not list.

export type { Chunk } from '@jpeg-restart/bitstream/internal';
export { forEachCode, isSameTable, MAX_BLOCK_BYTES } from './codes.js';
export { createHuffmanDecoder } from './mcu-decoder.js';
export { SpliceChecker } from './recode/splice-checker.js';
export { SpliceWriter } from './recode/splice-writer.js';
export { Splicer, type SpliceTarget } from './recode/splicer.js';
export { SymbolCopier } from './recode/symbol-copier.js';
export { indexRestarts, segmentCount } from './restart-index.js';
export { addEntries, createIndex, entryAt, findEntry, sliceIndex } from './scan-index.js';
export { type Loss, type ScanData, ScanReader } from './scan-reader.js';
export { type Piece, type Probe, probePiece, probeReach, resolveProbe } from './speculation.js';
export { acTableOf, dcTableOf, STANDARD_AC_TABLES, STANDARD_DC_TABLES } from './standard-tables.js';
export { optimalTable } from './write/optimal-table.js';
export { TokenCounter } from './write/token-counter.js';
export { codesOf, TokenPacker } from './write/token-packer.js';
export { markNonzero, type TokenEdges, Tokenizer } from './write/tokenizer.js';
export { recyclePage, SYMBOL_KEYS, TokenStream } from './write/tokens.js';
