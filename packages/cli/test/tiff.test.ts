import { makeTiff, Sandbox } from '@jpeg-restart/fixtures';
import { decodeSync, readHeader } from '@jpeg-restart/jpeg-decoder';
import { encodeSync } from '@jpeg-restart/jpeg-encoder';
import { decodeTiff } from '@jpeg-restart/tiff';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';

const pages = [
  { width: 21, height: 10, samples: 4, compression: 'lzw', rowsPerStrip: 4 },
  { width: 40, height: 18, bits: 16, tile: [16, 16], tags: { 274: [6] } },
];
const [first, second] = pages.map((page) => makeTiff(page));

test('decode writes a page with its alpha and depth', async () => {
  const box = new Sandbox({ 'a.TIF': makeTiff(pages) });
  expect(box.run('decode a.TIF --out 0.png').stderr).toContain('page 0 of 2');
  expect(PNG.sync.read(box.read('0.png')).data).toEqual(
    Buffer.from((await decodeTiff(first)).data),
  );
  const piped = box.run('decode - --page 1 --out -', box.read('a.TIF'));
  expect([piped.stderr, piped.stdout.slice(0, 15)]).toEqual(['', 'P5\n18 40\n65535\n']);
  expect(box.report('decode a.TIF --page 1 --scale 1/4 --out 1.raw')['a.TIF'].image).toEqual({
    width: 5,
    height: 10,
    format: 'rgba',
  });
  expect(box.run('decode a.TIF --page 2 --out 2.png')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('pages 0 to 1'),
  });
});

test('encode takes TIFFs, but not the thumbnails of raw files', async () => {
  const box = new Sandbox({
    'in/a.tiff': first,
    'in/b.tif': second,
    'in/b.NEF': first,
    'both.tif': makeTiff(pages),
  });
  expect(box.report('encode in --out out').summary).toMatchObject({
    written: 2,
    failed: 0,
    ignored: 1,
  });
  expect(box.read('out/a.jpg')).toEqual(Buffer.from(encodeSync(await decodeTiff(first))));
  expect(readHeader(box.read('out/b.jpg'))).toMatchObject({ orientation: 6, componentCount: 1 });
  box.run('encode both.tif --page 1 --out b.jpg');
  expect(decodeSync(box.read('b.jpg'))).toEqual(decodeSync(box.read('out/b.jpg')));
});

test('inspect lists the pages', () => {
  const box = new Sandbox({ 'a.tif': makeTiff(pages), 'b.tif': second });
  expect(box.run('inspect .').stdout).toContain(
    'page 0    21×10 rgb with alpha, 4 × 8-bit uint, lzw, 3 strips',
  );
  expect(box.report('inspect a.tif --page 1')['a.tif'].pages).toMatchObject([
    { page: 1, chunks: 6, orientation: 6 },
  ]);
});
