import { readFileSync } from 'node:fs';
import {
  crop,
  difference,
  makeJpeg,
  PINNED,
  SAMPLINGS,
  Sandbox,
  splice,
  storedFile,
  withOrientation,
} from '@jpeg-restart/fixtures';
import { decode, decodeSync, fileSource, openJpeg } from '@jpeg-restart/jpeg-decoder';
import { expect, test, vi } from 'vitest';

const large = makeJpeg({ width: 6000, height: 320, factors: SAMPLINGS['4:4:4'], content: 'noise' });
const pixels = decodeSync(large);
const region = { x: 3001, y: 203, width: 50, height: 20 };
const indexOf = async (jpeg) => (await openJpeg(jpeg)).saveIndex();

function countingSource(bytes) {
  const source = {
    size: bytes.length,
    fetched: 0,
    async read(offset, length) {
      source.fetched += length;
      return Uint8Array.from(bytes.subarray(offset, offset + length));
    },
  };
  return source;
}

test('opening reads only the header', async () => {
  const source = countingSource(large);
  expect((await openJpeg(source)).header).toMatchObject({ width: 6000, height: 320 });
  expect(source.fetched).toBeLessThan(10_000);
});

test('with a saved index, a region of a file without markers fetches a small part of it', async () => {
  const index = await indexOf(countingSource(large));
  const source = countingSource(large);
  const onStats = vi.fn();
  const file = await openJpeg(source, { index, onStats });
  expect(difference(await file.read({ region }), crop(pixels, region))).toBeUndefined();
  expect(onStats.mock.calls[0][0].entryPoints).toBe('saved');
  expect(source.fetched).toBeLessThan(large.length / 50);
  expect(index.length).toBeLessThan(large.length / 200);
});

test.each([
  ['joins the reads of rows that lie close together', 96, 1, 1],
  ['has 16 reads under way at most', 2000, 38, 16],
])('a region %s', async (_, width, reads, atOnce) => {
  const jpeg = makeJpeg({ width, height: 600, content: 'noise', restartInterval: 2 });
  const source = countingSource(jpeg);
  const file = await openJpeg(source);
  const column = { x: 40, y: 0, width: 10, height: 600 };
  await file.read({ region: column });
  const seen = { reads: 0, atOnce: 0 };
  let running = 0;
  source.read = async (offset, length) => {
    seen.reads++;
    seen.atOnce = Math.max(seen.atOnce, ++running);
    await new Promise((resolve) => setImmediate(resolve));
    running--;
    return jpeg.subarray(offset, offset + length);
  };
  const image = await file.read({ region: column });
  expect(difference(image, crop(decodeSync(jpeg), column))).toBeUndefined();
  expect(seen).toEqual({ reads, atOnce });
});

