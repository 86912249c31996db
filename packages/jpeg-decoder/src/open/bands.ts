import type { Region } from '@jpeg-restart/core';
import type { Plan } from '../plan/plan.js';

/** Large enough for every core to have work, and small enough to be collected soon after use. */
const BAND_BYTES = 6 << 20;
const MIN_BAND_MCU_ROWS = 4;
/** The first bands are thinner, so that a viewer has something to show at once. */
const FIRST_BAND_MCU_ROWS = 4;

/** Cuts a plan's region into bands from the top. Their edges suit every planar format. */
export function cutBands({ region, surfaces: [surface], orientation }: Plan): Region[] {
  const mcuHeight = Math.max(2, orientation.transposes ? surface.mcuWidth : surface.mcuHeight);
  const mcuRowBytes = region.width * surface.pixelBytes * mcuHeight;
  const most = Math.max(MIN_BAND_MCU_ROWS, Math.floor(BAND_BYTES / mcuRowBytes));
  const bands: Region[] = [];
  for (
    let y = 0, mcuRows = FIRST_BAND_MCU_ROWS;
    y < region.height;
    mcuRows = Math.min(most, 2 * mcuRows)
  ) {
    const height = Math.min(region.height - y, (mcuRows * mcuHeight + 1) & ~1);
    bands.push({ ...region, y: region.y + y, height });
    y += height;
  }
  return bands;
}
