import { opendirSync } from 'node:fs';
import { type Path, raw } from './path.js';

/** Calls `visit` with each of a folder's entries, without holding them all. */
export function readFolder(
  folder: Path,
  visit: (name: Path, kind: 'file' | 'folder' | 'other') => void,
): void {
  const directory = opendirSync(raw(folder), {
    encoding: 'buffer' as BufferEncoding,
    bufferSize: 1024,
  });
  try {
    for (let entry = directory.readSync(); entry; entry = directory.readSync()) {
      const name = (entry.name as unknown as Buffer).toString('latin1');
      visit(name, entry.isFile() ? 'file' : entry.isDirectory() ? 'folder' : 'other');
    }
  } finally {
    directory.closeSync();
  }
}

/** The names in a folder, or none if it cannot be listed. */
export function namesIn(folder: Path): Path[] {
  const names: Path[] = [];
  try {
    readFolder(folder, (name) => names.push(name));
  } catch {
    // The fault shows when the folder is read or written to.
  }
  return names;
}
