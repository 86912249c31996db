import {
  anySpec,
  CLI,
  hashOf,
  makeJpeg,
  PINNED,
  runs,
  SAMPLINGS,
  Sandbox,
  storedFile,
} from '@jpeg-restart/fixtures';
import { decodeSync, readHeader } from '@jpeg-restart/jpeg-decoder';
import { insertRestarts } from '@jpeg-restart/jpeg-transcode';
import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { checkPixels } from '../src/check-decoding.js';
import { checkRewriting } from '../src/check-rewriting.js';
import {
  djpeg,
  readPnm,
  requireLibjpegTurbo3,
  runTool,
  toolOutput,
} from '../src/reference-tools.js';
import { testPicture } from '../src/test-picture.js';

beforeAll(() => void requireLibjpegTurbo3());

const side = fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 21, max: 150 }));
const samplings = [
  '1x1',
  '2x1',
  '1x2',
  '2x2',
  '4x1',
  '1x4',
  '4x2',
  '3x1',
  '2x3',
  '2x2,2x1,1x2',
  '1x1,2x2,2x2',
  '4x1,2x1,1x1',
  '1x4,1x2,1x1',
];
const anyFile = fc
  .record({
    size: fc.tuple(side, side),
    channels: fc.constantFrom(3, 3, 1),
    bits: fc.constantFrom(8, 8, 12),
    sampling: fc.constantFrom(...samplings),
    quality: fc.integer({ min: 5, max: 100 }),
    switches: fc.subarray([
      '-progressive',
      '-arithmetic',
      '-optimize',
      '-restart 1',
      '-restart 7B',
      '-rgb',
    ]),
  })
  .map(({ size, channels, bits, sampling, quality, switches }) => {
    const usable = switches.filter((each) => each !== '-rgb' || channels === 3);
    const args = `-precision ${bits} -quality ${quality} -sample ${sampling} ${usable.join(' ')}`
      .trim()
      .split(' ');
    return {
      size,
      args,
      make: () => toolOutput('cjpeg', args, testPicture(...size, channels, bits)),
    };
  });

test("any file from cjpeg gives djpeg's pixels at any scale", async () => {
  await fc.assert(
    fc.property(
      anyFile,
      fc.constantFrom(1, 1, 2, 4, 8),
      fc.boolean(),
      async ({ make }, size, isGray) => {
        const jpeg = make();
        await checkPixels(
          jpeg,
          djpeg(jpeg, '-scale', `1/${size}`, ...(isGray ? ['-grayscale'] : [])),
          1 / size,
        );
      },
    ),
    runs(400),
  );
});

test('any file from cjpeg is rewritten without loss', async () => {
  await fc.assert(
    fc.property(anyFile, ({ make }) => void expect(checkRewriting(make())).toContain('lossless')),
    runs(60),
  );
});

test("files with odd tables give djpeg's pixels", async () => {
  await fc.assert(
    fc.property(anySpec(120), async (spec) => {
      const jpeg = makeJpeg(spec);
      await checkPixels(jpeg, djpeg(jpeg));
    }),
    runs(100),
  );
});

test("unfinished progressions give djpeg's smoothed pixels", async () => {
  const box = new Sandbox();
  const scripts = [
    '0 1 2: 0 0 0 0;',
    '0: 0 0 0 1; 1: 0 0 0 0; 2: 0 0 0 2; 0: 1 5 0 2;',
    '0 1 2: 0 0 0 0; 0: 1 63 0 1; 2: 3 9 0 0; 1: 1 63 0 0;',
  ];
  await fc.assert(
    fc.property(
      side,
      side,
      fc.constantFrom(...samplings),
      fc.constantFrom(...scripts),
      async (width, height, sampling, script) => {
        box.write('script', script);
        const jpeg = toolOutput(
          'cjpeg',
          ['-sample', sampling, '-scans', box.path('script')],
          testPicture(width, height),
        );
        await checkPixels(jpeg, djpeg(jpeg));
      },
    ),
    runs(100),
  );
});

test('lossless files give back the samples that went in', async () => {
  await fc.assert(
    fc.property(
      side,
      side,
      fc.constantFrom(1, 3),
      fc.integer({ min: 2, max: 16 }),
      fc.integer({ min: 1, max: 7 }),
      fc.nat(3),
      async (width, height, channels, bits, predictor, rows) => {
        const args = ['-precision', `${bits}`, '-lossless', `${predictor}`, '-restart', `${rows}`];
        const picture = testPicture(width, height, channels, bits);
        await checkPixels(toolOutput('cjpeg', args, picture), readPnm(picture));
      },
    ),
    runs(100),
  );
});

test('ratios that are not whole, which djpeg refuses, repeat the nearest sample', () => {
  const jpeg = makeJpeg({
    width: 48,
    height: 8,
    factors: [
      [3, 1],
      [2, 1],
      [2, 1],
    ],
  });
  const half = decodeSync(makeJpeg({ width: 32, height: 8, factors: SAMPLINGS['4:4:4'] }), {
    format: 'yuv444',
  }).planes[1].data;
  const { data } = decodeSync(jpeg, { format: 'yuv444' }).planes[1];
  expect([runTool('djpeg', [], jpeg).status, ...data.subarray(0, 48)]).toEqual([
    1,
    ...Array.from({ length: 48 }, (_, x) => half[Math.floor((2 * x) / 3)]),
  ]);
});

test("the pinned hashes are djpeg's", () => {
  for (const [name, hashes] of Object.entries(PINNED)) {
    for (const [call, hash] of Object.entries(hashes))
      expect(hashOf(djpeg(storedFile(name), '-scale', `1/${call.at(-1)}`).data)).toBe(hash);
  }
});

test.each([
  [['-optimize', '-restart', '5B'], { optimize: true }],
  [['-progressive', '-restart', '1'], { progressive: true }],
])("a rewrite has the very bytes of jpegtran %j's", (switches, options) => {
  // Whole MCUs only: jpegtran makes up the blocks that pad an MCU, where a rewrite keeps them.
  const jpeg = toolOutput('cjpeg', ['-quality', '97'], testPicture(640, 480));
  expect(
    Buffer.compare(insertRestarts(jpeg, options), toolOutput('jpegtran', switches, jpeg)),
  ).toBe(0);
});

test.each([
  '',
  '-restart 2',
  '-r 7b',
  '-o',
  '-OPTIMISE -p',
  '-prog -restart 1',
  '-copy a -r 0',
  '-co none',
  '-restart',
  '-restart x',
  '-copy some',
  '-ou',
  '-bogus',
])('tran %s does as jpegtran does', (switches) => {
  const args = switches.split(' ').filter(Boolean);
  const facts = ({ status, output }) => {
    if (status === 1) return { status };
    const { progressive, coding, restartInterval } = readHeader(output);
    return {
      status,
      progressive,
      coding,
      restartInterval,
      pixels: hashOf(runTool('djpeg', [], output).output),
    };
  };
  const plain = storedFile('420.jpg');
  for (const jpeg of [
    storedFile('progressive-restarts.jpg'),
    storedFile('arithmetic.jpg'),
    plain.subarray(0, -2),
    Buffer.from('text'),
  ]) {
    expect(facts(runTool(process.execPath, [CLI, 'tran', ...args], jpeg))).toEqual(
      facts(runTool('jpegtran', args, jpeg)),
    );
  }
});
