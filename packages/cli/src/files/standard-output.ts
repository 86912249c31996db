import { pipeline } from 'node:stream/promises';

/** Writes a whole file to standard output, and rejects if that fails. */
export function writeOutput(bytes: Uint8Array): Promise<void> {
  return pipeline([bytes], process.stdout);
}
