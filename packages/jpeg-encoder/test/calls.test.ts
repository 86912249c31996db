import { execFileSync } from 'node:child_process';
import { Worker } from 'node:worker_threads';
import { anyImageSpec, anyStandardOptions, makeSamples, runs } from '@jpeg-restart/fixtures';
import { decodeSync, openJpeg } from '@jpeg-restart/jpeg-decoder';
import { encode, encodeBands, encodeSync } from '@jpeg-restart/jpeg-encoder';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';

const rgbOf = (spec) => ({ ...spec, format: 'rgb', data: makeSamples(spec, 3) });
const small = rgbOf({ width: 16, height: 8 });
const large = rgbOf({ width: 3000, height: 2100 });
const isSame = (a, b) => Buffer.compare(a, b) === 0;

async function collect(chunks) {
  const all = [];
  for await (const chunk of chunks) all.push(chunk);
  return Buffer.concat(all);
}

test.each([
  [
    { data: new Uint8Array(512) },
    {},
    RangeError,
    'image.data must hold 384 bytes for 16×8 pixels of rgb, got 512',
  ],
  [
    { format: undefined },
    {},
    RangeError,
    'image.data must hold 512 bytes for 16×8 pixels of rgba, got 384',
  ],
  [{ data: new Uint16Array(384) }, {}, TypeError, 'image.data'],
  [{ data: [1] }, {}, TypeError, 'image.data'],
  [{ stride: 47 }, {}, RangeError, 'image.stride'],
  [{ stride: 49 }, {}, RangeError, 'image.data must hold at least 391 bytes'],
  [{ width: 0 }, {}, RangeError, 'image.width'],
  [{ height: 65_501 }, {}, RangeError, 'image.height'],
  [{ format: 'RGB' }, {}, RangeError, 'image.format'],
  [{ bitsPerSample: 5 }, {}, RangeError, 'image.bitsPerSample'],
  [{ orientation: 9 }, {}, RangeError, 'orientation'],
  [{ icc: 'sRGB' }, {}, TypeError, 'image.icc'],
  [{ colorSpace: 'display-p3' }, {}, RangeError, 'metadata.icc'],
  [{ format: 'yuv420' }, {}, RangeError, 'image.data must hold 192 bytes'],
  [{ format: 'yuv444', planes: [small, small, small] }, {}, RangeError, 'image.planes[0].data'],
  [
    { format: 'yuv420', data: new Uint8Array(192) },
    { subsampling: '4:4:4' },
    RangeError,
    'subsampling',
  ],
  [{}, { quality: 0.85 }, RangeError, 'quality must be a whole number from 1 to 100, got 0.85'],
  [{}, { quality: '90' }, TypeError, 'quality'],
  [{}, { optimise: true }, TypeError, 'optimise'],
  [{}, { subsampling: '4:1:1' }, RangeError, 'subsampling'],
  [{}, { restartInterval: 65_536 }, RangeError, 'restartInterval'],
  [{}, { tuning: 'best' }, RangeError, 'tuning'],
  [{}, { background: '#fff' }, TypeError, 'background'],
  [{}, { background: [0, 0, 256] }, RangeError, 'background[2]'],
  [{}, { quantizationTables: [new Array(64).fill(0)] }, RangeError, 'quantizationTables[0][0]'],
  [{}, { quantizationTables: [new Array(64).fill(1)], quality: 9 }, TypeError, 'either quality'],
  [{}, { metadata: { exif: new Uint8Array(20) } }, RangeError, 'metadata.exif'],
  [{}, { metadata: { xmp: 'x'.repeat(70_000) } }, RangeError, 'metadata.xmp'],
  [{}, { metadata: { iptc: 1 } }, TypeError, 'iptc'],
  [{}, { metadata: { comments: 'one' } }, TypeError, 'metadata.comments'],
  [{ resolution: 300 }, {}, TypeError, 'image.resolution'],
  [{}, { metadata: { resolution: { x: 0, y: 1, unit: 'cm' } } }, RangeError, 'resolution.x'],
  [{}, { limits: { maxPixels: 127 } }, Error, 'limits.maxPixels'],
  [{}, { limits: { maxMemoryBytes: 100 } }, Error, 'limits.maxMemoryBytes'],
])('wrong call %# is refused by name', async (fields, options, kind, text) => {
  const image = { ...small, ...fields };
  expect(() => encodeSync(image, options)).toThrow(kind);
  await expect(encode(image, options)).rejects.toThrow(text);
});

test.each([{ optimize: false, restartInterval: 0 }, {}, { progressive: true }])(
  'the stats of %o say what ran',
  async (options) => {
    const onStats = vi.fn();
    await encode(large, { ...options, threads: 3, onStats });
    await encode(small, { ...options, onStats });
    expect(onStats.mock.calls.map(([{ threads }]) => threads)).toEqual([3, 1]);
    expect(Object.keys(onStats.mock.calls[0][0].stages)).toEqual(
      expect.arrayContaining(['color', 'transform', 'entropy', 'copy', 'join', 'total']),
    );
  },
);

test('calls at the same time do not disturb each other', async () => {
  const calls = [{}, { progressive: true }, { optimize: false }, { tuning: 'perceptual' }].flatMap(
    (options) => [
      [large, { ...options, threads: 2 }],
      [small, options],
    ],
  );
  const running = Promise.all(calls.map((call) => encode(...call)));
  const expected = [];
  for (const call of calls) {
    await new Promise(setImmediate);
    expected.push(encodeSync(...call));
  }
  expect((await running).map((jpeg, i) => isSame(jpeg, expected[i]))).not.toContain(false);
});

