import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Outcome } from '../report/outcome.js';
import { UsageError } from '../usage-error.js';
import { inFolder, type Path, raw, realPath, textOf } from './path.js';
import type { Found } from './walk.js';

/** The real path of something that may not exist yet. */
function realPathOfNew(path: Path): Path {
  if (existsSync(raw(path)) || dirname(path) === path) return realPath(path);
  // After a `..`, it may exist after all.
  const joined = join(realPathOfNew(dirname(path)), basename(path));
  return existsSync(raw(joined)) ? realPath(joined) : joined;
}

/** What differs between the commands that write to a folder. */
export interface DestinationRules {
  /** Whether a file gives a result. Others are nobody's rivals. */
  isTaken(path: Path): boolean;
  /** Whether two files of one folder can be given the same name. */
  renames: boolean;
  /** What to do instead of writing over the inputs. */
  advice: string;
}

/** Decides where each file of `--out DIR` goes, so that no input is lost to another. */
export class Destinations {
  /** The output folder's real path. */
  readonly folder: Path;
  /** The real paths of the named inputs. A new output folder holds none, and no link to one. */
  private readonly inputs = new Set<Path>();
  private lastFolder = { relative: '', real: '' };
  /** The input that has each relative path. A single file or folder needs no such record. */
  private readonly claims: Map<Path, Path> | undefined;
  private readonly rules: DestinationRules;

  constructor(out: Path, roots: Path[], rules: DestinationRules) {
    this.rules = rules;
    this.folder = realPathOfNew(out);
    this.claims = roots.length > 1 || rules.renames ? new Map() : undefined;
    if (!existsSync(raw(this.folder))) return;
    if (!statSync(raw(this.folder)).isDirectory())
      throw new UsageError(`--out ${textOf(out)} is a file; name a folder`);
    for (const root of roots) {
      const real = existsSync(raw(root)) ? realPath(root) : undefined;
      if (real === this.folder)
        throw new UsageError(`--out names an input folder; ${rules.advice}`);
      if (real) this.inputs.add(real);
    }
  }

  /** The real path that a file is to have, or why it cannot have one. */
  claim({ relative, real }: Found): Path | Outcome {
    const target = this.resolve(relative);
    const refuse = (message: string): Outcome => ({
      status: 'failed',
      reason: 'destination',
      message,
    });
    const rival = this.claims?.get(relative);
    const isCopied = (path: Path): boolean => {
      try {
        return this.rules.isTaken(path);
      } catch {
        return false;
      }
    };
    if (rival !== undefined && isCopied(rival)) {
      return isCopied(real) ? refuse(`it has the same destination as ${textOf(rival)}`) : target;
    }
    if (this.isAmongInputs(target) && isCopied(real))
      return refuse(`its destination is one of the inputs; ${this.rules.advice}`);
    this.claims?.set(relative, real);
    return target;
  }

  /** A folder inside the output folder may be a link to anywhere. */
  private resolve(relative: Path): Path {
    const folder = dirname(relative);
    if (folder !== this.lastFolder.relative)
      this.lastFolder = { relative: folder, real: realPathOfNew(inFolder(this.folder, folder)) };
    return inFolder(this.lastFolder.real, basename(relative));
  }

  /** No walk enters the output folder, so the inputs that enclose it do not count. */
  private isAmongInputs(path: Path): boolean {
    if (path === this.folder) return false;
    return this.inputs.has(path) || (dirname(path) !== path && this.isAmongInputs(dirname(path)));
  }
}
