import { isUtf8 } from 'node:buffer';
import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';

/**
 * A file's path as its bytes, one character each. Old archives have names that are not UTF-8, which
 * an ordinary string would change. `node:path` can join and split these as they are.
 */
export type Path = string;

export function toPath(text: string): Path {
  return Buffer.from(text).toString('latin1');
}

const bytesOf = (path: Path): Buffer => Buffer.from(path, 'latin1');

/** For `node:fs`. It lifts Windows' limit of 260 characters only for a string. */
export function raw(path: Path): Buffer | string {
  return process.platform === 'win32' && isText(path) ? textOf(path) : bytesOf(path);
}

/** Whether `textOf` gives the path exactly. */
export function isText(path: Path): boolean {
  return isUtf8(bytesOf(path));
}

/** The path as text. One that is not UTF-8 has its high bytes written as `\xNN`. */
export function textOf(path: Path): string {
  if (isText(path)) return bytesOf(path).toString();
  return path.replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);
}

/** The absolute path, with every link resolved. */
export function realPath(path: Path): Path {
  return realpathSync.native(raw(path), 'latin1');
}

/** The real path of something that may not exist yet, also where a link leads to it. */
export function realPathOfNew(path: Path, linksLeft: number = 40): Path {
  try {
    return realPath(path);
  } catch (error) {
    if (dirname(path) === path) throw error;
    const joined = join(realPathOfNew(dirname(path), linksLeft), basename(path));
    // Any other fault, such as a loop of links, shows when the path is used.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || linksLeft === 0) return joined;
    // After a `..`, it may exist after all.
    if (joined !== path) return realPathOfNew(joined, linksLeft);
    if (!lstatSync(raw(path), { throwIfNoEntry: false })?.isSymbolicLink()) return path;
    const target = readlinkSync(raw(path), 'latin1');
    return realPathOfNew(
      isAbsolute(target) ? target : inFolder(dirname(path), target),
      linksLeft - 1,
    );
  }
}

/** Unlike `join`, it keeps a `..` that follows a link. */
export function inFolder(folder: Path, name: Path): Path {
  return folder.endsWith(sep) ? folder + name : folder + sep + name;
}
