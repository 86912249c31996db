import {
  anyImageSpec,
  anyStandardOptions,
  makeSamples,
  runs,
  Sandbox,
} from '@jpeg-restart/fixtures';
import { decodeSync } from '@jpeg-restart/jpeg-decoder';
import { encode, encodeSync } from '@jpeg-restart/jpeg-encoder';
import * as fc from 'fast-check';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { djpeg, requireLibjpegTurbo3, toolOutput } from '../src/reference-tools.js';

beforeAll(() => void requireLibjpegTurbo3());

const SAMPLINGS = { '4:4:4': '1x1', '4:2:2': '2x1', '4:4:0': '1x2', '4:2:0': '2x2' };

function cjpeg({ width, height, format, data }, options, ...more) {
  const { quality, subsampling = '4:2:0', progressive, optimize = true, restartInterval } = options;
  const args = [
    '-baseline',
    quality ? ['-quality', quality] : [],
    format === 'gray' || subsampling === 'gray'
      ? '-grayscale'
      : ['-sample', SAMPLINGS[subsampling]],
    progressive ? '-progressive' : [],
    optimize ? '-optimize' : [],
    ['-restart', restartInterval.rows ?? `${restartInterval}B`],
    more,
  ];
  const header = Buffer.from(`P${format === 'gray' ? 5 : 6}\n${width} ${height}\n255\n`);
  return toolOutput('cjpeg', args.flat().map(String), Buffer.concat([header, data]));
}

const imageOf = (spec, format = 'rgb') => ({
  ...spec,
  format,
  data: makeSamples(spec, { gray: 1, rgb: 3, cmyk: 4 }[format]),
});
const firstDifference = (ours, theirs) =>
  theirs.equals(ours) ? undefined : theirs.findIndex((byte, at) => byte !== ours[at]);

test("any image gets cjpeg's bytes, at any number of threads", async () => {
  await fc.assert(
    fc.property(
      anyImageSpec(250),
      fc.constantFrom('rgb', 'rgb', 'gray'),
      anyStandardOptions,
      fc.integer({ min: 2, max: 5 }),
      async (spec, format, options, threads) => {
        const image = imageOf(spec, format);
        const expected = cjpeg(image, options);
        expect(firstDifference(encodeSync(image, options), expected)).toBeUndefined();
        expect(
          firstDifference(await encode(image, { ...options, threads }), expected),
        ).toBeUndefined();
      },
    ),
    runs(500),
  );
});

test.each([
  ['the widest image', { width: 65_500, height: 17 }, { restartInterval: { rows: 1 } }],
  ['the tallest image', { width: 3, height: 65_500 }, { restartInterval: 7 }],
  [
    'a run of over 32,767 empty blocks',
    { width: 2400, height: 2000, content: 'flat' },
    { restartInterval: 0 },
  ],
  [
    'runs that correction bits cut short',
    { width: 900, height: 700, content: 'stripes' },
    { restartInterval: 0, quality: 40 },
  ],
  [
    'noise at quality 100',
    { width: 1500, height: 900, content: 'noise' },
    { restartInterval: 0, quality: 100 },
  ],
])('so does %s', async (_, spec, settings) => {
  const image = imageOf(spec);
  for (const kind of [{ optimize: false }, { optimize: true }, { progressive: true }]) {
    const options = { quality: 85, ...settings, ...kind };
    expect(
      firstDifference(await encode(image, { ...options, threads: 3 }), cjpeg(image, options)),
    ).toBeUndefined();
  }
});

test("the default is cjpeg's with a marker every five MCUs", async () => {
  const image = imageOf({ width: 333, height: 222 });
  expect(
    firstDifference(await encode(image), cjpeg(image, { quality: 85, restartInterval: 5 })),
  ).toBeUndefined();
});

test("the caller's tables and a profile are written as cjpeg writes them", () => {
  const tables = [3, 5, 7].map((step) =>
    Array.from({ length: 64 }, (_, i) => 1 + ((i * step) % 255)),
  );
  const icc = makeSamples({ width: 70_000, height: 2 }, 1);
  const box = new Sandbox({ tables: tables.flat().join(' '), icc });
  const image = imageOf({ width: 99, height: 70, content: 'noise' });
  const args = ['-qtables', box.path('tables'), '-qslots', '0,1,2', '-icc', box.path('icc')];
  const ours = encodeSync({ ...image, icc }, { quantizationTables: tables, restartInterval: 0 });
  expect(firstDifference(ours, cjpeg(image, { restartInterval: 0 }, ...args))).toBeUndefined();
});

test.each([{}, { progressive: true }, { optimize: false }, { tuning: 'perceptual' }])(
  'djpeg and libvips see the inks of CMYK with %o',
  async (options) => {
    const image = imageOf({ width: 75, height: 41 }, 'cmyk');
    const jpeg = encodeSync(image, { quality: 100, ...options });
    const worst = (samples, expected) =>
      Math.max(...Array.from(samples, (value, i) => Math.abs(value - expected(i))));
    const light = (i) => 255 - image.data[i];
    const shown = (i) => (light(i + Math.floor(i / 3)) * light(4 * Math.floor(i / 3) + 3)) / 255;
    expect(worst(djpeg(jpeg).data, shown)).toBeLessThan(3.5);
    expect(worst(decodeSync(jpeg, { format: 'cmyk' }).data, (i) => image.data[i])).toBeLessThan(3);
    expect((await sharp(jpeg).metadata()).space).toBe('cmyk');
  },
);

test('djpeg reads any perceptual file without a warning, to our pixels', async () => {
  await fc.assert(
    fc.property(anyImageSpec(120), anyStandardOptions, (spec, options) => {
      const jpeg = encodeSync(imageOf(spec), { ...options, tuning: 'perceptual' });
      const { format, data } = djpeg(jpeg);
      expect(
        firstDifference(new Uint8Array(decodeSync(jpeg, { format }).data), data),
      ).toBeUndefined();
    }),
    runs(100),
  );
});
