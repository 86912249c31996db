import type { BigIntStats } from 'node:fs';
import { basename, dirname } from 'node:path';
import { hasImageExtension } from './extensions.js';
import { namesIn } from './folder.js';
import { hasExactId, idOf, isSameFile, nameKey } from './identity.js';
import { inFolder, type Path, realPathOfNew } from './path.js';
import { statusAt } from './read.js';
import { type WalkOptions, walk } from './walk.js';

/** Files or folders, found again under any path: by their numbers, or by a clue and then a probe. */
class Index {
  private readonly ids = new Set<string>();
  private readonly exact = new Map<string, Path[]>();
  private readonly inexact = new Map<string, Path[]>();

  /** A file must have the same clue under all its paths, and should share it with few others. */
  add(path: Path, status: BigIntStats, clue: string): void {
    const id = idOf(status);
    if (id) this.ids.add(id);
    const byClue = hasExactId(path, status) ? this.exact : this.inexact;
    const paths = byClue.get(clue) ?? [];
    paths.push(path);
    byClue.set(clue, paths);
  }

  has(path: Path, status: BigIntStats, clues: () => string[], mayProbe: boolean): boolean {
    if (this.ids.has(idOf(status) ?? '')) return true;
    const doubtful = hasExactId(path, status) ? [this.inexact] : [this.inexact, this.exact];
    return doubtful.some(
      (byClue) =>
        byClue.size > 0 &&
        clues().some((clue) => byClue.get(clue)?.some((each) => isSameFile(path, each, mayProbe))),
    );
  }
}

/** A folder is known by the name and the size of one file in it. */
function clueTo(file: Path): string {
  return `${nameKey(basename(file))}/${statusAt(file)?.size}`;
}

/**
 * What a run reads, to tell whether a destination is a part of it. The inputs are listed when that
 * is first in doubt. It holds an entry for each folder and each named file, and none for the others.
 */
export class Inputs {
  private readonly roots: Path[];
  private readonly options: WalkOptions;
  private files: Index | undefined;
  private folders: Index | undefined;

  constructor(roots: Path[], options: WalkOptions) {
    this.roots = roots;
    this.options = options;
  }

  /** Whether it is one of the named files. */
  hasFile(path: Path, status: BigIntStats): boolean {
    this.files ??= this.listFiles();
    return this.files.has(path, status, () => [nameKey(basename(path))], this.mayProbe);
  }

  /** Whether it is a folder whose files are read. */
  hasFolder(path: Path, status: BigIntStats): boolean {
    this.folders ??= this.listFolders();
    const clues = (): string[] => namesIn(path).map((name) => clueTo(inFolder(path, name)));
    return this.folders.has(path, status, clues, this.mayProbe);
  }

  private get mayProbe(): boolean {
    return this.options.mayProbe === true;
  }

  private listFiles(): Index {
    const index = new Index();
    for (const root of this.roots) {
      const status = statusAt(root);
      if (status?.isFile()) index.add(root, status, nameKey(basename(realPathOfNew(root))));
    }
    return index;
  }

  private listFolders(): Index {
    const witnesses = new Map<Path, Path>();
    for (const { real, isNamed, outcome } of walk(this.roots, this.options)) {
      if (isNamed || outcome) continue;
      const witness = witnesses.get(dirname(real));
      // Many folders have a .DS_Store of the same size.
      if (!witness || (!hasImageExtension(witness) && hasImageExtension(real)))
        witnesses.set(dirname(real), real);
    }
    const index = new Index();
    for (const [folder, witness] of witnesses) {
      const status = statusAt(folder);
      if (status) index.add(folder, status, clueTo(witness));
    }
    for (const root of this.roots) {
      const status = statusAt(root);
      // It may hold only folders, and so have no clue.
      if (status?.isDirectory()) index.add(root, status, '');
    }
    return index;
  }
}
