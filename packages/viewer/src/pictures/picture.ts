import type { DecodeReport, Raster, Region, Size, Stats } from '@jpeg-restart/core/internal';
import type { Fact } from '../page/elements.js';

export type Engine = 'one' | 'all' | 'gpu';

export interface ReadRequest {
  region: Region;
  signal: AbortSignal;
  onStats(stats: Stats): void;
}

/** One size in which a picture can be read. */
export interface Level extends Size {
  /** How many of the picture's pixels one of its own stands for, along a side. */
  shrink: number;
  /** Reads are best cut at multiples of this many rows. */
  rowStep: number;
  /** Whether a single row costs little. */
  canSample?: boolean;
  read(request: ReadRequest): Promise<Raster & DecodeReport>;
}

/** Cells of the stored image, row by row, of which each `run` are a segment. */
export interface Grid {
  stored: Size;
  orientation: number;
  cell: Size;
  run: number;
}

/** An image in any format, at its oriented size. */
export interface Picture extends Size {
  facts: Fact[];
  /** From the largest on. */
  levels(engine: Engine): Level[];
  grid?: Grid;
  /** The file, if it is a JPEG. */
  jpeg?: Uint8Array;
  hasMarkers?: boolean;
}

export function oriented({ width, height }: Size, orientation: number): Size {
  return orientation > 4 ? { width: height, height: width } : { width, height };
}
