import type { PageInfo } from './page-info.js';

interface Node<Page> extends PageInfo {
  readonly subPages: readonly Page[];
}

/**
 * The page at `index`, and its smaller versions from the largest on. They are its sub-pages, as in
 * OME-TIFF, or the pages after it, as in GeoTIFF. In Aperio's slides they are all the tiled pages.
 */
export function findLevels<Page extends Node<Page>>(
  pages: readonly Page[],
  index: number,
  isSlide: boolean,
): Page[] {
  const page = pages[index];
  const isMain = !page.isReduced && !(page.isMask && pages[index - 1]?.isMask);
  const candidates = [...page.subPages];
  if (isSlide && index === 0) candidates.push(...pages.filter(({ isTiled }) => isTiled));
  for (let i = index + 1; isMain && (pages[i]?.isReduced || pages[i]?.isMask); i++)
    candidates.push(pages[i]);
  const smaller = [...new Set(candidates)].filter((each) => isVersionOf(each, page));
  return [page, ...smaller.sort((a, b) => b.width - a.width)];
}

/** Each side may have been rounded either way, once for each level. */
function isVersionOf(level: PageInfo, page: PageInfo): boolean {
  const mismatch = Math.abs(level.width * page.height - level.height * page.width);
  return (
    level.isMask === page.isMask &&
    level.width * level.height < page.width * page.height &&
    mismatch <= 2 * (page.width + page.height)
  );
}
