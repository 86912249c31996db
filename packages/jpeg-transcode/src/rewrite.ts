import {
  type Bytes,
  CodecError,
  checkKeys,
  concatenate,
  toBytes,
  type Warning,
} from '@jpeg-restart/core/internal';
import { parseJpeg, stripMetadata } from '@jpeg-restart/jpeg-syntax/internal';
import { assemble, totalLength } from './assemble.js';
import {
  type InsertOptions,
  REMOVE_KEYS,
  type RemoveOptions,
  resolveOptions,
  type Settings,
} from './options.js';
import { recodeScans } from './recode.js';
import { contentRefusal, damageRefusal, kindRefusal } from './refusal.js';
import { sameCoefficients } from './same-coefficients.js';
import { SourceFile } from './source-file.js';
import { isAtTarget, planTarget } from './target.js';

/** The outcome of `rewrite`. */
export interface Rewritten {
  /** The new file, in parts, some of which are views of the input. Absent if it needs no change. */
  parts?: Uint8Array[];
  /** How the input deviates from the standard. */
  warnings: Warning[];
}

/** What `insertRestarts` does, for a caller that writes the parts out without joining them. */
export function rewrite(bytes: Bytes, options: InsertOptions = {}): Rewritten {
  const settings = resolveOptions(options);
  const source = new SourceFile(toBytes(bytes), settings.limits);
  const { jpeg } = source;
  const { warnings } = jpeg;
  const target = planTarget(jpeg, settings);
  const keepsAll = settings.metadata === 'all';
  const isAsWanted = isAtTarget(jpeg, target) && keepsAll;
  const mayRefuse = !settings.force;
  const refusal =
    kindRefusal(jpeg, settings) ??
    (mayRefuse && keepsAll ? contentRefusal(jpeg, source.bytes) : undefined);
  if (refusal || (isAsWanted && !settings.optimize)) {
    // Lost coefficients are the graver finding, and the caller must not take such a file for a good one.
    source.readAll();
    if (isAsWanted && !settings.optimize) return { warnings };
    throw refusal;
  }

  const recoded = assemble(source, target, recodeScans(source, target, settings.optimize));
  const parts = keepsAll ? recoded : strip(concatenate(recoded), settings);
  if (isAsWanted && totalLength(parts) >= source.bytes.length) return { warnings };
  const damage = mayRefuse ? damageRefusal(jpeg, source.bytes) : undefined;
  if (damage) throw damage;
  // Scans that repeat or skip bits may not be able to carry the values that they added up to.
  const isIrregular = warnings.some(({ code }) => code === 'progression');
  if (
    isIrregular &&
    !sameCoefficients(source.bytes, concatenate(parts), { limits: settings.limits })
  ) {
    throw new CodecError(
      'unsupported',
      'the scans do not follow from each other; convert the file to baseline',
    );
  }
  return { parts, warnings };
}

function strip(bytes: Uint8Array, { metadata, keepOrientation, limits }: Settings): Uint8Array[] {
  return stripMetadata(parseJpeg(bytes, { limits }), bytes, {
    icc: metadata === 'icc',
    comments: metadata === 'comments',
    look: keepOrientation,
  });
}

/**
 * Adds restart markers, so that the file can be decoded in parallel. No coefficient changes, and
 * all metadata and trailers are kept. A file that has the wanted interval is returned as a copy.
 *
 * @throws `CodecError` if the file cannot be read in full, or `RewriteRefused`.
 */
export function insertRestarts(bytes: Bytes, options: InsertOptions = {}): Uint8Array<ArrayBuffer> {
  return concatenate(rewrite(bytes, options).parts ?? [toBytes(bytes)]);
}

/** Removes all restart markers: the inverse of `insertRestarts`. */
export function removeRestarts(bytes: Bytes, options: RemoveOptions = {}): Uint8Array<ArrayBuffer> {
  checkKeys('options', options, REMOVE_KEYS);
  return insertRestarts(bytes, { ...options, restartInterval: 0 });
}

/**
 * Whether a file has the scans and restart markers that these options ask for. It goes by the
 * structure alone, which is ten times quicker than reading the file, but finds no damage inside a segment.
 */
export function isPrepared(bytes: Bytes, options: InsertOptions = {}): boolean {
  const settings = resolveOptions(options);
  const source = new SourceFile(toBytes(bytes), settings.limits);
  return isAtTarget(source.jpeg, planTarget(source.jpeg, settings)) && source.hasEverySegment;
}
