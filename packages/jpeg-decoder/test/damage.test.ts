import {
  be16,
  crop,
  difference,
  exifSegment,
  findMarkers,
  join,
  makeJpeg,
  restartMarkers,
  SAMPLINGS,
  splice,
  storedFile,
  withSegments,
} from '@jpeg-restart/fixtures';
import { CodecError, decode, decodeSync } from '@jpeg-restart/jpeg-decoder';
import { describe, expect, test } from 'vitest';

// One segment for each row of MCUs, 16 pixels high.
const jpeg = makeJpeg({ width: 160, height: 320, restartInterval: 10 });
const intact = decodeSync(jpeg);
const markers = restartMarkers(jpeg);
const [scan] = findMarkers(jpeg, 0xda);
const rows = (image, start, end) =>
  crop(image, { x: 0, y: start, width: image.width, height: end - start });
const isGray = ({ data }) => data.every((value, i) => value === (i % 4 === 3 ? 255 : 128));

/** The outcome, which must be the same on one thread and on several. */
async function outcomeOf(file, options) {
  const serial = await decode(file, { ...options, threads: 1 }).catch((error) => error);
  const parallel = await decode(file, { ...options, threads: 4 }).catch((error) => error);
  if (serial instanceof Error) expect(parallel).toEqual(serial);
  else
    expect([difference(parallel, serial), parallel.warnings, parallel.missingRows]).toEqual([
      undefined,
      serial.warnings,
      serial.missingRows,
    ]);
  return serial;
}

test.each([
  ['junk between segments', splice(jpeg, scan, 0, 'junk\xff\x00\xff\xd3'), ['junk-bytes']],
  ['fill between segments', splice(jpeg, scan, 0, [0xff, 0xff]), ['fill-bytes']],
  ['no end marker', jpeg.subarray(0, -2), ['no-end-marker']],
  ['half an end marker', jpeg.subarray(0, -1), ['no-end-marker']],
  ['zeroed scan parameters', splice(jpeg, scan + 11, 3, [0, 0, 0]), ['scan-parameters']],
  ['a stray restart marker', splice(jpeg, jpeg.length - 2, 0, [0xff, 0xd3]), ['stray-marker']],
  ['a misnumbered restart marker', splice(jpeg, markers[2] + 1, 1, [0xd3]), ['marker-number']],
  ['broken Exif', withSegments(jpeg, exifSegment([0x7f])), ['broken-metadata']],
  ['bytes left over in a segment', splice(jpeg, markers[4], 0, [0, 0x12]), ['unread-bytes']],
  ['fill at the end of a segment', splice(jpeg, markers[4], 0, [0, 0, 0xff, 0, 0xff]), []],
  ['a trailer', join(jpeg, '\xff\xd0 more \xff\xd9'), []],
])('a file with %s loses no pixels', async (_, file, codes) => {
  const image = await outcomeOf(file);
  expect([difference(image, intact), image.warnings.map(({ code }) => code)]).toEqual([
    undefined,
    codes,
  ]);
});

