import { errorAt, type HuffmanTable } from '@jpeg-restart/core/internal';
import { DAC, DHT, DQT, DRI, type MarkerSegment, uint16 } from './markers.js';

/** What the table segments so far have defined. Any of it may change between scans. */
export interface Tables {
  /** By table id, in zigzag order. */
  quantization: (Uint16Array | undefined)[];
  /** By selector: 16 times the class (0 DC, 1 AC), plus the table id. */
  huffman: Map<number, HuffmanTable>;
  /** By selector too. */
  conditioning: Map<number, number>;
  restartInterval: number;
}

/** The selector of the AC table with id 0. */
export const AC_CLASS = 0x10;

export function emptyTables(): Tables {
  return { quantization: [], huffman: new Map(), conditioning: new Map(), restartInterval: 0 };
}

/** Applies a DQT, DHT, DAC or DRI segment, and ignores any other. */
export function applyTableSegment(tables: Tables, segment: MarkerSegment): void {
  const { marker, payload, start } = segment;
  if (marker === DQT) readQuantization(tables, segment);
  else if (marker === DAC) readConditioning(tables, segment);
  else if (marker === DHT) {
    for (const { selector, table } of readHuffmanTables(segment))
      tables.huffman.set(selector, table);
  } else if (marker === DRI) {
    if (payload.length !== 2) throw errorAt('corrupt', 'the restart interval is malformed', start);
    tables.restartInterval = uint16(payload, 0);
  }
}

// T.81 B.2.4.1
function readQuantization(tables: Tables, { payload, start }: MarkerSegment): void {
  for (let at = 0; at < payload.length;) {
    const id = payload[at] & 15;
    const isWide = payload[at++] > 15;
    if (id > 3 || at + (isWide ? 128 : 64) > payload.length) {
      throw errorAt('corrupt', 'a quantisation table is malformed', start);
    }
    const steps = new Uint16Array(64);
    for (let k = 0; k < 64; k++, at += isWide ? 2 : 1) {
      steps[k] = isWide ? uint16(payload, at) : payload[at];
    }
    tables.quantization[id] = steps;
  }
}

/** A Huffman table with its place: 16 times the class (0 DC, 1 AC), plus the table id. */
export interface HuffmanDefinition {
  selector: number;
  table: HuffmanTable;
}

/** Reads the tables of a DHT segment (T.81 B.2.4.2). */
export function readHuffmanTables({ payload, start }: MarkerSegment): HuffmanDefinition[] {
  const definitions: HuffmanDefinition[] = [];
  for (let at = 0; at < payload.length;) {
    const selector = payload[at];
    const counts = payload.slice(at + 1, at + 17);
    let symbolCount = 0;
    for (let i = 0; i < counts.length; i++) symbolCount += counts[i];
    at += 17 + symbolCount;
    if ((selector & ~AC_CLASS) > 3 || symbolCount > 256 || at > payload.length) {
      throw errorAt('corrupt', 'a Huffman table is malformed', start);
    }
    definitions.push({ selector, table: { counts, symbols: payload.slice(at - symbolCount, at) } });
  }
  return definitions;
}

// T.81 B.2.4.3
function readConditioning(tables: Tables, { payload, start }: MarkerSegment): void {
  for (let at = 0; at < payload.length; at += 2) {
    const selector = payload[at];
    const value = payload[at + 1];
    const isOrdered = selector >= AC_CLASS || (value & 15) <= value >> 4;
    if (value === undefined || selector >= 2 * AC_CLASS || !isOrdered) {
      throw errorAt('corrupt', 'an arithmetic conditioning table is malformed', start);
    }
    tables.conditioning.set(selector, value);
  }
}

/** Whether the table has more codes of some length than that many bits can tell apart. */
export function isOverfull({ counts }: HuffmanTable): boolean {
  let used = 0;
  for (let i = 0; i < 16; i++) used += counts[i] << (15 - i);
  return used > 0x10000;
}
