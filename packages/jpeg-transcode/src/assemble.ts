import type { Frame, HuffmanTable } from '@jpeg-restart/core/internal';
import { isSameTable } from '@jpeg-restart/huffman/internal';
import type { CodedScan } from '@jpeg-restart/jpeg-coefficients/internal';
import * as syntax from '@jpeg-restart/jpeg-syntax/internal';
import type { SourceFile } from './source-file.js';
import type { Target } from './target.js';

/** What takes the place of a range of the original. Every other byte is copied. */
interface Edit {
  start: number;
  end: number;
  parts: Uint8Array[];
}

/** The rewritten file, in parts. Some are views of the original. */
export function assemble(
  { bytes, jpeg }: SourceFile,
  target: Target,
  coded: CodedScan[],
): Uint8Array[] {
  const end = syntax.imageEnd(jpeg);
  const edits = target.isConverted
    ? replaceScans(jpeg, target.frame, coded)
    : editScans(jpeg, coded);
  if (jpeg.end === undefined)
    edits.push({ start: end, end, parts: [Uint8Array.of(0xff, syntax.EOI)] });
  const mpfEdits = new Map<Edit, syntax.MarkerSegment>();
  for (const segment of segmentsOfImage(jpeg)) {
    if (syntax.readMpf(segment).length > 0) {
      const edit = { ...removal(segment), parts: [bytes.slice(segment.start, segment.end)] };
      edits.push(edit);
      mpfEdits.set(edit, segment);
    }
  }

  const growthOf = (edit: Edit): number => totalLength(edit.parts) - (edit.end - edit.start);
  const growth = edits.reduce((sum, edit) => sum + growthOf(edit), 0);
  const parts: Uint8Array[][] = [];
  let copied = 0;
  let shift = 0;
  for (const edit of edits.sort((a, b) => a.start - b.start || a.end - b.end)) {
    const mpf = mpfEdits.get(edit);
    if (mpf)
      syntax.correctMpf(mpf, edit.parts[0], edit.start + shift, growth, jpeg.scans[0].dataStart);
    parts.push([bytes.subarray(copied, edit.start)], edit.parts);
    copied = edit.end;
    shift += growthOf(edit);
  }
  return [...parts.flat(), bytes.subarray(copied)].filter(({ length }) => length > 0);
}

export function totalLength(parts: readonly Uint8Array[]): number {
  return parts.reduce((sum, { length }) => sum + length, 0);
}

/** Without an end marker, whatever follows the last scan counts as a trailer. */
export function segmentsOfImage(jpeg: syntax.Jpeg): syntax.MarkerSegment[] {
  return jpeg.segments.filter(({ start }) => start < syntax.imageEnd(jpeg));
}

function removal({ start, end }: syntax.MarkerSegment): Edit {
  return { start, end, parts: [] };
}

/** Keeps each scan's header and place. New tables and intervals go where the old ones were. */
function editScans(jpeg: syntax.Jpeg, coded: CodedScan[]): Edit[] {
  const segments = segmentsOfImage(jpeg);
  const oldTables = jpeg.scans.map((scan) => syntax.tablesOf(scan));
  const keepsTables = coded.every(({ scan }, place) =>
    [...syntax.tablesOf(scan)].every(([selector, table]) =>
      isDefined(oldTables[place], selector, table),
    ),
  );
  const preamble = new syntax.Preamble();
  const edits: Edit[] = [];
  let place = 0;
  let replaced: syntax.MarkerSegment[] = [];
  for (const segment of segments) {
    if (segment.marker === syntax.DRI || (segment.marker === syntax.DHT && !keepsTables))
      replaced.push(segment);
    if (segment.marker !== syntax.SOS) continue;
    const { scan, data } = coded[place];
    const put = (marker: number, parts: Uint8Array[]): void => {
      const { start } = replaced.find((each) => each.marker === marker) ?? segment;
      edits.push({ start, end: start, parts });
    };
    if (!keepsTables) put(syntax.DHT, preamble.tables(scan));
    put(syntax.DRI, preamble.interval(scan));
    edits.push(...replaced.map(removal), { start: scan.dataStart, end: scan.dataEnd, parts: data });
    replaced = [];
    place++;
  }
  return edits;
}

/** Puts a new frame header in place of the old one, and all the new scans in place of the first. */
function replaceScans(jpeg: syntax.Jpeg, frame: Frame, coded: CodedScan[]): Edit[] {
  const dropped = [syntax.DQT, syntax.DHT, syntax.DAC, syntax.DRI, syntax.DNL, syntax.SOS];
  const preamble = new syntax.Preamble();
  const scans = coded.flatMap(({ scan, data }) => [...preamble.all(frame, scan), ...data]);
  return [
    ...segmentsOfImage(jpeg).flatMap((segment) => {
      if (syntax.isFrame(segment.marker))
        return { ...removal(segment), parts: syntax.writeFrame(frame) };
      return dropped.includes(segment.marker) ? removal(segment) : [];
    }),
    ...jpeg.scans.map(({ dataStart, dataEnd }, place) => ({
      start: dataStart,
      end: dataEnd,
      parts: place === 0 ? scans : [],
    })),
  ];
}

function isDefined(
  tables: Map<number, HuffmanTable>,
  selector: number,
  table: HuffmanTable,
): boolean {
  const defined = tables.get(selector);
  return defined !== undefined && isSameTable(defined, table);
}
