import { concatenate } from '@jpeg-restart/core/internal';
import { DAC, DHT, DQT, DRI, type MarkerSegment, SOS } from './markers.js';
import type { Jpeg } from './parse.js';
import { tablesOf } from './preamble.js';
import { AC_CLASS, readHuffmanTables } from './tables.js';
import { writeSegment } from './write-segments.js';

/** One table of a segment that may have several. */
interface Definition {
  /** Its segment's marker and its own selector. A later definition with the same key replaces it. */
  key: number;
  bytes: Uint8Array;
  isUsed: boolean;
}

const keyOf = (marker: number, selector: number): number => 256 * marker + selector;

/** The table segments, with only the tables that a scan uses. Any other can hold any bytes. */
export function usedTables(
  { frame, scans }: Jpeg,
  segments: MarkerSegment[],
): Map<MarkerSegment, Uint8Array[]> {
  const definitions = new Map(segments.map((segment) => [segment, definitionsOf(segment)]));
  const current = new Map<number, Definition>();
  const use = (marker: number, selector: number): void => {
    const definition = current.get(keyOf(marker, selector));
    if (definition) definition.isUsed = true;
  };
  let place = 0;
  for (const [{ marker }, tables] of definitions) {
    for (const definition of tables) current.set(definition.key, definition);
    const scan = marker === SOS && scans[place++];
    if (!scan) continue;
    use(DRI, 0);
    for (const selector of tablesOf(scan).keys()) use(DHT, selector);
    for (const { index, dcTableId, acTableId } of scan.components) {
      use(DQT, frame.components[index].quantizationId);
      if (frame.coding === 'huffman') continue;
      use(DAC, dcTableId);
      use(DAC, AC_CLASS + acTableId);
    }
  }
  const used = new Map<MarkerSegment, Uint8Array[]>();
  for (const [segment, tables] of definitions) {
    const kept = tables.filter(({ isUsed }) => isUsed).map(({ bytes }) => bytes);
    if (kept.length > 0) used.set(segment, [writeSegment(segment.marker, concatenate(kept))]);
  }
  return used;
}

function definitionsOf(segment: MarkerSegment): Definition[] {
  const { marker, payload } = segment;
  const definitions: Definition[] = [];
  let at = 0;
  const take = (selector: number, length: number): void => {
    const bytes = payload.subarray(at, at + length);
    definitions.push({ key: keyOf(marker, selector), bytes, isUsed: false });
    at += length;
  };
  if (marker === DRI) take(0, 2);
  while (marker === DQT && at < payload.length) take(payload[at] & 15, payload[at] > 15 ? 129 : 65);
  while (marker === DAC && at < payload.length) take(payload[at], 2);
  for (const { selector, table } of marker === DHT ? readHuffmanTables(segment) : [])
    take(selector, 17 + table.symbols.length);
  return definitions;
}
