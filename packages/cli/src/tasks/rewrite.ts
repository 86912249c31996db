import { lstatSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  CodecError,
  compareRewrite,
  type InsertOptions,
  isPrepared,
  RewriteRefused,
  rewrite,
} from '@jpeg-restart/jpeg-transcode';
import type { Commit } from '../files/commit.js';
import { hasJpegExtension } from '../files/extensions.js';
import { type Path, raw } from '../files/path.js';
import { type FileStatus, isWritable, readJpeg } from '../files/read.js';
import type { Found } from '../files/walk.js';
import { holds, writeTemporary } from '../files/write.js';
import { type Outcome, remarksOf } from '../report/outcome.js';

export interface RewriteTask {
  found: Found;
  /** Where the result goes. Absent in place. */
  destination: Path | undefined;
  options: InsertOptions;
  isDryRun: boolean;
  overwrites: boolean;
}

/** The outcome holds once the commit, if there is one, has succeeded. */
export interface Prepared {
  outcome: Outcome;
  commit?: Commit;
}

export const EXISTS: Outcome = {
  status: 'failed',
  reason: 'exists',
  message: 'a different file is at its destination; use --overwrite to replace that',
};

const READ_ONLY_FOLDER: Outcome = {
  status: 'failed',
  reason: 'EACCES',
  message: 'its folder cannot be written to, so the file cannot be replaced safely',
};

/** In place, the next run will find the file at rest. A copy would be missing, which is a failure. */
export function changedMeanwhile(isInPlace: boolean): Outcome {
  return {
    status: isInPlace ? 'skipped' : 'failed',
    reason: 'changed-meanwhile',
    message: 'the file changed while it was being read',
  };
}

/** Does all of one file's work that needs a core: it reads, rewrites, writes a temporary file and checks it. */
export function prepareRewrite({
  found,
  destination,
  options,
  isDryRun,
  overwrites,
}: RewriteTask): Prepared {
  const isInPlace = destination === undefined;
  const contents = readJpeg(found, (status) =>
    isInPlace ? objectionInPlace(found, status) : undefined,
  );
  if (!('bytes' in contents)) return { outcome: contents };
  const { bytes, status, isSteady } = contents;
  if (!isSteady) return { outcome: changedMeanwhile(isInPlace) };
  const { outcome, parts } = rewriteBytes(bytes, options, isInPlace);
  if (isInPlace && outcome.status !== 'changed') return { outcome };
  if (isInPlace && !isWritable(dirname(found.real))) return { outcome: READ_ONLY_FOLDER };

  const check = (written: Buffer): void => checkRewrite(bytes, written, outcome, options);
  const existing = isInPlace ? undefined : lstatSync(raw(destination), { throwIfNoEntry: false });
  if (destination && existing) {
    const isResult =
      existing.isFile() && existing.size === outcome.bytesAfter && holds(destination, parts);
    if (isResult)
      return {
        outcome: outcome.status === 'changed' ? { ...outcome, status: 'unchanged' } : outcome,
      };
    if (!overwrites) return { outcome: EXISTS };
  }
  if (isDryRun) {
    check(Buffer.concat(parts));
    return { outcome };
  }
  const target = destination ?? found.real;
  const temporary = writeTemporary(target, found.real, parts, (path) =>
    check(readFileSync(raw(path))),
  );
  return {
    outcome,
    commit: {
      temporary,
      target,
      model: { path: found.real, status },
      keepsTimes: true,
      overwrites,
    },
  };
}

/** The new file, or the old one if it is to stay. Throws if it cannot be read in full. */
export function rewriteBytes(
  bytes: Buffer,
  options: InsertOptions,
  trustsStructure: boolean,
): { outcome: Outcome; parts: Uint8Array[] } {
  const sizes = { bytesBefore: bytes.length, bytesAfter: bytes.length };
  try {
    const isDone = trustsStructure && !options.optimize && isPrepared(bytes, options);
    const { parts, warnings = [] } = isDone ? {} : rewrite(bytes, options);
    const remarks = remarksOf(warnings);
    if (!parts) return { outcome: { status: 'unchanged', ...sizes, ...remarks }, parts: [bytes] };
    const bytesAfter = parts.reduce((sum, { length }) => sum + length, 0);
    return { outcome: { status: 'changed', ...sizes, bytesAfter, ...remarks }, parts };
  } catch (error) {
    const skip = describeSkip(error);
    if (!skip) throw error;
    return { outcome: { ...skip, ...sizes }, parts: [bytes] };
  }
}

/** A file is skipped if it may well be good, and fails if it is not. */
function describeSkip(error: unknown): Outcome | undefined {
  if (error instanceof RewriteRefused) {
    const { reason, message, offset, isForceable } = error;
    const advice = reason === 'arithmetic' ? '; use --baseline or --progressive' : '';
    return { status: 'skipped', reason, message: message + advice, offset, isForceable };
  }
  if (!(error instanceof CodecError) || (error.code !== 'unsupported' && error.code !== 'limit'))
    return undefined;
  return {
    status: 'skipped',
    reason: error.code,
    message: error.message,
    isForceable: error.message.includes('limits.'),
  };
}

/** Throws unless what was written holds all that the original does. */
export function checkRewrite(
  original: Buffer,
  written: Buffer,
  { status, bytesAfter }: Outcome,
  { limits }: InsertOptions,
): void {
  const isWhole = status === 'changed' ? written.length === bytesAfter : written.equals(original);
  const differences = !isWhole
    ? ['bytes']
    : status === 'changed'
      ? compareRewrite(original, written, { limits })
      : [];
  if (differences.length > 0)
    throw new Error(
      `the result was discarded, because its ${differences.join(' and ')} did not read back right`,
    );
}

function objectionInPlace(
  { path, real, isNamed }: Found,
  { mode, nlink }: FileStatus,
): Outcome | undefined {
  const skip = (reason: string, message: string): Outcome => ({
    status: 'skipped',
    reason,
    message,
  });
  // Another program's own format may begin as a JPEG does.
  if (!isNamed && !hasJpegExtension(path))
    return skip('extension', 'it has no JPEG extension; name it to have it changed');
  if (nlink > 1n)
    return skip('hard-links', `it has ${nlink} hard links, which a rewrite would separate`);
  // Root may write anything, so the mode counts too.
  return (mode & 0o222n) === 0n || !isWritable(real)
    ? skip('read-only', 'it is read-only')
    : undefined;
}
