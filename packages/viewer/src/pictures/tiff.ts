import type { Source } from '@jpeg-restart/core/internal';
import { openTiff, type TiffPage } from '@jpeg-restart/tiff';
import type { Fact } from '../page/elements.js';
import { type Level, oriented, type Picture } from './picture.js';

/** One entry of the list of pages. */
export interface PageChoice {
  label: string;
  open(): Promise<Picture>;
}

const TEXT_TAGS = {
  ImageDescription: 'Description',
  Make: 'Make',
  Model: 'Model',
  Software: 'Software',
  DateTime: 'Date',
} as const;
const MAX_TEXT_LENGTH = 200;
const RANGE_SAMPLE_SIDE = 1024;

/** Each page, followed by its smaller levels. */
export async function openTiffPages(source: Source, signal: AbortSignal): Promise<PageChoice[]> {
  const { pages, isBigTiff } = await openTiff(source, { partial: true, signal });
  const levels = new Set(pages.flatMap((page) => page.levels.slice(1)));
  const choice = (page: TiffPage, name: string, versions: readonly TiffPage[]): PageChoice => ({
    label: `${name} · ${page.width} × ${page.height}`,
    open: () => pictureOf(versions, isBigTiff),
  });
  return pages.flatMap((page, index) => {
    if (levels.has(page)) return [];
    return page.levels.map((level, depth) =>
      choice(
        level,
        depth > 0
          ? `Page ${index}, level ${depth}`
          : `Page ${index}${page.isMask ? ' (mask)' : ''}`,
        page.levels.slice(depth),
      ),
    );
  });
}

async function pictureOf(versions: readonly TiffPage[], isBigTiff: boolean): Promise<Picture> {
  const [page] = versions;
  const { orientation, chunkWidth, chunkHeight, tags } = page;
  const range = await rangeOf(versions.at(-1) as TiffPage);
  const facts: Fact[] = [
    [
      'Format',
      `${isBigTiff ? 'BigTIFF' : 'TIFF'}, ${page.compression === 'none' ? 'uncompressed' : page.compression}`,
    ],
    ['Size', `${page.width} × ${page.height}`],
    [
      'Samples',
      `${page.samplesPerPixel} × ${page.bitsPerSample}-bit ${page.sampleFormat}, ${page.photometric}`,
    ],
    [
      'Layout',
      `${page.isTiled ? 'tiles' : 'strips'} of ${chunkWidth} × ${chunkHeight}${page.isPlanar ? ', planar' : ''}`,
    ],
    ['Levels', String(versions.length)],
    ['Orientation', String(orientation)],
  ];
  if (range)
    facts.push(['Shown range', range.map((value) => Number(value.toPrecision(5))).join(' to ')]);
  for (const [tag, name] of Object.entries(TEXT_TAGS)) {
    const value = await tags.read(tag as keyof typeof TEXT_TAGS).catch(() => undefined);
    if (typeof value === 'string' && value) facts.push([name, value.slice(0, MAX_TEXT_LENGTH)]);
  }
  const levelOf = (version: TiffPage, threads: 1 | 'auto'): Level => ({
    ...oriented(version, version.orientation),
    shrink: page.width / version.width,
    rowStep:
      version.compression === 'none'
        ? 1
        : version.orientation > 4
          ? version.chunkWidth
          : version.chunkHeight,
    read: (request) => version.read({ ...request, range, threads }),
  });
  return {
    ...oriented(page, orientation),
    facts,
    levels: (engine) => versions.map((version) => levelOf(version, engine === 'one' ? 1 : 'auto')),
    grid: { stored: page, orientation, cell: { width: chunkWidth, height: chunkHeight }, run: 1 },
  };
}

/** Measurements, such as heights, would show as plain black or white. Their range is taken from the page's middle. */
async function rangeOf(page: TiffPage): Promise<[number, number] | undefined> {
  if (page.photometric !== 'gray' || (page.sampleFormat === 'uint' && page.bitsPerSample <= 16))
    return undefined;
  const [width, height] = [page.width, page.height].map((side) =>
    Math.min(side, RANGE_SAMPLE_SIDE),
  );
  const region = { x: (page.width - width) >>> 1, y: (page.height - height) >>> 1, width, height };
  const { data } = await page.readSamples({ region });
  const noData = Math.fround(Number.parseFloat(String(page.tags.get('GDAL_NODATA'))));
  let [least, most] = [Infinity, -Infinity];
  for (let i = 0, step = data.length / width / height; i < data.length; i += step) {
    const value = Number(data[i]);
    if (!Number.isFinite(value) || Math.fround(value) === noData) continue;
    least = Math.min(least, value);
    most = Math.max(most, value);
  }
  return least < most ? [least, most] : undefined;
}
