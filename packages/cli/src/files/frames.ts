import { lstatSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { namesIn } from './folder.js';
import { whenReleased } from './held.js';
import { inFolder, type Path, raw } from './path.js';

/** The name under which `extract` saves a frame. */
export function frameName(index: number, frameCount: number): Path {
  return `frame${String(index).padStart(Math.max(6, String(frameCount).length), '0')}.jpg`;
}

/** The names of that kind that lead to something other than a folder, in order. */
export function framesIn(folder: Path): Set<Path> {
  const isThere = (name: Path): boolean =>
    lstatSync(raw(inFolder(folder, name)), { throwIfNoEntry: false })?.isDirectory() === false;
  const names = namesIn(folder).filter((name) => /^frame\d{6,}\.jpg$/i.test(name));
  // Whether FRAME000000.JPG is one of them is up to the file system.
  return new Set(
    names
      .map((name) => name.toLowerCase())
      .filter(isThere)
      .sort(),
  );
}

/** Removes frames from the folder and from the set, and returns their number. */
export async function removeFrames(folder: Path, names: Set<Path>): Promise<number> {
  const count = names.size;
  for (const name of names) {
    await whenReleased(() => rm(raw(inFolder(folder, name)), { force: true }));
    names.delete(name);
  }
  return count;
}
