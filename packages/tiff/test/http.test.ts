import { once } from 'node:events';
import { createServer } from 'node:http';
import { httpSource } from '@jpeg-restart/core';
import { makeTiff } from '@jpeg-restart/fixtures';
import { decodeTiff } from '@jpeg-restart/tiff';
import { expect, onTestFinished, test } from 'vitest';

const file = makeTiff({ width: 400, height: 400, tile: [16, 16] });
const region = { x: 100, y: 200, width: 64, height: 32 };
const { data } = await decodeTiff(file, { region });

function sendRange(response, [start, last], body = file, headers = {}) {
  const end = Math.min(last + 1, body.length);
  response.writeHead(206, {
    'Content-Range': `bytes ${start}-${end - 1}/${body.length}`,
    ...headers,
  });
  response.end(body.subarray(start, end));
}

async function serve(answer) {
  const ranges = [];
  const server = createServer(({ headers }, response) => {
    ranges.push(headers.range?.match(/\d+/g).map(Number));
    answer(response, ranges.at(-1), ranges.length);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/map.tif?key=secret`, ranges };
}

test('neighbouring reads share a request', async () => {
  const { url, ranges } = await serve((response, range) => sendRange(response, range));
  const source = await httpSource(url);
  const parts = await Promise.all([20_100, 90_000, 20_000].map((start) => source.read(start, 50)));
  expect(Buffer.concat(parts.slice(2))).toEqual(file.subarray(20_000, 20_050));
  expect(ranges.slice(1)).toEqual([
    [20_000, 20_149],
    [90_000, 90_049],
  ]);
});

test.each([
  ['keeps to the ranges', (response, range) => sendRange(response, range)],
  ['ignores them', (response) => response.end(file)],
  [
    'sends at most 300 bytes',
    (response, [start, last]) => sendRange(response, [start, Math.min(last, start + 299)]),
  ],
  [
    'rounds them outwards',
    (response, [start, last]) => sendRange(response, [start & ~1023, last | 1023]),
  ],
  [
    'breaks off every other reply',
    (response, [start, last], count) => {
      if (count % 2) return sendRange(response, [start, last]);
      response.writeHead(206, {
        'Content-Range': `bytes ${start}-${last}/${file.length}`,
        'Content-Length': last + 1 - start,
      });
      response.write(file.subarray(start, start + 3), () => response.destroy());
    },
  ],
  [
    'hides their header',
    (response, range) =>
      range
        ? response.writeHead(206).end(file.subarray(range[0], range[1] + 1))
        : response.writeHead(200, { 'Content-Length': file.length }).end(),
  ],
])('a server that %s gives the same pixels', async (_, answer) => {
  expect((await decodeTiff(httpSource((await serve(answer)).url), { region })).data).toEqual(data);
});

test('a server that ignores ranges is asked once, within a limit', async () => {
  const { url, ranges } = await serve((response) => response.end(file));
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
  const error = await decodeTiff(httpSource((await serve(answer)).url)).catch((thrown) => thrown);
  expect(error).toMatchObject({
    code: 'corrupt',
    message: expect.stringMatching(/map.tif changed/),
  });
});

test('replies without bytes, and a missing file, end the read', async () => {
  const mute = await serve((response, range, count) =>
    count > 1 ? response.writeHead(206).end() : sendRange(response, range),
  );
  await expect(decodeTiff(httpSource(mute.url))).rejects.toMatchObject({ code: 'truncated' });
  const missing = await serve((response) => response.writeHead(404).end());
  await expect(httpSource(missing.url)).rejects.toThrow(/answered 404 for .*map.tif$/);
});
