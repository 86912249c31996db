import type { FileHandle } from 'node:fs/promises';
import { copyAccessListWithCp, readAccessList, writeAccessList } from './attributes.js';
import { isText, type Path } from './path.js';
import type { FileStatus } from './read.js';

// Who may open a file: its owner, its group, its mode and, on Linux, its access list.

/** A file whose attributes another gets, with its status when it was read. */
export interface Model {
  path: Path;
  status: FileStatus;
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

/**
 * Opens a private file as far as `model` is open, and no further than `limit` is. It is at no moment
 * more open than that, and stays private if this throws.
 */
export async function copyAccess(
  model: Model,
  limit: Model | undefined,
  path: Path,
  file: FileHandle,
): Promise<void> {
  const { gid } = await file.stat({ bigint: true });
  const list = await readAccessList(model.path);
  let mode = modeFor(gid, model.status, list);
  if (limit) {
    const other = await readAccessList(limit.path);
    mode &= modeFor(gid, limit.status, other);
    // With a list, the group's bits are the most that anybody in the list may do.
    if (other && !list?.equals(other)) mode &= ~0o70 | (groupRights(other) << 3);
  }
  if (isText(model.path) && isText(path)) await writeAccessList(path, list && withMode(list, mode));
  else await copyAccessListWithCp(model.path, file);
  await file.chmod(mode).catch(async (error) => {
    // FAT has one mode for all its files, and refuses any change.
    if (((await file.stat()).mode & 0o7777) !== mode) throw error;
  });
}

/** In another group, people move between "group" and "others", so both get only what both had. */
export function modeFor(gid: bigint, old: Pick<FileStatus, 'mode' | 'gid'>, list?: Buffer): number {
  const mode = Number(old.mode) & 0o7777;
  if (gid === old.gid) return mode;
  const shared = mode & (mode >> 3) & (list ? groupRights(list) : 7);
  return (mode & 0o5700) | (shared << 3) | shared;
}

// Linux's posix_acl_xattr.h: a header of 4 bytes, then entries of a 16-bit tag, 16 bits of rights
// and a 32-bit id, all little-endian.
const TAGS = { owner: 0x01, group: 0x04, mask: 0x10, others: 0x20 };

function rightsOffset(list: Buffer, tag: number): number | undefined {
  for (let at = 4; at + 8 <= list.length; at += 8) if (list.readUInt16LE(at) === tag) return at + 2;
  return undefined;
}

function groupRights(list: Buffer): number {
  const offset = rightsOffset(list, TAGS.group);
  return offset === undefined ? 0 : list[offset];
}

/** The list as `chmod` would leave it. Setting a list also sets the mode. */
function withMode(list: Buffer, mode: number): Buffer {
  const result = Buffer.from(list);
  for (const [index, tag] of [TAGS.others, TAGS.mask, TAGS.owner].entries()) {
    const offset = rightsOffset(list, tag);
    if (offset !== undefined) result[offset] = (mode >> (3 * index)) & 7;
  }
  return result;
}
