// From a row of samples to pixels in the caller's format.
import type { Display } from '../plan/display.js';
import { arrayTypeOf, type SampleLayout } from '../plan/sample-types.js';
import { toRgb } from './color.js';
import { numbersOf, type Pixels, packed, type Step } from './row-pixels.js';
import { type Bench, NOWHERE, numbersIn, type Stage, shuffle } from './stages.js';

/** 1.0, byte by byte. */
const FLOAT_ONE = [0, 0, 0x80, 0x3f];

export function pixelStages(samples: SampleLayout, display: Display, bench: Bench): Stage[] {
  const { places, color, format, ranges, bitsPerSample } = display;
  const stages: Stage[] = [];
  let pixels: Pixels = {
    bits: ranges ? 32 : samples.bits > 8 ? 16 : 8,
    max: ranges ? 1 : samples.bits === 1 ? oneOf(display) : display.max,
    stride: samples.numbersPerPixel,
    colors: display.alpha ? places.slice(0, -1) : places,
    alpha: display.alpha && places.at(-1),
  };
  const add = ([stage, made]: Step): void => {
    stages.push(stage);
    pixels = made;
  };
  const isInverted = color.model === 'gray' && color.isInverted;
  if (ranges || pixels.stride * pixels.bits > 128) add(pick(bench, samples, display, pixels));
  if (display.alpha === 'associated' && ['gray', 'rgb', 'cmyk'].includes(color.model))
    add(straighten(bench, pixels));
  if (color.model === 'ycbcr' && pixels.max !== 255) add(toEightBits(bench, pixels));
  if (color.model !== 'gray' && color.model !== 'rgb' && format !== 'cmyk')
    add(toRgb(bench, color, pixels));
  if (format === 'gray' && pixels.colors.length > 1) add(toGray(bench, pixels));
  if (isInverted && pixels.bits === 32) add(invertFloats(bench, pixels));
  // libtiff shows 16-bit gray by its upper byte, and rounds colour.
  const takesUpperByte = color.model === 'gray' && pixels.max === 0xffff;
  const flips = isInverted && pixels.bits !== 32;
  if (bitsPerSample === 8 && pixels.max !== 255 && !takesUpperByte) add(toEightBits(bench, pixels));
  return [...stages, ...arrange(bench, pixels, display, flips)];
}

/** What the samples of a page with one bit each are spread to. */
export function oneOf(display: Display | undefined): number {
  return display && display.color.model !== 'palette' && !display.ranges ? 255 : 1;
}

/** Takes the numbers that are used from pixels of any size, and scales them if there are ranges. */
function pick(
  bench: Bench,
  samples: SampleLayout,
  { places, ranges }: Display,
  pixels: Pixels,
): Step {
  const [source, sourceShift] = numbersIn(bench, arrayTypeOf(samples));
  const [target, shift] = numbersOf(bench, pixels);
  const { stride } = pixels;
  const count = places.length;
  const stage: Stage = (from, width, out) => {
    for (let i = 0; i < count; i++) {
      const [black, white] = ranges?.[i] ?? [0, 1];
      const scale = 1 / (white - black);
      const [row, to] = [(from >> sourceShift) + places[i], (out >> shift) + i];
      for (let x = 0; x < width; x++)
        target[to + count * x] = (Number(source[row + stride * x]) - black) * scale;
    }
  };
  return [stage, packed(pixels, pixels.colors.length)];
}

/** Divides colours by their alpha. */
function straighten(bench: Bench, pixels: Pixels): Step {
  const [numbers, shift] = numbersOf(bench, pixels);
  const { stride, max } = pixels;
  const [count, alpha] = [pixels.colors.length, pixels.alpha as number];
  const [half, most] = pixels.bits === 32 ? [0, Infinity] : [0.5, max];
  const stage: Stage = (from, width, out) => {
    for (let x = 0, at = from >> shift, to = out >> shift; x < width; x++, at += stride) {
      const opacity = numbers[at + alpha];
      const scale = opacity > 0 ? max / opacity : 0;
      for (let i = 0; i < count; i++)
        numbers[to++] = Math.min(most, numbers[at + i] * scale + half);
      numbers[to++] = opacity;
    }
  };
  return [stage, packed(pixels, count)];
}

