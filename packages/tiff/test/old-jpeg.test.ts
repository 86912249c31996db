import {
  checkMutant,
  findMarkers,
  makeJpeg,
  makeTiff,
  mutations,
  runs,
} from '@jpeg-restart/fixtures';
import { decodeSync } from '@jpeg-restart/jpeg-decoder';
import { decodeTiff, openTiff } from '@jpeg-restart/tiff';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';

// Four strips of 16 rows, each a restart segment of a gray JPEG.
const size = { width: 32, height: 64 };
const jpeg = makeJpeg({ ...size, factors: [[1, 1]], restartInterval: 8 });
const { data: pixels } = decodeSync(jpeg, { format: 'gray' });
const [scan] = findMarkers(jpeg, 0xda);
const header = jpeg.subarray(0, scan + 2 + jpeg.readUInt16BE(scan + 2));
const ends = findMarkers(jpeg, 0xd0, 0xd9);
const segments = ends.map((end, i) => jpeg.subarray(i > 0 ? ends[i - 1] + 2 : header.length, end));

/** The JPEG's header lies at byte 8, before the first strip or as its start. */
function makeFile({ hasHeader, edit = (strip) => strip, tags }) {
  const strips = segments.map(edit);
  const file = (more) =>
    makeTiff({
      ...size,
      rowsPerStrip: 16,
      edit: (_, i) => (i > 0 ? strips[i] : Buffer.concat([header, strips[0]])),
      tags: { 259: [6], ...more, ...tags },
    });
  if (hasHeader) return file();
  const tableAt = (marker, which) => [8 + findMarkers(jpeg, marker)[which] + 5];
  return file({
    273: strips.map((strip) => file().indexOf(strip)),
    279: strips.map(({ length }) => length),
    519: tableAt(0xdb, 0),
    520: tableAt(0xc4, 0),
    521: tableAt(0xc4, 1),
  });
}

describe.each([
  ['in the first strip', true],
  ['spread over tags', false],
])('old-style JPEG whose header is %s', (_, hasHeader) => {
  test('gives the pixels of the JPEG', async () => {
    expect((await decodeTiff(makeFile({ hasHeader }), { format: 'gray' })).data).toEqual(pixels);
  });

  test('warns of bytes left over in a strip', async () => {
    const edit = (strip, i) => (i === 1 ? Buffer.concat([strip, Buffer.from('left')]) : strip);
    const warningsOf = async (file) => (await decodeTiff(file)).warnings;
    expect(await warningsOf(makeFile({ hasHeader }))).toEqual([]);
    expect(await warningsOf(makeFile({ hasHeader, edit }))).toMatchObject([
      { code: 'unread-bytes' },
    ]);
  });

  test('is refused if a strip is cut short, and with partial loses only rows of that', async () => {
    const file = makeFile({
      hasHeader,
      edit: (strip, i) => (i === 1 ? strip.subarray(0, 9) : strip),
    });
    await expect(decodeTiff(file)).rejects.toMatchObject({
      code: 'corrupt',
      message: expect.stringMatching(/^the page is a damaged JPEG/),
    });
    const { data, missingRows } = await decodeTiff(file, { format: 'gray', partial: true });
    // The JPEG decoder may add a row on either side, which upsampling could reach.
    expect(missingRows).toEqual([
      { start: expect.toBeOneOf([15, 16]), end: expect.toBeOneOf([32, 33]) },
    ]);
    const kept = (samples) => samples.filter((_, i) => i < 32 * 16 || i >= 32 * 32);
    expect(kept(data)).toEqual(kept(pixels));
  });

  test.each([
    ['more rows', { 257: [80] }],
    ['more columns', { 256: [60_000] }],
    ['colour', { 262: [6], 277: [3] }],
    ['no subsampling factors', { 262: [6], 277: [3], 530: [0, 0] }],
    ['strips past the end', { 273: [1e6, 2e6, 3e6, 4e6] }],
    ['strips that overlap', { 273: Array(9).fill(8), 279: Array(9).fill(1e6) }],
  ])('is corrupt if the page claims %s', async (_, tags) => {
    await expect(decodeTiff(makeFile({ hasHeader, tags }))).rejects.toMatchObject({
      name: 'CodecError',
      code: 'corrupt',
    });
  });

  test('gives an image or a CodecError after any damage', () => {
    const file = makeFile({ hasHeader });
    return fc.assert(
      fc.property(mutations, (changes) => checkMutant(openTiff, file, changes)),
      runs(150),
    );
  });
});
