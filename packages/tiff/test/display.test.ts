import { anyPageSpec, crop, difference, makeTiff, orient, runs } from '@jpeg-restart/fixtures';
import { decodeTiff } from '@jpeg-restart/tiff';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const floats = (...values) => [...new Uint32Array(Float32Array.from(values).buffer)];
const FLOAT = { bits: 32, format: 3 };
const [ASSOCIATED, STRAIGHT] = [{ 338: [1] }, { 338: [2] }];

test.each([
  ['bilevel', { bits: 1, words: [1] }, {}, [255, 255, 255, 255]],
  ['inverted bilevel', { bits: 1, photometric: 0, words: [1] }, {}, [0, 0, 0, 255]],
  ['4-bit gray', { bits: 4, words: [5] }, { format: 'gray' }, [85]],
  ['12-bit gray', { bits: 12, words: [4095] }, { format: 'gray' }, [255]],
  [
    '12-bit gray, native',
    { bits: 12, words: [1000] },
    { depth: 'native' },
    [1000, 1000, 1000, 4095],
  ],
  [
    'inverted 12-bit, native',
    { bits: 12, photometric: 0, words: [95] },
    { depth: 'native', format: 'gray' },
    [4000],
  ],
  ['32-bit gray', { bits: 32, words: [2 ** 30] }, { format: 'gray' }, [64]],
  ['64-bit gray', { bits: 64, words: [2n ** 62n] }, { format: 'gray' }, [64]],
  ['signed gray', { format: 2, words: [255] }, { format: 'gray' }, [255]],
  ['signed gray in a range', { format: 2, words: [255] }, { format: 'gray', range: [-2, 3] }, [51]],
  ['floats', { ...FLOAT, samples: 3, words: floats(-1, 0.2, 7) }, {}, [0, 51, 255, 255]],
  [
    'floats, native',
    { ...FLOAT, samples: 3, words: floats(-1, 0.25, 7) },
    { depth: 'native' },
    [-1, 0.25, 7, 1],
  ],
  ['inverted floats', { ...FLOAT, photometric: 0, words: floats(0.2) }, { format: 'gray' }, [204]],
  [
    'floats with a stated range',
    {
      ...FLOAT,
      words: floats(30),
      tags: { 340: { type: 11, values: [10] }, 341: { type: 11, values: [110] } },
    },
    { format: 'gray' },
    [51],
  ],
  ['not a number', { ...FLOAT, words: floats(Number.NaN) }, {}, [0, 0, 0, 255]],
  ['RGB as BGRA', { samples: 3, words: [1, 2, 3] }, { format: 'bgra' }, [3, 2, 1, 255]],
  ['RGB as gray', { samples: 3, words: [200, 100, 50] }, { format: 'gray' }, [124]],
  ['straight alpha', { samples: 4, words: [200, 2, 3, 4], tags: STRAIGHT }, {}, [200, 2, 3, 4]],
  [
    'associated alpha',
    { samples: 4, words: [51, 10, 0, 51], tags: ASSOCIATED },
    {},
    [255, 50, 0, 51],
  ],
  [
    'associated alpha, dropped',
    { samples: 4, words: [51, 10, 0, 51], tags: ASSOCIATED },
    { format: 'rgb' },
    [255, 50, 0],
  ],
  [
    'faint associated alpha',
    { samples: 2, bits: 16, words: [100, 400], tags: ASSOCIATED },
    {},
    [64, 64, 64, 1],
  ],
  [
    'alpha after another sample',
    { samples: 5, words: [1, 2, 3, 4, 5], tags: { 338: [0, 2] } },
    {},
    [1, 2, 3, 5],
  ],
  ['alpha without its tag', { samples: 4, words: [1, 2, 3, 4] }, {}, [1, 2, 3, 4]],
  [
    'an extra sample of no meaning',
    { samples: 4, words: [1, 2, 3, 4], tags: { 338: [0] } },
    {},
    [1, 2, 3, 255],
  ],
  [
    'many bands',
    { samples: 20, photometric: 1, words: Array(20).fill(9).with(0, 3) },
    {},
    [3, 3, 3, 255],
  ],
  ['CMYK', { samples: 4, photometric: 5, words: [255, 0, 102, 51] }, {}, [0, 204, 122, 255]],
  [
    'CMYK as it is',
    { samples: 4, photometric: 5, words: [255, 0, 102, 51] },
    { format: 'cmyk' },
    [255, 0, 102, 51],
  ],
  [
    'CMYK with alpha',
    { samples: 5, photometric: 5, words: [255, 0, 0, 0, 9], tags: STRAIGHT },
    {},
    [0, 255, 255, 9],
  ],
  [
    'float CMYK with associated alpha',
    { ...FLOAT, samples: 5, photometric: 5, words: floats(0.5, 0, 0, 0.25, 0.5), tags: ASSOCIATED },
    { format: 'cmyk', depth: 'native' },
    [1, 0, 0, 0.5],
  ],
  [
    'a palette',
    { bits: 1, photometric: 3, words: [1], tags: { 320: [0, 256, 0, 512, 0, 65_535] } },
    {},
    [1, 2, 255, 255],
  ],
  [
    'a palette of 8-bit values',
    { bits: 1, photometric: 3, words: [1], tags: { 320: [0, 10, 0, 20, 0, 30] } },
    { format: 'bgr' },
    [30, 20, 10],
  ],
])('%s', async (_, spec, options, pixel) => {
  for (const isPlanar of [false, true]) {
    const words = Array(21).fill(spec.words).flat();
    const { data } = await decodeTiff(
      makeTiff({ width: 7, height: 3, isPlanar, ...spec, words }),
      options,
    );
    expect([...data]).toEqual(Array(21).fill(pixel).flat());
  }
});

