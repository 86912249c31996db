import {
  accessSync,
  type BigIntStats,
  closeSync,
  constants,
  fstatSync,
  openSync,
  readFileSync,
  readSync,
  statSync,
} from 'node:fs';
import { devNull } from 'node:os';
import { type ByteSource, formatOf } from '@jpeg-restart/core/internal';
import { isJpeg } from '@jpeg-restart/jpeg-syntax/internal';
import type { Outcome } from '../report/outcome.js';
import { hasJpegExtension } from './extensions.js';
import { whenOpenable } from './held.js';
import { type Path, raw } from './path.js';
import type { Found } from './walk.js';

/** What is kept of a file's status, to restore it and to notice a change. */
export type FileStatus = Pick<
  BigIntStats,
  'ino' | 'nlink' | 'size' | 'mode' | 'uid' | 'gid' | 'atimeNs' | 'mtimeNs' | 'ctimeNs'
>;

function statusOf({
  ino,
  nlink,
  size,
  mode,
  uid,
  gid,
  atimeNs,
  mtimeNs,
  ctimeNs,
}: FileStatus): FileStatus {
  return { ino, nlink, size, mode, uid, gid, atimeNs, mtimeNs, ctimeNs };
}

/** The status of what a path leads to, if that can be reached. */
export function statusAt(path: Path): BigIntStats | undefined {
  try {
    return statSync(raw(path), { bigint: true, throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/**
 * Whether it is the same file, and nothing has touched its contents, attributes or links. The device
 * does not count: on Windows, some versions of libuv give one for a path and another for a descriptor.
 */
export function isUntouched(before: FileStatus, now: FileStatus): boolean {
  return (['ino', 'size', 'mtimeNs', 'ctimeNs'] as const).every((key) => before[key] === now[key]);
}

export function isWritable(path: Path): boolean {
  try {
    accessSync(raw(path), constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

const APPLE_DOUBLE = '00051607';

/** Opens a regular file for `use`. A pipe is not waited for, and a link that has appeared is not followed. */
function withFile<Result>(path: Path, use: (file: number, status: FileStatus) => Result): Result {
  const flags = constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW;
  const file = whenOpenable(() => openSync(raw(path), flags));
  try {
    const status = fstatSync(file, { bigint: true });
    if (!status.isFile()) throw new Error('this is not a regular file');
    return use(file, statusOf(status));
  } finally {
    closeSync(file);
  }
}

export function readRegularFile(path: Path): Buffer {
  return withFile(path, (file) => readFileSync(file));
}

function readHead(file: number): Buffer {
  const head = Buffer.alloc(32);
  return head.subarray(0, readSync(file, head, 0, head.length, 0));
}

/** Enough of a file to tell its format. */
export function readFileHead(path: Path): Buffer {
  return withFile(path, readHead);
}

/** Whether a name on the command line leads to a folder. */
export function isFolder(name: string): boolean {
  if (name === '-' || name === devNull) return false;
  return statSync(name, { throwIfNoEntry: false })?.isDirectory() === true;
}

export function isDeviceOrPipe(name: string): boolean {
  // Windows does not always give its status.
  if (name === devNull) return true;
  const status = statSync(name, { throwIfNoEntry: false });
  return status !== undefined && (status.isCharacterDevice() || status.isFIFO());
}

/** A JPEG file's contents. */
export interface Contents {
  bytes: Buffer;
  status: FileStatus;
  /** False if the file changed while it was read. */
  isSteady: boolean;
}

/**
 * Reads a file whose signature is JPEG's, unless `object` finds something against its status.
 * Any other file is only sniffed, and gets its outcome.
 */
export function readJpeg(
  found: Found,
  object?: (status: FileStatus) => Outcome | undefined,
): Contents | Outcome {
  return withFile(found.real, (file, status) => {
    const head = readHead(file);
    const outcome = isJpeg(head) ? object?.(status) : notJpeg(found, head);
    if (outcome) return outcome;
    const bytes = readFileSync(file);
    return { bytes, status, isSteady: isUntouched(status, fstatSync(file, { bigint: true })) };
  });
}

function notJpeg({ path, isNamed }: Found, head: Buffer): Outcome {
  const reason = 'not-jpeg';
  const format = formatOf(head);
  const cause = format ? `: it is ${format}` : head.length === 0 ? ': it is empty' : '';
  const message = `this is not a JPEG file${cause}`;
  if (isNamed) return { status: 'failed', reason, message };
  if (!hasJpegExtension(path) || head.toString('hex', 0, 4) === APPLE_DOUBLE)
    return { status: 'ignored', reason, message };
  // Something unrecognisable under a JPEG's name may well be a photo that has been destroyed.
  return { status: format ? 'ignored' : 'failed', reason, message, isNotable: true };
}

/** A file of any size, read where it is needed. */
export function sourceOf(path: Path): ByteSource {
  return {
    size: withFile(path, (_, { size }) => Number(size)),
    read: (offset, length) =>
      withFile(path, (file) => {
        const bytes = Buffer.alloc(length);
        return bytes.subarray(0, readSync(file, bytes, 0, length, offset));
      }),
  };
}
