import { chmod, type FileHandle, link, lstat, open, rename, rm } from 'node:fs/promises';
import { describeError } from '../report/outcome.js';
import { copyAccess, copyOwner, type Model } from './access.js';
import { copyExtendedAttributes, copyGuards, copyTimes } from './attributes.js';
import { whenReleased } from './held.js';
import { type Path, raw, realPath } from './path.js';
import { isUntouched, statusAt } from './read.js';

/** A checked temporary file that is ready to take its name. */
export interface Commit {
  temporary: Path;
  target: Path;
  /** The file whose rights and extended attributes it gets. */
  model?: Model;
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
  request: Commit,
  check?: () => Promise<void>,
): Promise<string | undefined> {
  const { temporary, target, model, overwrites } = request;
  try {
    let warning: string | undefined;
    const file = await whenReleased(() => open(raw(temporary), 'r+'));
    try {
      await Promise.all([file.sync(), check?.()]);
      warning = await giveAttributes(request, file);
    } finally {
      await file.close();
    }
    if (model?.path === target) await whenReleased(() => replaceUntouched(temporary, model));
    else if (overwrites) await replace(temporary, target);
    else await renameToNewName(temporary, target);
    return warning;
  } catch (error) {
    await remove(temporary);
    throw error;
  }
}

/** A file that replaces another gets its owner and its rights, as far as the model has those rights too. */
async function giveAttributes(
  { temporary, target, model, keepsTimes, overwrites }: Commit,
  file: FileHandle,
): Promise<string | undefined> {
  const replacesModel = model?.path === target;
  const status = overwrites && !replacesModel ? statusAt(target) : undefined;
  const replaced = status?.isFile() ? { path: realPath(target), status } : undefined;
  const owner = replaced ?? model;
  if (!owner) return undefined;
  let warning: string | undefined;
  // A copy can do without what its file system cannot hold. The only copy cannot.
  const tolerate = (what: string) => (error: unknown) => {
    warning = `its ${what} could not be kept: ${describeError(error).message}`;
    if (replacesModel) throw new Error(warning);
  };
  const keepsGroup = await copyOwner(owner.status, file);
  if (!keepsGroup && (replaced || replacesModel)) warning = 'its group could not be kept';
  if (model) {
    await copyExtendedAttributes(model.path, temporary, file).catch(
      tolerate('extended attributes'),
    );
    if (keepsTimes) await copyTimes(model.status, file).catch(tolerate('modification time'));
  }
  const giveRights = async (): Promise<void> => {
    if (replaced) await copyGuards(replaced.path, temporary);
    await copyAccess(owner, replaced && model, temporary, file);
  };
  await giveRights().catch(tolerate('permissions'));
  return warning;
}

async function replaceUntouched(temporary: Path, { path, status }: Model): Promise<void> {
  const now = await lstat(raw(path), { bigint: true }).catch(() => undefined);
  if (!now || !isUntouched(status, now)) throw new ChangedMeanwhile();
  await rename(raw(temporary), raw(path));
}

/** Windows' read-only attribute, which unlike a mode forbids replacing and removing a file. */
function isLocked(path: Path): boolean {
  return process.platform === 'win32' && ((statusAt(path)?.mode ?? 0o200n) & 0o200n) === 0n;
}

async function replace(temporary: Path, target: Path): Promise<void> {
  const wasLocked = isLocked(target);
  if (wasLocked) await chmod(raw(target), 0o666);
  try {
    await whenReleased(() => rename(raw(temporary), raw(target)));
  } catch (error) {
    if (wasLocked) await chmod(raw(target), 0o444);
    throw error;
  }
}

/** Unlike a rename, a link never replaces a file. */
async function renameToNewName(temporary: Path, target: Path): Promise<void> {
  const wasLocked = isLocked(temporary);
  try {
    await link(raw(temporary), raw(target));
  } catch {
    // The name is taken, or the file system has no hard links.
    return whenReleased(async () => {
      if (await lstat(raw(target)).catch(() => undefined)) throw new TargetExists();
      await rename(raw(temporary), raw(target));
    });
  }
  await remove(temporary);
  // To remove one name, libuv takes the attribute off the file.
  if (wasLocked) await chmod(raw(target), 0o444);
}

function remove(temporary: Path): Promise<void> {
  return whenReleased(() => rm(raw(temporary), { force: true }));
}

/** Makes the renames in a folder last through a power cut, where its file system can be asked to. */
export async function syncFolder(folder: Path): Promise<void> {
  const handle = await open(raw(folder)).catch(() => undefined);
  await handle?.sync().catch(() => {});
  await handle?.close();
}