test('orientation, region, threads and into change nothing else', () =>
  fc.assert(
    fc.property(
      anyPageSpec(
        fc.record({ samples: fc.constantFrom(1, 3, 4), bits: fc.constantFrom(1, 4, 8, 8, 16, 32) }),
      ),
      fc.integer({ min: 1, max: 8 }),
      fc.record({
        format: fc.constantFrom('gray', 'rgb', 'rgba', 'bgr'),
        depth: fc.constantFrom(8, 'native'),
      }),
      fc.array(fc.nat(99), { minLength: 4, maxLength: 4 }),
      fc.constantFrom(undefined, ArrayBuffer, SharedArrayBuffer),
      async (spec, orientation, options, [a, b, c, d], Memory) => {
        const file = makeTiff({ ...spec, tags: { 274: [orientation] } });
        const stored = await decodeTiff(file, { ...options, autoOrient: false });
        expect(stored.orientation ?? 1).toBe(orientation);
        const whole = orient(stored, orientation);
        const [x, y] = [a % whole.width, b % whole.height];
        const region = {
          x,
          y,
          width: 1 + (c % (whole.width - x)),
          height: 1 + (d % (whole.height - y)),
        };
        const into = Memory && new Uint8Array(new Memory(100_000), 4);
        expect(difference(await decodeTiff(file, options), whole)).toBeUndefined();
        const part = await decodeTiff(file, { ...options, region, into, threads: 3 });
        expect(difference(part, crop(whole, region))).toBeUndefined();
        expect(into?.subarray(part.data.byteLength).some(Boolean)).toBeFalsy();
      },
    ),
    runs(150),
  ));

test('a profile comes only with pixels of its colour space', async () => {
  const values = Buffer.from('................RGB ....');
  const file = makeTiff({ width: 2, height: 2, samples: 3, tags: { 34675: { type: 7, values } } });
  expect((await decodeTiff(file)).icc).toEqual(new Uint8Array(values));
  expect(await decodeTiff(file, { format: 'gray' })).not.toHaveProperty('icc');
});

test.each([
  [{ format: 'yuv420' }, RangeError, 'format must be one of'],
  [{ scale: 0.5 }, TypeError, "no field 'scale'"],
  [{ range: [1, 1] }, RangeError, 'range'],
  [{ range: 5 }, TypeError, 'range'],
  [{ codecs: { webp: 1 } }, TypeError, 'codecs.webp'],
  [{ region: { x: 1, y: 0, width: 2, height: 1 } }, RangeError, 'inside the 2×2 image'],
  [{ into: new Uint8Array(3) }, RangeError, 'into must hold 16 bytes'],
])('the wrong option of case %# is refused by name', async (options, Fault, message) => {
  const error = await decodeTiff(makeTiff({ width: 2, height: 2 }), options).catch(
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(Fault);
  expect(error.message).toContain(message);
});
