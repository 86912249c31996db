import type { Region } from './raster.js';

/** An Exif orientation, as mirrorings of the stored image and then a transposition. */
export interface Orientation {
  flipsX: boolean;
  flipsY: boolean;
  transposes: boolean;
}

/** In pixels. */
export interface Size {
  width: number;
  height: number;
}

/** From the Exif tag's value, 1 to 8. */
export function orientationOf(value: number): Orientation {
  return {
    flipsX: value === 2 || value === 3 || value >= 7,
    flipsY: value === 3 || value === 4 || value === 6 || value === 7,
    transposes: value >= 5,
  };
}

/** Where a rectangle of the stored image, whose size is `stored`, lands in the output. */
export function toOutput(rectangle: Region, stored: Size, orientation: Orientation): Region {
  return transposed(flipped(rectangle, stored, orientation), orientation);
}

/** The inverse of `toOutput`. */
export function toStored(rectangle: Region, stored: Size, orientation: Orientation): Region {
  return flipped(transposed(rectangle, orientation), stored, orientation);
}

function flipped(
  { x, y, width, height }: Region,
  stored: Size,
  { flipsX, flipsY }: Orientation,
): Region {
  return {
    x: flipsX ? stored.width - x - width : x,
    y: flipsY ? stored.height - y - height : y,
    width,
    height,
  };
}

function transposed(rectangle: Region, { transposes }: Orientation): Region {
  const { x, y, width, height } = rectangle;
  return transposes ? { x: y, y: x, width: height, height: width } : rectangle;
}
