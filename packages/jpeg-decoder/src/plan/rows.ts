import { type Region, type RowRange, type ScanIndex, toOutput } from '@jpeg-restart/core/internal';
import { locateWindow } from '@jpeg-restart/jpeg-coefficients/internal';
import type { Plan, Surface } from './plan.js';

// Upsampling makes the pixel row on either side of an MCU row's edge depend on both MCU rows. Bands
// do not overlap for that. Each leaves those rows out, and hands back its first and last lines of
// samples; the two rows of such a seam are made when both neighbours are done.

/** The stored pixel rows that the band of MCU rows from `firstRow` to `endRow` makes by itself. */
export function bandRows(
  { window }: Plan,
  surface: Surface,
  firstRow: number,
  endRow: number,
): RowRange {
  const context = Number(surface.needsContext);
  const start = firstRow * surface.mcuHeight + (firstRow > window.firstRow ? context : 0);
  const end = endRow * surface.mcuHeight - (endRow < window.endRow ? context : 0);
  return clipRows(surface, start, end);
}

/** The stored pixel rows of the seam above an MCU row. */
export function seamRows(surface: Surface, row: number): RowRange {
  const context = Number(surface.needsContext);
  return clipRows(surface, row * surface.mcuHeight - context, row * surface.mcuHeight + context);
}

/** Where stored rows of a surface's clip land in the output. */
export function outputOfRows(
  { orientation }: Plan,
  surface: Surface,
  { start, end }: RowRange,
): Region {
  const { x, width } = surface.clip;
  return toOutput({ x, y: start, width, height: end - start }, surface, orientation);
}

function clipRows({ clip }: Surface, first: number, end: number): RowRange {
  const start = Math.max(first, clip.y);
  return { start, end: Math.max(start, Math.min(end, clip.y + clip.height)) };
}

/** Smoothing a block takes the DC of blocks up to this many rows below. */
const SMOOTHING_REACH = 2;

/** The entry points and bytes of one scan that some MCU rows of the window need. */
export function locateRows(
  { frame, scans, window, progression }: Plan,
  scan: number,
  index: ScanIndex,
  firstRow: number,
  endRow: number,
): ReturnType<typeof locateWindow> {
  const reach = progression ? endRow + SMOOTHING_REACH : endRow;
  return locateWindow(frame, scans[scan], index, { ...window, firstRow, endRow: reach });
}
