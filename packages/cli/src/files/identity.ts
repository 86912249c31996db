import { type BigIntStats, existsSync, fstatSync, mkdirSync, rmSync, statfsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { namesIn } from './folder.js';
import { inFolder, type Path, raw, realPathOfNew, textOf, toPath } from './path.js';
import { isUntouched, statusAt } from './read.js';
import { temporaryFor } from './temporary.js';

// Only the file system knows whether two paths lead to one file. Equal device and inode numbers say
// that they do. Different ones prove little: FUSE numbers each spelling of a name, and a share that
// is mounted twice is two devices. There a probe is made under one name and sought under the other.

/** ext4, XFS, Btrfs, ZFS, F2FS and tmpfs, by Linux's magic numbers. They number a file only once. */
const EXACTLY_NUMBERED = [0xef53, 0x58465342, 0x9123683e, 0x2fc12fc1, 0xf2f52010, 0x01021994];
const isExactByDevice = new Map<bigint, boolean>();

/** Whether a different `idOf` means a different file, if the other file's is exact too. */
export function hasExactId(path: Path, { dev }: BigIntStats): boolean {
  const isExact =
    isExactByDevice.get(dev) ??
    (process.platform === 'linux' && EXACTLY_NUMBERED.includes(statfsSync(raw(path)).type));
  isExactByDevice.set(dev, isExact);
  return isExact;
}

/** The device and inode numbers. Some network drives have none. */
export function idOf({ dev, ino }: BigIntStats): string | undefined {
  // Some versions of libuv give a volume 32 bits in one call, and 64 in another.
  const device = process.platform === 'win32' ? BigInt.asUintN(32, dev) : dev;
  return ino === 0n ? undefined : `${device}:${ino}`;
}

export function haveSameId(a: BigIntStats, b: BigIntStats | undefined): boolean {
  return b !== undefined && idOf(a) !== undefined && idOf(a) === idOf(b);
}

/** Names that any file system takes for one have the same key. So do some that none does. */
export function nameKey(name: Path): string {
  return textOf(name)
    .normalize('NFKD')
    .toLowerCase()
    .toUpperCase()
    .replace(/[\p{Mark}\p{Default_Ignorable_Code_Point}. ]/gu, '');
}

/**
 * Whether an output and an input are one file, or one folder. Only at the output is a probe made,
 * and only with `mayProbe`. Without one, what looks the same in every way is taken to be the same.
 */
export function isSameFile(output: Path, input: Path, mayProbe: boolean): boolean {
  const a = statusAt(output);
  const b = a && statusAt(input);
  if (!a || !b || a.isDirectory() !== b.isDirectory()) return false;
  if (haveSameId(a, b)) return true;
  if (hasExactId(output, a) && hasExactId(input, b)) return false;
  if (!a.isDirectory()) return isSamePlace(realPathOfNew(output), realPathOfNew(input), mayProbe);
  return (mayProbe ? probe([output, ''], [input, '']) : undefined) ?? lookAlike(output, input);
}

/** Whether writing to `output` would replace the input, which is a name or `-`. */
export function isTheInput(output: Path, input: string): boolean {
  if (input !== '-') return isSameFile(output, toPath(input), true);
  const [target, source] = [statusAt(output), fstatSync(0, { bigint: true })];
  if (!target || !source.isFile()) return false;
  // Linux also tells the name under which the shell opened it.
  return isUntouched(source, target) || isSameFile(output, '/proc/self/fd/0', true);
}

/** Whether a file that is made at one real path would be at the other. Neither need exist. */
export function isSamePlace(a: Path, b: Path, mayProbe: boolean): boolean {
  if (a === b) return true;
  if (nameKey(basename(a)) !== nameKey(basename(b))) return false;
  const split = (path: Path, rest: Path = ''): Place => [dirname(path), join(basename(path), rest)];
  const canClimb = ([folder]: Place): boolean => dirname(folder) !== folder;
  let places = [split(a), split(b)];
  while (places.every(canClimb) && !places.every(([folder]) => existsSync(raw(folder))))
    places = places.map((place) => split(...place));
  const [here, there] = places;
  return (
    (mayProbe ? probe(here, there) : undefined) ??
    (isSameFile(here[0], there[0], false) &&
      (here[1] === there[1] || (caseless(here[1]) === caseless(there[1]) && ignoresCase(here[0]))))
  );
}

const caseless = (path: Path): string => textOf(path).normalize().toUpperCase();

/** A folder that exists, and a path inside it that need not. */
type Place = [folder: Path, rest: Path];

/** Makes one place inside a temporary folder, and looks for the other. */
function probe(place: Place, [folder, rest]: Place): boolean | undefined {
  return withProbes([place], (name) => existsSync(raw(inFolder(inFolder(folder, name), rest))));
}

/** Those input folders that may be among the output folders. It takes one look at each. */
export function foldersAmong(outputs: Path[], inputs: Path[]): Path[] {
  const found = withProbes(
    outputs.map((folder) => [folder, '']),
    (name) => inputs.filter((folder) => existsSync(raw(inFolder(folder, name)))),
  );
  return found ?? inputs;
}

/** Makes each place inside a temporary folder of one name, for `look`. No answer if that fails. */
function withProbes<Answer>(places: Place[], look: (name: Path) => Answer): Answer | undefined {
  const name = basename(temporaryFor('probe'));
  try {
    for (const [folder, rest] of places)
      mkdirSync(raw(inFolder(inFolder(folder, name), rest)), { recursive: true, mode: 0o700 });
    return look(name);
  } catch {
    return undefined;
  } finally {
    for (const [folder] of places) {
      const path = raw(inFolder(folder, name));
      if (existsSync(path)) rmSync(path, { recursive: true, force: true, maxRetries: 5 });
    }
  }
}

/** A file's or a folder's size and times. */
export function looksOf(path: Path): string {
  const { size, mtimeNs, ctimeNs } = statusAt(path) ?? {};
  return `${size} ${mtimeNs} ${ctimeNs}`;
}

/** Whether two folders have the same times, and entries of the same names, sizes and times. */
function lookAlike(a: Path, b: Path): boolean {
  const contentsOf = (folder: Path): string =>
    namesIn(folder)
      .map((name) => `${name}/${looksOf(inFolder(folder, name))}`)
      .sort()
      .join('/');
  return looksOf(a) === looksOf(b) && contentsOf(a) === contentsOf(b);
}

/** Tells without writing, by asking for an entry in the other case. */
function ignoresCase(folder: Path): boolean {
  const names = namesIn(folder);
  const swapped = names
    .find((name) => /[a-z]/i.test(name))
    ?.replace(/[a-z]/i, (letter) => String.fromCharCode(letter.charCodeAt(0) ^ 0x20));
  if (swapped) return !names.includes(swapped) && existsSync(raw(inFolder(folder, swapped)));
  return dirname(folder) !== folder && ignoresCase(dirname(folder));
}
