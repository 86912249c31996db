import { closeSync, constants, existsSync, lstatSync, openSync } from 'node:fs';
import { type ByteSink, fileSink } from '@jpeg-restart/core/internal';
import { whenOpenable } from '../files/held.js';
import { isSameFile, isTheInput } from '../files/identity.js';
import { toPath } from '../files/path.js';
import { isDeviceOrPipe } from '../files/read.js';
import type { Found } from '../files/walk.js';

export { isStreamOutput } from '../files/standard-streams.js';

/** Whether a file has the name. */
export function isTaken(out: string): boolean {
  return lstatSync(out, { throwIfNoEntry: false }) !== undefined;
}

/** Whether `out` is one of the files or, without any, standard input. */
export function isAnInput(out: string, files: Found[] | undefined): boolean {
  const target = toPath(out);
  return files?.some(({ real }) => isSameFile(target, real, true)) ?? isTheInput(target, '-');
}

/**
 * Where the video is written. A file that is there is written into, so it keeps its owner and its
 * rights, and is not touched before the first frame.
 */
export function sinkFor(out: string, overwrites: boolean): ByteSink {
  if (out !== '-')
    return isDeviceOrPipe(out) ? fileSink(out, { overwrite: true }) : sinkOfFile(out, overwrites);
  return {
    write: (bytes) =>
      new Promise<void>((resolve, reject) =>
        process.stdout.write(bytes, (error) => (error ? reject(error) : resolve())),
      ),
  };
}

function sinkOfFile(out: string, overwrite: boolean): ByteSink {
  const sink = fileSink(out, { overwrite });
  let isFree = !overwrite || !existsSync(out);
  return {
    ...sink,
    write(bytes: Uint8Array, offset: number): Promise<void> | void {
      if (!isFree) closeSync(whenOpenable(() => openSync(out, constants.O_WRONLY)));
      isFree = true;
      return sink.write(bytes, offset);
    },
  };
}
