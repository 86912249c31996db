import { DEFAULT_LIMITS, type Limits } from '@jpeg-restart/core/internal';

/** Twice what a blank Huffman-coded image has. */
const MAX_PIXELS_PER_BYTE = 1024;

/** For work that goes row by row: any size of image, as long as the files are large enough to hold it. */
export function limitsFor(...files: Uint8Array[]): Partial<Limits> {
  const justified = files.map(({ length }) => MAX_PIXELS_PER_BYTE * length);
  return { maxPixels: Math.max(DEFAULT_LIMITS.maxPixels, ...justified) };
}
