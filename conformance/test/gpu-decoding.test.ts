import {
  anySpec,
  findMarkers,
  hashOf,
  makeJpeg,
  makeSamples,
  PINNED,
  runs,
  storedFile,
  withOrientation,
} from '@jpeg-restart/fixtures';
import { createGpuBackend } from '@jpeg-restart/gpu-webgpu';
import {
  decode,
  decodeBatch,
  decodeSync,
  decodeToGpu,
  readHeader,
} from '@jpeg-restart/jpeg-decoder';
import { encodeSync } from '@jpeg-restart/jpeg-encoder';
import * as fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { checkGpu } from '../src/check-gpu.js';

const gpu = await createGpuBackend();
const cramped = await createGpuBackend({ device: gpu.device, maxBufferBytes: 1 << 17 });
const uncaptured = vi.fn();
gpu.device.addEventListener('uncapturederror', uncaptured);
afterAll(() => {
  cramped.dispose();
  gpu.dispose();
  expect(uncaptured).not.toHaveBeenCalled();
});

const photo = (width, height, options) =>
  encodeSync({ width, height, format: 'rgb', data: makeSamples({ width, height }, 3) }, options);

const anyCall = fc.record({
  format: fc.constantFrom('rgba', 'rgb', 'bgr', 'bgra', 'gray'),
  orientation: fc.integer({ min: 1, max: 8 }),
  part: fc.option(fc.array(fc.nat(999), { minLength: 4, maxLength: 4 })),
  backend: fc.constantFrom(0, 1),
});

function callOf(plain, { format, orientation, part, backend }) {
  const header = readHeader(plain);
  const [width, height] =
    orientation > 4 ? [header.height, header.width] : [header.width, header.height];
  const [x, y] = part ? [part[0] % width, part[1] % height] : [0, 0];
  const region = part
    ? { x, y, width: 1 + (part[2] % (width - x)), height: 1 + (part[3] % (height - y)) }
    : undefined;
  return [[gpu, cramped][backend], withOrientation(plain, orientation), { format, region }];
}

test("any sequential file gives the CPU's pixels, in any format, orientation, region and bands", async () => {
  const verdicts = new Set();
  await fc.assert(
    fc.property(anySpec(220), anyCall, async (spec, call) => {
      verdicts.add(await checkGpu(...callOf(makeJpeg(spec), call)));
    }),
    runs(250),
  );
  expect([...verdicts]).toEqual(
    expect.arrayContaining(['gpu, restart', 'gpu, speculation', 'hybrid']),
  );
});

test.each(Object.keys(PINNED))('so does %s', async (name) => {
  const { bitsPerSample, process, componentCount } = readHeader(storedFile(name));
  for (const format of ['rgba', 'bgr', 'gray', ...(componentCount === 4 ? ['cmyk'] : [])]) {
    const verdict = await checkGpu(gpu, storedFile(name), { format });
    expect(verdict).toMatch(
      bitsPerSample !== 8 || process === 'lossless' ? 'unsupported' : /gpu|hybrid/,
    );
  }
});

test.each([
  [{}, 'gpu, restart'],
  [{ restartInterval: 1, subsampling: '4:4:4', quality: 95 }, 'gpu, restart'],
  [{ restartInterval: 0 }, 'gpu, speculation'],
  [{ restartInterval: 0, subsampling: 'gray', quality: 5 }, 'gpu, speculation'],
  [{ restartInterval: { rows: 1 }, subsampling: '4:2:2', optimize: false }, 'gpu, speculation'],
  [{ progressive: true }, 'hybrid'],
])('a photo with %o is decoded as %s', async (options, verdict) => {
  expect(await checkGpu(gpu, photo(1500, 1100, options))).toBe(verdict);
});

test('bands of a progressive file meet without a seam', async () => {
  await fc.assert(
    fc.property(anyCall, async (call) => {
      const [, jpeg, options] = callOf(photo(300, 260, { progressive: true }), call);
      expect(await checkGpu(cramped, jpeg, options)).toBe('hybrid');
    }),
    runs(20),
  );
});

