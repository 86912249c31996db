import type { Resolution } from './resolution.js';

/** Channel orders. Alpha is straight; in `'cmyk'`, 0 is no ink. */
export type PixelFormat = 'gray' | 'rgb' | 'rgba' | 'bgr' | 'bgra' | 'cmyk';

/** Separate Y, Cb and Cr planes, in full-range BT.601. */
export type PlanarFormat = 'yuv420' | 'yuv422' | 'yuv444';

/** Every format. */
export const FORMATS: readonly (PixelFormat | PlanarFormat)[] = [
  'rgba',
  'rgb',
  'bgra',
  'bgr',
  'gray',
  'cmyk',
  'yuv420',
  'yuv422',
  'yuv444',
];

/** The samples in one pixel of each format. */
export const CHANNELS: Readonly<Record<PixelFormat, number>> = {
  gray: 1,
  rgb: 3,
  rgba: 4,
  bgr: 3,
  bgra: 4,
  cmyk: 4,
};

/** How much smaller each planar format's chroma is. */
export const CHROMA_RATIOS: Readonly<Record<PlanarFormat, [across: number, down: number]>> = {
  yuv420: [2, 2],
  yuv422: [2, 1],
  yuv444: [1, 1],
};

/** An image with 8 bits a sample. `new ImageData(data, width, height)` works for `'rgba'`. */
export interface Raster<Data = Uint8ClampedArray<ArrayBuffer>> {
  width: number;
  height: number;
  format: PixelFormat;
  /** Rows from the top, without padding. */
  data: Data;
  /** The colour profile, set only when its colour space is that of `format`. */
  icc?: Uint8Array<ArrayBuffer>;
  /** The Exif orientation that is still to apply; absent once applied. */
  orientation?: number;
  /** Of these pixels, as they are scaled and turned. Absent if the file gives none. */
  resolution?: Resolution;
}

/** Samples as the file stores them: 16-bit words for more than 8 bits, and bytes otherwise. */
export type NativeSamples<Memory extends ArrayBufferLike = ArrayBuffer> =
  Uint8ClampedArray<Memory> | Uint16Array<Memory>;

/** An image at the file's own depth. */
export interface NativeRaster<Data = NativeSamples> extends Raster<Data> {
  /** Samples run from 0 to `2 ** bitsPerSample - 1`. */
  bitsPerSample: number;
}

/** One plane of a `PlanarRaster`. */
export interface Plane<Data = Uint8ClampedArray<ArrayBuffer>> {
  width: number;
  height: number;
  data: Data;
}

/** An image as three planes. `data` holds them one after another, as I420 does. */
export interface PlanarRaster<Data = Uint8ClampedArray<ArrayBuffer>>
  extends Omit<Raster<Data>, 'format'> {
  format: PlanarFormat;
  /** Y, Cb and Cr, as views of `data`. */
  planes: [Plane<Data>, Plane<Data>, Plane<Data>];
}

/** A rectangle of pixels. */
export interface Region {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Whether a profile is for the colour space of both a file with so many colours and `format` (ICC.1 7.2.6). */
export function profileFits(
  icc: Uint8Array,
  colors: number,
  format: PixelFormat | PlanarFormat,
): boolean {
  // Planes are a coding of RGB.
  const [count, space] =
    format === 'gray' ? [1, 'GRAY'] : format === 'cmyk' ? [4, 'CMYK'] : [3, 'RGB '];
  return colors === count && String.fromCharCode(...icc.subarray(16, 20)) === space;
}
