import { rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { namesIn } from './folder.js';
import { inFolder, type Path, raw } from './path.js';

// A temporary file is `.NAME.RANDOM.jpeg-restart-tmp` beside its target. The random part means that
// two runs on one file can never write to, or rename, each other's.

const TEMPORARY = /^\.(.+)\.[0-9a-f]{12}\.jpeg-restart-tmp$/s;
/** With the rest, this keeps within the 143 bytes that eCryptfs allows a name. */
const MAX_STEM_BYTES = 110;

export function isTemporary(name: Path): boolean {
  return TEMPORARY.test(name);
}

function stemOf(target: Path): Path {
  const name = basename(target);
  if (name.length <= MAX_STEM_BYTES) return name;
  // Cut before a whole character, since some file systems take only valid UTF-8.
  const start = name.slice(0, MAX_STEM_BYTES - 16).replace(/[\xc0-\xff][\x80-\xbf]*$/, '');
  // Loaded only here, since that takes 3 ms.
  const { createHash } = process.getBuiltinModule('node:crypto');
  return start + createHash('sha256').update(raw(name)).digest('hex').slice(0, 16);
}

/** A new name for a temporary file that is to become `target`. */
export function temporaryFor(target: Path): Path {
  // It need not be secret: the file is made only if the name is free.
  const random = Math.floor(2 ** 48 * (1 + Math.random()))
    .toString(16)
    .slice(-12);
  return inFolder(dirname(target), `.${stemOf(target)}.${random}.jpeg-restart-tmp`);
}

/** The temporary files that killed runs have left. Each folder is searched once, before this run writes in it. */
export class Leftovers {
  private readonly byFolder = new Map<Path, Path[]>();

  /** Removes those of one target. Any others may belong to a shard that is running now. */
  clear(target: Path): void {
    const folder = dirname(target);
    const names = this.byFolder.get(folder) ?? namesIn(folder).filter(isTemporary);
    this.byFolder.set(folder, names);
    for (const name of names) {
      if (TEMPORARY.exec(name)?.[1] === stemOf(target))
        rmSync(raw(inFolder(folder, name)), { force: true });
    }
  }
}
