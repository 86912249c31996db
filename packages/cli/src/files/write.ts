import {
  closeSync,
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
import { link, lstat, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { describeError } from '../report/outcome.js';
import { copyExtendedAttributes, copyMode, copyOwner, copyTimes } from './attributes.js';
import { type Path, raw } from './path.js';
import { type FileStatus, isUntouched } from './read.js';
import { temporaryFor } from './temporary.js';

// A file takes its name in one rename, after it has been written, read back, checked and synced.
// Whatever stops the program, a name therefore holds the whole old file or the whole new one.

const COMPARED_BYTES = 1 << 18;

/**
 * Writes a private file beside `target`, has `check` read it back, and returns its path. If anything
 * fails, the file is removed. `model` is the file whose attributes it is to get.
 */
export function writeTemporary(
  target: Path,
  model: Path | undefined,
  parts: Uint8Array[],
  check: (temporary: Path, parts: Uint8Array[]) => void = checkHolds,
): Path {
  const temporary = temporaryFor(target);
  if (model) makeFolder(dirname(target), dirname(model));
  else mkdirSync(raw(dirname(target)), { recursive: true });
  // With no model, the umask and the folder's access list decide, as for any new file.
  const file = openSync(raw(temporary), 'wx', model ? 0o600 : 0o666);
  try {
    try {
      // Only a copy carries a file's alternate data streams on Windows.
      if (model && process.platform === 'win32') copyFileSync(raw(model), raw(temporary));
      ftruncateSync(file);
      for (const part of parts) writeFileSync(file, part);
    } finally {
      closeSync(file);
    }
    check(temporary, parts);
    return temporary;
  } catch (error) {
    rmSync(raw(temporary), { force: true });
    throw error;
  }
}

function checkHolds(path: Path, parts: Uint8Array[]): void {
  if (!holds(path, parts)) throw new Error('the result did not read back right');
}

/** Whether a file is exactly these parts. It is read in pieces, since it may be as large as an image. */
export function holds(path: Path, parts: Uint8Array[]): boolean {
  const piece = Buffer.allocUnsafe(COMPARED_BYTES);
  const file = openSync(raw(path), 'r');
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

/** Saves a new file from this thread, which reads it back while the disk is busy with the sync. */
export async function saveChecked(
  target: Path,
  parts: Uint8Array[],
  overwrites: boolean,
): Promise<void> {
  const checkLater = (): void => {};
  const temporary = writeTemporary(target, undefined, parts, checkLater);
  await commit({ temporary, target, keepsTimes: false, overwrites }, async () =>
    checkHolds(temporary, parts),
  );
}

/** Makes the folders that are missing, each no more open than the one that it copies. */
function makeFolder(folder: Path, model: Path): void {
  if (existsSync(raw(folder)) || dirname(folder) === folder) return;
  makeFolder(dirname(folder), dirname(model));
  // Another thread may be making it too.
  mkdirSync(raw(folder), { recursive: true, mode: (statSync(raw(model)).mode & 0o777) | 0o700 });
}

/** A checked temporary file that is ready to take its name. */
export interface Commit {
  temporary: Path;
  target: Path;
  /** The file whose mode, owner and extended attributes it gets, with its status when it was read. */
  model?: { path: Path; status: FileStatus };
  keepsTimes: boolean;
  /** Whether a file at `target` may be replaced. The model always may, if it is still the same. */
  overwrites: boolean;
}

/** The file that was to be replaced is no longer the one that was read. */
export class ChangedMeanwhile extends Error {}

/** Another file has the name. */
export class TargetExists extends Error {}

/**
 * Syncs a temporary file, gives it its attributes and renames it, or removes it. `check` runs during
 * the sync. Returns a warning, if there is one.
 */
export async function commit(
  { temporary, target, model, keepsTimes, overwrites }: Commit,
  check?: () => Promise<void>,
): Promise<string | undefined> {
  const replacesModel = model?.path === target;
  let warning: string | undefined;
  // A copy can do without what its file system cannot hold. The only copy cannot.
  const tolerate = (what: string) => (error: unknown) => {
    warning = `its ${what} could not be kept: ${describeError(error).message}`;
    if (replacesModel) throw new Error(warning);
  };
  try {
    const file = await open(raw(temporary), 'r+');
    try {
      await Promise.all([file.sync(), check?.()]);
      if (model) {
        const keepsGroup = await copyOwner(model.status, file);
        await copyExtendedAttributes(model.path, temporary, file).catch(
          tolerate('extended attributes'),
        );
        if (keepsTimes) await copyTimes(model.status, file).catch(tolerate('modification time'));
        if (!keepsGroup && replacesModel) warning = 'its group could not be kept';
        await copyMode(model.status, file, keepsGroup).catch(tolerate('mode'));
      }
    } finally {
      await file.close();
    }
    if (replacesModel) {
      const now = await lstat(raw(target), { bigint: true }).catch(() => undefined);
      if (!now || !isUntouched(model.status, now)) throw new ChangedMeanwhile();
    }
    if (replacesModel || overwrites) await rename(raw(temporary), raw(target));
    else await renameToNewName(temporary, target);
    return warning;
  } catch (error) {
    await rm(raw(temporary), { force: true });
    throw error;
  }
}

/** Unlike a rename, a link never replaces a file. */
async function renameToNewName(temporary: Path, target: Path): Promise<void> {
  try {
    await link(raw(temporary), raw(target));
  } catch {
    // The name is taken, or the file system has no hard links.
    if (await lstat(raw(target)).catch(() => undefined)) throw new TargetExists();
    return rename(raw(temporary), raw(target));
  }
  await rm(raw(temporary), { force: true });
}

/** Makes the renames in a folder last through a power cut, where its file system can be asked to. */
export async function syncFolder(folder: Path): Promise<void> {
  const handle = await open(raw(folder)).catch(() => undefined);
  await handle?.sync().catch(() => {});
  await handle?.close();
}
