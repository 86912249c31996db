import {
  allocateImage,
  CHANNELS,
  checkInto,
  checkRegion,
  type PixelFormat,
  type Region,
  rowsTouched,
  type Steps,
  scaleResolution,
} from '@jpeg-restart/core/internal';
import { runInSteps } from '@jpeg-restart/workers/internal';
import type { AnyImage, OpenImageOptions } from './decoder.js';

const PIXELS_PER_STEP = 20_000;

/**
 * Applies `scale`, `region`, `format` and `into` for a decoder that cannot. The image is RGBA, or
 * already in the format that is wanted.
 */
export async function fit(image: AnyImage, options: OpenImageOptions): Promise<AnyImage> {
  const { scale = 1, format = 'rgba', depth, signal } = options;
  const whole = {
    x: 0,
    y: 0,
    width: Math.ceil(image.width * scale),
    height: Math.ceil(image.height * scale),
  };
  const region = options.region ?? whole;
  checkRegion(region, whole);
  const { width, height } = region;
  const fitted = { ...image, width, height, format };
  if (image.resolution) fitted.resolution = scaleResolution(image.resolution, scale, false);
  if (depth === 'native') fitted.bitsPerSample ??= 8;
  if (scale === 1 && format === image.format && !options.region && !options.into) return fitted;

  const size = image.data.BYTES_PER_ELEMENT;
  const length = width * height * CHANNELS[format];
  const { buffer, byteOffset } = options.into
    ? checkInto(
        options.into,
        region,
        length * size,
        image.data.constructor as Uint16ArrayConstructor,
        undefined,
      )
    : allocateImage(length * size);
  fitted.data = new (image.data.constructor as Uint16ArrayConstructor)(buffer, byteOffset, length);
  await runInSteps(resample(image, 1 / scale, region, fitted, signal));
  const missing = image.missingRows?.map(({ start, end }) => {
    const y = Math.floor(start * scale);
    return { ...region, y, height: Math.ceil(end * scale) - y };
  });
  return missing ? { ...fitted, missingRows: rowsTouched(missing, region) } : fitted;
}

/** Where each channel of a format is in RGBA. */
const PLACES: Record<PixelFormat, number[]> = {
  gray: [0],
  rgb: [0, 1, 2],
  rgba: [0, 1, 2, 3],
  bgr: [2, 1, 0],
  bgra: [2, 1, 0, 3],
  cmyk: [0, 1, 2, 3],
};

/** Averages squares of pixels, and weighs each by its alpha. */
function* resample(
  source: AnyImage,
  side: number,
  region: Region,
  { data: out, format }: AnyImage,
  signal: AbortSignal | undefined,
): Steps<void> {
  const { data, width, height } = source;
  const channels = CHANNELS[source.format];
  const isSame = format === source.format;
  const places = isSame ? PLACES.rgba.slice(0, channels) : PLACES[format];
  const hasAlpha = source.format.endsWith('a');
  const half = out instanceof Uint16Array ? 0.5 : 0;
  const sums = new Float64Array(4);
  let [to, work] = [0, 0];
  for (let top = region.y * side; top < (region.y + region.height) * side; top += side) {
    for (let left = region.x * side; left < (region.x + region.width) * side; left += side) {
      const [right, bottom] = [Math.min(width, left + side), Math.min(height, top + side)];
      let weights = 0;
      sums[0] = sums[1] = sums[2] = sums[3] = 0;
      for (let y = top; y < bottom; y++) {
        for (
          let at = (y * width + left) * channels;
          at < (y * width + right) * channels;
          at += channels
        ) {
          // A transparent pixel counts only among its like.
          const weight = hasAlpha ? data[at + 3] + 1e-6 : 1;
          for (let i = 0; i < channels; i++) sums[i] += weight * data[at + i];
          weights += weight;
        }
      }
      if (hasAlpha) sums[3] = (weights / ((right - left) * (bottom - top)) - 1e-6) * weights;
      if (format === 'gray' && !isSame)
        sums[0] = 0.299 * sums[0] + 0.587 * sums[1] + 0.114 * sums[2];
      for (let i = 0; i < places.length; i++) out[to++] = sums[places[i]] / weights + half;
    }
    work += region.width * side * side;
    if (work < PIXELS_PER_STEP) continue;
    work = 0;
    yield;
    signal?.throwIfAborted();
  }
}
