import type { EntryPoint, Scan } from '@jpeg-restart/core';
import { addEntries, findEntry, MAX_BLOCK_BYTES, type ScanData } from '@jpeg-restart/huffman';
import { firstMcuOfRow, RowReader } from '@jpeg-restart/jpeg-coefficients';
import type { Jpeg } from '@jpeg-restart/jpeg-syntax';
import { runNextTurn } from '@jpeg-restart/workers';
import type { Input } from '../input.js';

/** Between two entry points of a sequential scan. A region's every line decodes half as many in vain. */
const BLOCKS_PER_ENTRY = 192;
/** How much of the file is fetched at a time, beyond what one row can need. */
const FETCH_BYTES = 1 << 21;
const STEP_MILLISECONDS = 3;

/** Whether decoding can resume anywhere. Arithmetic contexts and lossless lines are too much to store. */
export function canIndex({ frame }: Jpeg): boolean {
  return frame.coding === 'huffman' && frame.process !== 'lossless';
}

/** Whether the restart markers are as close together as new entry points would be. */
function hasDenseRestarts({ frame, scans }: Jpeg): boolean {
  return scans.every(({ restartInterval, mcuComponents, mcusPerLine }) =>
    frame.process === 'sequential'
      ? restartInterval > 0 && restartInterval * mcuComponents.length <= BLOCKS_PER_ENTRY
      : mcusPerLine % restartInterval === 0,
  );
}

/** Adds entry points to a file's indexes by reading it from the top, a few megabytes at a time. */
export class Indexer {
  /** The MCU row where damage stopped it. The rows below have only their restart markers. */
  damagedRow: number = Infinity;
  private readonly input: Input;
  /** The rows above this one are done, and this one has an entry point. */
  private row: number;

  constructor(input: Input, isDone: boolean) {
    const { jpeg } = input;
    this.input = input;
    this.row = isDone || !canIndex(jpeg) || hasDenseRestarts(jpeg) ? jpeg.frame.mcuRows : 0;
  }

  /** Makes sure of entry points down to an MCU row. Calls must not overlap. */
  async extend(endRow: number, signal: AbortSignal | undefined): Promise<void> {
    while (this.row < endRow && this.damagedRow === Infinity) await this.advance(endRow, signal);
  }

  /** Reads as many rows as one fetch is sure to hold. */
  private async advance(endRow: number, signal: AbortSignal | undefined): Promise<void> {
    const { input } = this;
    const { frame, scans } = input.jpeg;
    const data = await Promise.all(scans.map((_, place) => this.fetch(place)));
    const holdsRowAfter = (entry: EntryPoint | undefined, place: number): boolean => {
      const [{ origin, bytes }] = data[place].chunks;
      const reach =
        entry && Math.min(scans[place].dataEnd, entry.byteOffset + worstRowBytes(scans[place]));
      return reach !== undefined && reach <= origin + bytes.length;
    };

    const reader = new RowReader(frame, scans);
    const { mcusPerRow } = frame;
    const stopsInRows =
      frame.process === 'sequential' && scans.every(({ linesPerRow }) => linesPerRow === 1);
    const columns = stopsInRows
      ? Math.ceil((BLOCKS_PER_ENTRY * mcusPerRow) / reader.layout.blockCount)
      : mcusPerRow;
    const found = scans.map((): EntryPoint[] => []);
    let { row } = this;
    let entries: (EntryPoint | undefined)[] = [];
    const goesOn = (): boolean => row < endRow && entries.every(holdsRowAfter);
    const step = (): void => {
      signal?.throwIfAborted();
      for (
        const stop = performance.now() + STEP_MILLISECONDS;
        goesOn() && performance.now() < stop;
        row++
      ) {
        for (let column = 0; column < mcusPerRow; column += columns) {
          reader.read(row, column, Math.min(mcusPerRow, column + columns));
          entries = reader.entryPoints();
          for (const [place, entry] of entries.entries()) if (entry) found[place].push(entry);
        }
      }
    };
    try {
      reader.load(data);
      while (goesOn()) await runNextTurn(step);
    } finally {
      reader.close();
    }
    if (row < frame.mcuRows && entries.includes(undefined)) this.damagedRow = row - 1;
    input.indexes = input.indexes.map((index, place) => addEntries(index, found[place]));
    input.entryPoints = 'saved';
    this.row = row;
  }

  private async fetch(place: number): Promise<ScanData> {
    const { jpeg, indexes, source } = this.input;
    const scan = jpeg.scans[place];
    const index = indexes[place];
    const origin = index.byteOffsets[findEntry(index, firstMcuOfRow(scan, this.row))];
    const wanted = Math.ceil(FETCH_BYTES / jpeg.scans.length) + worstRowBytes(scan);
    const bytes = await source.read(origin, Math.min(wanted, scan.dataEnd - origin));
    return { index, chunks: [{ origin, bytes }] };
  }
}

/** Every byte of every block may be stuffed. */
function worstRowBytes({ mcusPerLine, linesPerRow, mcuComponents }: Scan): number {
  return 2 * MAX_BLOCK_BYTES * mcusPerLine * linesPerRow * mcuComponents.length;
}
