import {
  anySpec,
  be16,
  crop,
  difference,
  findMarkers,
  hashOf,
  makeJpeg,
  orient,
  PINNED,
  runs,
  SAMPLINGS,
  segment,
  splice,
  storedFile,
  withOrientation,
  withSegments,
} from '@jpeg-restart/fixtures';
import { decode, decodeSync } from '@jpeg-restart/jpeg-decoder';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';

describe.each(Object.entries(PINNED))('%s', (name, hashes) => {
  const jpeg = storedFile(name);

  test('equals djpeg at each scale, on one thread and on several', async () => {
    for (const [call, hash] of Object.entries(hashes)) {
      const [format, size] = call.split(' ');
      const options = { format, scale: 1 / size, depth: 'native' };
      const images = [
        decodeSync(jpeg, options),
        await decode(jpeg, options),
        await decode(jpeg, { ...options, threads: 3 }),
      ];
      expect(
        images.map(({ data, warnings }) => [hashOf(data), warnings]),
        call,
      ).toEqual(images.map(() => [hash, []]));
    }
  });

  test('has the same colours in every order and depth', () => {
    for (const depth of [8, 'native']) {
      const { data, bitsPerSample = 8 } = decodeSync(jpeg, { format: 'rgb', depth });
      for (const format of ['rgba', 'bgr', 'bgra']) {
        const pixel = (i) =>
          [...format].map((channel) =>
            channel === 'a' ? 2 ** bitsPerSample - 1 : data[3 * i + 'rgb'.indexOf(channel)],
          );
        const expected = {
          width: 67,
          height: 53,
          data: Array.from({ length: 67 * 53 }, (_, i) => pixel(i)).flat(),
        };
        expect(difference(decodeSync(jpeg, { format, depth }), expected)).toBeUndefined();
      }
    }
    const native = decodeSync(jpeg, { depth: 'native' });
    const scaled = Array.from(native.data, (value) =>
      Math.round((255 * value) / (2 ** native.bitsPerSample - 1)),
    );
    expect(difference(decodeSync(jpeg), { ...native, data: scaled })).toBeUndefined();
  });
});

const anyFile = fc.oneof(
  { weight: 3, arbitrary: anySpec(140).map(makeJpeg) },
  fc.constantFrom(...Object.keys(PINNED)).map(storedFile),
);
const share = fc.nat(100);

test('a region under any orientation, scale and number of threads is that crop of the plain decode', async () => {
  const anyCall = fc.record({
    format: fc.constantFrom('rgba', 'bgr', 'gray'),
    depth: fc.constantFrom(8, 'native'),
    scale: fc.constantFrom(1, 1, 1 / 2, 1 / 4, 1 / 8),
  });
  await fc.assert(
    fc.property(
      anyFile,
      anyCall,
      fc.integer({ min: 1, max: 8 }),
      fc.option(fc.tuple(share, share, share, share)),
      fc.integer({ min: 1, max: 5 }),
      fc.boolean(),
      async (jpeg, call, orientation, shares, threads, isShared) => {
        const options = findMarkers(jpeg, 0xc3).length > 0 ? { ...call, scale: 1 } : call;
        const whole = orient(decodeSync(jpeg, options), orientation);
        const [x, y] = [whole.width, whole.height].map((side, i) =>
          Math.floor(((side - 1) * (shares?.[i] ?? 0)) / 100),
        );
        const [width, height] = [whole.width - x, whole.height - y].map((side, i) =>
          Math.max(1, Math.floor((side * (shares?.[2 + i] ?? 100)) / 100)),
        );
        const region = { x, y, width, height };
        const into = isShared ? new SharedArrayBuffer(8 * width * height) : undefined;
        const turned = withOrientation(jpeg, orientation);
        expect(
          difference(decodeSync(turned, { ...options, region }), crop(whole, region)),
        ).toBeUndefined();
        expect(
          difference(
            await decode(turned, { ...options, region, threads, into }),
            crop(whole, region),
          ),
        ).toBeUndefined();
      },
    ),
    runs(500),
  );
});

test('an image larger than a tile turns correctly', async () => {
  const jpeg = makeJpeg({ width: 331, height: 603 });
  const stored = decodeSync(jpeg);
  for (let orientation = 2; orientation <= 8; orientation++) {
    const turned = withOrientation(jpeg, orientation);
    for (const image of [decodeSync(turned), await decode(turned, { threads: 2 })]) {
      expect([difference(image, orient(stored, orientation)), image.orientation]).toEqual([
        undefined,
        undefined,
      ]);
    }
    expect(decodeSync(turned, { autoOrient: false })).toMatchObject({ width: 331, orientation });
  }
});

