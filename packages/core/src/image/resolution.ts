/** How densely an image's pixels lie when it is printed. */
export interface Resolution {
  /** The pixels in one unit, across. */
  x: number;
  /** The pixels in one unit, down. */
  y: number;
  /** With `'none'`, only the ratio of `x` to `y` counts: it gives the shape of a pixel. */
  unit: 'inch' | 'cm' | 'none';
}

/** In the order of their numbers, which JFIF counts from 0, and TIFF and Exif from 1. */
export const RESOLUTION_UNITS: readonly Resolution['unit'][] = ['none', 'inch', 'cm'];

/** A resolution from a file's fields, unless they say nothing. `unitNumber` is JFIF's. */
export function resolutionOf(x: number, y: number, unitNumber: number): Resolution | undefined {
  const unit = RESOLUTION_UNITS[unitNumber];
  const isValid = unit && x > 0 && y > 0 && x + y < Infinity;
  return isValid && (unitNumber > 0 || x !== y) ? { x, y, unit } : undefined;
}

/** The resolution that keeps an image's printed size once it is scaled, and perhaps laid on its side. */
export function scaleResolution(
  { x, y, unit }: Resolution,
  scale: number,
  transposes: boolean,
): Resolution {
  const factor = unit === 'none' ? 1 : scale;
  return { x: factor * (transposes ? y : x), y: factor * (transposes ? x : y), unit };
}

/** The centimetres in an inch. */
export const CM_PER_INCH = 2.54;

/** The resolution in a PNG's pHYs chunk, which comes before its pixels (PNG 11.3.4.3). */
export function readPngResolution(png: Uint8Array): Resolution | undefined {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  for (let at = 8; at + 17 <= png.length; at += 12 + view.getUint32(at)) {
    if (String.fromCharCode(...png.subarray(at + 4, at + 8)) !== 'pHYs') continue;
    const [x, y] = [view.getUint32(at + 8), view.getUint32(at + 12)];
    if (png[at + 16] !== 1) return resolutionOf(x, y, 0);
    // libvips, and so sharp, writes one pixel a millimetre where it knows no resolution.
    if (x === 1000 && y === 1000) return undefined;
    // It counts whole pixels a metre, so 300 an inch are stored as 11,811, and 72 as 2,834 or 2,835.
    const inInches = (count: number): number => Math.round((count * CM_PER_INCH) / 100);
    const isInInches = [x, y].every(
      (count) => Math.abs((100 * inInches(count)) / CM_PER_INCH - count) < 1,
    );
    return isInInches
      ? resolutionOf(inInches(x), inInches(y), 1)
      : resolutionOf(x / 100, y / 100, 2);
  }
  return undefined;
}
