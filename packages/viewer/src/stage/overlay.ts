import { orientationOf, type Region, toOutput, toStored } from '@jpeg-restart/core/internal';
import type { Grid } from '../pictures/picture.js';

const TINTS = ['#ff3d7159', '#00d2ff59', '#ffd40059'];
/** Beyond this they are too small to tell apart. */
const MAX_RECTANGLES = 25_000;

/** Tints each segment in the visible part, in the picture's own pixels. Returns whether they could be drawn. */
export function drawSegments(
  context: CanvasRenderingContext2D,
  { stored, orientation, cell, run }: Grid,
  visible: Region,
): boolean {
  const turn = orientationOf(orientation);
  const { x, y, width, height } = toStored(visible, stored, turn);
  const across = Math.ceil(stored.width / cell.width);
  const [left, right] = [
    Math.floor(x / cell.width),
    Math.min(across, Math.ceil((x + width) / cell.width)),
  ];
  const [top, bottom] = [Math.floor(y / cell.height), Math.ceil((y + height) / cell.height)];
  if ((bottom - top) * Math.ceil((right - left) / run) > MAX_RECTANGLES) return false;
  // Where a row holds a multiple of three segments, the tints would run down in stripes.
  const rowShift = across % (TINTS.length * run) === 0 ? 1 : 0;
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right;) {
      const segment = Math.floor((row * across + column) / run);
      const end = Math.min(right, (segment + 1) * run - row * across);
      const area = {
        x: column * cell.width,
        y: row * cell.height,
        width: (end - column) * cell.width,
        height: cell.height,
      };
      const place = toOutput(area, stored, turn);
      context.fillStyle = TINTS[(segment + row * rowShift) % TINTS.length];
      context.fillRect(place.x, place.y, place.width, place.height);
      column = end;
    }
  }
  return true;
}
