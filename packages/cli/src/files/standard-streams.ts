import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { type ByteSource, fileSource, toByteSource } from '@jpeg-restart/core';

/** Reads a whole file, or standard input for `-`. */
export function readInput(name: string): Promise<Buffer> {
  return name === '-' ? buffer(process.stdin) : readFile(name);
}

/** Opens a file to be read where it is needed. A pipe, or standard input for `-`, is read whole. */
export async function openInput(name: string): Promise<ByteSource> {
  const isFile = name !== '-' && statSync(name).isFile();
  return isFile ? fileSource(name) : toByteSource(await readInput(name));
}

/** Writes a whole file to standard output, and rejects if that fails. */
export function writeOutput(bytes: Uint8Array): Promise<void> {
  return pipeline([bytes], process.stdout);
}