describe.each([
  ['a cut', splice(jpeg, markers[5] - 30, 30), [5, 6]],
  ['a forged marker', splice(jpeg, markers[4] + 20, 2, [0xff, 0xc4]), [5, 6]],
  ['a forged end marker', splice(jpeg, markers[4] + 20, 2, [0xff, 0xd9]), [5, 6]],
  ['a forged restart marker', splice(jpeg, markers[4] + 20, 2, [0xff, 0xd1]), [5, 6]],
  ['a code that does not exist', splice(jpeg, markers[4] + 20, 8, '\xff\0'.repeat(4)), [5, 6]],
  ['a lost marker', splice(jpeg, markers[4], 2, [1, 1]), [5, 6]],
  ['five lost segments', splice(jpeg, markers[4], markers[9] - markers[4]), [5, 10]],
])('%s', (_, file, [first, end]) => {
  test('is corrupt, with its place', async () => {
    const error = await outcomeOf(file);
    expect(error).toBeInstanceOf(CodecError);
    expect(error).toMatchObject({
      code: 'corrupt',
      message: expect.stringContaining('at row 80 of 320'),
    });
    expect(error.offset).toBeGreaterThanOrEqual(markers[4]);
    expect(error.offset).toBeLessThanOrEqual(markers[5]);
  });

  test('costs only its own segments with partial, or in a region elsewhere nothing', async () => {
    const image = await outcomeOf(file, { partial: true });
    const [top, bottom] = [16 * first, 16 * end];
    expect(image.missingRows).toEqual([{ start: top - 1, end: bottom + 1 }]);
    expect(image.warnings.at(-1).code).toBe('pixels-lost');
    expect(isGray(rows(image, top, bottom))).toBe(true);
    expect(difference(rows(image, 0, top - 1), rows(intact, 0, top - 1))).toBeUndefined();
    const below = { x: 0, y: bottom + 1, width: 160, height: 319 - bottom };
    expect(difference(crop(image, below), crop(intact, below))).toBeUndefined();
    expect(
      difference(await outcomeOf(file, { region: below }), crop(intact, below)),
    ).toBeUndefined();
  });
});

test.each([
  '420.jpg',
  '420-restarts.jpg',
  'cmyk.jpg',
  'separate-scans.jpg',
  'progressive.jpg',
  'arithmetic.jpg',
  'lossless-rgb.jpg',
])('%s cut anywhere is truncated, and partial returns what is left', async (name) => {
  const whole = storedFile(name);
  const expected = decodeSync(whole);
  for (
    let length = findMarkers(whole, 0xda)[0] + 20;
    length < whole.length - 9;
    length += Math.ceil(whole.length / 23)
  ) {
    const file = whole.subarray(0, length);
    const error = await outcomeOf(file);
    expect(error.code).toBe('truncated');
    expect(error.offset).toBe(length);
    const image = await outcomeOf(file, { partial: true });
    const [{ start, end }] = image.missingRows;
    expect([difference(rows(image, 0, start), rows(expected, 0, start)), end]).toEqual([
      undefined,
      53,
    ]);
  }
});

describe('zeros over many restart markers', () => {
  const whole = makeJpeg({ width: 160, height: 800, restartInterval: 5 });
  const expected = decodeSync(whole);
  const at = restartMarkers(whole);
  const zeroed = (...holes) =>
    holes.reduce(
      (file, [first, count]) => file.fill(0, at[first] - 9, at[first + count - 1] + 9),
      Buffer.from(whole),
    );

  test.each([
    ['8', zeroed([20, 8]), 3],
    ['11', zeroed([20, 11]), 3],
    ['32', zeroed([20, 32]), 3],
    ['9 and 13', zeroed([20, 9], [50, 13]), 3],
    ['11, in a file that is cut off', zeroed([20, 11]).subarray(0, at[90]), 2],
  ])('%s leave no row in the wrong place', async (_, file, edges) => {
    const image = await outcomeOf(file, { partial: true });
    const bounds = [0, ...image.missingRows.flatMap(({ start, end }) => [start, end]), 800];
    expect(new Set(bounds).size).toBe(edges + 1);
    for (let i = 0; i < bounds.length; i += 2) {
      const [top, end] = bounds.slice(i);
      expect(difference(rows(image, top, end), rows(expected, top, end))).toBeUndefined();
    }
  });
});

test('a region of a smoothed file is that crop of the whole', async () => {
  const whole = storedFile('progressive-restarts.jpg');
  const file = whole.subarray(0, findMarkers(whole, 0xda)[1]);
  const region = { x: 0, y: 0, width: 40, height: 14 };
  const image = await outcomeOf(file, { partial: true, region });
  expect(difference(image, crop(decodeSync(file, { partial: true }), region))).toBeUndefined();
});

