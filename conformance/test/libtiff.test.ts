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
import { createRegistry, sharpDecoder } from '@jpeg-restart/open-image';
import { decodeTiff, openTiff } from '@jpeg-restart/tiff';
import fc from 'fast-check';
import sharp from 'sharp';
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
    fc.asyncProperty(anyPageSpec(anySamples), anyFileSpec, async (spec, file) => {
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
      fc.asyncProperty(mutations, (changes) => checkMutant(openTiff, file, changes)),
      runs(30),
    );
  });
});

describe('sharp as the fallback', () => {
  const registry = createRegistry().register(sharpDecoder(sharp));
  const tiff = makeTiff({ ...size, samples: 4, tags: { 338: { type: 3, values: [2] } } });

  test('gives what the built-in decoders would', async () => {
    const png = await sharp(tiff).png().toBuffer();
    const region = { x: 3, y: 4, width: 30, height: 20 };
    for (const options of [{}, { format: 'bgr', region }, { format: 'bgra', scale: 1 / 2, region }])
      expect(await registry.openImage(png, options)).toEqual(
        await registry.openImage(tiff, options),
      );
    await expect(registry.openImage(png, { limits: { maxPixels: 99 } })).rejects.toMatchObject({
      code: 'limit',
    });
    await expect(registry.openImage(png.subarray(0, 900))).rejects.toMatchObject({
      code: 'corrupt',
    });
    await expect(registry.openImage(Buffer.from('text'))).rejects.toMatchObject({
      code: 'unknown-format',
    });
  });

  test('takes a TIFF with WebP, which it also decodes as a codec', async () => {
    const file = await sharp(makeTiff(smooth(3)))
      .tiff({ compression: 'webp' })
      .toBuffer();
    const codecs = { webp: (chunk) => sharp(chunk).raw().toBuffer() };
    expect((await registry.openImage(file)).data).toEqual(
      (await decodeTiff(file, { codecs })).data,
    );
  });
});
