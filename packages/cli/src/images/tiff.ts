import type { Source } from '@jpeg-restart/core/internal';
import type { PageInfo, TiffPage } from '@jpeg-restart/tiff';

/** What `inspect` says of a TIFF. */
export interface TiffInspection {
  format: 'tiff' | 'bigtiff';
  pages: (PageInfo & { page: number; chunks: number; levels: number })[];
  warnings: { message: string }[];
}

function checkPage(page: number, count: number): void {
  if (page < count) return;
  const pages = count === 1 ? 'only page 0' : `pages 0 to ${count - 1}`;
  throw new RangeError(`there is no page ${page}: the file has ${pages}`);
}

/** For a format that has no pages. */
export function checkOnlyPage(page: number = 0): void {
  checkPage(page, 1);
}

async function open(source: Source): ReturnType<typeof import('@jpeg-restart/tiff').openTiff> {
  // Loaded only now, to spare work on other files the time.
  const { openTiff } = await import('@jpeg-restart/tiff');
  return openTiff(source, { partial: true });
}

/** The page that `--page` names, or else the first, with a note if that leaves others out. */
export async function openPage(
  source: Source,
  index: number | undefined,
): Promise<{ page: TiffPage; isGray: boolean; note: string | undefined }> {
  const { pages, warnings } = await open(source);
  const note = warnings[0] && `the later pages cannot be read: ${warnings[0].message}`;
  if (note && (index ?? 0) >= pages.length) throw new Error(note);
  checkPage(index ?? 0, pages.length);
  const page = pages[index ?? 0];
  const others = pages.filter((each) => !page.levels.includes(each) && !each.isMask).length;
  const hint = `this is page 0 of ${pages.length}; --page chooses another`;
  return {
    // Only the directories are read leniently.
    page: { ...page, read: (options) => page.read({ partial: false, ...options }) as never },
    isGray: /gray|mask/.test(page.photometric),
    note: note ?? (index === undefined && others > 0 ? hint : undefined),
  };
}

export async function inspectTiff(
  source: Source,
  index: number | undefined,
): Promise<TiffInspection> {
  const { pages, isBigTiff, warnings } = await open(source);
  checkPage(index ?? 0, pages.length);
  const described = pages.map((each, page) => {
    const { levels } = each;
    const info = Object.fromEntries(
      Object.entries(each).filter(([, value]) => Object(value) !== value),
    ) as PageInfo;
    const { width, height, chunkWidth, chunkHeight, isPlanar, samplesPerPixel } = info;
    const perPlane = Math.ceil(width / chunkWidth) * Math.ceil(height / chunkHeight);
    return {
      page,
      ...info,
      resolution: each.resolution,
      chunks: perPlane * (isPlanar ? samplesPerPixel : 1),
      levels: levels.length,
    };
  });
  return {
    format: isBigTiff ? 'bigtiff' : 'tiff',
    pages: index === undefined ? described : [described[index]],
    warnings,
  };
}
