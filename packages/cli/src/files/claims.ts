import { basename, dirname } from 'node:path';
import { readFolder } from './folder.js';
import { idOf, nameKey } from './identity.js';
import { inFolder, type Path } from './path.js';
import { statusAt } from './read.js';

/** An input and its destination, as real paths. */
export interface Claim {
  source: Path;
  target: Path;
}

type ClaimsByName = Map<string, Claim[]>;

/** A folder that is written to, under all the paths that may lead to it. */
interface Folder {
  children?: Map<string, Folder>;
  /** While only one walked folder goes here, that is kept in place of its files' claims. */
  claims?: ClaimsByName | Claim;
}

/** Remembers where a run's files go. Only where folders are merged does it hold their files' names. */
export class Claims {
  private readonly rename: (name: Path) => Path;
  private readonly top: Folder = {};
  private readonly byId = new Map<string, Folder>();
  private current: { source: Path | undefined; target: Path; claims: ClaimsByName } | undefined;

  /** `rename` gives the name of a file's result. */
  constructor(rename: (name: Path) => Path) {
    this.rename = rename;
  }

  /** The claims whose destinations may be the same as this one's. Add it to them to keep it. */
  near({ source, target }: Claim, isNamed: boolean): Claim[] {
    const [from, to] = [isNamed ? undefined : dirname(source), dirname(target)];
    if (this.current?.target !== to || this.current.source !== from)
      this.current = { source: from, target: to, claims: this.claimsIn(to, from) };
    return listFor(this.current.claims, target);
  }

  private claimsIn(target: Path, source: Path | undefined): ClaimsByName {
    const folder = this.folderAt(target);
    const earlier = folder.claims;
    if (earlier instanceof Map) return earlier;
    const claims: ClaimsByName = new Map();
    if (earlier) {
      readFolder(earlier.source, (name, kind) => {
        if (kind !== 'file') return;
        const path = inFolder(earlier.target, this.rename(name));
        listFor(claims, path).push({ source: inFolder(earlier.source, name), target: path });
      });
    }
    folder.claims = earlier || source === undefined ? claims : { source, target };
    return claims;
  }

  private folderAt(path: Path): Folder {
    const isRoot = dirname(path) === path;
    const parent = isRoot ? this.top : this.folderAt(dirname(path));
    const key = nameKey(isRoot ? path : basename(path));
    parent.children ??= new Map();
    const known = parent.children.get(key);
    if (known) return known;
    // A mount gives a folder a second path.
    const status = statusAt(path);
    const id = status && idOf(status);
    const folder = (id && this.byId.get(id)) || {};
    if (id) this.byId.set(id, folder);
    parent.children.set(key, folder);
    return folder;
  }
}

function listFor(claims: ClaimsByName, target: Path): Claim[] {
  const key = nameKey(basename(target));
  const list = claims.get(key) ?? [];
  claims.set(key, list);
  return list;
}
