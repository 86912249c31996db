import {
  type Canvas,
  fillCanvas,
  intersect,
  type Region,
  type RowRange,
  rowsTouched,
  toOutput,
} from '@jpeg-restart/core/internal';
import type { ScanLoss } from '@jpeg-restart/jpeg-coefficients/internal';
import type { Plan, Surface } from './plan/plan.js';

/** Makes the pixels whose first scan is lost mid-gray. Later scans only add to the first. */
export function paintMissing(plan: Plan, losses: readonly ScanLoss[], canvases: Canvas[]): void {
  plan.surfaces.forEach((surface, i) => {
    const { kind, pixelBytes } = surface;
    const Samples = plan.bitsPerSample > 8 ? Uint16Array : Uint8Array;
    const samples = new Samples(new ArrayBuffer(pixelBytes)).fill(2 ** (plan.bitsPerSample - 1));
    if (kind === 'cmyk') samples.fill(0, 0, 3);
    if (kind.endsWith('a')) samples[3] = 2 ** plan.bitsPerSample - 1;
    const pixel = new Uint8Array(samples.buffer);
    for (const loss of losses) {
      if (loss.scan > 0) continue;
      for (const area of areasOf(plan, surface, loss, 0)) fillCanvas(canvases[i], area, pixel);
    }
  });
}

/** The result's rows that the losses touch, in order. */
export function missingRows(plan: Plan, losses: readonly ScanLoss[]): RowRange[] {
  // Upsampling spreads a loss by one pixel.
  const areas = losses.flatMap((loss) => areasOf(plan, plan.surfaces[0], loss, 1));
  return rowsTouched(areas, plan.region);
}

/** A loss as rectangles of the output: a part of a line, whole lines, and another part. */
function areasOf(
  { frame, scans, orientation }: Plan,
  surface: Surface,
  loss: ScanLoss,
  margin: number,
): Region[] {
  const { components, mcusPerLine, linesPerRow, restartInterval } = scans[loss.scan];
  const across = components.length > 1 ? 1 : frame.components[components[0].index].horizontalFactor;
  const mcuWidth = surface.mcuWidth / across;
  const mcuHeight = surface.mcuHeight / linesPerRow;
  // Damage shows only some way after it begins, so a short segment is given up whole.
  const isSegmentSuspect =
    loss.isHole ||
    (!loss.ranOut && restartInterval > 0 && restartInterval <= mcusPerLine * linesPerRow);
  const areas: Region[] = [];
  for (
    let mcu = loss.firstMcu - (isSegmentSuspect ? loss.firstMcu % restartInterval : 0);
    mcu < loss.endMcu;
  ) {
    const column = mcu % mcusPerLine;
    const line = (mcu - column) / mcusPerLine;
    const columns = Math.min(mcusPerLine - column, loss.endMcu - mcu);
    const lines = columns < mcusPerLine ? 1 : Math.floor((loss.endMcu - mcu) / mcusPerLine);
    const x = Math.floor(column * mcuWidth) - margin;
    const y = Math.floor(line * mcuHeight) - margin;
    const width = Math.ceil((column + columns) * mcuWidth) + margin - x;
    const height = Math.ceil((line + lines) * mcuHeight) + margin - y;
    const area = intersect({ x, y, width, height }, surface.clip);
    if (area) areas.push(toOutput(area, surface, orientation));
    mcu += columns * lines;
  }
  return areas;
}
