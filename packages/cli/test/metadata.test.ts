import {
  CONTENT_CREDENTIALS,
  cameraExif,
  containerSegment,
  jfifSegment,
  join,
  makeJpeg,
  makeTiff,
  PREVIEW,
  restartMarkers,
  Sandbox,
  segment,
  splice,
  storedFile,
  VIDEO,
  withClaimedSize,
  withMpf,
  withSegments,
} from '@jpeg-restart/fixtures';
import { decodeSync, readHeader } from '@jpeg-restart/jpeg-decoder';
import { removeRestarts } from '@jpeg-restart/jpeg-transcode';
import { encodeFrames } from '@jpeg-restart/mjpeg';
import { createRegistry, openImage, sharpDecoder } from '@jpeg-restart/open-image';
import { describe, expect, test } from 'vitest';

const size = { width: 64, height: 48 };
const photo = makeJpeg({ ...size, restartInterval: 2 });
const markers = restartMarkers(photo);
const leftOver = splice(photo, markers[1], 0, [0x12, 0x34]);
const holed = splice(
  photo,
  markers[1] + 4,
  markers[3] - markers[1],
  new Array(markers[3] - markers[1]).fill(0),
);
const inch = (x, y) => ({ x, y, unit: 'inch' });

describe('a resolution', () => {
  const rational = (value) => ({ type: 5, values: [value] });
  const fax = makeTiff({ ...size, tags: { 274: [6], 282: rational(204), 283: rational(98) } });

  test('goes from a TIFF to a JPEG, and through a PNG', () => {
    const box = new Sandbox({ 'a.tif': fax });
    box.run('decode a.tif -o b.png --scale 1/2');
    box.run('encode a.tif b.png -o out');
    expect(readHeader(box.read('out/a.jpg'))).toMatchObject({
      orientation: 6,
      resolution: inch(204, 98),
    });
    expect(readHeader(box.read('out/b.jpg')).resolution).toEqual(inch(49, 102));
    expect(box.run('inspect a.tif out/b.jpg -j 1').stdout).toMatch(
      /204×98 dpi.*49×102 dpi|49×102 dpi.*204×98 dpi/s,
    );
  });

  test("reaches openImage's results and encodeFrames", async () => {
    const image = await openImage(fax);
    for await (const frame of encodeFrames([image]))
      expect(readHeader(frame).resolution).toEqual(inch(98, 204));
    const box = new Sandbox({ 'a.jpg': withSegments(photo, jfifSegment(0, 2, 1)) });
    const png = box.run('decode a.jpg -o - --format png').bytes;
    const blank = new Proxy(
      {
        metadata: async () => size,
        toBuffer: async () => ({ data: new Uint8Array(4 * 64 * 48), info: size }),
      },
      { get: (known, name) => known[name] ?? (() => blank) },
    );
    const registry = createRegistry().register(sharpDecoder(() => blank));
    expect((await registry.openImage(png)).resolution).toEqual({ x: 2, y: 1, unit: 'none' });
  });
});

test('--keep-metadata says what it cannot keep', () => {
  const container = containerSegment(
    ['image/jpeg', 'GainMap', PREVIEW.length],
    ['video/mp4', 'MotionPhoto', VIDEO.length],
  );
  const report = new Sandbox({
    'a.jpg': join(withMpf(withSegments(photo, container), [PREVIEW]), VIDEO),
    'b.jpg': withSegments(
      photo,
      CONTENT_CREDENTIALS,
      segment(0xec, 'Ducky\0'),
      segment(0xe1, 'Exif\0\0no'),
    ),
    'c.tif': makeTiff({ ...size, tags: { 270: 'x'.repeat(70_000), 315: 'Me' } }),
    'd.jpg': withSegments(photo, cameraExif(1, 72, 72), segment(0xfe, 'words')),
  }).report('encode a.jpg b.jpg c.tif d.jpg -o out --keep-metadata');
  expect(['a.jpg', 'b.jpg', 'c.tif', 'd.jpg'].map((name) => report[name].warning)).toEqual([
    'its gain map and its video could not be kept',
    expect.stringContaining(
      'its content credentials, an APP12 segment (Ducky) and its broken Exif could not be kept',
    ),
    expect.stringContaining('cannot hold tag 270'),
    undefined,
  ]);
  expect(report.summary).toMatchObject({ written: 4, warned: 1 });
});

test('tran drops the orientation, as jpegtran does', () => {
  const { bytes } = new Sandbox().run('tran', withSegments(photo, cameraExif(6, 300, 300)));
  expect(readHeader(bytes)).toMatchObject({ exif: undefined, resolution: undefined });
});

