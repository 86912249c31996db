import {
  anyImageSpec,
  anyStandardOptions,
  CLI,
  makeSamples,
  runs,
  Sandbox,
} from '@jpeg-restart/fixtures';
import { createGpuBackend } from '@jpeg-restart/gpu-webgpu';
import { decode, decodeSync, decodeToGpu } from '@jpeg-restart/jpeg-decoder';
import { encode, encodeSync } from '@jpeg-restart/jpeg-encoder';
import { decodeFrames, encodeFrames } from '@jpeg-restart/mjpeg';
import * as fc from 'fast-check';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';

const gpu = await createGpuBackend();
const cramped = await createGpuBackend({ device: gpu.device, maxBufferBytes: 1 << 18 });
const uncaptured = vi.fn();
gpu.device.addEventListener('uncapturederror', uncaptured);
afterAll(() => {
  cramped.dispose();
  gpu.dispose();
  expect(uncaptured).not.toHaveBeenCalled();
});

function imageOf(spec, format = 'rgb') {
  const [across, down] = { yuv420: [2, 2], yuv422: [2, 1], yuv444: [1, 1] }[format] ?? [];
  if (!across)
    return { ...spec, format, data: makeSamples(spec, format === 'gray' ? 1 : format.length) };
  const chroma = {
    ...spec,
    width: Math.ceil(spec.width / across),
    height: Math.ceil(spec.height / down),
  };
  return {
    ...spec,
    format,
    planes: [spec, chroma, { ...chroma, seed: 5 }].map((each) => ({ data: makeSamples(each, 1) })),
  };
}

/** Checks the bytes against the CPU's, and returns what ran. */
async function backendOf(image, options, pixels = image) {
  const onStats = vi.fn();
  const actual = await encode(image, { gpu, backend: 'gpu', ...options, onStats });
  const expected = Buffer.from(encodeSync(pixels, { ...options, backend: 'cpu' }));
  expect(
    expected.equals(actual) ? undefined : expected.findIndex((byte, at) => byte !== actual[at]),
  ).toBeUndefined();
  return onStats.mock.calls[0][0].backend;
}

test("any image gets the CPU's bytes, in both tunings, whole or in bands", async () => {
  await fc.assert(
    fc.property(
      anyImageSpec(150),
      fc.constantFrom('rgb', 'rgba', 'bgr', 'bgra', 'gray', 'cmyk', 'yuv420', 'yuv422', 'yuv444'),
      anyStandardOptions,
      fc.constantFrom('standard', 'perceptual'),
      fc.boolean(),
      async (spec, format, given, tuning, isCramped) => {
        const subsampling = ['cmyk', 'yuv420', 'yuv422'].includes(format)
          ? '4:2:0'
          : given.subsampling;
        const options = {
          ...given,
          subsampling,
          tuning,
          background: [9, 99, 200],
          gpu: isCramped ? cramped : gpu,
        };
        expect(await backendOf(imageOf(spec, format), options)).toBe(
          given.progressive ? 'hybrid' : 'gpu',
        );
      },
    ),
    runs(400),
  );
});

test.each([
  [{ width: 1500, height: 1100 }, {}],
  [
    { width: 1500, height: 1100 },
    { restartInterval: 0, optimize: false, tuning: 'perceptual' },
  ],
  [
    { width: 2400, height: 2000, content: 'flat' },
    { restartInterval: 0, progressive: true },
  ],
  [
    { width: 900, height: 700, content: 'stripes' },
    { restartInterval: 0, progressive: true, quality: 40 },
  ],
  [
    { width: 500, height: 400, content: 'noise' },
    { quality: 100, subsampling: '4:4:4', optimize: false },
  ],
])('so does %o with %o', async (spec, options) => {
  expect(await backendOf(imageOf(spec), options)).toBe(options.progressive ? 'hybrid' : 'gpu');
});

test.each([true, false])(
  'a scan that is too large for a buffer is packed on the CPU',
  async (optimize) => {
    const image = imageOf({ width: 200, height: 1200, content: 'noise' });
    expect(await backendOf(image, { gpu: cramped, quality: 100, optimize })).toBe('hybrid');
  },
);

test('a texture or a buffer is encoded where it is, or read back for the CPU', async () => {
  const jpeg = encodeSync({ ...imageOf({ width: 201, height: 333 }), orientation: 6 });
  for (const target of ['texture', 'buffer']) {
    for (const format of ['rgba', 'bgra']) {
      const options = { format, autoOrient: false };
      const image = await decodeToGpu(jpeg, { ...options, gpu, target });
      const pixels = decodeSync(jpeg, options);
      expect(await backendOf(image, { gpu: cramped }, pixels)).toBe('gpu');
      expect(await backendOf(image, { gpu: cramped, backend: 'cpu' }, pixels)).toBe('cpu');
      if (image.texture)
        await backendOf(image.texture, { progressive: true }, { ...pixels, orientation: 1 });
      await expect(encode(image)).rejects.toThrow('gpu, for an image on a GPU');
      image[target].destroy();
    }
  }
});

