import { isUtf8 } from 'node:buffer';
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';

/**
 * A file's path as its bytes, one character each. Old archives have names that are not UTF-8, which
 * an ordinary string would change. `node:path` can join and split these as they are.
 */
export type Path = string;

export function toPath(text: string): Path {
  return Buffer.from(text).toString('latin1');
}

/** For `node:fs`. */
export function raw(path: Path): Buffer {
  return Buffer.from(path, 'latin1');
}

/** Whether `textOf` gives the path exactly. */
export function isText(path: Path): boolean {
  return isUtf8(raw(path));
}

/** The path as text. One that is not UTF-8 has its high bytes written as `\xNN`. */
export function textOf(path: Path): string {
  if (isText(path)) return raw(path).toString();
  return path.replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);
}

/** The absolute path, with every link resolved. */
export function realPath(path: Path): Path {
  return realpathSync.native(raw(path), 'latin1');
}

/** Unlike `join`, it keeps a `..` that follows a link. */
export function inFolder(folder: Path, name: Path): Path {
  return folder.endsWith(sep) ? folder + name : folder + sep + name;
}
