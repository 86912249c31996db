import { changedError } from '@jpeg-restart/core/internal';
import { makeJpeg, makeTiff } from '@jpeg-restart/fixtures';
import { decode, openJpeg } from '@jpeg-restart/jpeg-decoder';
import { CodecError, createRegistry, openImage } from '@jpeg-restart/open-image';
import { decodeTiff, openTiff } from '@jpeg-restart/tiff';
import { describe, expect, test } from 'vitest';

const partial = { partial: true };
const jpeg = makeJpeg({ width: 200, height: 200, content: 'noise', restartInterval: 3 });
const pages = makeTiff(Array(4).fill({ width: 64, height: 64, tile: [32, 32] }));
const profile = { type: 7, values: Buffer.alloc(1_100_000) };
const profiled = makeTiff({ width: 64, height: 64, tags: { 34675: profile } });
const gray = makeJpeg({ width: 96, height: 96, factors: [[1, 1]], content: 'noise' });
const oldJpeg = makeTiff({ width: 96, height: 96, edit: () => gray, tags: { 259: [6] } });
const index = await (await openJpeg(jpeg)).saveIndex();

async function readBands(file) {
  for await (const _ of (await file).bands(partial));
}

const CALLS = [
  ['decode', jpeg, (source) => decode(source, partial)],
  ['bands', jpeg, (source) => readBands(openJpeg(source))],
  ['bands with an index', jpeg, (source) => readBands(openJpeg(source, { index }))],
  ['openTiff', pages, (source) => openTiff(source, partial)],
  ['a profile', profiled, (source) => decodeTiff(source, partial)],
  ['old-style JPEG', oldJpeg, (source) => decodeTiff(source, partial)],
  ['a later page', pages, (source) => openImage(source, { page: 3, ...partial })],
];

describe.each([
  ['the network', () => Promise.reject(new CodecError('network', 'down')), 'down'],
  ['a change', () => Promise.reject(changedError('it')), 'it changed after it was opened'],
  ['a short read', () => new Uint8Array(0), 'the source ends before its stated size'],
])('%s is never taken for damage', (_, fail, message) => {
  test.each(CALLS)('in %s, whichever read it hits', async (_, file, call) => {
    let reads = 0;
    const failingAt = (bad) => ({
      size: file.length,
      read: (at, length) => (reads++ === bad ? fail() : file.subarray(at, at + length)),
    });
    await call(failingAt(-1));
    expect(reads).toBeGreaterThan(1);
    for (let bad = reads - 1; bad >= 0; bad--) {
      reads = 0;
      await expect(call(failingAt(bad))).rejects.toThrow(message);
    }
  });
});

test("a fallback's failed read is not hidden by an earlier refusal", async () => {
  const unsupported = makeTiff({ width: 2, height: 2, tags: { 259: [34_712] } });
  let hasChanged = false;
  const read = (at, length) =>
    hasChanged ? Promise.reject(changedError('it')) : unsupported.subarray(at, at + length);
  const matches = () => {
    hasChanged = true;
    return true;
  };
  const registry = createRegistry().register({ name: 'any', priority: -1e9, matches, decode });
  await expect(registry.openImage({ size: unsupported.length, read })).rejects.toThrow('changed');
});
