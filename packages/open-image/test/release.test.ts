import { difference, makeJpeg, makeTiff } from '@jpeg-restart/fixtures';
import { decode, decodeSync, openJpeg } from '@jpeg-restart/jpeg-decoder';
import { createRegistry, openImage, release } from '@jpeg-restart/open-image';
import { decodeTiff, openTiff } from '@jpeg-restart/tiff';
import { expect, test, vi } from 'vitest';

const size = { width: 400, height: 300 };
const [first, second] = [1, 2].map((seed) => makeJpeg({ ...size, seed }));
const tiff = makeTiff({ ...size, compression: 'lzw' });

test.each([
  ['decode', () => decode(first, { threads: 2 })],
  ['decodeSync', () => decodeSync(first)],
  ['an open JPEG', async () => (await openJpeg(first)).read()],
  ['a band', async () => (await (await openJpeg(first)).bands().next()).value],
  ['decodeTiff', () => decodeTiff(tiff)],
  ['readSamples', async () => (await openTiff(tiff)).pages[0].readSamples()],
  ['openImage', () => openImage(first)],
])(
  'the result of %s is emptied at the end of its block, with every view of it',
  async (_, read) => {
    const image = await read();
    const view = image.data.subarray(4);
    {
      using _same = image;
      expect(view.length).toBeGreaterThan(0);
    }
    expect([image.data.length, view.length]).toEqual([0, 0]);
    expect(() => release(image)).not.toThrow();
  },
);

test('released memory serves the next image of that size, and no other', async () => {
  const expected = decodeSync(second, { format: 'rgb' });
  const allocate = vi.spyOn(Buffer, 'allocUnsafeSlow');
  const sizes = () => allocate.mock.calls.splice(0).flat();
  release(await decode(first, { format: 'rgb' }));
  expect(sizes()).toEqual([360_000]);
  const smaller = await decode(second, { format: 'yuv420' });
  expect([sizes(), smaller.data.buffer.byteLength]).toEqual([[180_000], 180_000]);
  expect([difference(await decode(second, { format: 'rgb' }), expected), sizes()]).toEqual([
    undefined,
    [],
  ]);
  allocate.mockRestore();
});

test('a damaged image in released memory shows nothing of the one before, under load too', async () => {
  const cut = makeJpeg({ width: 1200, height: 900, restartInterval: 7 }).subarray(0, 30_000);
  const expected = decodeSync(cut, { partial: true });
  const before = Array.from({ length: 6 }, () => decodeSync(cut, { partial: true }));
  for (const image of before) release(Object.assign(image, { data: image.data.fill(77) }));
  const images = await Promise.all(before.map(() => decode(cut, { partial: true })));
  expect(images.map((image) => difference(image, expected))).toEqual(new Array(6).fill(undefined));
});

test("memory that is the caller's, or another decoder's, stays theirs", async () => {
  const kept = await decode(first);
  release(await decode(second, { into: kept.data }));
  expect(difference(kept, decodeSync(second))).toBeUndefined();
  const data = new Uint8ClampedArray(4 * 400 * 300);
  const own = {
    name: 'own',
    matches: () => true,
    decode: () => ({ ...size, format: 'rgba', data }),
  };
  release(await createRegistry().register(own).openImage(first));
  expect(data.length).toBe(480_000);
});

test('planes are emptied too, and what is no image is refused', async () => {
  const image = await decode(first, { format: 'yuv420' });
  release(image);
  expect(image.planes.map(({ data }) => data.length)).toEqual([0, 0, 0]);
  expect(() => release(undefined)).toThrow('image must be a decoded image');
});
