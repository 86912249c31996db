import { deflateSync } from 'node:zlib';
import {
  anyFileSpec,
  anyPageSpec,
  anySamples,
  checkMutant,
  makeJpeg,
  makeTiff,
  mutations,
  runs,
} from '@jpeg-restart/fixtures';
import { decodeTiff, openTiff } from '@jpeg-restart/tiff';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const page = { width: 20, height: 30, samples: 3, rowsPerStrip: 8 };
const { data: pixels } = await decodeTiff(makeTiff(page));
const onStrip = (index, change) => (chunk, i) => (i === index ? change(chunk) : chunk);

test.each([
  ['no byte counts', { tags: { 279: undefined } }, 'byte-counts'],
  ['no byte counts, compressed', { compression: 'lzw', tags: { 279: undefined } }, 'byte-counts'],
  [
    'a byte count of zero',
    { compression: 'deflate', rowsPerStrip: 30, tags: { 279: [0] } },
    'byte-counts',
  ],
  ['byte counts that are too small', { tags: { 279: [1, 1, 1, 1] } }, 'byte-counts'],
  ['byte counts past the end', { compression: 'deflate', tags: { 279: Array(4).fill(1e9) } }],
  [
    'mistyped tags',
    { tags: { 256: { type: 1, values: [20] }, 257: { type: 9, values: [30] }, 258: [8] } },
  ],
  ['no photometric interpretation', { tags: { 262: undefined } }],
  ['no rows per strip', { rowsPerStrip: 30, tags: { 278: undefined } }],
  ['the most rows per strip', { rowsPerStrip: 30, tags: { 278: [2 ** 32 - 1] } }],
  ['a last strip that is filled up', { compression: 'deflate', height: 32, tags: { 257: [30] } }],
  ['LZW without its end', { compression: 'lzw', edit: (chunk) => chunk.subarray(0, -1) }],
])('a file with %s and unsorted tags opens', async (_, sloppiness, warning) => {
  const image = await decodeTiff(makeTiff({ ...page, ...sloppiness }, { reversesTags: true }));
  expect(image.data).toEqual(pixels);
  expect(image.warnings.map(({ code }) => code)).toEqual(warning ? [warning] : []);
});

describe.each([
  [
    'is cut short',
    { compression: 'packbits', edit: onStrip(1, (chunk) => chunk.subarray(0, 200)) },
    'corrupt',
    'ends too soon',
    11,
  ],
  [
    'has a wrong code',
    { compression: 'lzw', edit: onStrip(1, (chunk) => chunk.fill(255, 2)) },
    'corrupt',
    'LZW',
    8,
  ],
  [
    'has a wrong checksum',
    { compression: 'deflate', edit: onStrip(1, (chunk) => chunk.fill(1, chunk.length - 2)) },
    'corrupt',
    'inflated',
    8,
  ],
  [
    'is a bomb',
    { compression: 'deflate', edit: onStrip(1, () => deflateSync(Buffer.alloc(1e6))) },
    'corrupt',
    'beyond its size',
    8,
  ],
  ['lies past the end', { tags: { 273: [8, 1e9, 968, 1448] } }, 'truncated', 'past the end', 8],
])('a strip that %s', (_, damage, code, cause, start) => {
  const file = makeTiff({ ...page, ...damage });

  test.each([1, 3])('is refused on %i threads', async (threads) => {
    const message = expect.stringMatching(new RegExp(`row ${start} of 30 .*${cause}`));
    await expect(decodeTiff(file, { threads })).rejects.toMatchObject({ code, message });
  });

  test('is gray with partial, and no concern of a region', async () => {
    const image = await decodeTiff(file, { partial: true, threads: 2 });
    expect(image.missingRows).toEqual([{ start, end: 16 }]);
    const isLost = (i) => i >= 80 * start && i < 80 * 16 && i % 4 < 3;
    expect(image.data).toEqual(pixels.map((value, i) => (isLost(i) ? 128 : value)));
    const below = await decodeTiff(file, { region: { x: 0, y: 16, width: 20, height: 14 } });
    expect(below.data).toEqual(pixels.subarray(80 * 16));
  });
});

