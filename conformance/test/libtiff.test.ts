import { readFileSync } from 'node:fs';
import {
  anyFileSpec,
  anyPageSpec,
  anySamples,
  checkMutant,
  makeTiff,
  mutations,
  runs,
} from '@jpeg-restart/fixtures';
import { openTiff } from '@jpeg-restart/tiff';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkTiff } from '../src/check-tiff.js';
import { withFile } from '../src/libtiff.js';
import { toolOutput } from '../src/reference-tools.js';

const EQUAL = ['TIFF samples: equal to libtiff', 'TIFF display: equal to tiff2rgba'];
const size = { width: 150, height: 70 };
const smooth = (samples) => ({
  ...size,
  samples,
  words: Array.from(
    { length: 10_500 * samples },
    (_, i) => ((i % samples) * 60 + Math.floor(i / samples / 9)) & 255,
  ),
});
const bilevel = { width: 3000, height: 40, bits: 1, photometric: 0 };

const tiffcp = (spec, switches) =>
  withFile(makeTiff(spec), (path) => {
    toolOutput('tiffcp', [...switches.split(' '), path, `${path}.copy`]);
    return readFileSync(`${path}.copy`);
  });

test('libtiff reads the same samples from any page of ours', () =>
  fc.assert(
    fc.property(anyPageSpec(anySamples), anyFileSpec, async (spec, file) => {
      const [samples] = await checkTiff(makeTiff({ ...spec, photometric: 1 }, file));
      expect(samples).toBe(EQUAL[0]);
    }),
    runs(60),
  ));

describe.each([
  [bilevel, '-c g4'],
  [
    { ...bilevel, words: Array.from({ length: 120_000 }, (_, i) => Number(i % 5701 < 2800)) },
    '-c g4 -f lsb2msb -t -w 2816 -l 16',
  ],
  [bilevel, '-c g3:1d -r 7'],
  [bilevel, '-c g3:2d:fill -f lsb2msb'],
  [{ ...size, samples: 3 }, '-c zstd:2 -B -t -w 32 -l 32'],
  [{ ...size, samples: 3, bits: 16 }, '-c lzw:2 -B -8'],
  [{ ...size, samples: 4, photometric: 5 }, '-c packbits -p separate'],
  [{ ...size, words: Array(10_500).fill(0) }, '-c zstd -r 8'],
  [smooth(1), '-c jpeg -r 16'],
  [smooth(3), '-c jpeg -t -w 64 -l 32'],
  [smooth(3), '-c jpeg:r -r 24'],
  [smooth(3), '-c jpeg:r -p separate -r 24'],
  [{ ...smooth(2), tags: { 338: [2] } }, '-c jpeg -r 16'],
  [{ ...smooth(4), photometric: 5 }, '-c jpeg -r 16'],
])('case %# of tiffcp', (spec, switches) => {
  test('reads as libtiff reads it', async () => {
    const [samples, display] = await checkTiff(tiffcp(spec, switches));
    expect(samples).toMatch(/equal to libtiff|YCbCr JPEG/);
    expect(display).toMatch(switches.includes('packbits') ? /equal|refuses/ : EQUAL[1]);
  });

  test('survives any damage', () => {
    const file = tiffcp(spec, switches);
    return fc.assert(
      fc.property(mutations, (changes) => checkMutant(openTiff, file, changes)),
      runs(30),
    );
  });
});
