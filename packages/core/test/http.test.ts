import { getEventListeners } from 'node:events';
import { inspect } from 'node:util';
import { gzipSync } from 'node:zlib';
import { httpSource } from '@jpeg-restart/core';
import { seededRandom, sendRange, serveRanges } from '@jpeg-restart/fixtures';
import { expect, test } from 'vitest';

const random = seededRandom(1);
const file = Buffer.from(Array.from({ length: 300_000 }, () => random(0, 255)));
const readPart = async (source) => Buffer.from(await (await source).read(20_000, 500));
const part = file.subarray(20_000, 20_500);
const failureOf = (task) => task.then(expect.unreachable, (error) => error);
const dateOf = (count) => new Date(1e6 * count).toUTCString();

/** Sends the headers and three bytes. */
function begin(response, [start, last], then) {
  response.writeHead(206, {
    'Content-Range': `bytes ${start}-${last}/${file.length}`,
    'Content-Length': last + 1 - start,
  });
  response.write(file.subarray(start, start + 3), then);
}

const FAILURES = [
  ['a 429', (response) => response.writeHead(429).end('later')],
  ['a 500', (response) => response.writeHead(500).end()],
  ['a dropped connection', (response) => response.destroy()],
  ['no answer', () => {}],
  ['a stalled body', (response, range) => begin(response, range)],
  ['a broken body', (response, range) => begin(response, range, () => response.destroy())],
  [
    'a whole file that breaks off',
    (response) => response.write(file.subarray(0, 99), () => response.destroy()),
  ],
];

test('the first request and later ones are made again after any failure', () =>
  Promise.all(
    FAILURES.map(async ([name, fail]) => {
      const { url, ranges } = await serveRanges((response, range, count) =>
        count === 1 || count === 3 ? fail(response, range) : sendRange(response, range, file),
      );
      const bytes = await readPart(httpSource(url, { timeoutMilliseconds: 300 }));
      expect([name, bytes, ranges.length >= 4]).toEqual([name, part, true]);
    }),
  ));

test("a failure that lasts is 'network', and gives away no secret", () =>
  Promise.all(
    FAILURES.map(async ([name, fail]) => {
      const { url } = await serveRanges(fail);
      const error = await failureOf(httpSource(url, { retries: 1, timeoutMilliseconds: 100 }));
      expect([name, error.code]).toEqual([name, 'network']);
      expect(error.message).toMatch(/^the server .* for http:.*map.tif, at the last of 2 tries$/);
      expect(inspect(error)).not.toContain('secret');
    }),
  ));

test('the pause grows, and is at least what Retry-After asks for', async () => {
  const pausesWith = async (headers, failures) => {
    const times = [];
    const { url } = await serveRanges((response, range, count) => {
      times.push(performance.now());
      if (count > failures) sendRange(response, range, file);
      else response.writeHead(503, headers).end();
    });
    await httpSource(url);
    return times.slice(1).map((time, i) => time - times[i]);
  };
  // The server's clock is years behind.
  const dated = { Date: new Date(1000).toUTCString(), 'Retry-After': new Date(2000).toUTCString() };
  const pauses = await Promise.all([
    pausesWith({ 'Retry-After': 'soon' }, 2),
    pausesWith({ 'Retry-After': '1' }, 1),
    pausesWith(dated, 1),
  ]);
  for (const [i, least] of [195, 395, 995, 995].entries())
    expect(pauses.flat()[i]).toBeGreaterThan(least);
});

test.each([
  [404, {}, /answered 404 for .*map.tif$/],
  [503, { 'Retry-After': '7200' }, /asks to wait 7,200 s$/],
])('a %i with %o ends the read at once', async (status, headers, message) => {
  const { url, ranges } = await serveRanges((response) =>
    response.writeHead(status, headers).end(),
  );
  expect(await failureOf(httpSource(url))).toMatchObject({
    code: 'network',
    message: expect.stringMatching(message),
  });
  expect(ranges.length).toBe(1);
});

