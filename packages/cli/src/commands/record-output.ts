import { lstatSync } from 'node:fs';
import { type ByteSink, fileSink } from '@jpeg-restart/core';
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
  if (out !== '-') return fileSink(out, { overwrite: overwrites || isDeviceOrPipe(out) });
  return {
    write: (bytes) =>
      new Promise<void>((resolve, reject) =>
        process.stdout.write(bytes, (error) => (error ? reject(error) : resolve())),
      ),
  };
}
