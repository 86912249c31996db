import { runTool } from './reference-tools.js';

/** What a rewrite is meant to change: the coding, and where things are. */
const MOVING = /:(EncodingProcess|MPImageStart|MPImageLength|FileSize|File\w+Date)$/;

/** Every tag that ExifTool finds, with embedded images and videos extracted. */
export function exiftoolTags(jpeg: Uint8Array): Record<string, unknown> {
  const { output } = runTool(
    'exiftool',
    ['-json', '-binary', '-duplicates', '-unknown', '-G1:4', '-'],
    jpeg,
  );
  return JSON.parse(output.toString())[0];
}

/** Throws unless ExifTool finds the same in both files. A stale offset would extract other bytes. */
export function checkMetadata(original: Uint8Array, rewritten: Uint8Array): void {
  const [before, after] = [original, rewritten].map(exiftoolTags);
  const changed = Object.keys({ ...before, ...after }).filter(
    (tag) => !MOVING.test(tag) && JSON.stringify(before[tag]) !== JSON.stringify(after[tag]),
  );
  if (changed.length > 0) throw new Error(`ExifTool finds a change in ${changed.join(', ')}`);
}
