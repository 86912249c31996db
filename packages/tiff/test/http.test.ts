import { httpSource } from '@jpeg-restart/core';
import { makeTiff, sendRange, serveRanges } from '@jpeg-restart/fixtures';
import { decodeTiff, openTiff } from '@jpeg-restart/tiff';
import { expect, test } from 'vitest';

const file = makeTiff({ width: 400, height: 400, tile: [16, 16] });
const region = { x: 100, y: 200, width: 64, height: 32 };
const { data } = await decodeTiff(file, { region });

test('neighbouring reads share a request', async () => {
  const { url, ranges } = await serveRanges((response, range) => sendRange(response, range, file));
  const source = await httpSource(url);
  const parts = await Promise.all([20_100, 90_000, 20_000].map((start) => source.read(start, 50)));
  expect(Buffer.concat(parts.slice(2))).toEqual(file.subarray(20_000, 20_050));
  expect(ranges.slice(1)).toEqual([
    [20_000, 20_149],
    [90_000, 90_049],
  ]);
});

test.each([
  ['keeps to the ranges', (response, range) => sendRange(response, range, file)],
  ['ignores them', (response) => response.end(file)],
  [
    'sends at most 300 bytes',
    (response, [start, last]) => sendRange(response, [start, Math.min(last, start + 299)], file),
  ],
  [
    'rounds them outwards',
    (response, [start, last]) => sendRange(response, [start & ~1023, last | 1023], file),
  ],
  [
    'hides their header',
    (response, [start, last]) => response.writeHead(206).end(file.subarray(start, last + 1)),
  ],
])('a server that %s gives the same pixels', async (_, answer) => {
  expect((await decodeTiff(httpSource((await serveRanges(answer)).url), { region })).data).toEqual(
    data,
  );
});

test('a server that ignores ranges is asked once, within a limit', async () => {
  const { url, ranges } = await serveRanges((response) => response.end(file));
  await decodeTiff(httpSource(url));
  expect(ranges.length).toBe(1);
  await expect(httpSource(url, { maxWholeBytes: 1000 })).rejects.toMatchObject({ code: 'limit' });
});

test.each([
  ['its tag', (response, range, count) => sendRange(response, range, file, { ETag: `"${count}"` })],
  [
    'its date',
    (response, range, count) =>
      sendRange(response, range, file, { 'Last-Modified': new Date(1e6 * count).toUTCString() }),
  ],
  [
    'its size',
    (response, range, count) =>
      sendRange(response, range, Buffer.concat([file, Buffer.alloc(count)])),
  ],
])('a file that changes %s is refused', async (_, answer) => {
  const error = await decodeTiff(httpSource((await serveRanges(answer)).url)).catch(
    (thrown) => thrown,
  );
  expect(error).toMatchObject({
    code: 'corrupt',
    message: expect.stringMatching(/map.tif changed/),
  });
});

test.each([
  ['sends no bytes', (response) => response.writeHead(206).end()],
  ['drops the connection', (response) => response.destroy()],
])('a server that %s costs no page, but ends the call', async (_, fail) => {
  const pages = makeTiff(Array(10).fill({ width: 70, height: 70 }));
  const { url } = await serveRanges((response, range, count) =>
    count > 3 ? fail(response) : sendRange(response, range, pages),
  );
  await expect(openTiff(httpSource(url, { retries: 0 }), { partial: true })).rejects.toMatchObject({
    code: 'network',
  });
});
