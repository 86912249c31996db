import { existsSync, readFileSync } from 'node:fs';
import { CodecError, decode, decodeSync, openJpeg, readHeader } from '@jpeg-restart/jpeg-decoder';
import { assertSamePixels, sampleRegion } from './compare.js';
import { djpeg, type Pnm, readPnm, runTool } from './reference-tools.js';

const AS_STORED = { autoOrient: false, depth: 'native' } as const;

/** Compares a decode with djpeg's in every way of running it. */
export async function checkPixels(
  jpeg: Uint8Array,
  expected: Pnm,
  scale: number = 1,
): Promise<void> {
  const { format, data } = expected;
  const options = { ...AS_STORED, format, scale };
  const what = `${format} at scale ${scale}`;
  assertSamePixels(`${what}, decodeSync`, decodeSync(jpeg, options), expected);
  assertSamePixels(`${what}, 2 threads`, await decode(jpeg, { ...options, threads: 2 }), expected);
  const into = new SharedArrayBuffer(data.byteLength);
  assertSamePixels(
    `${what}, 5 threads`,
    await decode(jpeg, { ...options, threads: 5, into }),
    expected,
  );

  const [region, part] = sampleRegion(expected);
  const file = await openJpeg(jpeg, { index: await (await openJpeg(jpeg)).saveIndex() });
  assertSamePixels(`${what}, region`, await file.read({ ...options, region }), part);
}

/** Checks one file against what djpeg makes of it. Returns the verdict, and throws on a difference. */
export async function checkDecoding(path: string, jpeg: Uint8Array): Promise<string> {
  const reference = runTool('djpeg', [], jpeg);
  let warningCount: number;
  try {
    warningCount = decodeSync(jpeg).warnings.length;
  } catch (error) {
    if (reference.status === 0 || !(error instanceof CodecError)) throw error;
    await checkRefusal(jpeg, error, reference.status === 2);
    return `${error.code}, as for djpeg`;
  }
  if (reference.status === 1) return checkTwin(path, jpeg);
  const expected = readPnm(reference.output);
  await checkPixels(jpeg, expected);
  if (reference.status === 2) {
    // Fill at the end of a segment is no sign of damage.
    const isFill = /extraneous bytes before marker 0xd[0-79]/.test(reference.message);
    if (warningCount === 0 && isFill) return 'equal to djpeg';
    if (warningCount === 0) throw new Error(`no warning, where djpeg says: ${reference.message}`);
    return 'equal to djpeg, with a warning';
  }
  const { process, colorSpace } = readHeader(jpeg);
  if (process === 'lossless') return 'equal to djpeg';
  for (const size of [2, 4, 8])
    await checkPixels(jpeg, djpeg(jpeg, '-scale', `1/${size}`), 1 / size);
  if (colorSpace === 'ycbcr' || colorSpace === 'rgb')
    await checkPixels(jpeg, djpeg(jpeg, '-grayscale'));
  return 'equal to djpeg';
}

/** Threads must find the same fault, and `partial` must get an image wherever djpeg gets one. */
async function checkRefusal(jpeg: Uint8Array, error: CodecError, hasImage: boolean): Promise<void> {
  const threaded = await decode(jpeg, { threads: 3 }).then(() => 'no error', String);
  if (threaded !== String(error))
    throw new Error(`3 threads give "${threaded}", and one "${error}"`);
  if (!hasImage) return;
  const partial = decodeSync(jpeg, { partial: true });
  if (!partial.missingRows) throw new Error(`"${error}", but partial reports no missing rows`);
  assertSamePixels(
    'partial, 3 threads',
    await decode(jpeg, { partial: true, threads: 3 }),
    partial,
  );
}

/** For a file that only djpeg refuses: jpegsuite has the same picture under a sibling name. */
async function checkTwin(path: string, jpeg: Uint8Array): Promise<string> {
  const twin = path
    .replace(/_dnl(?=\.jpg$)/, '_grayscale')
    .replace(/_ycbcr(?=(_interleaved)?\.jpg$)/, '_rgb');
  const threaded = await decode(jpeg, { threads: 3 });
  assertSamePixels('3 threads', threaded, decodeSync(jpeg));
  if (twin === path || !existsSync(twin)) return 'decoded, with no reference: djpeg refuses it';
  const expected = djpeg(readFileSync(twin));
  if (expected.format === 'gray') await checkPixels(jpeg, expected);
  // Rounding to 8-bit YCbCr and back moves a sample by 1 at most.
  else assertSamePixels('twin', decodeSync(jpeg, { format: 'rgb' }), expected, 1);
  return 'equal to its twin';
}
