import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type FileHandle, open } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { isText, type Path, raw, textOf } from './path.js';
import type { FileStatus } from './read.js';

type Xattr = typeof import('@napi-rs/xattr');

let library: Xattr | undefined;

function xattr(): Xattr {
  library ??= createRequire(import.meta.url)('@napi-rs/xattr') as Xattr;
  return library;
}

const ACCESS_LIST = 'system.posix_acl_access';
/** The other attributes that say who may open a file. */
const GUARDS = ['system.nfs4_acl', 'security.selinux'];
const NOT_COPIED = [
  ACCESS_LIST,
  // The kernel's own records of a file's bytes, which would be wrong for other bytes.
  'security.ima',
  'security.evm',
  'com.apple.decmpfs',
  // macOS notes here which app made a file and which were given it, and lets no program set them.
  'com.apple.provenance',
  'com.apple.macl',
];

function listAttributes(path: Path): Promise<string[]> {
  return xattr()
    .listAttributes(textOf(path))
    .catch((error: Error) => {
      if (/not supported|not implemented/i.test(error.message)) return [];
      throw error;
    });
}

async function readAttribute(path: Path, name: string): Promise<Buffer> {
  const value = await xattr().getAttribute(textOf(path), name);
  if (!value) throw new Error(`${name} cannot be read`);
  return value;
}

async function copyAttributes(
  from: Path,
  to: Path,
  isWanted: (name: string) => boolean,
): Promise<void> {
  const wanted = (await listAttributes(from)).filter(isWanted);
  const inherited = wanted.length > 0 ? await listAttributes(to) : [];
  for (const name of wanted) {
    const value = await readAttribute(from, name);
    // The system sets some by itself, such as SELinux labels, and forbids setting them again.
    const isSet = inherited.includes(name) && (await readAttribute(to, name)).equals(value);
    if (!isSet) await xattr().setAttribute(textOf(to), name, value);
  }
}

/**
 * Gives a new file the extended attributes of another, such as tags and ratings. Throws if one cannot
 * be kept. Windows has none; see `writeTemporary` for its streams.
 */
export async function copyExtendedAttributes(
  from: Path,
  to: Path,
  file: FileHandle,
): Promise<void> {
  if (process.platform === 'win32') return;
  if (!isText(from) || !isText(to)) return copyWithCp('xattr', from, file);
  await copyAttributes(from, to, (name) => !NOT_COPIED.includes(name));
}

/** Gives a new file only those extended attributes of another that guard it. */
export async function copyGuards(from: Path, to: Path): Promise<void> {
  if (process.platform === 'linux' && isText(from) && isText(to))
    await copyAttributes(from, to, (name) => GUARDS.includes(name));
}

/** Linux's access list, if the file has one and its path is text. */
export async function readAccessList(path: Path): Promise<Buffer | undefined> {
  if (process.platform !== 'linux' || !isText(path)) return undefined;
  const hasList = (await listAttributes(path)).includes(ACCESS_LIST);
  return hasList ? readAttribute(path, ACCESS_LIST) : undefined;
}

/** Without a list, it removes the one that the folder has handed down. */
export async function writeAccessList(path: Path, list: Buffer | undefined): Promise<void> {
  if (list) await xattr().setAttribute(textOf(path), ACCESS_LIST, list);
  else if (await readAccessList(path)) await xattr().removeAttribute(textOf(path), ACCESS_LIST);
}

/** For a path that is not text. It copies the mode too. */
export function copyAccessListWithCp(from: Path, file: FileHandle): Promise<void> {
  return copyWithCp('mode', from, file);
}

/** The library takes only text for a path. Other names occur only on Linux, where `cp` can take descriptors. */
async function copyWithCp(what: 'mode' | 'xattr', from: Path, file: FileHandle): Promise<void> {
  const source = await open(raw(from));
  try {
    const args = ['--attributes-only', `--preserve=${what}`, '/dev/fd/3', '/dev/fd/4'];
    const [status] = await once(
      spawn('cp', args, { stdio: ['ignore', 'ignore', 'ignore', source.fd, file.fd] }),
      'exit',
    );
    if (status !== 0) throw new Error('cp could not copy them');
  } finally {
    await source.close();
  }
}

/**
 * Node takes a time as a double, whose steps are a quarter of a microsecond. Node 26 stores what it
 * gets, and Node 20 cuts it to the microsecond. So this is the nearest double, unless that lies in
 * another microsecond.
 */
function toSeconds(nanoseconds: bigint): number {
  const whole = Number(nanoseconds / 1_000_000_000n);
  const rest = Number(nanoseconds % 1_000_000_000n);
  const microseconds = Math.trunc(rest / 1000);
  const nearest = whole + rest / 1e9;
  return Math.trunc(((nearest - whole) * 1e9) / 1000) === microseconds
    ? nearest
    : whole + (microseconds + Math.sign(rest) / 2) / 1e6;
}

/** Sets the times to the microsecond, which is as fine as Node can. */
export function copyTimes({ atimeNs, mtimeNs }: FileStatus, file: FileHandle): Promise<void> {
  // As a number, a time before 1970 would mean now.
  return file.utimes(String(toSeconds(atimeNs)), String(toSeconds(mtimeNs)));
}