/** With the weights that JPEG uses. */
function toGray(bench: Bench, pixels: Pixels): Step {
  const [numbers, shift] = numbersOf(bench, pixels);
  const { stride } = pixels;
  const half = pixels.bits === 32 ? 0 : 0.5;
  const stage: Stage = (from, width, out) => {
    for (let x = 0, at = from >> shift, to = out >> shift; x < width; x++, at += stride) {
      const sum = 19595 * numbers[at] + 38470 * numbers[at + 1] + 7471 * numbers[at + 2];
      numbers[to + x] = sum / 65536 + half;
    }
  };
  return [stage, packed({ ...pixels, alpha: undefined }, 1)];
}

function invertFloats(bench: Bench, pixels: Pixels): Step {
  const floats = new Float32Array(bench.buffer);
  const { stride } = pixels;
  const stage: Stage = (from, width, out) => {
    for (let i = 0, at = from >> 2, to = out >> 2; i < width * stride; i++)
      floats[to + i] = i % stride === 0 ? 1 - floats[at + i] : floats[at + i];
  };
  return [stage, pixels];
}

function toEightBits(bench: Bench, pixels: Pixels): Step {
  const { bits, stride, max } = pixels;
  const kernel = bench.kernels.toEightBits;
  const made: Pixels = { ...pixels, bits: 8, max: 255 };
  if (bits < 32)
    return [(from, width, out) => kernel(bits > 8, from, width * stride, max, out), made];
  const [floats, bytes] = [new Float32Array(bench.buffer), new Uint8ClampedArray(bench.buffer)];
  const stage: Stage = (from, width, out) => {
    for (let i = 0, at = from >> 2; i < width * stride; i++) bytes[out + i] = 255 * floats[at + i];
  };
  return [stage, made];
}

/** Puts the channels in their order. It gives no stage if they are in it. */
function arrange(bench: Bench, pixels: Pixels, display: Display, inverts: boolean): Stage[] {
  const { format, bitsPerSample } = display;
  const [first, second = first, third = first] = pixels.colors;
  const colors = {
    g: [first],
    r: [first, second, third],
    b: [third, second, first],
    c: pixels.colors,
  };
  const channels = colors[format[0] as keyof typeof colors];
  const inSize = pixels.bits / 8;
  const size = bitsPerSample === 8 ? 1 : inSize;
  const max = size === 1 ? [255] : size === 2 ? [pixels.max & 255, pixels.max >> 8] : FLOAT_ONE;
  const bytesOf = (place: number): number[] => max.map((_, i) => (place + 1) * inSize - size + i);
  const places = channels.flatMap(bytesOf);
  const flips = channels.flatMap(() => max.map((byte) => (inverts ? byte : 0)));
  if (format.endsWith('a')) {
    places.push(...(pixels.alpha === undefined ? max.map(() => NOWHERE) : bytesOf(pixels.alpha)));
    if (pixels.alpha === undefined) flips.push(...max);
  }
  const inBytes = pixels.stride * inSize;
  const isArranged =
    !inverts && places.length === inBytes && places.every((place, i) => place === i);
  if (isArranged) return [];
  if (inBytes <= 16) return [shuffle(bench, inBytes, places, flips)];
  // Five floats: CMYK, whose alpha is dropped.
  const bytes = new Uint8Array(bench.buffer);
  const dropAlpha: Stage = (from, width, out) => {
    for (let x = 0; x < width; x++)
      bytes.copyWithin(out + 16 * x, from + 20 * x, from + 20 * x + 16);
  };
  return [dropAlpha];
}
