import { CodecError, formatOf, type Warning } from '@jpeg-restart/core/internal';
import { compareRewrite, findDamage, inspect } from '@jpeg-restart/jpeg-transcode';
import { isCameraRaw } from '../files/extensions.js';
import { type Path, realPath, textOf } from '../files/path.js';
import { readFileHead, readJpeg, readRegularFile, sourceOf } from '../files/read.js';
import type { Found } from '../files/walk.js';
import { limitsFor } from '../images/limits.js';
import { checkOnlyPage, inspectTiff } from '../images/tiff.js';
import { describeError, type Outcome, remarksOf } from '../report/outcome.js';

export interface InspectTask {
  found: Found;
  page: number | undefined;
}

export async function inspectBytes(bytes: Uint8Array, page: number | undefined): Promise<Outcome> {
  const bytesBefore = bytes.length;
  if (formatOf(bytes) === 'TIFF')
    return { status: 'inspected', bytesBefore, tiff: await inspectTiff(bytes, page) };
  const inspection = inspect(bytes, { limits: limitsFor(bytes) });
  checkOnlyPage(page);
  return { status: 'inspected', bytesBefore, inspection };
}

export async function inspectFile({ found, page }: InspectTask): Promise<Outcome> {
  const head = readFileHead(found.real);
  if (formatOf(head) === 'TIFF' && (found.isNamed || !isCameraRaw(found.path, head))) {
    const source = sourceOf(found.real);
    return { status: 'inspected', bytesBefore: source.size, tiff: await inspectTiff(source, page) };
  }
  const contents = readJpeg(found);
  return 'bytes' in contents ? inspectBytes(contents.bytes, page) : contents;
}

export interface VerifyTask {
  found: Found;
  rewritten: Path;
}

export function verifyFile({ found, rewritten }: VerifyTask): Outcome {
  const contents = readJpeg(found);
  if (!('bytes' in contents)) return contents;
  const output = textOf(rewritten);
  let bytes: Buffer;
  try {
    bytes = readRegularFile(realPath(rewritten));
  } catch (error) {
    const failure = describeError(error);
    return { ...failure, message: `its counterpart ${output}: ${failure.message}`, output };
  }
  return { ...verifyBytes(contents.bytes, bytes), output };
}

export function verifyBytes(original: Buffer, rewritten: Buffer): Outcome {
  // A copy has lost nothing, even of a kind that cannot be read.
  if (original.equals(rewritten)) return { status: 'same', ...remarksOf(damageOf(original)) };
  try {
    const warnings: Warning[] = [];
    const differences = compareRewrite(original, rewritten, {
      limits: limitsFor(original, rewritten),
      onWarning: (warning) => warnings.push(warning),
    });
    if (differences.length === 0) return { status: 'same', ...remarksOf(warnings) };
    return {
      status: 'different',
      message: `differs in its ${differences.join(', ')}`,
      differences,
      ...remarksOf(warnings),
    };
  } catch (error) {
    // This throws if the fault is the original's.
    inspect(original, { limits: limitsFor(original) });
    const failure = describeError(error);
    return {
      ...failure,
      status: 'different',
      message: `its counterpart cannot be read: ${failure.message}`,
    };
  }
}

function damageOf(bytes: Buffer): Warning[] {
  try {
    return findDamage(bytes, { limits: limitsFor(bytes) });
  } catch (error) {
    if (error instanceof CodecError) return [];
    throw error;
  }
}
