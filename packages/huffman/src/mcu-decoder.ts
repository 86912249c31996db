import type { BitReader } from '@jpeg-restart/bitstream/internal';
import type { Frame, McuDecoder, Scan } from '@jpeg-restart/core/internal';
import { DifferenceDecoder } from './difference-decoder.js';
import { AcFirstDecoder } from './progressive/ac-first.js';
import { AcRefinementDecoder } from './progressive/ac-refinement.js';
import { DcRefinementDecoder } from './progressive/dc-refinement.js';
import { SequentialDecoder } from './sequential/decoder.js';

/** The decoder for a Huffman-coded scan of any kind. */
export function createHuffmanDecoder({ process }: Frame, scan: Scan, bits: BitReader): McuDecoder {
  if (process === 'sequential') return new SequentialDecoder(scan, bits);
  if (process === 'lossless') return new DifferenceDecoder(scan, bits, true);
  const isFirst = scan.approximationHigh === 0;
  if (scan.spectralStart === 0) {
    return isFirst ? new DifferenceDecoder(scan, bits, false) : new DcRefinementDecoder(scan, bits);
  }
  return isFirst ? new AcFirstDecoder(scan, bits) : new AcRefinementDecoder(scan, bits);
}