describe('planar output', () => {
  test('yuv444 converts to the same RGB', () => {
    const jpeg = storedFile('420.jpg');
    const [y, cb, cr] = decodeSync(jpeg, { format: 'yuv444' }).planes.map(({ data }) => data);
    const data = new Uint8ClampedArray(3 * y.length).map((_, at) => {
      const i = Math.floor(at / 3);
      return (
        y[i] +
        (([
          91881 * (cr[i] - 128),
          -22554 * (cb[i] - 128) - 46802 * (cr[i] - 128),
          116130 * (cb[i] - 128),
        ][at % 3] +
          32768) >>
          16)
      );
    });
    expect(
      difference(decodeSync(jpeg, { format: 'rgb' }), { width: 67, height: 53, data }),
    ).toBeUndefined();
  });

  test("is the file's own chroma where the sampling matches", () => {
    // A block depends only on its place, so a 4:4:4 file of half the size has the same chroma.
    const { planes, data } = decodeSync(makeJpeg({ width: 67, height: 53 }), { format: 'yuv420' });
    const half = decodeSync(makeJpeg({ width: 34, height: 27, factors: SAMPLINGS['4:4:4'] }), {
      format: 'yuv444',
    });
    expect([1, 2].map((i) => difference(planes[i], half.planes[i]))).toEqual([
      undefined,
      undefined,
    ]);
    expect([...data]).toEqual(planes.flatMap((plane) => [...plane.data]));
  });

  test.each(['444.jpg', 'rgb.jpg', 'gray.jpg'])('averages the chroma of %s', (name) => {
    const [, full] = decodeSync(storedFile(name), { format: 'yuv444' }).planes;
    const at = (x, y) => full.data[Math.min(y, 52) * 67 + Math.min(x, 66)];
    const data = Array.from({ length: 34 * 27 }, (_, i) => {
      const [x, y] = [2 * (i % 34), 2 * Math.floor(i / 34)];
      return (at(x, y) + at(x + 1, y) + at(x, y + 1) + at(x + 1, y + 1) + 1 + ((i % 34) % 2)) >> 2;
    });
    expect(
      difference(decodeSync(storedFile(name), { format: 'yuv420' }).planes[1], {
        width: 34,
        height: 27,
        data,
      }),
    ).toBeUndefined();
  });

  test('of an RGB file follows BT.601', () => {
    const { data } = decodeSync(storedFile('rgb.jpg'), { format: 'rgb' });
    const weights = [
      [0.299, 0.587, 0.114, 0],
      [-0.168736, -0.331264, 0.5, 128],
      [0.5, -0.418688, -0.081312, 128],
    ];
    decodeSync(storedFile('rgb.jpg'), { format: 'yuv444' }).planes.forEach((plane, place) => {
      const [r, g, b, offset] = weights[place];
      const errors = Array.from(plane.data, (value, i) =>
        Math.abs(r * data[3 * i] + g * data[3 * i + 1] + b * data[3 * i + 2] + offset - value),
      );
      expect(Math.max(...errors)).toBeLessThan(0.51);
    });
  });

  test('has regions that are crops of each plane, on any thread', async () => {
    await fc.assert(
      fc.property(
        anyFile,
        fc.constantFrom('yuv420', 'yuv422', 'yuv444'),
        fc.integer({ min: 1, max: 8 }),
        fc.tuple(share, share, share, share),
        async (jpeg, format, orientation, shares) => {
          const turned = withOrientation(jpeg, orientation);
          const whole = decodeSync(turned, { format, depth: 'native' });
          const [x, y] = [whole.width, whole.height].map(
            (side, i) => (((side - 1) * shares[i]) / 100) & ~1,
          );
          const [width, height] = [whole.width - x, whole.height - y].map((side, i) =>
            Math.max(1, Math.floor((side * shares[2 + i]) / 100)),
          );
          const part = await decode(turned, {
            format,
            depth: 'native',
            region: { x, y, width, height },
            threads: 3,
          });
          part.planes.forEach((plane, i) => {
            const [across, down] =
              i === 0 ? [1, 1] : [format === 'yuv444' ? 1 : 2, format === 'yuv420' ? 2 : 1];
            const expected = crop(whole.planes[i], {
              x: x / across,
              y: y / down,
              width: Math.ceil(width / across),
              height: Math.ceil(height / down),
            });
            expect(difference(plane, expected)).toBeUndefined();
          });
        },
      ),
      runs(200),
    );
  });
});

test.each(['cmyk.jpg', 'ycck.jpg'])('in %s as cmyk, 0 is no ink', (name) => {
  const inks = decodeSync(storedFile(name), { format: 'cmyk' }).data;
  const data = Array.from({ length: 3 * 67 * 53 }, (_, at) => {
    const pixel = 4 * Math.floor(at / 3);
    return Math.round(((255 - inks[pixel + (at % 3)]) * (255 - inks[pixel + 3])) / 255);
  });
  expect(
    difference(decodeSync(storedFile(name), { format: 'rgb' }), { width: 67, height: 53, data }),
  ).toBeUndefined();
});

test('frames without Huffman tables or a height, and tables redefined between scans, decode like their twins', async () => {
  const plain = storedFile('420.jpg');
  const [tables] = findMarkers(plain, 0xc4);
  const [frame] = findMarkers(plain, 0xc0);
  const separate = storedFile('separate-scans.jpg');
  const twins = [
    splice(plain, tables, findMarkers(plain, 0xda)[0] - tables),
    splice(splice(plain, plain.length - 2, 0, segment(0xdc, be16(53))), frame + 5, 2, [0, 0]),
    splice(separate, findMarkers(separate, 0xda)[1], 0, segment(0xdb, [0], new Array(64).fill(9))),
  ];
  for (const twin of twins)
    expect(difference(await decode(twin, { threads: 2 }), decodeSync(plain))).toBeUndefined();
});

test('a profile is passed on only with the colour space that it describes', () => {
  const profile = Buffer.from('0123456789abcdefRGB rest');
  const jpeg = withSegments(storedFile('420.jpg'), segment(0xe2, 'ICC_PROFILE\0\x01\x01', profile));
  expect(['bgra', 'gray', 'yuv420'].map((format) => decodeSync(jpeg, { format }).icc)).toEqual([
    new Uint8Array(profile),
    undefined,
    new Uint8Array(profile),
  ]);
});
