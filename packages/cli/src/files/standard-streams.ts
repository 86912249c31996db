import { closeSync, openSync, readFileSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { type ByteSource, fileSource, toByteSource } from '@jpeg-restart/core/internal';
import { whenOpenable } from './held.js';
import { isDeviceOrPipe } from './read.js';

/** Reads a whole file, or standard input for `-`. */
export async function readInput(name: string): Promise<Buffer> {
  return name === '-' ? buffer(process.stdin) : whenOpenable(() => readFileSync(name));
}

/** Opens a file to be read where it is needed. A pipe, or standard input for `-`, is read whole. */
export async function openInput(name: string): Promise<ByteSource> {
  const isFile = name !== '-' && statSync(name).isFile();
  if (!isFile) return toByteSource(await readInput(name));
  closeSync(whenOpenable(() => openSync(name, 'r')));
  return fileSource(name);
}

/** The name under which Node reaches an output. Given `NUL`, it would make a file of that name. */
export function outputName(text: string): string {
  return process.platform === 'win32' && /(^|[\\/])nul:?$/i.test(text) ? devNull : text;
}

/** Whether an output is no file: `-`, a device or a pipe. */
export function isStreamOutput(name: string): boolean {
  return name === '-' || isDeviceOrPipe(name);
}

/** Writes a whole file to standard output, or to a device or a pipe, and rejects if that fails. */
export function writeOutput(bytes: Uint8Array, name: string = '-'): Promise<void> {
  return name === '-' ? pipeline([bytes], process.stdout) : writeFile(name, bytes);
}
