import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type FileHandle, open } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { isText, type Path, raw, textOf } from './path.js';
import type { FileStatus } from './read.js';

type Xattr = typeof import('@napi-rs/xattr');

let xattr: Xattr | undefined;

/**
 * Gives a new file the extended attributes of another: tags, ratings and, on Linux, its access
 * list. Throws if one cannot be kept. Windows has none; see `writeTemporary` for its streams.
 */
export async function copyExtendedAttributes(
  from: Path,
  to: Path,
  file: FileHandle,
): Promise<void> {
  if (process.platform === 'win32') return;
  if (!isText(from) || !isText(to)) return copyWithCp(from, file);
  xattr ??= createRequire(import.meta.url)('@napi-rs/xattr') as Xattr;
  const { listAttributes, getAttribute, setAttribute, removeAttribute } = xattr;
  const [source, target] = [textOf(from), textOf(to)];
  const list = (path: string): Promise<string[]> =>
    listAttributes(path).catch((error: Error) => {
      if (/not supported|not implemented/i.test(error.message)) return [];
      throw error;
    });
  const [wanted, inherited] = await Promise.all([list(source), list(target)]);
  // An access list that the folder hands down could open the new file to more people than the old.
  if (inherited.includes(ACCESS_LIST) && !wanted.includes(ACCESS_LIST))
    await removeAttribute(target, ACCESS_LIST);
  for (const name of wanted) {
    if (CONTENT_BOUND.includes(name)) continue;
    const value = await getAttribute(source, name);
    if (!value) throw new Error(`${name} cannot be read`);
    // The system sets some by itself, such as SELinux labels, and forbids setting them again.
    const isSet = inherited.includes(name) && (await getAttribute(target, name))?.equals(value);
    if (!isSet) await setAttribute(target, name, value);
  }
}

const ACCESS_LIST = 'system.posix_acl_access';
/** The kernel's own records of a file's bytes, which would be wrong for other bytes. */
const CONTENT_BOUND = ['security.ima', 'security.evm', 'com.apple.decmpfs'];

/** The library takes only text for a path. Other names occur only on Linux, where `cp` can take descriptors. */
async function copyWithCp(from: Path, file: FileHandle): Promise<void> {
  const source = await open(raw(from));
  try {
    const args = ['--attributes-only', '--preserve=mode,xattr', '/dev/fd/3', '/dev/fd/4'];
    const [status] = await once(
      spawn('cp', args, { stdio: ['ignore', 'ignore', 'ignore', source.fd, file.fd] }),
      'exit',
    );
    if (status !== 0) throw new Error('cp could not copy them');
  } finally {
    await source.close();
  }
}

/** Sets the owner and the group, as far as that is permitted. Returns whether the group is the same. */
export async function copyOwner({ uid, gid }: FileStatus, file: FileHandle): Promise<boolean> {
  return file
    .chown(Number(uid), Number(gid))
    .catch(() => file.chown(-1, Number(gid)))
    .then(
      () => true,
      async () => (await file.stat()).gid === Number(gid),
    );
}

/** Sets the mode. Another group than the old one gets no more rights than everybody has. */
export async function copyMode(
  status: FileStatus,
  file: FileHandle,
  keepsGroup: boolean,
): Promise<void> {
  const old = Number(status.mode) & 0o7777;
  const mode = keepsGroup ? old : old & (0o5707 | ((old & 7) << 3));
  await file.chmod(mode).catch(async (error) => {
    // FAT has one mode for all its files, and refuses any change.
    if (((await file.stat()).mode & 0o7777) !== mode) throw error;
  });
}

/** Sets the times to the microsecond, which is as fine as Node can. */
export function copyTimes({ atimeNs, mtimeNs }: FileStatus, file: FileHandle): Promise<void> {
  // Half a microsecond keeps rounding from landing just below. As a number, a time before 1970 would mean now.
  const seconds = (nanoseconds: bigint): string =>
    String((Number(nanoseconds / 1000n) + 0.5) / 1e6);
  return file.utimes(seconds(atimeNs), seconds(mtimeNs));
}
