import { setTimeout as sleep } from 'node:timers/promises';
import { makeJpeg, makeSamples } from '@jpeg-restart/fixtures';
import { decode, decodeSync } from '@jpeg-restart/jpeg-decoder';
import { encodeSync } from '@jpeg-restart/jpeg-encoder';
import { CodecError, decodeFrames, encodeFrames } from '@jpeg-restart/mjpeg';
import { expect, test } from 'vitest';

// Their sizes differ so much that they finish out of order.
const sizes = Array.from({ length: 24 }, (_, seed) => ({
  width: seed % 5 ? 16 : 600,
  height: 40 + seed,
  seed,
}));
const images = sizes.map((size) => ({
  width: size.width,
  height: size.height,
  format: 'rgb',
  data: makeSamples(size, 3),
}));
const jpegs = sizes.map((size) => makeJpeg(size));

async function all(frames) {
  const results = [];
  for await (const frame of frames) results.push(frame);
  return results;
}

function* reusing(parts, wrap) {
  const memory = new Uint8Array(200_000);
  for (const [i, part] of parts.entries()) {
    memory.fill(9).set(part);
    yield wrap(memory.subarray(0, part.length), i);
  }
  memory.fill(9);
}

test.each([1, 'auto'])(
  'on %s threads, frames come in order from a buffer that is reused',
  async (threads) => {
    const options = { quality: 60, threads };
    const camera = reusing(
      images.map(({ data }) => data),
      (data, i) => ({ ...images[i], data }),
    );
    expect(await all(encodeFrames(camera, options))).toEqual(
      images.map((image) => encodeSync(image, options)),
    );
    const stats = [];
    const decoded = await all(
      decodeFrames(
        reusing(jpegs, (jpeg) => jpeg),
        { threads, format: 'yuv420', onStats: (each) => stats.push(each) },
      ),
    );
    expect(decoded.map(({ planes }) => planes[1].data.join())).toEqual(
      jpegs.map((jpeg) => decodeSync(jpeg, { format: 'yuv420' }).planes[1].data.join()),
    );
    expect(stats).toMatchObject([{ backend: 'cpu', ...(threads === 1 && { threads }) }]);
  },
);

test('a slow consumer holds the producer back, and stopping closes it', async () => {
  let [made, isClosed] = [0, false];
  async function* camera() {
    try {
      for (;;) yield images[made++ % 2];
    } finally {
      isClosed = true;
    }
  }
  let taken = 0;
  for await (const jpeg of encodeFrames(camera(), { threads: 2 })) {
    // The consumer may use the pool too.
    await decode(jpeg, { threads: 2 });
    await sleep(20);
    expect(made - ++taken).toBeLessThanOrEqual(4);
    if (taken === 6) break;
  }
  await expect.poll(() => isClosed).toBe(true);
});

test('a frame comes without waiting for the next, and a signal ends the wait', async () => {
  const controller = new AbortController();
  async function* camera() {
    yield jpegs[0];
    await new Promise(() => {});
  }
  const frames = decodeFrames(camera(), { signal: controller.signal });
  expect((await frames.next()).value.width).toBe(600);
  setTimeout(() => controller.abort(new Error('enough')), 10);
  await expect(frames.next()).rejects.toThrow('enough');
});

test('an error names its frame, and comes after the frames before it', async () => {
  const seen = [];
  const run = async (frames) => {
    for await (const frame of frames) seen.push(frame);
  };
  const error = await run(decodeFrames(jpegs.with(3, jpegs[0].subarray(0, 2000)))).catch(
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(CodecError);
  expect([error.frame, error.code, seen.length]).toEqual([3, 'truncated', 3]);
  await expect(run(encodeFrames(images.with(2, { ...images[2], width: 3 })))).rejects.toThrow(
    /^frame 2: image.data must hold/,
  );
  function* failing() {
    yield images[0];
    throw new Error('unplugged');
  }
  await expect(run(encodeFrames(failing()))).rejects.toThrow(/^unplugged/);
  expect(seen.length).toBe(6);
  expect(() => encodeFrames([], { quality: 0 })).toThrow(RangeError);
  expect(() => decodeFrames(jpegs[0])).toThrow(TypeError);
});

test('with reuseMemory, each image is right while it is the latest, and is then taken back', async () => {
  const many = [...jpegs.filter((_, i) => i % 5), ...jpegs];
  const seen = [];
  for await (const { data } of decodeFrames(many, { reuseMemory: true, threads: 2 })) {
    await sleep(1);
    expect(data.buffer).toBeInstanceOf(ArrayBuffer);
    expect(Buffer.from(data).equals(Buffer.from(decodeSync(many[seen.length]).data))).toBe(true);
    seen.push(data);
  }
  expect(seen.length).toBe(many.length);
  expect(seen.filter(({ length }) => length > 0).length).toBeLessThan(6);
  expect(() => decodeFrames([], { reuseMemory: 1 })).toThrow(/reuseMemory must be true or false/);
});

test.each(['reuse', 'into'])('the unknown option %s gets a list of the right ones', (key) => {
  const call = () => decodeFrames([], { [key]: new Uint8Array(4) });
  expect(call).toThrow(new RegExp(`no field '${key}'; it takes .*reuseMemory`));
  expect(call).not.toThrow(/it takes .*into/);
});

test('a video that never pauses lets other calls have their turn', async () => {
  let isDone = false;
  function* camera() {
    while (!isDone) yield images[0];
  }
  let [frames, other] = [0, undefined];
  for await (const _ of encodeFrames(camera())) {
    if (++frames === 10) other = decode(jpegs[0], { threads: 2 }).finally(() => (isDone = true));
  }
  expect((await other).width).toBe(600);
});

test("a source's own error keeps its message, and is the cause", async () => {
  class CameraError extends Error {
    constructor({ port }) {
      super(`nothing on port ${port}`);
    }
  }
  for (const cause of [new CameraError({ port: 2 }), new AggregateError([], 'nothing on port 2')]) {
    const frames = decodeFrames([{ size: 9, read: () => Promise.reject(cause) }]);
    const error = await all(frames).catch((thrown) => thrown);
    expect([error.message, error.frame]).toEqual(['frame 0: nothing on port 2', 0]);
    expect(error.cause).toBe(cause);
  }
});