test('a wrong address is refused without its secrets', async () => {
  for (const url of ['map.tif?key=secret', 'http://me:secret@127.0.0.1/map.tif']) {
    const error = await failureOf(httpSource(url));
    expect([error.name, inspect(error).includes('secret')]).toEqual(['TypeError', false]);
  }
});

test('a signal ends a pause, a wait for the reply and a wait for its body', async () => {
  const busy = (response) => response.writeHead(429, { 'Retry-After': '50' }).end();
  for (const fail of [busy, () => {}, (response, range) => begin(response, range)]) {
    const source = httpSource((await serveRanges(fail)).url, { signal: AbortSignal.timeout(50) });
    expect((await failureOf(source)).name).toBe('TimeoutError');
  }
});

test('a slow body is not a stalled one', async () => {
  const { url } = await serveRanges(async (response) => {
    for (let at = 0; at < 10; at++) {
      response.write(file.subarray(30_000 * at, 30_000 * (at + 1)));
      await new Promise((resolve) => setTimeout(resolve, 60));
    }
    response.end();
  });
  expect(await readPart(httpSource(url, { retries: 0, timeoutMilliseconds: 450 }))).toEqual(part);
});

test('reads take 16 connections and one listener, give up together, and work again later', async () => {
  let isDown = false;
  const { url, ranges } = await serveRanges((response, range) =>
    isDown ? response.writeHead(500).end() : sendRange(response, range, file),
  );
  const { signal } = new AbortController();
  const source = await httpSource(url, { retries: 0, signal });
  isDown = true;
  const reads = [];
  for (let i = 0; i < 50; i++) {
    reads.push(failureOf(source.read(10_000 + 5000 * i, 1)));
    await undefined;
  }
  expect(getEventListeners(signal, 'abort').length).toBe(1);
  expect((await Promise.all(reads)).map(({ code }) => code)).toEqual(Array(50).fill('network'));
  expect(ranges.length).toBe(1 + 16);
  isDown = false;
  expect(await readPart(source)).toEqual(part);
});

test.each([
  ['states the length of a reply', Infinity, true, 3],
  ['states no length', Infinity, false, 14],
  ['limits its replies', 10_000, true, 20],
  ['limits them to less than the first', 300, true, 20],
])(
  'without Content-Range, the size is found where the server %s',
  async (_, most, states, asks) => {
    for (const size of [0, 1, 2, 300, 8191, 8192, 8193, 16_383, 131_072, file.length]) {
      const { url, ranges } = await serveRanges((response, [start, last]) => {
        const body = file.subarray(start, Math.min(size, last + 1, start + most));
        if (start >= size) response.writeHead(416).end();
        else response.writeHead(206, states ? { 'Content-Length': body.length } : {}).end(body);
      });
      expect((await httpSource(url)).size).toBe(size);
      expect(ranges.length).toBeLessThanOrEqual(asks);
    }
  },
);

test('the length of a compressed reply is not taken for the size', async () => {
  const body = Buffer.alloc(200_000, file.subarray(0, 20_000));
  const packed = gzipSync(body);
  const { url } = await serveRanges((response, [start, last]) =>
    start === 0 && last >= body.length
      ? response
          .writeHead(200, { 'Content-Encoding': 'gzip', 'Content-Length': packed.length })
          .end(packed)
      : response.writeHead(206).end(body.subarray(start, last + 1)),
  );
  expect((await httpSource(url)).size).toBe(body.length);
});

test.each([
  ['one strong tag outweighs other dates', () => '"a"', dateOf, undefined],
  ['a weak tag does not', () => 'W/"a"', dateOf, 'corrupt'],
  ['nor does one that turns weak', (count) => `${count > 1 ? 'W/' : ''}"a"`, dateOf, 'corrupt'],
  ['one date does not outweigh other tags', (count) => `"${count}"`, () => dateOf(1), 'corrupt'],
])('%s', async (_, tagOf, dateFor, code) => {
  const { url } = await serveRanges((response, range, count) =>
    sendRange(response, range, file, { ETag: tagOf(count), 'Last-Modified': dateFor(count) }),
  );
  const outcome = await readPart(httpSource(url)).catch((error) => error.code);
  expect(outcome).toEqual(code ?? part);
});
