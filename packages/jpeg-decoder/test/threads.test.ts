import { availableParallelism } from 'node:os';
import { setImmediate as turn } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { anySpec, difference, makeJpeg, runs, SAMPLINGS, storedFile } from '@jpeg-restart/fixtures';
import { decode, decodeSync } from '@jpeg-restart/jpeg-decoder';
import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';

const large = makeJpeg({ width: 1600, height: 1200 });
const largePixels = decodeSync(large);

afterEach(() => vi.restoreAllMocks());

/** Checks a threaded decode against the serial one, and returns its stats. */
async function statsOf(jpeg, options) {
  const onStats = vi.fn();
  expect(difference(await decode(jpeg, { ...options, onStats }), decodeSync(jpeg))).toBeUndefined();
  expect(onStats).toHaveBeenCalledOnce();
  return onStats.mock.calls[0][0];
}

test('many calls at once, some corrupt and some aborted, each get their own outcome', async () => {
  const jpegs = [0, 1, 2].map((seed) =>
    makeJpeg({ width: 1200, height: 800, restartInterval: 5 * seed, seed }),
  );
  const expected = jpegs.map((jpeg) => decodeSync(jpeg));
  const outcomes = Array.from({ length: 60 }, (_, i) => {
    const signal = i % 10 === 9 ? AbortSignal.timeout(0) : undefined;
    const jpeg = i % 10 === 4 ? jpegs[i % 3].subarray(0, -5000) : jpegs[i % 3];
    return decode(jpeg, { signal }).then(
      (image) => difference(image, expected[i % 3]) ?? 'same',
      ({ name }) => name,
    );
  });
  expect(await Promise.all(outcomes)).toEqual(
    outcomes.map((_, i) => ({ 4: 'CodecError', 9: 'TimeoutError' })[i % 10] ?? 'same'),
  );
});

test('any sequential file gives the serial pixels at any number of threads', async () => {
  await fc.assert(
    fc.property(anySpec(260), fc.integer({ min: 2, max: 7 }), async (spec, threads) => {
      expect((await statsOf(makeJpeg(spec), { threads })).threads).toBeLessThanOrEqual(threads);
    }),
    runs(150),
  );
});

test.each([
  [{ restartInterval: 1 }, 'restart'],
  [{ restartInterval: 7 }, 'restart'],
  [{ restartInterval: 45 }, 'restart'],
  [{ restartInterval: 400 }, 'speculation'],
  [{}, 'speculation'],
  [{ separateScans: true }, 'none'],
])('%j is shared out by %s', async (spec, entryPoints) => {
  const stats = await statsOf(makeJpeg({ width: 320, height: 480, ...spec }), { threads: 3 });
  expect(stats).toMatchObject({ backend: 'cpu', threads: 3, entryPoints });
  expect(Object.keys(stats.stages)).toEqual(
    expect.arrayContaining(['entropy', 'transform', 'color', 'copy', 'serial', 'total']),
  );
});

test.each([
  ['progressive.jpg', 4],
  ['progressive-restarts.jpg', 4],
  ['arithmetic.jpg', 2],
  ['lossless-16-bit.jpg', 4],
])('%s uses %i threads', async (name, threads) => {
  expect((await statsOf(storedFile(name), { threads: 4 })).threads).toBe(threads);
});

test.each([
  { content: 'flat', tables: 'fitted' },
  { content: 'periodic', tables: 'shared', factors: SAMPLINGS['4:4:4'] },
])('pieces of %j that never fall into step are decoded again', async (spec) => {
  const { speculation } = await statsOf(makeJpeg({ width: 900, height: 900, seed: 3, ...spec }), {
    threads: 7,
  });
  expect(speculation.redone).toBeGreaterThan(0);
});

test('a photo needs no piece decoded again', async () => {
  expect((await statsOf(large, { threads: 4 })).speculation.redone).toBe(0);
});

test("'auto' leaves small images on the calling thread, and gives large ones more", async () => {
  await statsOf(large, { threads: 2 });
  const post = vi.spyOn(Worker.prototype, 'postMessage');
  expect(await statsOf(makeJpeg({ width: 256, height: 256 }))).toMatchObject({
    threads: 1,
    entryPoints: 'none',
  });
  expect(post).not.toHaveBeenCalled();
  expect((await statsOf(makeJpeg({ width: 2400, height: 1600 }))).threads).toBeGreaterThanOrEqual(
    Math.min(2, availableParallelism()),
  );
});

test("under load, 'auto' gives each image one thread", async () => {
  const all = await Promise.all(
    Array.from({ length: 4 * availableParallelism() }, () => statsOf(large)),
  );
  expect(all[1].threads).toBe(1);
});

test('even one thread lets the event loop turn', async () => {
  let turns = 0;
  let isDone = false;
  decode(large, { threads: 1 }).then(() => {
    isDone = true;
  });
  for (; !isDone; turns++) await turn();
  expect(turns).toBeGreaterThan(3);
});

test('the input is neither changed nor detached, in any kind of source', async () => {
  const bytes = new Uint8Array(large);
  for (const source of [bytes, bytes.buffer, new Blob([bytes])]) {
    expect(difference(await decode(source, { threads: 2 }), largePixels)).toBeUndefined();
  }
  expect(large.equals(bytes)).toBe(true);
});

test('into receives the pixels and nothing beyond them', async () => {
  for (const Memory of [ArrayBuffer, SharedArrayBuffer]) {
    const memory = new Uint8Array(new Memory(largePixels.data.length + 6)).fill(7);
    const image = await decode(large, { into: memory.subarray(3), threads: 3 });
    expect([image.data.buffer === memory.buffer, difference(image, largePixels)]).toEqual([
      true,
      undefined,
    ]);
    expect([...memory.subarray(0, 3), ...memory.subarray(-3)]).toEqual([7, 7, 7, 7, 7, 7]);
  }
});

test('an abort stops the work, and nothing is written once the call has settled', async () => {
  const controller = new AbortController();
  const into = new Uint8Array(new SharedArrayBuffer(largePixels.data.length));
  const post = Worker.prototype.postMessage;
  vi.spyOn(Worker.prototype, 'postMessage').mockImplementation(function (message, transfer) {
    if (message.method === 'band') controller.abort();
    post.call(this, message, transfer);
  });
  await expect(
    decode(large, { into, threads: 3, signal: controller.signal }),
  ).rejects.toMatchObject({ name: 'AbortError' });
  expect(into.at(-1)).toBe(0);
  into.fill(0);
  await decode(large, { threads: 3 });
  expect(into.some(Boolean)).toBe(false);
  await expect(decode(storedFile('gray.jpg'), { signal: controller.signal })).rejects.toMatchObject(
    { name: 'AbortError' },
  );
});

test.each([
  ['probe', large],
  ['band', makeJpeg({ width: 400, height: 400, restartInterval: 5 })],
  ['feed', storedFile('progressive.jpg')],
])('a worker that dies at a %s fails its own call only', async (method, jpeg) => {
  const post = Worker.prototype.postMessage;
  let victim: unknown;
  vi.spyOn(Worker.prototype, 'postMessage').mockImplementation(function (message, transfer) {
    if (message.method === method) victim ??= this;
    if (this === victim) this.terminate();
    else post.call(this, message, transfer);
  });
  const [dying, other] = await Promise.allSettled([
    decode(jpeg, { threads: 3 }),
    decode(large, { threads: 3 }),
  ]);
  expect(dying.reason.message).toBe('a worker thread died');
  expect(difference(other.value, largePixels)).toBeUndefined();
});