test('a signal or a dead worker stops its own call only', async () => {
  const expected = encodeSync(large);
  const controller = new AbortController();
  setTimeout(() => controller.abort(new Error('enough')), 1);
  await expect(encode(large, { threads: 2, signal: controller.signal })).rejects.toThrow('enough');
  for (const method of ['band', 'takeCounts', 'pack']) {
    const { postMessage } = Worker.prototype;
    const spy = vi
      .spyOn(Worker.prototype, 'postMessage')
      .mockImplementation(function (message, list) {
        if (message.method === method) this.terminate();
        else postMessage.call(this, message, list);
      });
    await expect(encode(large, { threads: 2 })).rejects.toThrow('a worker thread died');
    spy.mockRestore();
    expect(isSame(await encode(large, { threads: 2 }), expected)).toBe(true);
  }
});

describe('encodeBands', () => {
  /** Hands out the rows in one buffer, as a camera would. */
  async function* bandsOf({ width, height, data }, rows, isBare) {
    const buffer = new Uint8Array(3 * width * rows);
    for (let y = 0; y < height; y += rows) {
      const band = data.subarray(3 * width * y, 3 * width * (y + rows));
      buffer.set(band);
      const own = buffer.subarray(0, band.length);
      yield isBare ? own : { width, height: band.length / 3 / width, data: own };
    }
  }

  test("bands of any height give encode's bytes", async () => {
    await fc.assert(
      fc.property(
        anyImageSpec(120),
        anyStandardOptions,
        fc.integer({ min: 1, max: 50 }),
        fc.boolean(),
        async (spec, given, rows, isBare) => {
          const options = { ...given, progressive: false, optimize: false };
          const image = rgbOf(spec);
          const chunks = encodeBands(bandsOf(image, rows, isBare), {
            ...options,
            width: spec.width,
            height: spec.height,
            format: 'rgb',
          });
          expect(isSame(await collect(chunks), encodeSync(image, options))).toBe(true);
        },
      ),
      runs(60),
    );
  });

  test.each([
    ['rgba', 0],
    ['rgba', 'auto'],
    ['yuv444', 1000],
    ['yuv420', 'auto'],
  ])("it takes the decoder's %s bands, with an interval of %s", async (format, restartInterval) => {
    const jpeg = encodeSync({ ...large, orientation: 3 });
    const file = await openJpeg(jpeg);
    const { width, height } = large;
    const ours = await collect(
      encodeBands(file.bands({ format, autoOrient: false }), { width, height, restartInterval }),
    );
    const whole = decodeSync(jpeg, { format, autoOrient: false });
    expect(isSame(ours, encodeSync(whole, { optimize: false, restartInterval }))).toBe(true);
  });

  test('bytes come before the last band is asked for, and stopping ends the producer', async () => {
    const bands = bandsOf(large, 10, true);
    const next = vi.spyOn(bands, 'next');
    for await (const chunk of encodeBands(bands, { width: 3000, height: 2100, format: 'rgb' })) {
      expect(chunk.length).toBeGreaterThan(100_000);
      break;
    }
    expect(next.mock.calls.length).toBeLessThan(200);
    expect((await bands.next()).done).toBe(true);
  });

  test('a signal ends the wait for a stalled producer', async () => {
    const stalled = { [Symbol.asyncIterator]: () => ({ next: () => new Promise(() => {}) }) };
    const signal = AbortSignal.timeout(10);
    await expect(collect(encodeBands(stalled, { width: 1, height: 1, signal }))).rejects.toThrow(
      'timeout',
    );
  });

  test.each([
    [[], {}, 'the bands end after 0 of 16 rows'],
    [[small], {}, 'the bands end after 8 of 16 rows'],
    [[small, small, small], {}, "the band at row 16 goes past the image's 16 rows"],
    [[small], { width: 17 }, 'must be 17 pixels of rgb wide'],
    [[new Uint8Array(65)], {}, 'whole rows of 64 bytes'],
    [[null], {}, 'band must be an object'],
    [[{ width: 16, height: 1, format: 'yuv420', data: new Uint8Array(32) }], {}, 'even height'],
    [[small, small], { progressive: true }, 'progressive'],
    [[small, small], { optimize: true }, 'optimize'],
    [small, {}, 'bands must be an iterable'],
  ])('wrong call %# is refused, before the end marker', async (bands, options, text) => {
    const run = async () => collect(encodeBands(bands, { width: 16, height: 16, ...options }));
    await expect(run()).rejects.toThrow(text);
  });
});

test('encoding on threads and decoding on one detach no buffer, which would slow every typed array', () => {
  const url = (name) => new URL(`../../${name}/dist/index.js`, import.meta.url).href;
  const script = `import { encode } from '${url('jpeg-encoder')}';
    import { decodeSync } from '${url('jpeg-decoder')}';
    const image = { width: 4000, height: 3000, data: new Uint8Array(48e6) };
    const { data } = decodeSync(await encode(image, { threads: 2 }));
    process.getBuiltinModule('fs').writeSync(1, 'done\\n');
    structuredClone(data.buffer, { transfer: [data.buffer] });`;
  const flags = ['--trace-protector-invalidation', '--input-type=module', '-e', script];
  const output = execFileSync(process.execPath, flags, { encoding: 'utf8' });
  expect(output.match(/done|ArrayBufferDetaching/g)).toEqual(['done', 'ArrayBufferDetaching']);
});
