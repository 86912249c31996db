import { basename, dirname } from 'node:path';
import type { Outcome } from '../report/outcome.js';
import { UsageError } from '../usage-error.js';
import { Claims } from './claims.js';
import { haveSameId, isSameFile, isSamePlace } from './identity.js';
import { Inputs } from './inputs.js';
import { inFolder, type Path, realPathOfNew, textOf } from './path.js';
import { statusAt } from './read.js';
import type { Found, WalkOptions } from './walk.js';

/** What differs between the commands that write to a folder. */
export interface DestinationRules {
  /** Whether a file gives a result. Others are nobody's rivals. */
  isTaken(path: Path): boolean;
  /** The name of a file's result. */
  rename(name: Path): Path;
  /** What to do instead of writing over the inputs. */
  advice: string;
}

/** Decides where each file of `--out DIR` goes, so that none replaces an input or another result. */
export class Destinations {
  /** For a walk that leaves out the output folder. */
  readonly walkOptions: WalkOptions;
  /** The output folder's real path. */
  private readonly folder: Path;
  /** A new output folder holds no input, and no link to one. */
  private readonly inputs: Inputs | undefined;
  private readonly claims: Claims;
  private readonly rules: DestinationRules;
  private readonly mayProbe: boolean;
  private lastFolder = { relative: '', real: '', isInput: false };

  constructor(out: Path, roots: Path[], rules: DestinationRules, isDryRun: boolean = false) {
    this.rules = rules;
    this.mayProbe = !isDryRun;
    this.folder = realPathOfNew(out);
    this.claims = new Claims(rules.rename);
    this.walkOptions = { excluded: this.folder, mayProbe: !isDryRun, entersNamedLibraries: true };
    const status = statusAt(this.folder);
    if (!status) return;
    if (!status.isDirectory())
      throw new UsageError(`--out ${textOf(out)} is a file; name a folder`);
    if (roots.some((root) => isSameFile(this.folder, root, this.mayProbe)))
      throw new UsageError(`--out names an input folder; ${rules.advice}`);
    this.inputs = new Inputs(roots, this.folder, this.walkOptions);
  }

  /** The real path that a file is to have, or why it cannot have one. Files come in the walk's order. */
  claim({ relative, real: source, isNamed }: Found): Path | Outcome {
    const folder = this.resolve(dirname(relative));
    const target = inFolder(folder.real, this.rules.rename(basename(relative)));
    const earlier = this.claims.near({ source, target }, isNamed);
    const refuse = (message: string): Path | Outcome =>
      this.isTaken(source) ? { status: 'failed', reason: 'destination', message } : target;
    const rival = earlier.find(
      (other) => this.isTaken(other.source) && isSamePlace(target, other.target, this.mayProbe),
    );
    if (rival) return refuse(`it has the same destination as ${textOf(rival.source)}`);
    if (folder.isInput || this.isInputFile(target, source))
      return refuse(`its destination is one of the inputs; ${this.rules.advice}`);
    earlier.push({ source, target });
    return target;
  }

  private isTaken(path: Path): boolean {
    try {
      return this.rules.isTaken(path);
    } catch {
      return false;
    }
  }

  /** A folder inside the output folder may be a link to anywhere, or a mount. */
  private resolve(relative: Path): { real: Path; isInput: boolean } {
    if (relative !== this.lastFolder.relative) {
      const real = realPathOfNew(inFolder(this.folder, relative));
      this.lastFolder = { relative, real, isInput: this.isInInputFolder(real) };
    }
    return this.lastFolder;
  }

  /** No walk enters the output folder, so the inputs that enclose it do not count. */
  private isInInputFolder(path: Path): boolean {
    if (!this.inputs || path === this.folder) return false;
    const status = statusAt(path);
    if (status) return this.inputs.hasFolder(path, status);
    return dirname(path) !== path && this.isInInputFolder(dirname(path));
  }

  private isInputFile(target: Path, source: Path): boolean {
    const status = this.inputs && statusAt(target);
    if (!this.inputs || !status) return false;
    return haveSameId(status, statusAt(source)) || this.inputs.hasFile(target, status);
  }
}
