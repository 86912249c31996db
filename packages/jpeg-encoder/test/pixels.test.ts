import { anyImageSpec, anyStandardOptions, makeSamples, runs } from '@jpeg-restart/fixtures';
import { decodeSync, readHeader } from '@jpeg-restart/jpeg-decoder';
import { encode, encodeSync } from '@jpeg-restart/jpeg-encoder';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const isSame = (a, b) => Buffer.from(a).equals(Buffer.from(b));
const rgbOf = (spec) => ({ ...spec, format: 'rgb', data: makeSamples(spec, 3) });
const worstError = (a, b) =>
  a.reduce((worst, value, i) => Math.max(worst, Math.abs(value - b[i])), 0);
const anyOptions = fc
  .tuple(anyStandardOptions, fc.constantFrom('standard', 'perceptual'))
  .map(([options, tuning]) => ({ ...options, tuning }));

/** Lays rows out with padding that is full of other bytes, and none after the last. */
function padded(data, rowBytes, padding, Memory = ArrayBuffer) {
  const [rows, stride] = [data.length / rowBytes, rowBytes + padding];
  const out = new Uint8Array(new Memory(3 + rows * stride - padding), 3).fill(77);
  for (let y = 0; y < rows; y++)
    out.set(data.subarray(y * rowBytes, (y + 1) * rowBytes), y * stride);
  return { data: out, stride };
}

test('the bytes depend on neither the channel order, the stride, the memory nor the threads', async () => {
  await fc.assert(
    fc.property(
      anyImageSpec(200),
      anyOptions,
      fc.constantFrom('rgb', 'bgr', 'rgba', 'bgra'),
      fc.constantFrom(0, 1, 13, 40_000),
      fc.constantFrom(ArrayBuffer, SharedArrayBuffer),
      fc.integer({ min: 1, max: 5 }),
      async (spec, options, format, padding, Memory, threads) => {
        const rgb = rgbOf(spec);
        const channels = format.length;
        const data = new Uint8Array(spec.width * spec.height * channels).map(
          (_, i) =>
            rgb.data[
              format[i % channels] === 'a'
                ? -1
                : 3 * Math.floor(i / channels) + 'rgb'.indexOf(format[i % channels])
            ] ?? 255,
        );
        const image = { ...spec, format, ...padded(data, spec.width * channels, padding, Memory) };
        const before = Buffer.from(image.data);
        expect(isSame(await encode(image, { ...options, threads }), encodeSync(rgb, options))).toBe(
          true,
        );
        expect(isSame(before, image.data)).toBe(true);
      },
    ),
    runs(120),
  );
});

test('transparent pixels are blended over the background, with exact rounding', () => {
  const [width, height] = [257, 255];
  const data = new Uint8ClampedArray(4 * width * height).map((_, i) =>
    i % 4 === 3 ? i >> 10 : ((i >> 2) + 90 * (i % 4)) & 255,
  );
  for (const [format, background] of [['rgba'], ['rgba', [1, 130, 254]], ['bgra', [200, 0, 31]]]) {
    const blended = new Uint8Array(3 * width * height).map((_, i) => {
      const [pixel, channel] = [4 * Math.floor(i / 3), i % 3];
      const alpha = data[pixel + 3] / 255;
      const value = data[pixel + format.indexOf('rgb'[channel])];
      return Math.round(value * alpha + (background?.[channel] ?? 255) * (1 - alpha));
    });
    const options = { quality: 100, subsampling: '4:4:4' };
    const expected = encodeSync({ width, height, format: 'rgb', data: blended }, options);
    expect(
      isSame(encodeSync({ width, height, format, data }, { ...options, background }), expected),
    ).toBe(true);
  }
});

test('an ImageData, whose fields are getters, is RGBA', () => {
  const data = new Uint8ClampedArray(makeSamples({ width: 9, height: 5 }, 4));
  const imageData = Object.create({ width: 9, height: 5, data, colorSpace: 'srgb' });
  expect(encodeSync(imageData)).toEqual(encodeSync({ width: 9, height: 5, format: 'rgba', data }));
});

test.each([
  ['yuv420', '4:2:0'],
  ['yuv422', '4:2:2'],
  ['yuv444', '4:4:4'],
])('%s planes are kept as they are, however they are laid out', async (format, subsampling) => {
  await fc.assert(
    fc.property(anyImageSpec(150), async (spec) => {
      const { planes, data } = decodeSync(encodeSync(rgbOf(spec), { quality: 100 }), { format });
      const jpeg = encodeSync({ ...spec, format, data }, { quality: 100 });
      expect(readHeader(jpeg).subsampling).toBe(subsampling);
      expect(worstError(decodeSync(jpeg, { format }).data, data)).toBeLessThanOrEqual(2);
      const apart = planes.map((plane, i) => padded(plane.data, plane.width, 5 * i));
      expect(
        isSame(
          await encode({ ...spec, format, planes: apart }, { quality: 100, threads: 3 }),
          jpeg,
        ),
      ).toBe(true);
    }),
    runs(25),
  );
});

test('full planes are subsampled as the same colours in RGB are', async () => {
  await fc.assert(
    fc.property(anyImageSpec(90), anyStandardOptions, (spec, options) => {
      const rgb = rgbOf(spec);
      const count = spec.width * spec.height;
      const weights = [
        [19595, 38470, 7471, 32768],
        [-11059, -21709, 32768, (128 << 16) + 32767],
        [32768, -27439, -5329, (128 << 16) + 32767],
      ];
      const data = new Uint8Array(3 * count).map((_, i) => {
        const [r, g, b, bias] = weights[Math.floor(i / count)];
        const at = 3 * (i % count);
        return (r * rgb.data[at] + g * rgb.data[at + 1] + b * rgb.data[at + 2] + bias) >> 16;
      });
      expect(
        isSame(encodeSync({ ...spec, format: 'yuv444', data }, options), encodeSync(rgb, options)),
      ).toBe(true);
    }),
    runs(60),
  );
});

test('the perceptual tuning is close to the image, and the same in every kind of file', async () => {
  const spec = { width: 301, height: 203 };
  for (const [format, channels] of [
    ['rgb', 3],
    ['gray', 1],
    ['cmyk', 4],
  ]) {
    const image = { ...spec, format, data: makeSamples(spec, channels) };
    const options = { tuning: 'perceptual', subsampling: '4:4:4' };
    const pixelsOf = (jpeg) => decodeSync(jpeg, { format }).data;
    expect(
      worstError(pixelsOf(encodeSync(image, { ...options, quality: 100 })), image.data),
    ).toBeLessThanOrEqual(4);
    const progressive = await encode(image, {
      ...options,
      progressive: true,
      restartInterval: 0,
      threads: 4,
    });
    expect(isSame(pixelsOf(progressive), pixelsOf(encodeSync(image, options)))).toBe(true);
  }
});

test('perceptual steps never grow with the quality', () => {
  const image = rgbOf({ width: 8, height: 8 });
  for (const subsampling of ['4:4:4', '4:2:2', '4:2:0']) {
    const tablesAt = (quality) =>
      encodeSync(image, { tuning: 'perceptual', subsampling, quality }).subarray(20, 20 + 3 * 69);
    for (let quality = 1; quality < 100; quality++) {
      const coarser = tablesAt(quality);
      expect(tablesAt(quality + 1).every((step, i) => step <= coarser[i])).toBe(true);
    }
    expect(tablesAt(100).filter((step, i) => i % 69 > 4 && step === 1)).toHaveLength(3 * 64);
  }
});
