import type { Band } from '@jpeg-restart/core/internal';
import type { Loan } from '@jpeg-restart/workers/internal';
import { byteLengthOf, copyRows, type Pixels, planeShapes, splitPlanes } from '../image.js';
import { mcuHeightOf, type Plan } from '../plan/plan.js';

/** A copy of a band's pixels that a worker can read. */
export function lendRows(
  plan: Plan,
  pixels: Pixels,
  { firstRow, endRow }: Band,
  loan: Loan,
): Pixels {
  const top = firstRow * mcuHeightOf(plan);
  const bottom = Math.min(plan.frame.height, endRow * mcuHeightOf(plan));
  const shapes = planeShapes({
    width: plan.frame.width,
    height: bottom - top,
    format: plan.format,
  });
  const copy = { top, planes: splitPlanes(loan.take(byteLengthOf(shapes)), shapes) };
  copyRows(shapes, pixels, copy, top, bottom);
  return copy;
}
