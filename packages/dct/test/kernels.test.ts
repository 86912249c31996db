import { COEFFICIENT_SLOTS } from '@jpeg-restart/core/internal';
import { decodingKernels, unpackingKernels, Workspace } from '@jpeg-restart/dct';
import { seededRandom } from '@jpeg-restart/fixtures';
import { expect, test } from 'vitest';

const workspace = Workspace.lease(decodingKernels());
const { kernels } = workspace;
const [a, b, c, out] = [0, 1, 2, 3].map(() => workspace.allocate(1 << 17));
const bytes = new Uint8Array(workspace.buffer());
const words = new Int16Array(workspace.buffer());
const random = seededRandom(5);
const clamp = (value, min, max) => Math.max(min, Math.min(max, value));

const zigzag = Array.from({ length: 64 }, (_, i) => [i >> 3, i & 7]).sort(
  ([v1, u1], [v2, u2]) => v1 + u1 - (v2 + u2) || ((v1 + u1) % 2 ? v1 - v2 : u1 - u2),
);

/** The flow graph of Loeffler, Ligtenberg and Moschytz, with 13-bit constants, before its shift. */
function butterfly([x0, x1, x2, x3, x4, x5, x6, x7]) {
  const rotated = (x2 + x6) * 4433;
  const [sum, difference, high, low] = [
    (x0 + x4) * 8192,
    (x0 - x4) * 8192,
    rotated + x2 * 6270,
    rotated - x6 * 15137,
  ];
  const even = [sum + high, difference + low, difference - low, sum - high];
  const all = (x1 + x3 + x5 + x7) * 9633;
  const [p, q, r, s] = [
    (x1 + x7) * -7373,
    (x3 + x5) * -20995,
    all - (x3 + x7) * 16069,
    all - (x1 + x5) * 3196,
  ];
  const odd = [x1 * 12299 + p + s, x3 * 25172 + q + r, x5 * 16819 + q + s, x7 * 2446 + p + r];
  return [
    ...even.map((value, i) => value + odd[i]),
    ...even.map((value, i) => value - odd[i]).reverse(),
  ];
}

function plainInverseDct(block) {
  const columns = block[0].map((_, u) =>
    butterfly(block.map((row) => row[u])).map((value) => (value + 1024) >> 11),
  );
  return block.flatMap((_, y) =>
    butterfly(columns.map((column) => column[y])).map((value) =>
      clamp(((value + 131072) >> 18) + 128, 0, 255),
    ),
  );
}

test('the inverse DCT equals a plain one for flat, narrow and full blocks in any order', () => {
  const count = 300;
  const steps = zigzag.map(() => random(1, 6));
  const blocks = Array.from({ length: count }, (_, i) => {
    const columns = [0, 4, 8][random(0, 2)];
    const block = Array.from({ length: 8 }, () => new Array(8).fill(0));
    zigzag.forEach(([v, u], k) => {
      const value =
        k === 0 ? random(-170, 170) : u < columns && random(0, 3) === 0 ? random(-25, 25) : 0;
      words[a / 2 + 64 * i + COEFFICIENT_SLOTS[k]] = value;
      words[b / 2 + COEFFICIENT_SLOTS[k]] = steps[k];
      block[v][u] = value * steps[k];
    });
    return block;
  });
  kernels.inverseDct(false, 8, a, 128, count, b, out, 64, 8);
  expect([...bytes.subarray(out, out + 64 * count)]).toEqual(blocks.flatMap(plainInverseDct));
});

test('colour conversion equals 16-bit fixed point for every pair of chroma values', () => {
  for (let i = 0; i < 65_536; i++) bytes.set([random(0, 255)], a + i);
  for (let i = 0; i < 65_536; i++) [bytes[b + i], bytes[c + i]] = [i >> 8, i & 255];
  for (const first of [0, 32_768]) {
    kernels.yccToPixels(a + first, b + first, c + first, 32_768, 3, false, out);
    const expected = new Uint8ClampedArray(3 * 32_768).map((_, at) => {
      const i = first + Math.floor(at / 3);
      const [cb, cr] = [bytes[b + i] - 128, bytes[c + i] - 128];
      return (
        bytes[a + i] + (([91881 * cr, -22554 * cb - 46802 * cr, 116130 * cb][at % 3] + 32768) >> 16)
      );
    });
    expect(Buffer.from(expected).equals(bytes.subarray(out, out + expected.length))).toBe(true);
  }
});