describe('record', () => {
  const tagged = (jpeg, orientation = 1) =>
    withSegments(jpeg, cameraExif(orientation, 72, 72), segment(0xfe, 'SECRET'));
  // Large enough to go to a worker.
  const large = makeJpeg({ width: 256, height: 256, content: 'noise' });
  const count = ({ stdout }) => stdout.split('SECRET').length - 1;

  test('strips files unless it is told not to', () => {
    const box = new Sandbox({
      'in/1.jpg': tagged(photo),
      'in/2.jpg': tagged(removeRestarts(photo, { progressive: true })),
      'in/3.jpg': tagged(makeJpeg({ width: 48, height: 64 }), 6),
    });
    const stripped = box.run('record in -o -');
    expect([count(stripped), count(box.run('record in -o - --keep-metadata'))]).toEqual([0, 6]);
    expect(stripped.bytes.includes(photo.subarray(markers[0]))).toBe(true);
  });

  test('strips a stream likewise', () => {
    const stream = join(tagged(large), tagged(large));
    const stripped = new Sandbox().run('record -o -', stream);
    expect(count(stripped)).toBe(0);
    expect(
      Buffer.from(decodeSync(stripped.bytes).data).equals(Buffer.from(decodeSync(large).data)),
    ).toBe(true);
    expect(new Sandbox().run('record -o - --keep-metadata', stream).bytes.equals(stream)).toBe(
      true,
    );
  });

  test('names damaged files, and fails only for lost pixels', () => {
    const box = new Sandbox({ '1.jpg': photo, '2.jpg': leftOver, '3.jpg': holed });
    expect(box.run('record 1.jpg 2.jpg -o a.avi')).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^2.jpg: .*left over/),
      stdout: expect.stringMatching(/2 frames.*1 with warnings/),
    });
    expect(box.run('record 1.jpg 3.jpg -o b.avi -q')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^3.jpg: .*the data is damaged/),
    });
    expect(box.report('record 1.jpg 2.jpg 3.jpg -o c.avi')).toMatchObject({
      '3.jpg': {
        frame: 2,
        warnings: expect.arrayContaining([expect.objectContaining({ code: 'pixels-lost' })]),
      },
      summary: { frames: 3, warned: 2 },
    });
  });

  test("names a stream's damaged frames, among many odd ones, and goes on", () => {
    const headless = tagged(withClaimedSize(photo, 0, 48));
    const stream = join(...new Array(20).fill(leftOver), holed, headless, photo);
    const { status, stdout, stderr } = new Sandbox().run('record -o a.avi', stream);
    expect([status, stderr.split('\n').length]).toEqual([0, 13]);
    expect(stderr).toMatch(/frame 20: .*damaged.*\n-: frame 21: .*left out/);
    expect(stdout).toMatch(/22 frames.*22 with warnings/);
  });
});

test("encode, decode and verify give the decoder's warnings", () => {
  const tiff = makeTiff({
    ...size,
    samples: 3,
    photometric: 6,
    edit: () => leftOver,
    tags: { 259: [7] },
  });
  const box = new Sandbox({ 'in/a.jpg': leftOver, 'in/b.tif': tiff, 'in/c.jpg': photo });
  box.write('d.jpg', removeRestarts(leftOver, { force: true }));
  const warned = { warnings: [{ code: 'unread-bytes' }] };
  expect(box.report('encode in -o out')).toMatchObject({
    'in/a.jpg': warned,
    'in/b.tif': warned,
    summary: { written: 3, warned: 2 },
  });
  expect(box.run('encode in -o text')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('a.jpg: a segment has bytes left over'),
    stdout: expect.stringContaining('2 with warnings'),
  });
  for (const command of [
    'decode in/a.jpg -o a.png',
    'verify in/a.jpg in/a.jpg',
    'verify in/a.jpg d.jpg',
  ])
    expect(box.report(command)['in/a.jpg']).toMatchObject(warned);
});

test.each([
  'inspect a.jpg',
  'verify a.jpg b.jpg',
  'tran a.jpg',
  'record a.jpg -o a.avi',
  'encode a.jpg -o c.jpg',
])('%s refuses a tiny file that claims four gigapixels', (command) => {
  const huge = withClaimedSize(storedFile('arithmetic.jpg'), 65_000, 65_000);
  expect(new Sandbox({ 'a.jpg': huge, 'b.jpg': join(huge, [0]) }).run(command)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('limits.maxPixels'),
  });
});

test('inspect reads a file that is over the limit, if it is large enough for its pixels', () => {
  // One code of one bit in each table, so that zeros are blank blocks.
  const table = (selector) => segment(0xc4, [selector, 1], new Array(16).fill(0));
  const header = join(
    [0xff, 0xd8],
    segment(0xdb, [0], new Array(64).fill(1)),
    segment(0xc0, [8, 0x58, 0, 0x58, 0, 1, 1, 0x11, 0]),
    table(0),
    table(0x10),
    segment(0xda, [1, 1, 0, 0, 63, 0]),
  );
  const file = Buffer.concat([header, Buffer.alloc((0x5800 / 8) ** 2 / 4), join([0xff, 0xd9])]);
  expect(new Sandbox().report('inspect -', file)['-']).toMatchObject({
    width: 22_528,
    warnings: [],
  });
});