test.each([
  ['LZW', { compression: 'lzw' }],
  ['PackBits', { compression: 'packbits' }],
  [
    'JPEG',
    { height: 2, rowsPerStrip: 1, photometric: 6, tags: { 257: [128], 259: [7], 278: [64] } },
  ],
])('a region above the place where damage shows in its %s strip is refused', async (name, spec) => {
  const fileWith = (change) =>
    makeTiff({
      ...page,
      ...spec,
      edit: (chunk, i) =>
        onStrip(0, change)(name === 'JPEG' ? makeJpeg({ width: 20, height: 64 }) : chunk, i),
    });
  const region = { x: 0, y: 0, width: 2, height: 1 };
  const sound = fileWith((chunk) => chunk);
  const { data } = await decodeTiff(sound);
  expect((await decodeTiff(sound, { region })).data).toEqual(data.subarray(0, 8));
  const damaged = fileWith((chunk) => Buffer.concat([chunk.subarray(0, -90), chunk.subarray(-10)]));
  for (const options of [{}, { region }])
    await expect(decodeTiff(damaged, options)).rejects.toMatchObject({ code: 'corrupt' });
});

test('a loop of directories is refused, or with partial, cut', async () => {
  for (const pages of [[page], [page, page]]) {
    const file = makeTiff(pages);
    file.copy(file, file.length - 4, 4, 8);
    await expect(openTiff(file)).rejects.toMatchObject({
      code: 'corrupt',
      message: expect.stringContaining('loop'),
    });
    const tiff = await openTiff(file, { partial: true });
    expect([tiff.pages.length, tiff.warnings[0].code]).toEqual([pages.length, 'broken-directory']);
  }
});

const claiming = (side, more) =>
  makeTiff({
    width: 4,
    height: 4,
    compression: 'lzw',
    ...more,
    tags: { 256: [side], 257: [side], 278: [side], ...more?.tags },
  });

test.each([
  [claiming(60_000), {}, 'limit'],
  [claiming(60_000), { limits: { maxPixels: Infinity } }, 'limit'],
  [claiming(20_000), {}, 'corrupt'],
  [claiming(20_000), { partial: true }, 'corrupt'],
  [claiming(20_000, { tile: [16, 16] }), { partial: true }, 'corrupt'],
  [claiming(4, { tile: [16, 16], tags: { 322: [2 ** 20], 323: [2 ** 20] } }), {}, 'limit'],
  [
    claiming(16, {
      compression: 'none',
      tile: [16, 16],
      tags: { 257: [3e7], 322: [2 ** 20], 323: [3e7] },
    }),
    {},
    'truncated',
  ],
  [claiming(4), { limits: { maxPixels: 15 } }, 'limit'],
  [makeTiff(page).subarray(0, 1000), {}, 'truncated'],
  [Buffer.from('GIF89a'), {}, 'unknown-format'],
  [Buffer.alloc(0), {}, 'unknown-format'],
])('case %# is refused without the memory that it claims', async (file, options, code) => {
  const before = process.memoryUsage().rss;
  await expect(decodeTiff(file, options)).rejects.toMatchObject({ name: 'CodecError', code });
  expect(process.memoryUsage().rss - before).toBeLessThan(1e8);
});

test('any damage gives an image or a CodecError, and the same on any threads', () =>
  fc.assert(
    fc.property(
      anyPageSpec(anySamples),
      anyFileSpec,
      fc.array(mutations, { minLength: 8, maxLength: 8 }),
      async (spec, kind, all) => {
        const file = makeTiff({ ...spec, height: Math.min(spec.height, 20) }, kind);
        for (const each of all) await checkMutant(openTiff, file, each);
      },
    ),
    runs(60),
  ));
