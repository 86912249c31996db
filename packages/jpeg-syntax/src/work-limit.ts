import { enforceLimit, type Limits } from '@jpeg-restart/core/internal';
import type { Jpeg } from './parse.js';

/** A blank Huffman-coded image has 8 blocks a byte, so this allows 16 scans over each of them. */
const MAX_BLOCKS_PER_BYTE = 128;
/** An image of `maxPixels` then has room for one scan at 4:4:4, or for a few at 4:2:0. */
const PIXELS_PER_BLOCK = 16;

/**
 * Each scan may visit every block at the cost of a few bytes. Where the file is too small to account
 * for that work, all its scans count towards `maxPixels`. `share` is the part of the rows to be read.
 */
export function enforceScanLimit({ scans, size }: Jpeg, limits: Limits, share: number = 1): void {
  const blocks =
    share * scans.reduce((sum, scan) => sum + scan.mcuCount * scan.mcuComponents.length, 0);
  if (scans.length > 1 && blocks > MAX_BLOCKS_PER_BYTE * size)
    enforceLimit(limits, 'maxPixels', Math.round(PIXELS_PER_BLOCK * blocks), 'pixels in its scans');
}
