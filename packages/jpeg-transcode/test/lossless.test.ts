import {
  anySpec,
  be16,
  difference,
  findMarkers,
  join,
  makeJpeg,
  PINNED,
  restartMarkers,
  runs,
  SAMPLINGS,
  segment,
  splice,
  storedFile,
  withSegments,
} from '@jpeg-restart/fixtures';
import { decodeSync, readHeader } from '@jpeg-restart/jpeg-decoder';
import {
  compareRewrite,
  insertRestarts,
  inspect,
  isPrepared,
  removeRestarts,
  sameCoefficients,
} from '@jpeg-restart/jpeg-transcode';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const anyOptions = fc.record({
  restartInterval: fc.oneof(
    fc.constant('auto'),
    fc.nat(40),
    fc.record({ rows: fc.integer({ min: 1, max: 3 }) }),
  ),
  optimize: fc.boolean(),
  progressive: fc.constantFrom('keep', 'keep', true, false),
});
const isSame = (a, b) => Buffer.compare(a, b) === 0;

test('no sequence of rewrites changes a pixel, and a repeated one changes no byte', async () => {
  await fc.assert(
    fc.property(anySpec(100), anyOptions, anyOptions, (spec, first, second) => {
      const jpeg = makeJpeg(spec);
      const result = insertRestarts(insertRestarts(jpeg, first), second);
      const image = decodeSync(result);
      expect([
        difference(image, decodeSync(jpeg)),
        image.warnings,
        compareRewrite(jpeg, result),
      ]).toEqual([undefined, [], []]);
      expect([isSame(insertRestarts(result, second), result), isPrepared(result, second)]).toEqual([
        true,
        true,
      ]);
    }),
    runs(400),
  );
});

test.each(Object.keys(PINNED).filter((name) => !/lossless|arithmetic/.test(name)))(
  '%s keeps its pixels and its process',
  (name) => {
    const jpeg = storedFile(name);
    const prepared = insertRestarts(jpeg);
    expect(restartMarkers(prepared).length).toBeGreaterThan(0);
    expect(readHeader(prepared).progressive).toBe(name.includes('progressive'));
    for (const file of [
      prepared,
      removeRestarts(prepared),
      insertRestarts(jpeg, { optimize: true, restartInterval: 1 }),
    ]) {
      expect(
        difference(decodeSync(file, { depth: 'native' }), decodeSync(jpeg, { depth: 'native' })),
      ).toBeUndefined();
    }
    expect(restartMarkers(removeRestarts(prepared))).toEqual([]);
  },
);

test("inserting and removing give cjpeg's own bytes", () => {
  const [plain, marked] = [storedFile('420.jpg'), storedFile('420-restarts.jpg')];
  expect([
    isSame(insertRestarts(plain, { restartInterval: 3 }), marked),
    isSame(removeRestarts(marked), plain),
  ]).toEqual([true, true]);
  expect(isSame(removeRestarts(plain, { progressive: true }), storedFile('progressive.jpg'))).toBe(
    true,
  );
});

test.each([
  ['gray', 32],
  ['4:4:4', 10],
  ['4:2:2', 8],
  ['4:2:0', 5],
])('the automatic interval at %s is %i MCUs', (name, interval) => {
  expect(
    readHeader(insertRestarts(makeJpeg({ width: 90, height: 40, factors: SAMPLINGS[name] })))
      .restartInterval,
  ).toBe(interval);
});

test('a progressive file gets a segment for each row of each scan', () => {
  // Two interleaved scans of 4 rows, four luma scans of 7, and four chroma scans of 4.
  expect(restartMarkers(insertRestarts(storedFile('progressive.jpg'))).length).toBe(
    2 * 3 + 4 * 6 + 4 * 3,
  );
});

test('a DC table grows by the categories that restarts need', () => {
  const jpeg = makeJpeg({ width: 64, height: 64, content: 'flat', restartInterval: 0 });
  const tight = removeRestarts(insertRestarts(storedFile('420.jpg'), { optimize: true }), {
    optimize: true,
  });
  for (const file of [jpeg, tight, storedFile('422.jpg')]) {
    expect(
      difference(decodeSync(insertRestarts(file, { restartInterval: 1 })), decodeSync(file)),
    ).toBeUndefined();
  }
});

test('a DC table without room for a category is built anew', () => {
  // Three blocks of DC 1, 2 and 3, with a table whose two codes fill all of its space.
  const head = makeJpeg({ width: 24, height: 8, factors: SAMPLINGS.gray });
  const tables = segment(
    0xc4,
    [0, 2, ...new Array(15).fill(0), 1, 0],
    [16, 1, ...new Array(15).fill(0), 0],
  );
  const jpeg = join(
    head.subarray(0, findMarkers(head, 0xc4)[0]),
    tables,
    segment(0xda, [1, 1, 0, 0, 63, 0]),
    [0b01001001, 0b01111111, 0xff, 0xd9],
  );
  const prepared = insertRestarts(jpeg, { restartInterval: 1 });
  expect([restartMarkers(prepared).length, sameCoefficients(jpeg, prepared)]).toEqual([2, true]);
});

