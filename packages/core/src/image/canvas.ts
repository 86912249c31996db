import { copyBytes } from '#platform';
import type { Steps } from '../steps.js';
import type { Region } from './raster.js';

/** A rectangle of an image in output coordinates, with its pixels in unpadded rows. */
export interface Canvas {
  region: Region;
  pixelBytes: number;
  bytes: Uint8Array;
}

/** Below this, a loop beats the call to `set`. */
const SHORT_ROW_BYTES = 48;
const BYTES_PER_STEP = 400_000;

/** The bytes of a rectangle's pixels. */
export function byteLengthOf({ width, height }: Region, pixelBytes: number): number {
  return width * height * pixelBytes;
}

/** Where a pixel's bytes begin in a canvas. */
export function offsetIn({ region, pixelBytes }: Canvas, x: number, y: number): number {
  return ((y - region.y) * region.width + x - region.x) * pixelBytes;
}

/** Copies a canvas to its place in one that covers it. */
export function copyCanvas({ region, pixelBytes, bytes }: Canvas, target: Canvas): void {
  const rowBytes = region.width * pixelBytes;
  const stride = target.region.width * pixelBytes;
  const out = target.bytes;
  let to = offsetIn(target, region.x, region.y);
  if (bytes.length === 0) return;
  if (rowBytes === stride) {
    copyBytes(bytes, out, to);
  } else if (rowBytes < SHORT_ROW_BYTES) {
    for (let from = 0; from < bytes.length; from += rowBytes, to += stride) {
      for (let i = 0; i < rowBytes; i++) out[to + i] = bytes[from + i];
    }
  } else {
    const { buffer, byteOffset, length } = bytes;
    for (let from = 0; from < length; from += rowBytes, to += stride) {
      copyBytes(new Uint8Array(buffer, byteOffset + from, rowBytes), out, to);
    }
  }
}

/** Like `copyCanvas`, in steps that are short even if each page of the target is new. */
export function* copyCanvasInSteps(canvas: Canvas, target: Canvas): Steps<void> {
  const { region, pixelBytes, bytes } = canvas;
  const rows = Math.ceil(BYTES_PER_STEP / (region.width * pixelBytes));
  for (let y = region.y, end = y + region.height; y < end && bytes.length > 0; y += rows) {
    if (y > region.y) yield;
    const part = { ...region, y, height: Math.min(rows, end - y) };
    const start = offsetIn(canvas, region.x, y);
    const partBytes = bytes.subarray(start, start + byteLengthOf(part, pixelBytes));
    copyCanvas({ region: part, pixelBytes, bytes: partBytes }, target);
  }
}

/** The part that two rectangles share, if any. */
export function intersect(a: Region, b: Region): Region | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** Sets every pixel of a rectangle inside the canvas to `pixel`'s bytes. */
export function fillCanvas(
  canvas: Canvas,
  { x, y, width, height }: Region,
  pixel: Uint8Array,
): void {
  const { bytes } = canvas;
  const start = offsetIn(canvas, x, y);
  const end = start + width * pixel.length;
  for (let at = start; at < end; at++) bytes[at] = pixel[(at - start) % pixel.length];
  for (let row = y + 1; row < y + height; row++)
    bytes.copyWithin(offsetIn(canvas, x, row), start, end);
}