test('a tiny arithmetic file cannot claim endless work above a region', () => {
  const small = storedFile('arithmetic.jpg');
  const file = splice(small, findMarkers(small, 0xc9)[0] + 5, 4, be16(65_500), be16(65_500));
  expect(() => decodeSync(file, { region: { x: 0, y: 65_000, width: 8, height: 8 } })).toThrow(
    expect.objectContaining({ code: 'limit' }),
  );
});

test('missing pixels are mid-gray whatever the memory held', async () => {
  for (const factors of [SAMPLINGS['4:2:0'], [...SAMPLINGS['4:4:4'], [1, 1]]]) {
    const whole = makeJpeg({ width: 300, height: 400, factors });
    await decode(whole, { threads: 3 });
    const image = await decode(whole.subarray(0, whole.length / 2), {
      partial: true,
      threads: 3,
      into: new Uint8Array(480_000).fill(9),
    });
    expect(isGray(rows(image, image.missingRows[0].start + 17, 400))).toBe(true);
  }
});

describe('limits', () => {
  const [frame] = findMarkers(jpeg, 0xc0);
  const claiming = (side) => splice(jpeg, frame + 5, 4, be16(side), be16(side));

  test.each([
    [claiming(60_000), {}, 'limit', '3,600,000,000 pixels; limits.maxPixels allows 500,000,000'],
    [
      claiming(60_000),
      { limits: { maxPixels: Infinity } },
      'limit',
      'limits.maxMemoryBytes allows 4,294,967,296',
    ],
    [claiming(20_000), {}, 'truncated', 'far too short for 20000×20000'],
    [claiming(20_000), { partial: true }, 'truncated', 'far too short'],
    [jpeg, { limits: { maxPixels: 51_199 } }, 'limit', 'maxPixels'],
    [storedFile('progressive.jpg'), { limits: { maxScans: 9 } }, 'limit', 'maxScans allows 9'],
  ])('refuse case %# before allocating', async (file, options, code, message) => {
    const before = process.memoryUsage().arrayBuffers;
    expect(await outcomeOf(file, options)).toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
    expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(1e6);
  });

  test('count the pixels that are returned', () => {
    expect(decodeSync(jpeg, { scale: 1 / 2, limits: { maxPixels: 12_800 } }).width).toBe(80);
  });
});

test.each([
  [{ format: 'RGBA' }, RangeError, "format must be one of 'rgba'"],
  [{ scale: 0.3 }, RangeError, 'scale must be one of 1, 0.5, 0.25, 0.125, got 0.3'],
  [{ threads: 0 }, RangeError, 'threads'],
  [{ threads: '2' }, TypeError, 'threads'],
  [{ partial: 1 }, TypeError, 'partial'],
  [{ signal: {} }, TypeError, 'signal'],
  [{ onStats: true }, TypeError, 'onStats'],
  [{ fromat: 'rgb' }, TypeError, "no field 'fromat'"],
  [{ region: { x: 0.5, y: 0, width: 1, height: 1 } }, RangeError, 'region.x'],
  [
    { region: { x: 100, y: 0, width: 61, height: 1 } },
    RangeError,
    'region must lie inside the 160×320 image',
  ],
  [{ format: 'yuv420', region: { x: 0, y: 1, width: 2, height: 2 } }, RangeError, 'even x and y'],
  [{ into: new Uint8Array(5) }, RangeError, 'into must hold 204,800 bytes'],
  [{ into: [] }, TypeError, 'into'],
  [{ into: jpeg, scale: 1 / 8 }, RangeError, 'into must not overlap the input'],
  [{ format: 'cmyk' }, CodecError, 'needs a CMYK file'],
])('the wrong option of case %# is refused by name', async (options, Fault, message) => {
  const error = await decode(jpeg, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Fault);
  expect(error.message).toContain(message);
});

test('a lossless file cannot be scaled', () => {
  expect(() => decodeSync(storedFile('lossless-rgb.jpg'), { scale: 1 / 2 })).toThrow(
    expect.objectContaining({ code: 'unsupported' }),
  );
});