test("a damaged file gets the CPU's error, or its pixels and warnings", async () => {
  const verdicts = new Set();
  const edits = fc.array(
    fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(0, 0xff, 0xd0, 0xd9))),
    { minLength: 1, maxLength: 3 },
  );
  await fc.assert(
    fc.property(
      anySpec(90),
      edits,
      fc.nat(5),
      fc.boolean(),
      anyCall,
      async (spec, changes, cut, partial, call) => {
        const [backend, whole, options] = callOf(makeJpeg(spec), call);
        const jpeg = Buffer.from(whole);
        const start = findMarkers(jpeg, 0xda)[0] + 10;
        for (const [at, byte] of changes) jpeg[start + (at % (jpeg.length - start))] = byte;
        verdicts.add(
          await checkGpu(backend, jpeg.subarray(0, cut === 0 ? -7 : undefined), {
            ...options,
            partial,
          }),
        );
      },
    ),
    runs(400),
  );
  expect([...verdicts]).toEqual(
    expect.arrayContaining(['corrupt', 'truncated', 'hybrid', 'gpu, restart']),
  );
});

test('coefficients that overflow give the same pixels too', async () => {
  for (const step of [97, 255]) {
    const jpeg = Buffer.from(
      encodeSync(
        {
          width: 64,
          height: 64,
          format: 'gray',
          data: makeSamples({ width: 64, height: 64, content: 'noise' }, 1),
        },
        { quality: 100 },
      ),
    );
    const [table] = findMarkers(jpeg, 0xdb);
    expect(await checkGpu(gpu, jpeg.fill(step, table + 5, table + 69))).toBe('gpu, restart');
  }
});

async function readBack({ width, height, texture, buffer }) {
  const stride = texture ? Math.ceil(width / 64) * 256 : 4 * width;
  const readable = gpu.device.createBuffer({ size: stride * height, usage: 9 });
  const encoder = gpu.device.createCommandEncoder();
  if (texture)
    encoder.copyTextureToBuffer({ texture }, { buffer: readable, bytesPerRow: stride }, [
      width,
      height,
    ]);
  else encoder.copyBufferToBuffer(buffer, 0, readable, 0, buffer.size);
  gpu.device.queue.submit([encoder.finish()]);
  await readable.mapAsync(1);
  const bytes = new Uint8Array(readable.getMappedRange());
  const pixels = Buffer.concat(
    Array.from({ length: height }, (_, y) => bytes.subarray(y * stride, y * stride + 4 * width)),
  );
  for (const each of [readable, texture ?? buffer]) each.destroy();
  return pixels;
}

test('decodeToGpu leaves those pixels in a texture or a buffer', async () => {
  const files = [photo(301, 203), photo(301, 203, { progressive: true })];
  await fc.assert(
    fc.property(
      fc.nat(1),
      anyCall,
      fc.constantFrom('texture', 'buffer'),
      fc.constantFrom('gpu', 'gpu', 'auto'),
      async (file, call, target, backend) => {
        const [own, jpeg, options] = callOf(files[file], {
          ...call,
          format: call.format === 'bgr' ? 'bgra' : 'rgba',
        });
        const onStats = vi.fn();
        const image = await decodeToGpu(new Blob([jpeg]), {
          ...options,
          gpu: own,
          target,
          backend,
          onStats,
        });
        const { data, ...description } = decodeSync(jpeg, options);
        expect(image).toEqual({ ...description, [target]: expect.anything() });
        expect((await readBack(image)).equals(Buffer.from(data))).toBe(true);
        const isCpu = backend === 'auto' && gpu.isSoftware;
        expect(onStats.mock.calls[0][0].backend).toBe(isCpu ? 'cpu' : ['gpu', 'hybrid'][file]);
      },
    ),
    runs(50),
  );
});

test('a batch of any files gives each its own pixels or error', async () => {
  await fc.assert(
    fc.property(
      fc.array(anySpec(100), { maxLength: 12 }),
      anyCall,
      async (specs, { format, backend }) => {
        const files = specs.map((spec, i) =>
          withOrientation(makeJpeg(spec), 1 + (i % 8)).subarray(0, i === 3 ? -9 : undefined),
        );
        const summary = ({ value, reason }) =>
          value ? [value.width, hashOf(value.data)] : String(reason);
        const actual = await decodeBatch(files, {
          format,
          gpu: [gpu, cramped][backend],
          backend: 'gpu',
        });
        expect(actual.map(summary)).toEqual((await decodeBatch(files, { format })).map(summary));
      },
    ),
    runs(30),
  );
});

