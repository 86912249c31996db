import { fstatSync, lstatSync, statSync } from 'node:fs';
import { type ByteSink, fileSink } from '@jpeg-restart/core';
import { raw } from '../files/path.js';
import { isDeviceOrPipe } from '../files/read.js';
import type { Found } from '../files/walk.js';

/** Whether the video goes to something that is no file. */
export function isStreamOutput(out: string): boolean {
  return out === '-' || isDeviceOrPipe(out);
}

/** Whether a file has the name. */
export function isTaken(out: string): boolean {
  return lstatSync(out, { throwIfNoEntry: false }) !== undefined;
}

/** Whether `out` is one of the files or, without any, standard input. */
export function isAnInput(out: string, files: Found[] | undefined): boolean {
  const target = statSync(out, { throwIfNoEntry: false });
  if (!target) return false;
  const inputs = files?.map(({ real }) => statSync(raw(real), { throwIfNoEntry: false })) ?? [
    fstatSync(0),
  ];
  return inputs.some((input) => input?.ino === target.ino && input.dev === target.dev);
}

/** Where the video is written. */
export function sinkFor(out: string, overwrites: boolean): ByteSink {
  if (out !== '-') return fileSink(out, { overwrite: overwrites || isDeviceOrPipe(out) });
  return {
    write: (bytes) =>
      new Promise<void>((resolve, reject) =>
        process.stdout.write(bytes, (error) => (error ? reject(error) : resolve())),
      ),
  };
}
