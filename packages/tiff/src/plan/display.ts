import { errorAt, type PixelFormat } from '@jpeg-restart/core/internal';
import { colorCountOf, findAlpha } from '../directory/page-info.js';
import type { Tag } from '../directory/tag-names.js';
import type { Settings } from '../options.js';
import type { Coding } from './coding.js';
import type { StoredPage } from './stored-page.js';

/** How a page's samples become pixels to look at. */
export interface Display {
  format: PixelFormat;
  color: Color;
  /** The numbers of a pixel that are used: its colour, and then alpha if that is needed. */
  places: number[];
  alpha: 'associated' | 'unassociated' | undefined;
  /** The greatest sample, unless there are `ranges`. */
  max: number;
  /** For samples that are worked on as floats: for each place, what becomes 0 and 1. */
  ranges: (readonly [number, number])[] | undefined;
  /** Of the result. 32 means float. */
  bitsPerSample: number;
}

export type Color =
  | { model: 'gray'; isInverted: boolean }
  | { model: 'rgb' | 'cmyk' }
  | { model: 'palette'; map: ArrayLike<number> }
  | { model: 'ycbcr'; luma: number[]; reference: number[] }
  | { model: 'lab'; white: number[]; isSigned: boolean };

/** Wider than this, SMinSampleValue and SMaxSampleValue only name the limits of the type. */
const MAX_STATED_RANGE = 1e30;

export async function readDisplay(
  page: StoredPage,
  coding: Coding,
  { format = 'rgba', depth, range }: Settings,
): Promise<Display> {
  const { info, tags } = page;
  const { bitsPerSample: bits, photometric, samplesPerPixel } = info;
  const color = await readColor(page, coding);
  const colors = colorCountOf(info);
  const isFloat = coding.samples.kind === 'float';
  const isDirect = ['gray', 'rgb', 'cmyk'].includes(color?.model ?? '');
  const isReadable = isDirect || (!isFloat && bits <= 16 && !info.sampleFormat.includes('complex'));
  const refuse = (cause: string): never => {
    throw errorAt('unsupported', cause, tags.offset);
  };
  if (!color || !isReadable || samplesPerPixel < colors) {
    const pixels = `${photometric} pixels of ${samplesPerPixel} ${bits}-bit samples`;
    return refuse(`${pixels} cannot be displayed, but readSamples reads them`);
  }
  if (format === 'cmyk' && color.model !== 'cmyk')
    refuse(`format 'cmyk' needs a CMYK page, and this one is ${photometric}`);
  if (range && !isDirect)
    refuse(`range needs a gray, RGB or CMYK page, and this one is ${photometric}`);

  const found = findAlpha(tags, photometric, samplesPerPixel);
  const alpha = format.endsWith('a') || found?.kind === 'associated' ? found : undefined;
  const halves = coding.samples.numbersPerPixel / coding.samplesPerPixel;
  const samples = [...Array(colors).keys(), ...(alpha ? [alpha.place] : [])];
  const max = isFloat ? 1 : 2 ** (bits / halves) - 1;
  const hasRanges = isFloat || range !== undefined || bits / halves > 16;
  const shown = range ?? (isFloat && depth !== 'native' ? statedRange(page) : undefined);
  const nativeBits = hasRanges ? 32 : isDirect ? Math.max(8, bits / halves) : 8;
  return {
    format,
    color,
    places: samples.map((sample) => sample * halves),
    alpha: alpha?.kind,
    max,
    ranges: hasRanges ? samples.map((_, i) => (i < colors && shown) || [0, max]) : undefined,
    bitsPerSample: depth === 'native' ? nativeBits : 8,
  };
}

function statedRange({ tags }: StoredPage): [number, number] | undefined {
  const least = Math.min(...(tags.numbers('SMinSampleValue')?.subarray(0, 4) ?? [0]));
  const most = Math.max(...(tags.numbers('SMaxSampleValue')?.subarray(0, 4) ?? [1]));
  return most > least && most - least < MAX_STATED_RANGE ? [least, most] : undefined;
}

/** The defaults are those of TIFF 6.0, sections 21 and 23, as libtiff corrects them. */
async function readColor({ info, tags }: StoredPage, { jpeg }: Coding): Promise<Color | undefined> {
  const stated = (tag: Tag, otherwise: number[]): number[] => {
    const values = Array.from(tags.numbers(tag)?.subarray(0, otherwise.length) ?? []);
    return values.length === otherwise.length && values.every(Number.isFinite) ? values : otherwise;
  };
  switch (info.photometric) {
    case 'gray':
    case 'mask':
    case 'inverted-gray':
      return { model: 'gray', isInverted: info.photometric === 'inverted-gray' };
    case 'rgb':
    case 'cmyk':
      return { model: info.photometric };
    case 'palette':
      return { model: 'palette', map: (await tags.readNumbers('ColorMap', 0, 3 << 16)) ?? [] };
    case 'ycbcr':
      if (jpeg?.colorSpace === 'ycbcr') return { model: 'rgb' };
      return {
        model: 'ycbcr',
        luma: stated('YCbCrCoefficients', [0.299, 0.587, 0.114]),
        reference: stated('ReferenceBlackWhite', [0, 255, 128, 255, 128, 255]),
      };
    case 'lab':
    case 'icc-lab': {
      const [x, y] = stated('WhitePoint', [0, 0]);
      const d50 = [96.425, 100, 82.468];
      const white = y > 0 ? [(100 * x) / y, 100, (100 * (1 - x - y)) / y] : d50;
      return { model: 'lab', white, isSigned: info.photometric === 'lab' };
    }
    default:
      return undefined;
  }
}
