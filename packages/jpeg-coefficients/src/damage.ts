import { type CodecError, errorAt, type Warning, warningAt } from '@jpeg-restart/core/internal';
import type { Jpeg } from '@jpeg-restart/jpeg-syntax/internal';
import type { Findings, ScanLoss } from './row-reader.js';
import { rowOfMcu } from './scan-access.js';

/** Adds later findings to earlier ones. */
export function mergeFindings(into: Findings, { losses, unreadOffset }: Findings): void {
  for (const loss of losses) into.losses.push(loss);
  if (unreadOffset !== undefined)
    into.unreadOffset = Math.min(unreadOffset, into.unreadOffset ?? Infinity);
}

/** The error for the loss nearest the top, which is the same however the work was divided. */
export function lossError({ frame, scans, end }: Jpeg, losses: readonly ScanLoss[]): CodecError {
  const rowOf = (loss: ScanLoss): number => rowOfMcu(scans[loss.scan], loss.firstMcu);
  const first = losses.reduce((a, b) => ((rowOf(b) - rowOf(a) || b.offset - a.offset) < 0 ? b : a));
  const scan = scans[first.scan];
  const row = rowOf(first) * frame.maxVerticalFactor * frame.blockSize;
  const which =
    scans.length > 1 || frame.process === 'progressive' ? ` of scan ${first.scan + 1}` : '';
  const place = `at row ${row} of ${frame.height}`;
  // Data that stops at any other marker was not cut short, but overwritten.
  return first.ranOut && (scan.isCutOff || scan.dataEnd + 2 === end)
    ? errorAt('truncated', `the data${which} ends ${place}`, first.offset)
    : errorAt('corrupt', `the data${which} is damaged ${place}`, first.offset);
}

/** The warning for bytes that a segment's MCUs did not use. */
export function unreadWarning(offset: number): Warning {
  return warningAt(
    'unread-bytes',
    'a segment has bytes left over, which is a sign of damage',
    offset,
  );
}

/**
 * The error for a Huffman file that cannot hold as many blocks as it claims, since each takes a bit
 * of its first scan, or two in a sequential one.
 */
export function shortageError({ frame, scans, size }: Jpeg): CodecError | undefined {
  const [{ mcuCount, mcuComponents, spectralStart, dataStart }] = scans;
  const isEveryBlockCoded = frame.process !== 'progressive' || spectralStart === 0;
  const leastBits = mcuCount * mcuComponents.length * (frame.process === 'sequential' ? 2 : 1);
  if (frame.coding !== 'huffman' || !isEveryBlockCoded || (size - dataStart) * 8 >= leastBits) {
    return undefined;
  }
  return errorAt(
    'truncated',
    `the file is far too short for ${frame.width}×${frame.height} pixels`,
    size,
  );
}
