import {
  CHANNELS,
  checkRegion,
  type Limits,
  type Orientation,
  orientationOf,
  type Region,
  type Size,
  toOutput,
  toStored,
} from '@jpeg-restart/core/internal';
import type { Settings } from '../options.js';
import { type Coding, readCoding } from './coding.js';
import { type Display, readDisplay } from './display.js';
import { arrayTypeOf, pixelBytesOf, type SampleLayout } from './sample-types.js';
import type { StoredPage } from './stored-page.js';

/** Everything that a thread must know to turn any chunk of a page into pixels. It never changes. */
export interface Plan {
  page: Size;
  coding: Coding;
  /** The planes that are read. */
  planes: number[];
  /** Undefined if the samples are the result as they are. Its places count only the planes read. */
  display: Display | undefined;
  /** What a pixel of a sparse chunk has in each number. */
  blank: number[];
  /** Of the result. */
  result: SampleLayout;
  pixelBytes: number;
  orientation: Orientation;
  /** The result's rectangle in the oriented page. */
  region: Region;
  /** The same, as stored. */
  clip: Region;
  partial: boolean;
  limits: Limits;
  isTimed: boolean;
}

export async function createPlan(page: StoredPage, settings: Settings): Promise<Plan> {
  const { width, height, samplesPerPixel } = page.info;
  const orientation = orientationOf(settings.autoOrient ? page.info.orientation : 1);
  const whole = toOutput({ x: 0, y: 0, width, height }, page.info, orientation);
  const region = settings.region ?? whole;
  checkRegion(region, whole);

  const coding = await readCoding(page);
  const planeCount = samplesPerPixel / coding.samplesPerPixel;
  const { samples } = coding;
  const result = { ...samples, numbersPerPixel: samples.numbersPerPixel * planeCount };
  const plan: Plan = {
    page: { width, height },
    coding,
    planes: [...Array(planeCount).keys()],
    display: undefined,
    blank: Array(samples.numbersPerPixel).fill(noDataOf(page, samples)),
    result,
    pixelBytes: pixelBytesOf(result),
    orientation,
    region,
    clip: toStored(region, page.info, orientation),
    partial: settings.partial,
    limits: settings.limits,
    isTimed: settings.onStats !== undefined,
  };
  return settings.format
    ? displayed(plan, await readDisplay(page, coding, settings), settings)
    : plan;
}

function noDataOf({ tags }: StoredPage, { kind }: SampleLayout): number {
  const text = tags.text('GDAL_NODATA');
  if (kind === 'float' && /nan/i.test(text)) return Number.NaN;
  return Number.parseFloat(text.replace(/inf$/, 'Infinity')) || 0;
}

function displayed(stored: Plan, display: Display, { range, depth = 8 }: Settings): Plan {
  const { format, color, places, bitsPerSample: bits } = display;
  const { coding } = stored;
  const { samples, jpeg } = coding;
  const result: SampleLayout = {
    bits,
    kind: bits === 32 ? 'float' : 'uint',
    numbersPerPixel: CHANNELS[format],
  };
  const plan = { ...stored, result, pixelBytes: pixelBytesOf(result) };

  const isPlain = color.model === 'rgb' || (color.model === 'gray' && !color.isInverted);
  const isWhole = places.length === coding.samplesPerPixel && plan.planes.length === 1;
  if (jpeg && jpeg.bitsPerSample >= 8 && isPlain && isWhole && !display.alpha && !range) {
    // The JPEG decoder makes the finished pixels.
    const pixels = { ...result, bits: 8 * arrayTypeOf(result).BYTES_PER_ELEMENT };
    const blank = Array(CHANNELS[format]).fill(stored.blank[0]);
    if (format.endsWith('a')) blank[3] = 2 ** bits - 1;
    return {
      ...plan,
      blank,
      coding: { ...coding, samples: pixels, jpeg: { ...jpeg, format, depth } },
    };
  }

  // As in libtiff, signed samples are shown by their bits, unless the caller gives a range.
  const kind = samples.kind === 'int' && !range ? 'uint' : samples.kind;
  plan.coding = { ...coding, samples: { ...samples, kind } };
  if (plan.planes.length === 1) return { ...plan, display };
  const { numbersPerPixel } = samples;
  return {
    ...plan,
    planes: places.map((place) => place / numbersPerPixel),
    display: { ...display, places: places.map((_, i) => i * numbersPerPixel) },
  };
}
