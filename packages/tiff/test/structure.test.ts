import { deflateSync, inflateSync } from 'node:zlib';
import { makeJpeg, makeTiff, wordsOf } from '@jpeg-restart/fixtures';
import { decodeSync } from '@jpeg-restart/jpeg-decoder';
import { decodeTiff, openTiff } from '@jpeg-restart/tiff';
import { expect, test } from 'vitest';

const REDUCED = { 254: [1] };
const sizes = (pages) => pages.map(({ width }) => width);
const bytes = (data) => Buffer.from(data.buffer, data.byteOffset, data.byteLength);

function counting(file) {
  const source = {
    size: file.length,
    fetched: 0,
    read(offset, length) {
      source.fetched += length;
      return file.subarray(offset, offset + length);
    },
  };
  return source;
}

test('levels are found among the later pages and the sub-pages', async () => {
  const square = (width, tags, subPages) => ({ width, height: width, tags, subPages });
  const { pages } = await openTiff(
    makeTiff([
      square(40),
      square(40, { 254: [4] }),
      square(10, REDUCED),
      square(20, REDUCED),
      square(30, {}, [square(15), square(8)]),
    ]),
  );
  expect(sizes(pages)).toEqual([40, 40, 10, 20, 30]);
  expect(sizes(pages[0].levels)).toEqual([40, 20, 10]);
  expect(sizes(pages[4].subPages)).toEqual([15, 8]);
  expect((await pages[4].levels[2].read()).width).toBe(8);
});

test.each([{}, { isBigEndian: true, isBigTiff: true }])(
  'every tag is available, by name and by number',
  async (file) => {
    const long = Array.from({ length: 300_000 }, (_, i) => i);
    const tags = {
      270: 'café <b>',
      33550: { type: 12, values: [0.5, 30, 0] },
      282: { type: 5, values: [72.5] },
      60000: long,
    };
    const tiff = await openTiff(counting(makeTiff({ width: 2, height: 2, tags }, file)));
    const [page] = tiff.pages;
    expect(page.tags.get('ImageDescription')).toBe('café <b>');
    expect(page.tags.get('ModelPixelScale')).toEqual(Float64Array.of(0.5, 30, 0));
    expect(new Map(page.tags).get(282)).toBe(72.5);
    expect(page.tags.get('Artist')).toBeUndefined();
    expect((await page.tags.read(60_000))[299_999]).toBe(299_999);
    await tiff.close();
    await expect(page.read()).rejects.toThrow('closed');
  },
);

test.each([
  [{ tile: [16, 16], compression: 'deflate' }, 9],
  [{}, 1],
])('a region fetches little more than its own bytes', async (layout, chunks) => {
  const file = makeTiff({ width: 480, height: 1200, ...layout });
  const [source, region] = [counting(file), { x: 200, y: 600, width: 32, height: 32 }];
  let stats = {};
  const image = await decodeTiff(source, { region, onStats: (each) => (stats = each) });
  expect(image.data).toEqual((await decodeTiff(file, { region })).data);
  expect(stats.chunks).toBe(chunks);
  expect(source.fetched).toBeLessThan(0.04 * file.length);
});

const statsOf = async (file, options) => {
  let stats = {};
  const image = await decodeTiff(file, {
    format: 'rgb',
    ...options,
    onStats: (each) => (stats = each),
  });
  return { ...stats, image };
};
const filled = (chunk, count, spec) =>
  makeTiff({ width: 1, height: count, rowsPerStrip: 1, edit: () => chunk, ...spec });
const jpegPage = (jpeg, width, rows, count) =>
  filled(jpeg, count, {
    samples: 3,
    photometric: 6,
    tags: { 256: [width], 257: [rows * count], 259: [7], 278: [rows] },
  });

test('small and uncompressed pages stay on one thread', async () => {
  const flat = filled(Buffer.alloc(2e6), 8, { tags: { 256: [2000], 257: [8000], 278: [1000] } });
  for (const file of [
    flat,
    makeTiff({ width: 64, height: 64, compression: 'lzw', rowsPerStrip: 2 }),
  ])
    expect(await statsOf(file)).toMatchObject({ threads: 1, parallelism: 'none' });
});

test.each([
  [1, 1600, 'inside-chunks'],
  [2, 800, 'inside-chunks'],
  [50, 32, 'chunks'],
  [7, 1600, 'chunks'],
])('%i JPEG strips of %i rows run in parallel as %s', async (count, rows, parallelism) => {
  const jpeg = makeJpeg({ width: 1600, height: rows, restartInterval: 10 });
  const { image, ...stats } = await statsOf(jpegPage(jpeg, 1600, rows, count), { threads: 3 });
  expect(stats).toMatchObject({ parallelism, threads: 3, chunks: count });
  const strip = bytes(decodeSync(jpeg, { format: 'rgb' }).data);
  expect(bytes(image.data).equals(Buffer.concat(Array(count).fill(strip)))).toBe(true);
});

test('a large chunk leaves the calling thread, and a signal stops the read', async () => {
  const spec = { width: 2000, height: 1000, compression: 'deflate', words: [] };
  const large = deflateSync(Buffer.alloc(24e6, Buffer.of(0, 1)));
  const file = makeTiff({
    ...spec,
    height: 1,
    edit: () => large,
    tags: { 257: [12_000], 278: [12_000] },
  });
  const { image } = await statsOf(file, { format: 'gray' });
  expect(image.data.findIndex((value, i) => value !== i % 2)).toBe(-1);
  const controller = new AbortController();
  const reading = decodeTiff(file, { signal: controller.signal });
  setImmediate(() => controller.abort(new Error('enough')));
  await expect(reading).rejects.toThrow('enough');
});

test('another compression is named, and can be plugged in', async () => {
  const spec = {
    width: 40,
    height: 20,
    bits: 16,
    tile: [16, 16],
    compression: 'deflate',
    tags: { 259: [50_001] },
  };
  const file = makeTiff(spec, { isBigEndian: true });
  await expect(decodeTiff(file)).rejects.toMatchObject({
    code: 'unsupported',
    message: expect.stringContaining('WebP'),
  });
  const asValues = async (chunk) =>
    new Uint16Array(new Uint8Array(inflateSync(chunk).swap16()).buffer);
  for (const codecs of [{ webp: (chunk) => inflateSync(chunk) }, { 50001: asValues }]) {
    const { data } = await (await openTiff(file, { codecs })).pages[0].readSamples();
    expect([...data]).toEqual(wordsOf(spec).map(Number));
  }
  await expect(
    decodeTiff(file, { codecs: { webp: () => Promise.reject(new Error('no')) } }),
  ).rejects.toMatchObject({ code: 'corrupt' });
});