test('optimising wins back most of what the markers cost', () => {
  const jpeg = storedFile('444.jpg');
  expect(insertRestarts(jpeg).length).toBeGreaterThan(jpeg.length);
  expect(insertRestarts(jpeg, { optimize: true }).length).toBeLessThan(jpeg.length);
});

test('arithmetic files are converted only on request, and lossless ones never', () => {
  const jpeg = storedFile('arithmetic-progressive.jpg');
  expect(() => insertRestarts(jpeg, { force: true })).toThrow(
    expect.objectContaining({ code: 'unsupported', reason: 'arithmetic' }),
  );
  for (const progressive of [true, false]) {
    const converted = insertRestarts(jpeg, { progressive });
    expect([
      readHeader(converted).coding,
      readHeader(converted).progressive,
      sameCoefficients(jpeg, converted),
    ]).toEqual(['huffman', progressive, true]);
  }
  expect(() => insertRestarts(storedFile('lossless-rgb.jpg'), { progressive: false })).toThrow(
    expect.objectContaining({ reason: 'lossless' }),
  );
});

test('a late height, and a table id that stands for two tables, survive', () => {
  const plain = storedFile('separate-scans.jpg');
  const [frame] = findMarkers(plain, 0xc0);
  const [, , tables] = findMarkers(plain, 0xc4);
  const late = splice(splice(plain, tables, 0, segment(0xdc, be16(53))), frame + 5, 2, [0, 0]);
  const redefined = splice(
    splice(splice(plain, tables, 0, segment(0xdb, [0], new Array(64).fill(7))), frame + 15, 1, [0]),
    frame + 18,
    1,
    [0],
  );
  for (const jpeg of [late, redefined]) {
    for (const progressive of ['keep', true, false]) {
      expect(
        difference(decodeSync(insertRestarts(jpeg, { progressive })), decodeSync(jpeg)),
      ).toBeUndefined();
    }
  }
});

test('all bytes outside the scan, its tables and its interval are kept', () => {
  const plain = storedFile('420.jpg');
  const jpeg = splice(
    withSegments(plain, segment(0xfe, 'a comment'), segment(0xed, 'Photoshop 3.0\0')),
    2,
    0,
    [0xff, 0xff],
  );
  const [scan] = findMarkers(jpeg, 0xda);
  const prepared = insertRestarts(jpeg);
  expect(
    isSame(
      prepared.subarray(0, scan + 20),
      splice(jpeg, scan, 0, segment(0xdd, be16(5))).subarray(0, scan + 20),
    ),
  ).toBe(true);
});

test('any change to the data that changes the pixels is noticed', async () => {
  const jpeg = makeJpeg({ width: 48, height: 48, content: 'noise' });
  const prepared = insertRestarts(jpeg, { restartInterval: 2 });
  const expected = decodeSync(jpeg);
  await fc.assert(
    fc.property(fc.integer({ min: 2, max: prepared.length - 3 }), fc.nat(7), (at, bit) => {
      const changed = splice(prepared, at, 1, [prepared[at] ^ (1 << bit)]);
      let isEqual = false;
      try {
        isEqual = sameCoefficients(jpeg, changed);
      } catch (error) {
        expect(error.name).toBe('CodecError');
      }
      if (isEqual) expect(difference(decodeSync(changed), expected)).toBeUndefined();
    }),
    runs(1500),
  );
  expect([
    sameCoefficients(jpeg, prepared),
    sameCoefficients(prepared, jpeg),
    sameCoefficients(jpeg, makeJpeg({ width: 48, height: 48 })),
  ]).toEqual([true, true, false]);
});

test.each([
  [{ restartInterval: 65_536 }, RangeError, 'restartInterval'],
  [{ restartInterval: '5' }, TypeError, 'restartInterval'],
  [{ restartInterval: { rows: 0 } }, RangeError, 'restartInterval.rows'],
  [{ progressive: 'yes' }, RangeError, 'progressive'],
  [{ interval: 5 }, TypeError, "no field 'interval'"],
])('%j is refused by name', (options, Fault, message) => {
  const attempt = () => insertRestarts(storedFile('420.jpg'), options);
  expect(attempt).toThrow(Fault);
  expect(attempt).toThrow(message);
});

test.each([
  ['inspect', (jpeg, options) => inspect(jpeg, options)],
  ['sameCoefficients', (jpeg, options) => sameCoefficients(jpeg, jpeg, options)],
  ['compareRewrite', (jpeg, options) => compareRewrite(jpeg, jpeg, options)],
])('%s refuses a limit that is not inside limits', (_, call) => {
  const jpeg = storedFile('420.jpg');
  expect(() => call(jpeg, { maxPixels: 1 })).toThrow("no field 'maxPixels'");
  expect(() => call(jpeg, { limits: { maxPixels: 1 } })).toThrow('limits.maxPixels');
});
