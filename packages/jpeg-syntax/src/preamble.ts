import type { Frame, HuffmanTable, Scan } from '@jpeg-restart/core/internal';
import { AC_CLASS } from './tables.js';
import { writeHuffmanTables, writeRestartInterval, writeScanHeader } from './write-segments.js';

/** Writes the segments that each scan needs before it, given those of the scans before, as libjpeg does. */
export class Preamble {
  private readonly defined = new Map<number, HuffmanTable>();
  private restartInterval = 0;

  /** The DHT segments. */
  tables(scan: Scan): Uint8Array[] {
    const needed = [...tablesOf(scan)].filter(
      ([selector, table]) => this.defined.get(selector) !== table,
    );
    for (const [selector, table] of needed) this.defined.set(selector, table);
    return needed.map(([selector, table]) => writeHuffmanTables([{ selector, table }]));
  }

  /** The DRI segment, if the interval changes. */
  interval({ restartInterval }: Scan): Uint8Array[] {
    if (restartInterval === this.restartInterval) return [];
    this.restartInterval = restartInterval;
    return [writeRestartInterval(restartInterval)];
  }

  /** Both, and the SOS segment. */
  all(frame: Frame, scan: Scan): Uint8Array[] {
    return [...this.tables(scan), ...this.interval(scan), writeScanHeader(frame, scan)];
  }
}

/** A scan's Huffman tables, by selector. */
export function tablesOf({ components }: Scan): Map<number, HuffmanTable> {
  const tables = new Map<number, HuffmanTable>();
  for (const { dcTable, dcTableId, acTable, acTableId } of components) {
    if (dcTable) tables.set(dcTableId, dcTable);
    if (acTable) tables.set(AC_CLASS + acTableId, acTable);
  }
  return tables;
}
