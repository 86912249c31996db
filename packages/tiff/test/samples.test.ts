import {
  anyFileSpec,
  anyPageSpec,
  anySamples,
  makeTiff,
  runs,
  wordsOf,
} from '@jpeg-restart/fixtures';
import { openTiff } from '@jpeg-restart/tiff';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const pageOf = async (spec, file) => (await openTiff(makeTiff(spec, file))).pages[0];

function valueOfWord(word, { bits, format }) {
  if (format !== 3) {
    const value = format === 2 ? BigInt.asIntN(bits, word) : word;
    return bits > 32 ? value : Number(value);
  }
  const fractionBits = { 16: 10, 24: 16, 32: 23, 64: 52 }[bits];
  const top = 2 ** (bits - 1 - fractionBits) - 1;
  const exponent = Number(word >> BigInt(fractionBits)) & top;
  const fraction = Number(BigInt.asUintN(fractionBits, word)) / 2 ** fractionBits;
  const sign = word >> BigInt(bits - 1) ? -1 : 1;
  if (exponent === top) return fraction ? Number.NaN : sign * Infinity;
  return sign * (Math.min(exponent, 1) + fraction) * 2 ** (Math.max(exponent, 1) - (top - 1) / 2);
}

test('any layout gives back the stored values, whole and by regions, on any threads', () =>
  fc.assert(
    fc.property(
      anyPageSpec(anySamples),
      anyFileSpec,
      fc.array(fc.nat(99), { minLength: 4, maxLength: 4 }),
      fc.constantFrom(1, 3),
      async (spec, file, [a, b, c, d], threads) => {
        const { width, height, samples } = spec;
        const page = await pageOf(spec, file);
        const [x, y] = [a % width, b % height];
        const part = { x, y, width: 1 + (c % (width - x)), height: 1 + (d % (height - y)) };
        const values = wordsOf(spec).map((word) => valueOfWord(word, spec));
        for (const region of [{ x: 0, y: 0, width, height }, part]) {
          const { data, warnings } = await page.readSamples({ region, threads });
          const expected = values.filter((_, i) => {
            const [column, row] = [
              Math.floor(i / samples) % width,
              Math.floor(i / samples / width),
            ];
            return (
              column >= region.x &&
              column < region.x + region.width &&
              row >= region.y &&
              row < region.y + region.height
            );
          });
          expect(data.length).toBe(expected.length);
          expect(expected.findIndex((value, i) => !Object.is(value, data[i]))).toBe(-1);
          expect(warnings).toEqual([]);
        }
      },
    ),
    runs(200),
  ));

test.each([
  [1, 1, Uint8Array],
  [12, 1, Uint16Array],
  [8, 2, Int8Array],
  [16, 2, Int16Array],
  [24, 1, Uint32Array],
  [32, 2, Int32Array],
  [64, 1, BigUint64Array],
  [40, 2, BigInt64Array],
  [16, 3, Float32Array],
  [64, 3, Float64Array],
])('%i bits of format %i come in their typed array', async (bits, format, Type) => {
  const { data, bitsPerSample } = await (
    await pageOf({ width: 3, height: 2, bits, format })
  ).readSamples();
  expect([data.constructor, bitsPerSample]).toEqual([Type, bits]);
});

test('a complex sample is two numbers', async () => {
  const page = await pageOf({ width: 1, height: 1, bits: 32, format: 5, words: [0xfffe_0003] });
  expect((await page.readSamples()).data).toEqual(Int16Array.of(3, -2));
});

test.each(['lzw', 'old-lzw', 'endless-lzw'])(
  '%s goes on through full tables and long strings',
  async (compression) => {
    const spec = { width: 500, height: 400, compression };
    const words = wordsOf(spec).map((word, i) => (i % 50_000 < 20_000 ? 7 : Number(word)));
    const { data } = await (await pageOf({ ...spec, words })).readSamples();
    expect(Buffer.from(data).equals(Buffer.from(words))).toBe(true);
  },
);

test.each([
  [{}, 0],
  [{ 42113: '-9999' }, -9999],
])('a sparse tile holds the no-data value', async (tags, value) => {
  const spec = {
    width: 32,
    height: 16,
    bits: 16,
    format: 2,
    tile: [16, 16],
    compression: 'lzw',
    predictor: 2,
    tags,
  };
  const page = await pageOf({
    ...spec,
    words: Array(512).fill(5),
    edit: (chunk, i) => (i ? undefined : chunk),
  });
  const { data } = await page.readSamples({ into: new Int16Array(512).fill(1) });
  expect([...data]).toEqual(Array.from(data, (_, i) => (i % 32 < 16 ? 5 : value)));
});
