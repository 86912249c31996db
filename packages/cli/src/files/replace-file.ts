import { lstatSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { commit } from './commit.js';
import { whenReleased } from './held.js';
import { isTheInput } from './identity.js';
import { realPath, toPath } from './path.js';
import { isDeviceOrPipe, isWritable } from './read.js';
import { outputName } from './standard-streams.js';
import { Leftovers } from './temporary.js';
import { writeTemporary } from './write.js';

/** Has the effect of writing into the file, but where a rename can do that, never leaves a part of it. */
export async function replaceFile(
  name: string,
  bytes: Buffer,
  input: string | undefined,
): Promise<void> {
  if (isDeviceOrPipe(outputName(name))) return writeFile(outputName(name), bytes);
  const status = statSync(name, { bigint: true, throwIfNoEntry: false });
  const isDanglingLink = !status && lstatSync(name, { throwIfNoEntry: false }) !== undefined;
  // A rename would cut off whoever else holds the file: a descriptor, or another name.
  const isShared = /^\/(dev\/(std|fd\/)|proc\/)/.test(name) || (status && status.nlink > 1n);
  // The input may be the only copy, which a failed write into it would destroy.
  const isInput = isTheInput(toPath(name), input ?? '-');
  if (isDanglingLink || (isShared && !isInput) || (status && !status.isFile()))
    return whenReleased(() => writeFile(name, bytes));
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
