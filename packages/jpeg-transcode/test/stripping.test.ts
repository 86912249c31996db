import {
  be32,
  cameraExif,
  findMarkers,
  jfifSegment,
  join,
  makeJpeg,
  PINNED,
  runs,
  segment,
  splice,
  storedFile,
  withClaimedSize,
  withSegments,
} from '@jpeg-restart/fixtures';
import { decodeSync, readHeader } from '@jpeg-restart/jpeg-decoder';
import { parseJpeg, stripMetadata } from '@jpeg-restart/jpeg-syntax/internal';
import { findDamage, inspect, removeRestarts } from '@jpeg-restart/jpeg-transcode';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const jpeg = makeJpeg({ width: 48, height: 32 });
const [scan] = findMarkers(jpeg, 0xda);
const [table] = findMarkers(jpeg, 0xdb);
const padded = 'SECRET'.padEnd(64, '.');
const profile = join(be32(130), new Array(126).fill(1));
const copied = (file) =>
  Buffer.concat(stripMetadata(parseJpeg(file), file, { icc: true, comments: false, look: true }));

test.each([
  ['junk after a short segment', withSegments(jpeg, join(segment(0xe1, 'Exif\0\0'), 'SECRET'))],
  [
    "bytes after Adobe's fields",
    withSegments(jpeg, segment(0xee, 'Adobe', [0, 100, 0, 0, 0, 0, 1], 'SECRET')),
  ],
  [
    'a JFIF thumbnail',
    withSegments(jpeg, segment(0xe0, 'JFIF\0', [1, 1, 0, 0, 1, 0, 1, 2, 1], 'SECRET')),
  ],
  [
    "bytes after AVI1's fields",
    withSegments(jpeg, segment(0xe0, 'AVI1', new Array(10).fill(0), 'SECRET')),
  ],
  [
    'bytes after a profile',
    withSegments(jpeg, segment(0xe2, 'ICC_PROFILE\0', [1, 1], profile, 'SECRET')),
  ],
  ['a reserved marker', withSegments(jpeg, segment(0xf3, 'SECRET'))],
  ['a needless DNL', withSegments(jpeg, segment(0xdc, 'SECRET'))],
  ['an unused table', splice(jpeg, scan, 0, segment(0xdb, [3], padded))],
  ['a table that is defined again', splice(jpeg, table, 0, segment(0xdb, [0], padded))],
  [
    'an unused Huffman table',
    splice(jpeg, scan, 0, segment(0xc4, [0x13, 0, 0, 6], new Array(13).fill(0), 'SECRET')),
  ],
  ['a segment after the scan', splice(jpeg, jpeg.length - 2, 0, segment(0xe1, 'SECRET'))],
  ['a trailer', join(jpeg, 'SECRET')],
])('nothing is left of %s', (_, file) => {
  const results = ['none', 'icc', 'comments'].flatMap((metadata) =>
    ['keep', true].map((progressive) =>
      Buffer.from(removeRestarts(file, { metadata, progressive })),
    ),
  );
  for (const result of [...results, copied(file)]) {
    expect(result.includes('SECRET')).toBe(false);
    expect(decodeSync(result)).toEqual(decodeSync(jpeg));
  }
});

test.each(['none', 'icc', 'comments'])('%s keeps how a photo lies and prints', (metadata) => {
  for (const plain of [jpeg, storedFile('cmyk.jpg'), storedFile('rgb.jpg')]) {
    const file = withSegments(plain, cameraExif(6, 600, 300));
    const result = Buffer.from(removeRestarts(file, { metadata }));
    expect(result.includes('SECRET')).toBe(false);
    expect(decodeSync(result)).toEqual(decodeSync(file));
    expect(readHeader(result).resolution).toEqual({ x: 600, y: 300, unit: 'inch' });
    expect(readHeader(removeRestarts(file, { metadata, keepOrientation: false }))).toMatchObject({
      exif: undefined,
      resolution: undefined,
    });
  }
  const upright = withSegments(jpeg, cameraExif(1, 300, 300));
  expect(readHeader(removeRestarts(upright, { metadata })).exif).toBeUndefined();
});

test.each(Object.keys(PINNED))('%s decodes the same without its metadata', (name) => {
  const file = storedFile(name);
  expect(decodeSync(copied(file), { depth: 'native' })).toEqual(
    decodeSync(file, { depth: 'native' }),
  );
});

test("a video frame keeps its marks, with the field's new size", () => {
  const marks = (size) =>
    join(
      jfifSegment(0, 2, 1),
      segment(0xe0, 'AVI1', [2, 0], be32(size), be32(size)),
      segment(0xfe, 'CS=ITU601\0'),
    );
  const bare = splice(jpeg, 2, table - 2);
  const expected = withSegments(bare, marks(withSegments(bare, marks(0)).length));
  expect(copied(withSegments(bare, marks(9999), segment(0xfe, 'SECRET')))).toEqual(expected);
});

test('findDamage finds what a decode does', async () => {
  const files = [jpeg, makeJpeg({ width: 64, height: 48, restartInterval: 2 })];
  const codes = (warnings) => warnings.map(({ code }) => code).sort();
  await fc.assert(
    fc.property(fc.nat(1), fc.nat(), fc.nat(254), (which, place, value) => {
      const { dataStart, dataEnd } = parseJpeg(files[which]).scans[0];
      const file = splice(files[which], dataStart + (place % (dataEnd - dataStart)), 1, [value]);
      const [found, all] = [findDamage(file), decodeSync(file, { partial: true }).warnings];
      // It reads no further than the first loss.
      if (codes(all).includes('pixels-lost')) expect(found.at(-1)).toEqual(all.at(-1));
      else expect(codes(found)).toEqual(codes(all));
    }),
    runs(150),
  );
});

test('all the scans of a tiny file count towards the limit', () => {
  const file = withClaimedSize(storedFile('arithmetic-progressive.jpg'), 20_000, 20_000);
  const error = expect.objectContaining({
    code: 'limit',
    message: expect.stringContaining('scans'),
  });
  expect(() => inspect(file)).toThrow(error);
  expect(() => decodeSync(file, { scale: 1 / 8 })).toThrow(error);
});
