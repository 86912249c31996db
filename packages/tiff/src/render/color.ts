// The conversions to RGB. Each gives what libtiff's TIFFReadRGBAImage does.
import type { Color } from '../plan/display.js';
import { numbersOf, type Pixels, packed, type Step } from './row-pixels.js';
import type { Bench, Stage } from './stages.js';

type Model<Name> = Extract<Color, { model: Name }>;
/** Gives the pixel whose first number is at this place, with red as its lowest byte. */
type Lookup = (at: number) => number;

const { fround } = Math;

export function toRgb(bench: Bench, color: Color, pixels: Pixels): Step {
  const [numbers, shift] = numbersOf(bench, pixels);
  const { stride, alpha, max } = pixels;
  let lookup: Lookup;
  if (color.model === 'palette') lookup = fromPalette(numbers, color, max);
  else if (color.model === 'ycbcr') lookup = fromYcc(numbers, color);
  else if (color.model === 'lab') lookup = fromLab(numbers, color, max);
  else if (max === 255) lookup = fromEightBitInks(numbers);
  else return fromInks(bench, pixels);

  const view = new DataView(bench.buffer);
  const stage: Stage = (from, width, out) => {
    const first = from >> shift;
    for (let x = 0; x < width; x++)
      view.setInt32(out + 4 * x, lookup(first + stride * x) | (255 << 24), true);
    for (let x = 0; alpha !== undefined && x < width; x++)
      view.setUint8(out + 4 * x + 3, (numbers[first + stride * x + alpha] * 255) / max + 0.5);
  };
  return [stage, { bits: 8, max: 255, stride: 4, colors: [0, 1, 2], alpha: 3 }];
}

function fromPalette(numbers: Uint8Array, { map }: Model<'palette'>, max: number): Lookup {
  const entries = Math.floor(map.length / 3);
  // Some writers fill the 16-bit entries with 8-bit values.
  const shift = Array.from(map).some((value) => value > 255) ? 8 : 0;
  const table = new Int32Array(max + 1);
  for (let i = 0; i < 3 * entries; i++)
    table[i % entries] |= ((map[i] >> shift) & 255) << (8 * Math.floor(i / entries));
  return (at) => table[numbers[at]];
}

function fromEightBitInks(numbers: Uint8Array): Lookup {
  return (at) => {
    // Multiplying by 32897 and dropping 23 bits divides any such product by 255.
    const light = 32897 * (255 - numbers[at + 3]);
    const red = Math.imul(light, 255 - numbers[at]) >>> 23;
    const green = Math.imul(light, 255 - numbers[at + 1]) >>> 23;
    const blue = Math.imul(light, 255 - numbers[at + 2]) >>> 23;
    return red | (green << 8) | (blue << 16);
  };
}

function fromInks(bench: Bench, pixels: Pixels): Step {
  const [numbers, shift] = numbersOf(bench, pixels);
  const { stride, alpha, max } = pixels;
  const stage: Stage = (from, width, out) => {
    for (let x = 0, at = from >> shift, to = out >> shift; x < width; x++, at += stride) {
      const light = max - numbers[at + 3];
      for (let i = 0; i < 3; i++) numbers[to++] = ((max - numbers[at + i]) * light) / max;
      if (alpha !== undefined) numbers[to++] = numbers[at + alpha];
    }
  };
  return [stage, packed(pixels, 3)];
}

function clamp(value: number, least: number, most: number): number {
  return value > least ? Math.min(value, most) : least;
}

/** TIFF 6.0 section 21, in 16-bit fixed point. */
function fromYcc(numbers: Uint8Array, { luma, reference }: Model<'ycbcr'>): Lookup {
  const [lumaRed, lumaGreen, lumaBlue] = luma.map(fround);
  const fixed = (factor: number): number => Math.trunc(clamp(fround(factor), 0, 2) * 65536 + 0.5);
  const [toRed, toBlue] = [fround(2 - 2 * lumaRed), fround(2 - 2 * lumaBlue)];
  const [ys, cbs, crs] = [0, 1, 2].map((i) => {
    const [black, white] = [fround(reference[2 * i]), fround(reference[2 * i + 1])];
    const [middle, span] = i === 0 ? [0, 255] : [128, 127];
    return Int32Array.from({ length: 256 }, (_, code) => {
      const steps = code - middle - Math.trunc(black - middle);
      return clamp(fround((steps * span) / (fround(white - black) || 1)), -4096, 4096);
    });
  });
  const [redFromCr, blueFromCb] = [fixed(toRed), fixed(toBlue)];
  const greenFromCr = -fixed(fround(lumaRed * toRed) / lumaGreen);
  const greenFromCb = -fixed(fround(lumaBlue * toBlue) / lumaGreen);
  return (at) => {
    const y = (ys[numbers[at]] << 16) + 32768;
    const cb = cbs[numbers[at + 1]];
    const cr = crs[numbers[at + 2]];
    const red = clamp((y + redFromCr * cr) >> 16, 0, 255);
    const green = clamp((y + greenFromCb * cb + greenFromCr * cr) >> 16, 0, 255);
    return red | (green << 8) | (clamp((y + blueFromCb * cb) >> 16, 0, 255) << 16);
  };
}

/** libtiff's display has sRGB's primaries, a gamma of 2.4, and a black of 1 where white is 100. */
const XYZ_TO_RGB = [3.241, -1.5374, -0.4986, -0.9692, 1.876, 0.0416, 0.0556, -0.204, 1.057];
const LIGHT_STEPS = 1500;

/** TIFF 6.0 section 23. */
function fromLab(numbers: Uint8Array, { white, isSigned }: Model<'lab'>, max: number): Lookup {
  const gamma = Uint8Array.from(
    { length: LIGHT_STEPS + 1 },
    (_, i) => 255 * (i / LIGHT_STEPS) ** (1 / 2.4) + 0.5,
  );
  const middle = (max + 1) / 2;
  const flip = isSigned ? middle : 0;
  const cube = (t: number): number => (t < 0.2069 ? (t - 0.13793) / 7.787 : t * t * t);
  return (at) => {
    const lightness = (100 * numbers[at]) / max;
    const a = (((numbers[at + 1] ^ flip) - middle) * 128) / middle;
    const b = (((numbers[at + 2] ^ flip) - middle) * 128) / middle;
    const isDark = lightness < 8.856;
    const root = isDark ? (7.787 * lightness) / 903.292 + 16 / 116 : (lightness + 16) / 116;
    const x = white[0] * cube(root + a / 500);
    const y = white[1] * (isDark ? lightness / 903.292 : root * root * root);
    const z = white[2] * cube(root - b / 200);
    let pixel = 0;
    for (let i = 0; i < 3; i++) {
      const light = XYZ_TO_RGB[3 * i] * x + XYZ_TO_RGB[3 * i + 1] * y + XYZ_TO_RGB[3 * i + 2] * z;
      pixel |= gamma[Math.trunc(((clamp(light, 1, 100) - 1) * LIGHT_STEPS) / 99)] << (8 * i);
    }
    return pixel;
  };
}