test.each([0, 10])('the index is kept between reads (interval %i)', async (restartInterval) => {
  const jpeg = makeJpeg({ width: 3000, height: 240, restartInterval });
  const source = countingSource(jpeg);
  const file = await openJpeg(source);
  const regions = [200, 10, 120].map((y) => ({ x: 5 * y, y, width: 40, height: 30 }));
  const images = await Promise.all(regions.map((each) => file.read({ region: each })));
  expect(images.map((image, i) => difference(image, crop(decodeSync(jpeg), regions[i])))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  source.fetched = 0;
  await file.read({ region: regions[2] });
  expect(source.fetched).toBeLessThan(jpeg.length / 20);
});

test.each(Object.keys(PINNED))(
  '%s reads the same through its index, whole, by region and by band',
  async (name) => {
    const jpeg = storedFile(name);
    const whole = decodeSync(jpeg);
    const part = { x: 20, y: 33, width: 30, height: 15 };
    for (const index of [undefined, await indexOf(jpeg)]) {
      const file = await openJpeg(countingSource(jpeg), { index, threads: 3 });
      expect(difference(await file.read(), whole)).toBeUndefined();
      expect(difference(await file.read({ region: part }), crop(whole, part))).toBeUndefined();
      const data = [];
      for await (const band of file.bands()) data.push(...band.data);
      expect(difference({ ...whole, data }, whole)).toBeUndefined();
    }
  },
);

test.each([1, 3, 6])('bands come from the top under orientation %i', async (orientation) => {
  const jpeg = withOrientation(makeJpeg({ width: 500, height: 700 }), orientation);
  const box = new Sandbox({ 'a.jpg': jpeg });
  const options = { format: 'rgb', scale: 1 / 2, region: { x: 3, y: 5, width: 240, height: 241 } };
  const expected = decodeSync(jpeg, options);
  const tops = [];
  let y = 0;
  for await (const band of (await openJpeg(fileSource(box.path('a.jpg')))).bands(options)) {
    expect([
      band.y,
      difference(band, crop(expected, { x: 0, y, width: 240, height: band.height })),
    ]).toEqual([y, undefined]);
    tops.push(y);
    y += band.height;
  }
  expect([y, tops.length > 2]).toEqual([241, true]);
});

test('a thumbnail comes as one band', async () => {
  const jpeg = makeJpeg({ width: 160, height: 120 });
  const bands = [];
  for await (const band of (await openJpeg(jpeg)).bands()) bands.push(band);
  expect(bands.map((band) => [band.y, difference(band, decodeSync(jpeg))])).toEqual([
    [0, undefined],
  ]);
});

test('bands yields the rows above a cut before it throws', async () => {
  const jpeg = makeJpeg({ width: 200, height: 800 });
  const heights = [];
  const readAll = async () => {
    for await (const { height } of (await openJpeg(jpeg.subarray(0, jpeg.length / 2))).bands())
      heights.push(height);
  };
  await expect(readAll()).rejects.toMatchObject({ code: 'truncated' });
  expect(heights).toEqual([64, 128]);
});

test('a foreign, stale, damaged or newer index is refused', async () => {
  const index = await indexOf(large);
  const stale = { code: 'corrupt', message: expect.stringContaining('another file') };
  const middle = large.length >> 1;
  const edited = splice(large, middle, 1, [large[middle] ^ 1]);
  await expect(openJpeg(storedFile('420.jpg'), { index })).rejects.toMatchObject(stale);
  await expect(openJpeg(edited, { index })).rejects.toMatchObject(stale);
  await expect((await openJpeg(countingSource(edited), { index })).read()).rejects.toMatchObject(
    stale,
  );
  await expect(openJpeg(large, { index: splice(index, 4, 1, [2]) })).rejects.toMatchObject({
    code: 'unsupported',
  });
  await expect(openJpeg(large, { index: large })).rejects.toMatchObject({ code: 'unknown-format' });
  for (const length of [4, 5, 8, 100, index.length - 1]) {
    await expect(openJpeg(large, { index: index.subarray(0, length) })).rejects.toMatchObject({
      code: 'corrupt',
    });
  }
});

test.each(['444', 'progressive'])(
  'the stored version 1 index of %s.jpg still opens',
  async (name) => {
    const jpeg = storedFile(`${name}.jpg`);
    const file = await openJpeg(jpeg, {
      index: readFileSync(new URL(`index-v1/${name}.index`, import.meta.url)),
    });
    const part = { x: 9, y: 40, width: 50, height: 13 };
    expect(
      difference(await file.read({ region: part }), crop(decodeSync(jpeg), part)),
    ).toBeUndefined();
  },
);

test('an aborted read spoils no other, and a closed file refuses', async () => {
  const file = await openJpeg(large);
  const controller = new AbortController();
  const [aborted, other] = [
    file.read({ region, signal: controller.signal }),
    file.read({ region }),
  ];
  controller.abort();
  await expect(aborted).rejects.toMatchObject({ name: 'AbortError' });
  expect(difference(await other, crop(pixels, region))).toBeUndefined();
  await file[Symbol.asyncDispose]();
  await expect(file.read()).rejects.toThrow('closed');
});

test('a stalled source holds up no other call, and a signal ends the wait', async () => {
  const source = countingSource(large);
  const file = await openJpeg(source, { index: await indexOf(large) });
  const unindexed = await openJpeg(source);
  source.read = () => new Promise(() => {});
  const controller = new AbortController();
  const { signal } = controller;
  const stalled = Promise.allSettled([
    file.read({ signal }),
    unindexed.read({ signal }),
    decode(source, { signal }),
    openJpeg(source, { signal }),
  ]);
  for (let call = 0; call < 2; call++)
    expect(difference(await decode(large), pixels)).toBeUndefined();
  controller.abort();
  expect((await stalled).map(({ reason }) => reason.name)).toEqual(Array(4).fill('AbortError'));
});

test.each([
  ['whole', 0],
  ['damaged', 16],
])('bands fetch a %s file only a few times over', async (_, badBytes) => {
  const tall = makeJpeg({ width: 64, height: 30_000, content: 'noise' });
  const jpeg = splice(tall, 5000, badBytes, '\xff\0'.repeat(badBytes / 2));
  const source = countingSource(jpeg);
  const bands = [];
  for await (const { data } of (await openJpeg(source)).bands({ partial: true, threads: 2 }))
    bands.push(Buffer.from(data));
  expect(Buffer.concat(bands).equals(Buffer.from(decodeSync(jpeg, { partial: true }).data))).toBe(
    true,
  );
  expect(source.fetched / jpeg.length).toBeLessThan(3.5);
});
