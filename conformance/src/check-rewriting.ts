import { decodeSync, readHeader } from '@jpeg-restart/jpeg-decoder';
import {
  CodecError,
  compareRewrite,
  type InsertOptions,
  insertRestarts,
  inspect,
  RewriteRefused,
  removeRestarts,
} from '@jpeg-restart/jpeg-transcode';
import { checkMetadata } from './check-metadata.js';
import { runTool, toolOutput } from './reference-tools.js';

const VARIANTS: InsertOptions[] = [
  {},
  { restartInterval: 1, optimize: true },
  { restartInterval: { rows: 2 }, progressive: false },
  { restartInterval: 7, progressive: true },
];

/** Rewrites one file in several ways. Returns the verdict, and throws if a rewrite lost anything. */
export function checkRewriting(jpeg: Uint8Array): string {
  let verdict = 'lossless';
  try {
    insertRestarts(jpeg);
  } catch (error) {
    if (!(error instanceof CodecError)) throw error;
    if (!(error instanceof RewriteRefused)) return checkUnreadable(jpeg, error);
    if (error.reason === 'lossless') return 'refused (lossless)';
    verdict = `refused (${error.reason}), and lossless when asked to`;
  }

  const { coding, exif, xmp } = readHeader(jpeg);
  const hasOffsets = verdict === 'lossless' && (exif || xmp || inspect(jpeg).trailers.length > 0);
  if (hasOffsets) {
    checkMetadata(jpeg, insertRestarts(jpeg, { restartInterval: 3 }));
    verdict = 'lossless, with the same tags and embedded files for ExifTool';
  }
  // jpegtran's default output depends on nothing but the coefficients of the blocks in the image.
  const canonical = (file: Uint8Array): Buffer =>
    runTool('jpegtran', ['-copy', 'none'], file).output;
  const pixels = (file: Uint8Array): Buffer => runTool('djpeg', [], file).output;
  const reference = runTool('djpeg', [], jpeg);
  const [coefficients, ownPixels] = [canonical(jpeg), decodeSync(jpeg).data];
  for (const variant of VARIANTS) {
    if (coding === 'arithmetic' && variant.progressive === undefined) continue;
    const options = { ...variant, force: verdict.startsWith('refused') };
    const what = JSON.stringify(variant);
    const prepared = insertRestarts(jpeg, options);
    for (const file of [prepared, removeRestarts(prepared, { force: options.force })]) {
      const differences = compareRewrite(jpeg, file);
      if (differences.length > 0)
        throw new Error(`${what} changed the ${differences.join(' and ')}`);
      if (reference.status === 1) {
        if (Buffer.compare(Buffer.from(decodeSync(file).data), Buffer.from(ownPixels)) !== 0)
          throw new Error(`${what} changed the pixels`);
        continue;
      }
      if (reference.status === 0) toolOutput('djpeg', ['-scale', '1/8'], file);
      if (!canonical(file).equals(coefficients))
        throw new Error(`${what} changed what jpegtran reads`);
      // A conversion completes a progression, which then gets no smoothing.
      if (variant.progressive !== false && !pixels(file).equals(reference.output))
        throw new Error(`${what} changed djpeg's pixels`);
    }
    if (Buffer.compare(insertRestarts(prepared, options), prepared) !== 0)
      throw new Error(`${what} changed the file a second time`);
  }
  return verdict;
}

/** Only a file that the decoder refuses too may be unreadable, and no option may force it. */
function checkUnreadable(jpeg: Uint8Array, error: CodecError): string {
  for (const attempt of [
    () => decodeSync(jpeg),
    () => insertRestarts(jpeg, { force: true, progressive: false }),
  ]) {
    try {
      attempt();
    } catch (again) {
      if (again instanceof CodecError && again.code === error.code) continue;
      throw again;
    }
    throw new Error(`readable after all, despite: ${error.message}`);
  }
  return `${error.code}, as for the decoder`;
}
