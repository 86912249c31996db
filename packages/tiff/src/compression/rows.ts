import type { RowRange, Warning } from '@jpeg-restart/core/internal';

/** A decompressed chunk, or a part of one. */
export interface Rows {
  bytes: Uint8Array;
  rowBytes: number;
  /** The pixel of the page that `bytes` begins with. */
  x: number;
  y: number;
  damage: Damage | undefined;
  warnings: Warning[] | undefined;
}

/** The rows of the page that a chunk fails to give, and why. */
export interface Damage {
  rows: RowRange[];
  /** It completes a sentence about the chunk. */
  cause: string;
  /** Whether more bytes might have helped. */
  ranOut: boolean;
  /** Whether the rows still hold what could be saved of them. */
  isPainted: boolean;
}

/** For a chunk that gives nothing from row `start` of the page on. */
export function lostFrom(start: number, cause: string, ranOut: boolean): Damage {
  return { rows: [{ start, end: Infinity }], cause, ranOut, isPainted: false };
}

/** For a chunk that gives nothing at all. */
export function noRows(damage: Damage): Rows {
  return { bytes: new Uint8Array(0), rowBytes: 0, x: 0, y: 0, damage, warnings: undefined };
}

/** Memory that is used for one chunk after another. */
export type Scratch = (byteLength: number) => Uint8Array;
