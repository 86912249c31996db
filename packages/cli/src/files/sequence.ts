import { describeError } from '../report/outcome.js';
import { type Path, textOf } from './path.js';
import { type Found, walk } from './walk.js';

/**
 * The named files, and those in the named folders that are wanted, with frame2 before frame10.
 * One that cannot be opened has an `outcome`.
 */
export function inNaturalOrder(roots: Path[], isWanted: (real: Path) => boolean): Found[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const files = [...walk(roots, { entersNamedLibraries: true })].flatMap((found): Found[] => {
    if (found.outcome || found.isNamed) return found.outcome?.status === 'ignored' ? [] : [found];
    try {
      return isWanted(found.real) ? [found] : [];
    } catch (error) {
      return [{ ...found, outcome: describeError(error) }];
    }
  });
  return files.sort((a, b) => compare(textOf(a.path), textOf(b.path)));
}
