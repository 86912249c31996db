import { markNonzero, Splicer, SpliceWriter, SymbolCopier } from '@jpeg-restart/huffman/internal';
import {
  type CodedScan,
  RowWriter,
  writeOptimalScans,
} from '@jpeg-restart/jpeg-coefficients/internal';
import type { SourceFile } from './source-file.js';
import type { Target } from './target.js';

/** Codes a file's coefficients as the target's scans, by the shortest way that serves. */
export function recodeScans(source: SourceFile, target: Target, optimize: boolean): CodedScan[] {
  if (target.isConverted || target.frame.process === 'progressive')
    return recodeCoefficients(source, target);
  return target.scans.map(
    (_, place) =>
      (optimize ? undefined : splice(source, target, place)) ??
      recodeSymbols(source, target, place),
  );
}

/** Copies a sequential scan's bits. It fails only if a DC table has no room for a code that it lacks. */
function splice(
  source: SourceFile,
  { frame, scans }: Target,
  place: number,
): CodedScan | undefined {
  const scan = scans[place];
  const writer = new SpliceWriter(frame, scan);
  source.walk(
    place,
    (bits) => new Splicer(source.jpeg.scans[place], bits, scan.restartInterval, writer),
  );
  return writer.finish();
}

/** Gives a sequential scan's symbols new codes. */
function recodeSymbols(source: SourceFile, { frame, scans }: Target, place: number): CodedScan {
  const scan = scans[place];
  const [coded] = writeOptimalScans([scan], ([stream]) => {
    source.walk(
      place,
      (bits) =>
        new SymbolCopier(frame, source.jpeg.scans[place], bits, scan.restartInterval, stream),
    );
  });
  return coded;
}

/** Goes through the coefficients, one MCU row at a time. */
function recodeCoefficients(source: SourceFile, { frame, scans }: Target): CodedScan[] {
  const { process, coding } = source.jpeg.frame;
  const hasMasks = process === 'progressive' && coding === 'huffman';
  return writeOptimalScans(scans, (streams) => {
    source.withRows((reader, readRow) => {
      const { layout, coefficients } = reader;
      const row = {
        layout,
        coefficients,
        nonzero: hasMasks ? reader.nonzero : new Int32Array(2 * layout.blockCount),
      };
      const writer = new RowWriter(frame, scans, row);
      writer.begin(0, streams);
      for (let y = 0; y < frame.mcuRows; y++) {
        readRow(y);
        if (!hasMasks) markNonzero(row, layout.blockCount);
        writer.write(y);
      }
      writer.finish();
    });
  });
}