test.each([8, 12, 16])('single channels of %i bits equal 16-bit fixed point', (bits) => {
  const [max, middle] = [2 ** bits - 1, 2 ** (bits - 1)];
  const Row = bits > 8 ? Uint16Array : Uint8Array;
  const [first, second, third, result] = [a, b, c, out].map(
    (at) => new Row(bytes.buffer, at, 4001),
  );
  // Half of the samples are extremes, where a sum would overflow.
  for (const row of [first, second, third])
    row.set(row.map(() => [0, max][random(0, 3)] ?? random(0, max)));
  const check = (kernel, channel, sum) => {
    kernel(bits > 8, a, b, c, 4001, max, channel, out);
    const expected = first.map((x, i) =>
      clamp(Math.floor(sum(x, second[i], third[i]) / 65_536), 0, max),
    );
    expect(result).toEqual(expected);
  };
  for (const [channel, [blue, red]] of [
    [0, 91881],
    [-22554, -46802],
    [116130, 0],
  ].entries())
    check(
      kernels.yccToChannel,
      channel,
      (y, cb, cr) => 65_536 * y + blue * (cb - middle) + red * (cr - middle) + 32_768,
    );
  check(kernels.rgbToChannel, 0, (r, g, b) => 19595 * r + 38470 * g + 7471 * b + 32_768);
  check(
    kernels.rgbToChannel,
    2,
    (r, g, b) => 32768 * r - 27439 * g - 5329 * b + 65_536 * middle + 32_767,
  );
  kernels.darken(bits > 8, a, b, 4001, max, out);
  expect(result).toEqual(first.map((ink, i) => Math.round((ink * second[i]) / max)));
});

test('darkening rounds the product of every pair of samples', () => {
  for (let i = 0; i < 65_536; i++) [bytes[b + i], bytes[c + i]] = [i >> 8, i & 255];
  kernels.darken(false, b, c, 65_536, 255, out);
  expect(
    bytes
      .subarray(out, out + 65_536)
      .findIndex((value, i) => value !== Math.round(((i >> 8) * (i & 255)) / 255)),
  ).toBe(-1);
});

test.each([false, true])('the triangle filters equal plain ones (deep: %s)', (deep) => {
  const samples = (address) => new (deep ? Uint16Array : Uint8Array)(bytes.buffer, address, 200);
  for (let width = 1; width < 40; width++) {
    const [near, far] = [a, b].map((address) => {
      const row = Array.from(
        { length: width },
        () => [0, random(0, 255), deep ? 4095 : 255][random(0, 2)],
      );
      samples(address).set(row);
      return row;
    });
    const spread = (row, biases, shift) =>
      row.flatMap((value, x) =>
        biases.map(
          (bias, side) => (3 * value + row[clamp(x + 2 * side - 1, 0, width - 1)] + bias) >> shift,
        ),
      );
    const blended = near.map((value, x) => 3 * value + far[x]);
    kernels.doubleAcross(deep, a, width, out);
    expect([...samples(out).subarray(0, 2 * width)]).toEqual(spread(near, [1, 2], 2));
    kernels.doubleBoth(deep, a, b, width, out);
    expect([...samples(out).subarray(0, 2 * width)]).toEqual(spread(blended, [8, 7], 4));
    kernels.doubleDown(deep, a, b, width, 2, out);
    expect([...samples(out).subarray(0, width)]).toEqual(blended.map((value) => (value + 2) >> 2));
  }
});

test.each([1, 2, 3, 4, 5, 6, 8, 10, 16])('differences of %i-byte pixels add up', (pixelBytes) => {
  const unpacking = Workspace.lease(unpackingKernels());
  const [a, out] = [1024, 1024].map((size) => unpacking.allocate(size));
  for (const Samples of pixelBytes % 2 ? [Uint8Array] : [Uint8Array, Uint16Array]) {
    const size = Samples.BYTES_PER_ELEMENT;
    const [row, result] = [a, out].map(
      (at) => new Samples(unpacking.buffer(), at, (37 * pixelBytes) / size),
    );
    row.set(row.map(() => random(0, 65_535)));
    const sums = row.slice();
    for (let i = pixelBytes / size; i < sums.length; i++) sums[i] += sums[i - pixelBytes / size];
    unpacking.kernels.accumulate(size > 1, a, row.byteLength, pixelBytes, out);
    expect(result).toEqual(sums);
  }
});

test('every 16-bit sample rounds to 8 bits', () => {
  for (let i = 0; i < 65_536; i++) words[a / 2 + i] = i;
  kernels.toEightBits(true, a, 65_536, 65_535, out);
  expect(
    bytes.subarray(out, out + 65_536).findIndex((byte, i) => byte !== Math.round(i / 257)),
  ).toBe(-1);
});

test('a workspace grows past its first size, and keeps its contents', () => {
  const large = Workspace.lease(decodingKernels());
  const first = large.allocate(16);
  new Uint8Array(large.buffer())[first] = 7;
  const far = large.allocate(40 << 20) + (39 << 20);
  const memory = new Uint8Array(large.buffer());
  large.kernels.invert(false, first, 16, 255, far);
  expect(memory[far]).toBe(248);
  large.release();
});
