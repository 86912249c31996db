import { basename } from 'node:path';
import { describeError } from '../report/outcome.js';
import { hasImageExtension } from './extensions.js';
import { type Path, realPath, textOf } from './path.js';
import { type Found, walk } from './walk.js';

/**
 * The named files, and those in the named folders that are wanted, with frame2 before frame10.
 * One that cannot be opened has an `outcome`. So has a link with an image's name that is not followed.
 */
export function inNaturalOrder(
  roots: Path[],
  isWanted: (path: Path) => boolean,
  { followsLinks = true }: { followsLinks?: boolean } = {},
): Found[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const files = [...walk(roots, { entersNamedLibraries: true })].flatMap((found): Found[] => {
    const isLink = found.outcome?.reason === 'link' && hasImageExtension(found.path);
    if (found.isNamed || found.outcome?.status === 'failed') return [found];
    if ((found.outcome && !isLink) || basename(found.path).startsWith('._')) return [];
    if (isLink && !followsLinks) return [found];
    try {
      // What is named as an image and is none must not go missing without a word.
      if (hasImageExtension(found.path))
        return [{ ...found, real: isLink ? realPath(found.real) : found.real, outcome: undefined }];
      return isWanted(found.real) ? [found] : [];
    } catch (error) {
      return [{ ...found, outcome: describeError(error) }];
    }
  });
  return files.sort((a, b) => compare(textOf(a.path), textOf(b.path)));
}
