import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';

/** Reads a whole file, or standard input for `-`. */
export function readInput(name: string): Promise<Buffer> {
  return name === '-' ? buffer(process.stdin) : readFile(name);
}

/** Writes a whole file to standard output, and rejects if that fails. */
export function writeOutput(bytes: Uint8Array): Promise<void> {
  return pipeline([bytes], process.stdout);
}