test('the small images of a batch share their dispatches', async () => {
  const files = Array.from(
    { length: 300 },
    (_, i) => new Blob([photo(20 + (i % 50), 64, { restartInterval: i % 3 })]),
  );
  const submit = vi.spyOn(Object.getPrototypeOf(gpu.device.queue), 'submit');
  const onStats = vi.fn();
  const results = await decodeBatch(files, { gpu, backend: 'gpu', onStats });
  expect(submit).toHaveBeenCalledTimes(2);
  submit.mockRestore();
  expect(onStats.mock.calls.filter(([{ backend }]) => backend === 'gpu')).toHaveLength(300);
  expect(hashOf(results[299].value.data)).toBe(hashOf((await decode(files[299])).data));
});

test('images of very different sizes do not share a dispatch, and one that is too large fails alone', async () => {
  const files = [photo(16, 16), photo(30_000, 16), photo(16, 900), photo(17, 16)];
  const results = await decodeBatch(files, { gpu: cramped, backend: 'gpu' });
  expect(results.map(({ reason }) => reason?.code)).toEqual([
    undefined,
    'limit',
    undefined,
    undefined,
  ]);
  const submit = vi.spyOn(Object.getPrototypeOf(gpu.device.queue), 'submit');
  await decodeBatch(files, { gpu, backend: 'gpu' });
  expect(submit).toHaveBeenCalledTimes(3);
  submit.mockRestore();
});

test('a signal stops a call that is running, and one that waits for its turn at once', async () => {
  const jpeg = photo(200, 200);
  const controller = new AbortController();
  const order = [];
  const calls = [0, 1, 2, 3, 4].map((i) =>
    decode(jpeg, { gpu, backend: 'gpu', signal: i % 3 ? undefined : controller.signal }).then(
      () => order.push(`${i} done`),
      () => order.push(`${i} stopped`),
    ),
  );
  controller.abort();
  await Promise.all(calls);
  expect(order[0]).toBe('3 stopped');
  expect(order.sort()).toEqual(['0 stopped', '1 done', '2 done', '3 stopped', '4 done']);
});

test('what cannot be done is refused by name', async () => {
  const jpeg = photo(64, 64);
  const wide = photo(gpu.device.limits.maxTextureDimension2D + 1, 1);
  for (const backend of ['gpu', 'cpu'])
    await expect(decodeToGpu(wide, { gpu, backend })).rejects.toMatchObject({ code: 'limit' });
  await expect(decode(jpeg, { gpu, backend: 'gpu', scale: 1 / 2 })).rejects.toMatchObject({
    code: 'unsupported',
  });
  await expect(decode(jpeg, { backend: 'gpu' })).rejects.toThrow('gpu must be');
  await expect(decodeToGpu(jpeg, { gpu, format: 'rgb' })).rejects.toThrow('format must be');
  expect(() => decodeSync(jpeg, { gpu, backend: 'gpu' })).toThrow('decodeSync');
});

test('a thousand frames, several at a time, make no more buffers', async () => {
  const files = [photo(48, 32), photo(130, 100, { restartInterval: 0 })];
  const expected = files.map((file) => Buffer.from(decodeSync(file).data));
  const round = (count, pick) =>
    Promise.all(
      Array.from({ length: count }, async (_, i) => {
        const which = pick(i);
        const { data } = await decode(files[which], { gpu, backend: 'gpu' });
        expect(expected[which].equals(Buffer.from(data))).toBe(true);
      }),
    );
  // Each size fills every place once, as any mix of them may do later.
  for (const which of [0, 1]) await round(20, () => which);
  const createBuffer = vi.spyOn(gpu.device, 'createBuffer');
  await round(1000, (i) => Number(i % 10 > 6));
  expect(createBuffer).not.toHaveBeenCalled();
  createBuffer.mockRestore();
});

test("a lost device throws under 'gpu', and 'auto' finishes on the CPU", async () => {
  const own = await createGpuBackend();
  const jpeg = photo(64, 64);
  const running = decode(jpeg, { gpu: own, backend: 'gpu' });
  own.device.destroy();
  await expect(running).rejects.toThrow('the GPU');
  await expect(decode(jpeg, { gpu: own, backend: 'gpu' })).rejects.toThrow('the GPU');
  expect(await decode(jpeg, { gpu: own })).toEqual(decodeSync(jpeg));
  own.dispose();
});
