import {
  chmodSync,
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { type Commit, commit } from './commit.js';
import { whenOpenable } from './held.js';
import { type Path, raw } from './path.js';
import { temporaryFor } from './temporary.js';

// A file takes its name in one rename, after it has been written, read back, checked and synced.
// Whatever stops the program, a name therefore holds the whole old file or the whole new one.

const COMPARED_BYTES = 1 << 18;

/**
 * Writes a file beside `target`, has `check` read it back, and returns its path. If anything fails,
 * the file is removed. `model` is the file whose attributes it is to get.
 */
export function writeTemporary(
  target: Path,
  model: Path | undefined,
  parts: Uint8Array[],
  check: (temporary: Path, parts: Uint8Array[]) => void = checkHolds,
): Path {
  const temporary = temporaryFor(target);
  makeFolder(dirname(target), model && dirname(model));
  // Only a copy carries a file's alternate data streams on Windows.
  const isCopy = model !== undefined && process.platform === 'win32';
  // It is private until it gets another file's rights. For a new file, the umask and the folder decide.
  const mode = model || existsSync(raw(target)) ? 0o600 : 0o666;
  try {
    if (isCopy) {
      whenOpenable(() => copyFileSync(raw(model), raw(temporary), constants.COPYFILE_EXCL));
      // The copy of a read-only file is read-only.
      chmodSync(raw(temporary), mode);
    }
    const file = whenOpenable(() => openSync(raw(temporary), isCopy ? 'r+' : 'wx', mode));
    try {
      ftruncateSync(file);
      for (const part of parts) writeFileSync(file, part);
    } finally {
      closeSync(file);
    }
    whenOpenable(() => check(temporary, parts));
    return temporary;
  } catch (error) {
    if (existsSync(raw(temporary))) whenOpenable(() => rmSync(raw(temporary), { force: true }));
    throw error;
  }
}

function checkHolds(path: Path, parts: Uint8Array[]): void {
  if (!holds(path, parts)) throw new Error('the result did not read back right');
}

/** Whether a file is exactly these parts. It is read in pieces, since it may be as large as an image. */
export function holds(path: Path, parts: Uint8Array[]): boolean {
  const piece = Buffer.allocUnsafe(COMPARED_BYTES);
  const file = whenOpenable(() => openSync(raw(path), 'r'));
  try {
    for (const part of parts) {
      for (let at = 0, length = 0; at < part.length; at += length) {
        length = readSync(file, piece, 0, Math.min(piece.length, part.length - at), null);
        if (length === 0 || piece.compare(part, at, at + length, 0, length) !== 0) return false;
      }
    }
    return readSync(file, piece) === 0;
  } finally {
    closeSync(file);
  }
}

/** Writes a new file's bytes beside `target`, and checks them. */
export function writeChecked(target: Path, parts: Uint8Array[], overwrites: boolean): Commit {
  const temporary = writeTemporary(target, undefined, parts);
  return { temporary, target, keepsTimes: false, overwrites };
}

/**
 * Saves a new file from this thread, which reads it back while the disk is busy with the sync.
 * Returns a warning, if there is one.
 */
export async function saveChecked(
  target: Path,
  parts: Uint8Array[],
  overwrites: boolean,
): Promise<string | undefined> {
  const checkLater = (): void => {};
  const temporary = writeTemporary(target, undefined, parts, checkLater);
  return commit({ temporary, target, keepsTimes: false, overwrites }, async () =>
    checkHolds(temporary, parts),
  );
}

/** Makes the folders that are missing, each no more open than the one that it copies. */
function makeFolder(folder: Path, model: Path | undefined): void {
  // On Windows even a recursive `mkdir` fails for the root of a drive.
  if (existsSync(raw(folder)) || dirname(folder) === folder) return;
  makeFolder(dirname(folder), model && dirname(model));
  const mode = model ? (statSync(raw(model)).mode & 0o777) | 0o700 : 0o777;
  // Another thread may be making it too.
  mkdirSync(raw(folder), { recursive: true, mode });
}
