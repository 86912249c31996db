import { type Bytes, concatenate, toBytes } from '@jpeg-restart/core/internal';
import { acTableOf, dcTableOf } from '@jpeg-restart/huffman/internal';
import {
  AC_CLASS,
  DHT,
  parseJpeg,
  SOS,
  writeHuffmanTables,
} from '@jpeg-restart/jpeg-syntax/internal';

/**
 * A frame as a file that any program reads. Many cameras leave out the standard's Huffman tables, which
 * are then added. Any other frame is returned as it is.
 */
export function withHuffmanTables(frame: Bytes): Uint8Array {
  const bytes = toBytes(frame, 'frame');
  const jpeg = parseJpeg(bytes, { headerOnly: true });
  const { components } = jpeg.scans[0];
  const isSequential = jpeg.frame.coding === 'huffman' && jpeg.frame.process === 'sequential';
  const hasNone = jpeg.segments.every(({ marker }) => marker !== DHT);
  if (!isSequential || components.every(({ dcTable, acTable }) => dcTable && acTable)) return bytes;
  // A later scan may need the tables for chroma.
  const chroma = { ...components[0], dcTableId: 1, acTableId: 1 };
  const tables = new Map(
    [...components, ...(hasNone ? [chroma] : [])].flatMap((component) => [
      [component.dcTableId, dcTableOf(component)] as const,
      [AC_CLASS + component.acTableId, acTableOf(component)] as const,
    ]),
  );
  const at = jpeg.segments.find(({ marker }) => marker === SOS)?.start;
  const segment = writeHuffmanTables([...tables].map(([selector, table]) => ({ selector, table })));
  return concatenate([bytes.subarray(0, at), segment, bytes.subarray(at)]);
}
