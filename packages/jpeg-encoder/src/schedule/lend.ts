import { isShared } from '@jpeg-restart/core';
import type { Staging } from '@jpeg-restart/workers';
import type { Band, BandTask } from '../band/band-coder.js';
import { byteLengthOf, copyRows, type Pixels, planeShapes, splitPlanes } from '../image.js';
import { mcuHeightOf, type Plan } from '../plan/plan.js';

/** A band for a worker, which gets a copy of its pixels unless they are shared. */
export function lendRows(
  plan: Plan,
  pixels: Pixels,
  { firstRow, endRow }: Band,
  staging: Staging,
): BandTask {
  if (pixels.planes.every(({ bytes }) => isShared(bytes.buffer)))
    return { firstRow, endRow, pixels, transfer: [] };
  const top = firstRow * mcuHeightOf(plan);
  const bottom = Math.min(plan.frame.height, endRow * mcuHeightOf(plan));
  const shapes = planeShapes({
    width: plan.frame.width,
    height: bottom - top,
    format: plan.format,
  });
  const buffer = staging.take(byteLengthOf(shapes));
  const copy = { top, planes: splitPlanes(new Uint8Array(buffer), shapes) };
  copyRows(shapes, pixels, copy, top, bottom);
  return { firstRow, endRow, pixels: copy, transfer: [buffer] };
}
