import { fstatSync, lstatSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { realPath, toPath } from './path.js';
import { isWritable } from './read.js';
import { Leftovers } from './temporary.js';
import { commit, writeTemporary } from './write.js';

/** Has the effect of writing into the file, but where a rename can do that, never leaves a part of it. */
export async function replaceFile(name: string, bytes: Buffer, input: string | undefined): Promise<void> {
  const status = statSync(name, { bigint: true, throwIfNoEntry: false });
  const isDanglingLink = !status && lstatSync(name, { throwIfNoEntry: false }) !== undefined;
  // A rename would cut off whoever else holds the file: a descriptor, or another name.
  const isShared = /^\/(dev\/(std|fd\/)|proc\/)/.test(name) || (status && status.nlink > 1n);
  const source =
    input === undefined ? fstatSync(0, { bigint: true }) : statSync(input, { bigint: true });
  // The input may be the only copy, which a failed write into it would destroy.
  const isInput = status?.dev === source.dev && status.ino === source.ino;
  if (isDanglingLink || (isShared && !isInput) || (status && !status.isFile()))
    return writeFile(name, bytes);
  const target = status ? realPath(toPath(name)) : toPath(name);
  // A read-only file or a missing folder then fails, as it does with jpegtran.
  if ((!isInput && !isWritable(dirname(target))) || (status && !isWritable(target)))
    return writeFile(name, bytes);
  new Leftovers().clear(target);
  const temporary = writeTemporary(target, status && target, [bytes]);
  await commit({
    temporary,
    target,
    model: status && { path: target, status },
    keepsTimes: false,
    overwrites: true,
  });
}