test('rows may be padded, in a buffer or in shared memory', async () => {
  const data = new Uint8Array(new SharedArrayBuffer(607 * 400));
  data.set(makeSamples({ width: 607, height: 400 }, 1));
  const pixels = { width: 201, height: 399, format: 'rgb', stride: 607, data };
  const buffer = gpu.device.createBuffer({ size: data.length, usage: 12 });
  gpu.device.queue.writeBuffer(buffer, 0, data.slice());
  for (const backend of ['gpu', 'cpu'])
    await backendOf({ ...pixels, data: buffer }, { gpu: cramped, backend }, pixels);
  await backendOf(pixels, { gpu: cramped });
  await expect(encode({ ...pixels, data: buffer, height: 401 }, { gpu })).rejects.toThrow(
    "the buffer's size",
  );
  buffer.destroy();
});

test('the commands write the same files with --backend gpu, and say what a machine without one lacks', () => {
  const jpeg = encodeSync(imageOf({ width: 90, height: 50 }));
  const box = new Sandbox({ 'in/a.jpg': jpeg, 'in/b.jpg': jpeg });
  for (const backend of ['cpu', 'gpu']) {
    for (const command of [
      'decode in/a.jpg -o OUT/a.png',
      'encode in/a.jpg -o OUT/one.jpg',
      'encode in -o OUT --progressive',
    ])
      expect(box.run(`${command.replace('OUT', backend)} --backend ${backend}`).status).toBe(0);
  }
  const contents = (folder) =>
    box.list(folder).map((name) => [name, box.read(`${folder}/${name}`)]);
  expect([contents('gpu'), box.list('gpu').length]).toEqual([contents('cpu'), 4]);
  const env = { ...process.env, VK_DRIVER_FILES: box.path('none') };
  expect(
    box.spawn(process.execPath, [CLI, ...'decode in/a.jpg -o a.png --backend gpu'.split(' ')], {
      env,
    }),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no GPU was found: it needs'),
  });
});

describe("backend 'auto'", () => {
  /** A backend that does not know that it is software. */
  async function pretended(options) {
    const backend = Object.assign(await createGpuBackend(options), { isSoftware: false });
    onTestFinished(() => backend.dispose());
    return backend;
  }
  const large = imageOf({ width: 512, height: 512, content: 'flat' });
  const progressive = { backend: 'auto', progressive: true };

  test('takes a real GPU only for progressive encodes that are large or dense', async () => {
    const real = await pretended({ device: gpu.device });
    const software = Object.assign(await createGpuBackend({ device: gpu.device }), {
      isSoftware: true,
    });
    const small = (content) => imageOf({ width: 256, height: 256, content });
    expect([
      await backendOf(large, { ...progressive, gpu: real }),
      await backendOf(small('noise'), { ...progressive, gpu: real }),
      await backendOf(small('flat'), { ...progressive, gpu: real }),
      await backendOf(large, { backend: 'auto', gpu: real }),
      await backendOf(large, { ...progressive, gpu: software }),
    ]).toEqual(['hybrid', 'hybrid', 'cpu', 'cpu', 'cpu']);
  });

  test('takes crossovers that have been through JSON', async () => {
    const real = await pretended({ device: gpu.device });
    real.crossovers = JSON.parse(JSON.stringify(real.crossovers));
    expect(await backendOf(large, { backend: 'auto', gpu: real })).toBe('cpu');
  });

  test('leaves the rest to the CPU while the GPU has a backlog', async () => {
    const real = await pretended({ device: gpu.device });
    const all = await Promise.all(
      [1, 2, 3, 4, 5].map(() => backendOf(large, { ...progressive, gpu: real })),
    );
    expect(all).toEqual(['hybrid', 'hybrid', 'hybrid', 'cpu', 'cpu']);
  });

  test('follows the crossovers, and finishes on the CPU if the device is lost', async () => {
    const real = await pretended();
    const crossovers = await real.calibrate({ maxSide: 128 });
    for (const { simple, dense } of Object.values(crossovers))
      expect([128 * 128, Infinity]).toEqual(expect.arrayContaining([simple, dense]));
    real.crossovers = Object.fromEntries(
      Object.keys(crossovers).map((kind) => [kind, { simple: 1, dense: 1 }]),
    );
    const jpeg = encodeSync(large);
    const onStats = vi.fn();
    await decode(jpeg, { gpu: real, onStats });
    const running = [
      decode(jpeg, { gpu: real, onStats }),
      backendOf(large, { backend: 'auto', gpu: real }),
    ];
    real.device.destroy();
    const [image, backend] = await Promise.all(running);
    expect([...onStats.mock.calls.map(([stats]) => stats.backend), backend]).toEqual([
      'gpu',
      'cpu',
      'cpu',
    ]);
    expect(Buffer.from(image.data).equals(Buffer.from(decodeSync(jpeg).data))).toBe(true);
  });
});

test('frames go through the GPU both ways, in order, from a buffer that is reused', async () => {
  const images = [1, 2, 3, 4, 5].map((seed) => imageOf({ width: 96, height: 64, seed }));
  function* camera() {
    const data = new Uint8Array(images[0].data.length);
    for (const image of images) {
      data.set(image.data);
      yield { ...image, data };
    }
  }
  const backends = [];
  const options = { gpu, backend: 'gpu', onStats: ({ backend }) => backends.push(backend) };
  const [jpegs, pixels] = [[], []];
  for await (const jpeg of encodeFrames(camera(), options)) jpegs.push(jpeg);
  for await (const { data } of decodeFrames(jpegs, options)) pixels.push(data);
  expect(jpegs).toEqual(images.map((image) => encodeSync(image)));
  expect(pixels).toEqual(jpegs.map((jpeg) => decodeSync(jpeg).data));
  expect(backends).toEqual(['gpu', 'gpu']);
});
