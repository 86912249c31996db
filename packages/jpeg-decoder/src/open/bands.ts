import { CodecError, isSourceFailure, type Region } from '@jpeg-restart/core/internal';
import { disposable } from '@jpeg-restart/workers/internal';
import type { Decoded, DecodeOptions } from '../options.js';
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

/** A 4K frame in RGBA. */
const MAX_WHOLE_BYTES = 34e6;

/** Without markers, bands need a pass that indexes the file, which takes longer than a whole decode of it. */
export function isQuickerWhole({ region, surfaces }: Plan, bands: Region[]): boolean {
  const bytes = region.width * region.height * surfaces[0].pixelBytes;
  return bands.length === 1 || (surfaces.length === 1 && bytes <= MAX_WHOLE_BYTES);
}

/** Bands may get further in a file, or stay within a limit, where one decode does not. */
export function unlessDamaged(error: unknown): undefined {
  if (error instanceof CodecError && !isSourceFailure(error)) return undefined;
  throw error;
}

/** A thumbnail is ready too soon for its first rows to be worth a copy. */
const MAX_UNCUT_BYTES = 1 << 17;

/** Yields an image that was decoded whole as bands with memory of their own. */
export function* copyBands(
  whole: Decoded<DecodeOptions>,
  bands: Region[],
): Generator<Decoded<DecodeOptions> & { y: number }, void> {
  if (bands.length === 1 || whole.data.byteLength <= MAX_UNCUT_BYTES) {
    yield Object.assign(whole, { y: 0 });
    return;
  }
  const rowLength = whole.data.length / whole.height;
  for (const { y: top, height } of bands) {
    const y = top - bands[0].y;
    const data = whole.data.slice(y * rowLength, (y + height) * rowLength);
    yield disposable({ ...whole, height, data, y }, true) as Decoded<DecodeOptions> & { y: number };
  }
}
