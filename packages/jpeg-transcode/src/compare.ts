import { type Bytes, checkKeys, checkType } from '@jpeg-restart/core/internal';
import { correctMpf, imageEnd, isMetadata, readMpf } from '@jpeg-restart/jpeg-syntax/internal';
import { segmentsOfImage } from './assemble.js';
import type { RewriteCompareOptions } from './options.js';
import { haveSameCoefficients, openBoth } from './same-coefficients.js';
import type { SourceFile } from './source-file.js';

/** A part of a file that a rewrite must keep. */
export type Difference = 'coefficients' | 'metadata' | 'trailer';

/**
 * What differs between a file and its rewrite; nothing, if the rewrite lost nothing. MPF's sizes
 * and offsets must have moved with what they point at.
 *
 * @throws `CodecError` if either cannot be read.
 */
export function compareRewrite(
  original: Bytes,
  rewritten: Bytes,
  options: RewriteCompareOptions = {},
): Difference[] {
  checkKeys('options', options, ['limits', 'onWarning']);
  const { limits, onWarning = (): void => {} } = options;
  checkType('onWarning', onWarning, typeof onWarning === 'function', 'a function');
  const [a, b] = openBoth(original, rewritten, { limits });
  const trailerOf = ({ bytes, jpeg }: SourceFile): Uint8Array => bytes.subarray(imageEnd(jpeg));
  const differences: Difference[] = [];
  if (!haveSameCoefficients(a, b)) differences.push('coefficients');
  if (!haveSameMetadata(a, b)) differences.push('metadata');
  if (!areSameBytes(trailerOf(a), trailerOf(b))) differences.push('trailer');
  for (const warning of a.jpeg.warnings) onWarning(warning);
  return differences;
}

function haveSameMetadata(a: SourceFile, b: SourceFile): boolean {
  const [before, after] = [a, b].map(({ jpeg }) =>
    segmentsOfImage(jpeg).filter(({ marker }) => isMetadata(marker)),
  );
  const growth = imageEnd(b.jpeg) - imageEnd(a.jpeg);
  return (
    before.length === after.length &&
    before.every((segment, place) => {
      const { start, end } = after[place];
      const expected = a.bytes.slice(segment.start, segment.end);
      if (readMpf(segment).length > 0)
        correctMpf(segment, expected, start, growth, a.jpeg.scans[0].dataStart);
      return areSameBytes(expected, b.bytes.subarray(start, end));
    })
  );
}

function areSameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
