import { statSync } from 'node:fs';
import { basename, sep } from 'node:path';
import { describeError, type Outcome } from '../report/outcome.js';
import { readFolder } from './folder.js';
import { isSameFile } from './identity.js';
import { inFolder, type Path, raw, realPath } from './path.js';
import { isTemporary } from './temporary.js';

/** A file that was named, or found in a folder that was. */
export interface Found {
  /** As the user would write it. */
  path: Path;
  /** Its name, or its path inside the named folder. */
  relative: Path;
  /** With all links resolved. */
  real: Path;
  isNamed: boolean;
  /** Set for what is not to be opened: a link, a folder that is not entered, or an error. */
  outcome?: Outcome;
}

export interface WalkOptions {
  /** A folder to leave out under any of its names, whether or not it exists yet. */
  excluded?: Path;
  /** Whether a probe may be made in that folder, to know it by. */
  mayProbe?: boolean;
  /** Whether a name may lead into a library. A shell's `*` and `find` name those too. */
  entersNamedLibraries: boolean;
}

/** Folders in which a program keeps photos together with a database of their sizes and checksums. */
const LIBRARY =
  /\.(photos?library|(migrated)?(ap|photo)library|lrlibrary|lrdata|lrcat-data|cocatalog)$|^(iPhoto|Photo Booth) Library$/i;

const NOT_ENTERED: Outcome = {
  status: 'ignored',
  reason: 'folder',
  message: 'a hidden folder or a photo library',
};
const IN_LIBRARY: Outcome = {
  status: 'skipped',
  reason: 'library',
  message: 'it belongs to a photo library, whose program expects its files to stay as they are',
  isForceable: true,
};
const NOT_A_FILE: Outcome = {
  status: 'ignored',
  reason: 'link',
  message: 'a link or a special file',
};

/** Yields the named files, and those in the named folders, holding one folder's names at a time. */
export function* walk(roots: Iterable<Path>, options: WalkOptions): Generator<Found> {
  for (const path of roots) {
    const named: Found = { path, relative: basename(path), real: path, isNamed: true };
    try {
      named.real = realPath(path);
      if (!options.entersNamedLibraries && named.real.split(sep).some((name) => LIBRARY.test(name)))
        yield { ...named, outcome: IN_LIBRARY };
      else if (statSync(raw(named.real)).isDirectory())
        yield* walkFolder({ ...named, relative: '' }, options);
      else yield named;
    } catch (error) {
      yield { ...named, outcome: describeError(error) };
    }
  }
}

function* walkFolder(folder: Found, options: WalkOptions): Generator<Found> {
  // A folder is listed whole first, because a file that is replaced meanwhile could be listed twice.
  const names: Record<'file' | 'folder' | 'other', Path[]> = { file: [], folder: [], other: [] };
  try {
    readFolder(folder.real, (name, kind) => names[kind].push(name));
  } catch (error) {
    yield { ...folder, outcome: describeError(error) };
    return;
  }
  const child = (name: Path, outcome?: Outcome): Found => ({
    path: inFolder(folder.path, name),
    relative: folder.relative === '' ? name : inFolder(folder.relative, name),
    real: inFolder(folder.real, name),
    isNamed: false,
    outcome,
  });
  for (const name of names.file.sort()) if (!isTemporary(name)) yield child(name);
  for (const name of names.other.sort()) yield child(name, NOT_A_FILE);
  const { excluded, mayProbe = false } = options;
  for (const name of names.folder.sort()) {
    if (isTemporary(name) || (excluded && isSameFile(excluded, child(name).real, mayProbe)))
      continue;
    if (name.startsWith('.') || LIBRARY.test(name)) yield child(name, NOT_ENTERED);
    else yield* walkFolder(child(name), options);
  }
}
