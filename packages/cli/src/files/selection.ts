import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describeError } from '../report/outcome.js';
import { UsageError } from '../usage-error.js';
import { type Path, raw, textOf, toPath } from './path.js';

/** The options with which a command chooses its files. */
export interface Selection {
  filesFrom?: string;
  null?: boolean;
  shard?: Shard;
}

/** Part `index` of `count`, where 0 and `count` are the same part. */
export interface Shard {
  index: number;
  count: number;
}

/** The files and folders on the command line, and then those of `--files-from`. */
export async function readRoots(
  names: string[],
  { filesFrom, null: isNulSeparated }: Selection,
): Promise<Path[]> {
  if (filesFrom === undefined) {
    if (isNulSeparated) throw new UsageError('-0 needs --files-from');
    if (names.length === 0)
      throw new UsageError('name at least one file or folder, or use --files-from');
    return names.map(toPath);
  }
  const bytes = await buffer(filesFrom === '-' ? process.stdin : createReadStream(filesFrom)).catch(
    (error) => {
      throw new UsageError(`--files-from ${filesFrom}: ${describeError(error).message}`);
    },
  );
  return names.map(toPath).concat(splitList(bytes, isNulSeparated === true));
}

function splitList(bytes: Buffer, isNulSeparated: boolean): Path[] {
  // Windows PowerShell writes UTF-16, and Notepad may begin UTF-8 with a byte order mark.
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  const list = encoding
    ? toPath(new TextDecoder(encoding).decode(bytes))
    : bytes.toString('latin1').replace(/^\xef\xbb\xbf/, '');
  if (!isNulSeparated && list.includes('\0'))
    throw new UsageError('the list of files holds NUL bytes; add -0');
  const names = isNulSeparated ? list.split('\0') : list.split(/[\r\n]+/).map(withoutStraySpaces);
  return names.filter((name) => name !== '');
}

/** Spaces around a line are part of the name only if there is such a file. */
function withoutStraySpaces(line: Path): Path {
  const isText = (character: string): boolean => character !== ' ' && character !== '\t';
  const characters = [...line];
  const name = line.slice(characters.findIndex(isText), characters.findLastIndex(isText) + 1);
  return name === line || existsSync(raw(line)) ? line : name;
}

/**
 * Whether a file belongs to the shard. It depends only on the relative path, as text, so every
 * machine agrees wherever the tree is mounted. Changing this would split running jobs differently.
 */
export function isInShard(relative: Path, shard: Shard | undefined): boolean {
  if (!shard) return true;
  const key = textOf(relative).replaceAll(sep, '/').normalize('NFC');
  return (
    createHash('sha256').update(key).digest().readUInt32BE() % shard.count ===
    shard.index % shard.count
  );
}
