import { type EntryPoint, inParallel, type Scan, unlessAborted } from '@jpeg-restart/core/internal';
import type { Chunk } from '@jpeg-restart/huffman/internal';
import {
  addEntries,
  findEntry,
  MAX_BLOCK_BYTES,
  type ScanData,
} from '@jpeg-restart/huffman/internal';
import { firstMcuOfRow, RowReader } from '@jpeg-restart/jpeg-coefficients/internal';
import type { Jpeg } from '@jpeg-restart/jpeg-syntax/internal';
import { runNextTurn } from '@jpeg-restart/workers/internal';
import type { Input } from '../input.js';

/** Between two entry points of a sequential scan. Each MCU row of a region skips half as many on average. */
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
  /** For each scan, what was fetched last. */
  private held: Chunk[] = [];

  constructor(input: Input, isDone: boolean) {
    const { jpeg } = input;
    this.input = input;
    this.row = isDone || !canIndex(jpeg) || hasDenseRestarts(jpeg) ? jpeg.frame.mcuRows : 0;
  }

  /** Makes sure of entry points down to an MCU row. Calls must not overlap. */
  async extend(endRow: number, signal: AbortSignal | undefined): Promise<void> {
    while (this.row < endRow && this.damagedRow === Infinity) await this.advance(endRow, signal);
  }

  /** A byte that no decoder gets to: the damage comes first, and no marker follows it. */
  readableEnd(): number {
    const { jpeg, indexes } = this.input;
    const [scan] = jpeg.scans;
    if (this.damagedRow === Infinity || jpeg.scans.length > 1 || scan.restartInterval > 0)
      return Infinity;
    return (indexes[0].byteOffsets.at(-1) ?? scan.dataStart) + 2 * worstRowBytes(scan);
  }

  /** Reads as many rows as one fetch is sure to hold. */
  private async advance(endRow: number, signal: AbortSignal | undefined): Promise<void> {
    const { input } = this;
    const { frame, scans } = input.jpeg;
    const data: ScanData[] = [];
    await inParallel(scans, async (_, place) => {
      data[place] = await this.fetch(place, signal);
    });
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
    if (row === frame.mcuRows || this.damagedRow < Infinity) this.held = [];
  }

  private async fetch(place: number, signal: AbortSignal | undefined): Promise<ScanData> {
    const { jpeg, indexes, source, bytes: file } = this.input;
    const scan = jpeg.scans[place];
    const index = indexes[place];
    if (file) return { index, chunks: [{ origin: 0, bytes: file }] };
    const origin = index.byteOffsets[findEntry(index, firstMcuOfRow(scan, this.row))];
    const capacity = Math.min(
      scan.dataEnd - origin,
      worstRowBytes(scan) + Math.ceil(FETCH_BYTES / jpeg.scans.length),
    );
    const held: Chunk | undefined = this.held[place];
    let bytes = held?.bytes.subarray(origin - held.origin) ?? new Uint8Array(0);
    if (bytes.length < Math.min(worstRowBytes(scan), capacity)) {
      const more = await unlessAborted(
        source.read(origin + bytes.length, capacity - bytes.length),
        signal,
      );
      // One buffer serves throughout, because garbage of this size would outgrow the bands.
      const whole = new Uint8Array(held?.bytes.buffer ?? new ArrayBuffer(capacity), 0, capacity);
      whole.set(bytes);
      whole.set(more, bytes.length);
      bytes = whole;
    }
    this.held[place] = { origin, bytes };
    return { index, chunks: [{ origin, bytes }] };
  }
}

/** Every byte of every block may be stuffed. */
function worstRowBytes({ mcusPerLine, linesPerRow, mcuComponents }: Scan): number {
  return 2 * MAX_BLOCK_BYTES * mcusPerLine * linesPerRow * mcuComponents.length;
}
