import { difference, makeJpeg, makeTiff, Sandbox } from '@jpeg-restart/fixtures';
import { decode } from '@jpeg-restart/jpeg-decoder';
import { CodecError, createRegistry, fileSource, openImage } from '@jpeg-restart/open-image';
import { decodeTiff } from '@jpeg-restart/tiff';
import { expect, test, vi } from 'vitest';

const jpeg = makeJpeg({ width: 40, height: 24 });
const pages = [
  { width: 5, height: 3, words: [0, 4, 8, 8, 9, 4, 8, 8, 8, 9, 1, 1, 2, 2, 3] },
  { width: 7, height: 2 },
];
const tiff = makeTiff(pages);
const webpTiff = makeTiff({ width: 2, height: 2, tags: { 259: [50_001] } });
const heic = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic');
const dot = (value) => ({ width: 1, height: 1, format: 'gray', data: Uint8ClampedArray.of(value) });
const anything = (name, priority, decode) => ({ name, priority, matches: () => true, decode });

test('JPEG and TIFF open from any source, with their options', async () => {
  const options = { format: 'bgr', region: { x: 1, y: 1, width: 3, height: 2 } };
  expect(await openImage(new Blob([jpeg]), { ...options, scale: 0.5 })).toEqual(
    await decode(jpeg, { ...options, scale: 0.5 }),
  );
  expect(await openImage(tiff, options)).toEqual(await decodeTiff(tiff, options));
  expect(
    difference(await openImage(tiff, { page: 1 }), await decodeTiff(makeTiff(pages[1]))),
  ).toBeUndefined();
  await expect(openImage(tiff, { page: 2 })).rejects.toThrow('page must be from 0 to 1, got 2');
  expect((await openImage(tiff.subarray(0, -20), { scale: 0.5 })).width).toBe(3);
  await expect(openImage(jpeg, { page: 1 })).rejects.toThrow(RangeError);
});

test('a TIFF is scaled by averaging', async () => {
  const options = { format: 'gray', scale: 0.5 };
  expect([...(await openImage(tiff, options)).data]).toEqual([4, 8, 9, 1, 2, 3]);
  expect([
    ...(await openImage(tiff, { ...options, region: { x: 1, y: 1, width: 2, height: 1 } })).data,
  ]).toEqual([2, 3]);
  const edge = makeTiff({ width: 2, height: 1, samples: 4, words: [200, 0, 0, 200, 0, 200, 0, 0] });
  expect([...(await openImage(edge, { scale: 0.5 })).data]).toEqual([200, 0, 0, 100]);
});

test('the highest priority goes first, and of equals the latest', async () => {
  const registry = createRegistry().register(anything('low', -1, () => dot(1)));
  expect((await registry.openImage(jpeg)).width).toBe(40);
  expect(await registry.openImage(heic)).toEqual({ ...dot(1), warnings: [] });
  registry
    .register(anything('high', 5, () => dot(2)))
    .register(anything('plain', undefined, () => dot(3)));
  expect((await registry.openImage(jpeg)).data[0]).toBe(2);
  registry.register(anything('high', 5, () => Promise.reject(new CodecError('unsupported', 'no'))));
  expect((await registry.openImage(jpeg)).data[0]).toBe(3);
  expect((await openImage(jpeg)).width).toBe(40);
});

test('only what is unsupported is passed on', async () => {
  const fallback = vi.fn(() => dot(1));
  const registry = createRegistry().register(anything('fallback', -1000, fallback));
  await expect(registry.openImage(jpeg.subarray(0, -90))).rejects.toMatchObject({
    code: 'truncated',
  });
  await expect(registry.openImage(tiff, { limits: { maxPixels: 1 } })).rejects.toMatchObject({
    code: 'limit',
  });
  expect(fallback).not.toHaveBeenCalled();
  await registry.openImage(new Blob([webpTiff]));
  expect(fallback.mock.calls[0][0]).toEqual(new Uint8Array(webpTiff));
});

test('the error names the format', async () => {
  const box = new Sandbox({ 'IMG 1.JPG': heic });
  for (const [source, options, code, message] of [
    [heic, {}, 'unsupported', 'this is HEIC; register'],
    [heic, { name: 'a.jpg' }, 'unsupported', 'this is HEIC, though named .jpg'],
    [new File([heic], 'a.heic'), {}, 'unsupported', 'this is HEIC;'],
    [fileSource(box.path('IMG 1.JPG')), {}, 'unsupported', 'though named .JPG'],
    [webpTiff, {}, 'unsupported', 'WebP'],
    [Buffer.from('text'), {}, 'unknown-format', 'begins with 74 65 78 74'],
    [Buffer.alloc(0), {}, 'unknown-format', 'empty'],
  ])
    await expect(openImage(source, options)).rejects.toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
});
