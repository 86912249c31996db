import type { BigIntStats } from 'node:fs';
import { basename, dirname } from 'node:path';
import { hasImageExtension } from './extensions.js';
import { namesIn } from './folder.js';
import { foldersAmong, hasExactId, idOf, isSameFile, looksOf, nameKey } from './identity.js';
import { inFolder, type Path, realPathOfNew } from './path.js';
import { statusAt } from './read.js';
import { type WalkOptions, walk } from './walk.js';

/** Over this many folders with one clue are not compared one by one. */
const MAX_ALIKE = 8;

/** Keeps those paths that can matter, in one go. */
type Sift = (paths: Path[]) => Path[];

/** Files or folders, found again under any path: by their numbers, or by a clue and then a probe. */
class Index {
  private readonly ids = new Set<string>();
  private readonly exact = new Map<string, Path[]>();
  private readonly inexact = new Map<string, Path[]>();
  private sift: Sift | undefined;

  constructor(sift?: Sift) {
    this.sift = sift;
  }

  /** A file must have the same clue under all its paths, and should share it with few others. */
  add(path: Path, status: BigIntStats, clue: string | undefined): void {
    const id = idOf(status);
    if (id) this.ids.add(id);
    if (clue === undefined) return;
    const byClue = hasExactId(path, status) ? this.exact : this.inexact;
    const paths = byClue.get(clue) ?? [];
    paths.push(path);
    byClue.set(clue, paths);
  }

  has(path: Path, status: BigIntStats, clues: () => string[], mayProbe: boolean): boolean {
    if (this.ids.has(idOf(status) ?? '')) return true;
    const doubtful = hasExactId(path, status) ? [this.inexact] : [this.inexact, this.exact];
    if (doubtful.every(({ size }) => size === 0)) return false;
    const candidates = clues().flatMap((clue) => doubtful.flatMap((map) => map.get(clue) ?? []));
    if (candidates.length > MAX_ALIKE && this.sift) {
      const sift = this.sift;
      this.sift = undefined;
      for (const map of [this.exact, this.inexact]) keepOnly(map, sift);
      return this.has(path, status, clues, mayProbe);
    }
    return candidates.some((each) => isSameFile(path, each, mayProbe));
  }
}

function keepOnly(byClue: Map<string, Path[]>, sift: Sift): void {
  if (byClue.size === 0) return;
  const kept = new Set(sift([...byClue.values()].flat()));
  for (const [clue, paths] of byClue)
    byClue.set(
      clue,
      paths.filter((path) => kept.has(path)),
    );
}

/** A folder is known by the name and the size of one file in it, since writing changes its times. */
function clueTo(file: Path): string {
  return `${nameKey(basename(file))}/${statusAt(file)?.size}`;
}

/**
 * What a run reads, to tell whether a destination is a part of it. The inputs are listed when that
 * is first in doubt. It holds an entry for each folder and each named file, and none for the others.
 */
export class Inputs {
  private readonly roots: Path[];
  private readonly out: Path;
  private readonly options: WalkOptions;
  private files: Index | undefined;
  private folders: Index | undefined;

  constructor(roots: Path[], out: Path, options: WalkOptions) {
    this.out = out;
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
    const clues = (): string[] =>
      this.mayProbe ? namesIn(path).map((name) => clueTo(inFolder(path, name))) : [looksOf(path)];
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
    const relatives = new Set<Path>();
    for (const { real, relative, isNamed, outcome } of walk(this.roots, this.options)) {
      if (isNamed || outcome) continue;
      for (let path = dirname(relative); path !== '.'; path = dirname(path)) relatives.add(path);
      const witness = witnesses.get(dirname(real));
      // Many folders have a .DS_Store of the same size.
      if (!witness || (!hasImageExtension(witness) && hasImageExtension(real)))
        witnesses.set(dirname(real), real);
    }
    const sift: Sift = (folders) => {
      const outputs = [...relatives].map((relative) => inFolder(this.out, relative));
      return foldersAmong(
        outputs.filter((path) => statusAt(path)?.isDirectory()),
        folders,
      );
    };
    const index = new Index(this.mayProbe ? sift : undefined);
    for (const [folder, witness] of witnesses) {
      const status = statusAt(folder);
      if (status) index.add(folder, status, this.mayProbe ? clueTo(witness) : looksOf(folder));
    }
    for (const root of this.roots) {
      const status = statusAt(root);
      // It may hold only folders, and so have no clue.
      if (status?.isDirectory()) index.add(root, status, undefined);
    }
    return index;
  }
}
