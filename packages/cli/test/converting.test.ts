import { crc32, deflateSync } from 'node:zlib';
import {
  be32,
  CLI,
  directory,
  exifSegment,
  IS_WINDOWS,
  join,
  makeJpeg,
  makeSamples,
  Sandbox,
  storedFile,
  withOrientation,
  withSegments,
  xmpSegment,
} from '@jpeg-restart/fixtures';
import { decodeSync, readHeader } from '@jpeg-restart/jpeg-decoder';
import { encodeSync } from '@jpeg-restart/jpeg-encoder';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';

const size = { width: 21, height: 10 };
const rgb = { ...size, format: 'rgb', data: makeSamples(size, 3) };
const gray = { ...size, format: 'gray', data: makeSamples(size, 1) };
const rgba = { ...size, format: 'rgba', data: makeSamples(size, 4) };
const ppm = join('P6\n21 10\n255\n', rgb.data);
const icc = new Uint8Array(join(new Array(16).fill(0), 'RGB and the rest'));
const photo = makeJpeg({ width: 64, height: 40 });
const bytes = (data) => Buffer.from(data);

const chunk = (type, data) => join(be32(data.length), type, data, be32(crc32(join(type, data))));
function png({ width, height, data }, colorType, { chunks = [], rows = height } = {}) {
  const rowBytes = data.length / height;
  const lines = Array.from({ length: rows }, (_, y) =>
    join([0], data.subarray(y * rowBytes, (y + 1) * rowBytes)),
  );
  const header = chunk('IHDR', join(be32(width), be32(height), [8, colorType, 0, 0, 0]));
  return join(
    '\x89PNG\r\n\x1a\n',
    header,
    ...chunks,
    chunk('IDAT', deflateSync(join(...lines))),
    chunk('IEND', []),
  );
}

describe('encode', () => {
  const look = [
    chunk('iCCP', join('name\0\0', deflateSync(icc))),
    chunk('eXIf', exifSegment(directory([[0x112, 3, 1, 8]])).subarray(10)),
  ];

  test.each([
    ['a PPM', ppm, rgb],
    ['a PPM with comments', join('P6 # by hand\n#\n21\t10 # 9\n255\n', rgb.data), rgb],
    ['a PPM with CRLF', join('P6\r\n21 10\r\n255\r\n', rgb.data), rgb],
    [
      'a 16-bit PPM',
      join(
        'P6\n21 10\n65535\n',
        [...rgb.data].flatMap((value) => [value, value]),
      ),
      rgb,
    ],
    ['a PGM as text', `P2\n21 10\n255\n${gray.data.join(' ')} # done\n`, gray],
    ['a PNG', png(rgb, 2), rgb],
    ['a PNG with bytes after its end', join(png(rgb, 2), 'more'), rgb],
    ['a gray PNG', png(gray, 0), gray],
    ['a transparent PNG', png(rgba, 6), rgba],
    [
      'a PNG with a profile and an orientation',
      png(rgb, 2, { chunks: look }),
      { ...rgb, icc, orientation: 8 },
    ],
    ['a PNG with a broken profile', png(rgb, 2, { chunks: [chunk('iCCP', 'name\0\0no')] }), rgb],
    [
      "a PNG with JPEG's Exif signature",
      png(rgb, 2, {
        chunks: [chunk('eXIf', exifSegment(directory([[0x112, 3, 1, 6]])).subarray(4))],
      }),
      { ...rgb, orientation: 6 },
    ],
    ['a turned JPEG', withOrientation(photo, 6), { ...decodeSync(photo), orientation: 6 }],
    ['a CMYK JPEG', storedFile('cmyk.jpg'), decodeSync(storedFile('cmyk.jpg'), { format: 'cmyk' })],
  ])("%s gives the library's bytes", (_, file, image) => {
    const { status, bytes: output } = new Sandbox().run('encode - --out -', file);
    expect([status, output]).toEqual([0, bytes(encodeSync(image))]);
  });

  test('each option reaches the library', () => {
    const box = new Sandbox({ 'a.png': png(rgba, 6) });
    box.run(
      'encode a.png -o new/a.JPG --quality 40 --subsampling 422 --progressive --interval 1rows --tuning perceptual --background #08f',
    );
    box.run('encode a.png -o out --no-optimize --interval 0');
    const options = {
      quality: 40,
      subsampling: '4:2:2',
      progressive: true,
      restartInterval: { rows: 1 },
      tuning: 'perceptual',
      background: [0, 136, 255],
    };
    expect(box.read('new/a.JPG')).toEqual(bytes(encodeSync(rgba, options)));
    expect(box.read('out/a.jpg')).toEqual(
      bytes(encodeSync(rgba, { optimize: false, restartInterval: 0 })),
    );
  });

  test('XMP is kept only on request', () => {
    const file = withSegments(photo, xmpSegment('a="b"'));
    const xmpAfter = (flag) =>
      readHeader(new Sandbox().run(`encode - -o -${flag}`, file).bytes).xmp;
    expect([xmpAfter(''), xmpAfter(' --keep-metadata')]).toEqual([undefined, readHeader(file).xmp]);
  });

  test('kept XMP announces no gain map or video', () => {
    const directoryOf = '<Container:Directory><rdf:Seq/></Container:Directory>';
    const file = withSegments(
      photo,
      xmpSegment('a="b" hdrgm:Version="1.0" GCamera:MotionPhoto="1"', directoryOf),
    );
    const { xmp } = readHeader(new Sandbox().run('encode - -o - --keep-metadata', file).bytes);
    expect(xmp).toEqual(readHeader(withSegments(photo, xmpSegment('a="b"'))).xmp);
  });

  test('a folder is encoded file by file, and no result takes the place of another', () => {
    const box = new Sandbox({
      'in/é 1.PNG': png(rgb, 2),
      'in/deep/b.jpeg': photo,
      'in/c.pgm': join('P5 21 10 255 ', gray.data),
      'in/c.png': png(rgb, 2),
      'in/bad.png': 'no',
      'in/notes.txt': 'no',
    });
    const report = box.report('encode in --out out --overwrite');
    expect(report.summary).toMatchObject({ written: 3, failed: 2, ignored: 1 });
    expect([report['in/c.png'].reason, report['in/bad.png'].reason]).toEqual([
      'destination',
      'unknown-format',
    ]);
    expect(box.list('out')).toEqual(['c.jpg', 'deep/b.jpeg', 'é 1.jpg']);
    expect(box.read('out/c.jpg')).toEqual(bytes(encodeSync(gray)));
  });

  test.each([
    ['a cut PNG', png(rgb, 2).subarray(0, 200), 'truncated'],
    ['a PNG with too few rows', png(rgb, 2, { rows: 6 }), 'corrupt'],
    ['a PNG with a flipped bit', png(rgb, 2).fill(0, 99, 100), 'corrupt'],
    ['a huge PNG', png({ ...rgb, width: 60_000, height: 60_000 }, 2, { rows: 0 }), 'limit'],
    ['a cut PPM', ppm.subarray(0, -1), 'truncated'],
    ['a huge PPM', 'P3 99999999 99999999 255 1 2 3', 'truncated'],
    ['a cut JPEG', photo.subarray(0, -99), 'truncated'],
    ['a GIF', 'GIF89a', 'unknown-format'],
  ])('%s fails, and leaves nothing', (_, file, reason) => {
    const box = new Sandbox({ in: file });
    expect(box.report('encode in -o a.jpg').in).toMatchObject({ status: 'failed', reason });
    expect(box.list()).toEqual(['in']);
  });
});

describe('decode', () => {
  const turned = encodeSync({ ...rgb, icc, orientation: 6 });

  test('a PNG has the turned pixels and the profile', () => {
    const box = new Sandbox({ 'a.jpg': turned });
    expect(box.run('decode a.jpg --out a.PNG').stdout).toMatch('a.jpg → a.PNG: 10×21 rgb');
    expect(PNG.sync.read(box.read('a.PNG')).data).toEqual(bytes(decodeSync(turned).data));
    expect(readHeader(box.run('encode a.PNG -o -').bytes).icc).toEqual(icc);
  });

  test.each([
    [
      'a.ppm --scale 1/2 --region 1,2,3,4',
      'P6\n3 4\n255\n',
      { format: 'rgb', scale: 1 / 2, region: { x: 1, y: 2, width: 3, height: 4 } },
    ],
    ['a.pgm --no-auto-orient', 'P5\n21 10\n255\n', { format: 'gray', autoOrient: false }],
    ['a.raw', '', {}],
    ['a.bgr', '', { format: 'bgr' }],
    ['a.yuv --pixel-format yuv420', '', { format: 'yuv420' }],
  ])('--out %s', (flags, header, options) => {
    const box = new Sandbox({ 'a.jpg': turned });
    box.run(`decode a.jpg --out ${flags}`);
    expect(box.read(flags.split(' ')[0])).toEqual(join(header, decodeSync(turned, options).data));
  });

  test.each([
    ['12-bit.jpg', 4095, 'rgb'],
    ['12-bit-progressive-gray.jpg', 4095, 'gray'],
  ])('%s keeps its depth', (name, max, format) => {
    const file = storedFile(name);
    const { data } = decodeSync(file, { format, depth: 'native' });
    const run = (kind) => new Sandbox().run(`decode - -o - --format ${kind}`, file).bytes;
    expect(run('pnm').subarray(-2 * data.length)).toEqual(
      bytes(data.buffer).map((_, i, all) => all[i ^ 1]),
    );
    const wide = PNG.sync.read(run('png'), { skipRescale: true }).data;
    const channels = format === 'gray' ? 1 : 3;
    expect(
      data.every(
        (value, i) =>
          wide[4 * Math.floor(i / channels) + (i % channels)] ===
          Math.round((value * 65_535) / max),
      ),
    ).toBe(true);
  });

  test('a damaged file needs --partial, and then warns', () => {
    const box = new Sandbox({ 'a.jpg': photo.subarray(0, -99) });
    expect([box.run('decode a.jpg -o a.png').status, box.list()]).toEqual([1, ['a.jpg']]);
    expect(box.run('decode a.jpg -o a.png --partial')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('the data ends'),
    });
  });
});

test.each([
  ['encode a.ppm -o old.jpg', 'old.jpg'],
  ['encode a.ppm b.jpg -o out', 'out/a.jpg'],
  ['decode b.jpg -o a.ppm', 'a.ppm'],
])('%s replaces a file only with --overwrite', (command, name) => {
  const box = new Sandbox({ 'a.ppm': ppm, 'b.jpg': photo, 'old.jpg': 'old', 'out/a.jpg': 'old' });
  const before = box.read(name);
  expect(box.run(command)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--overwrite'),
  });
  expect(box.read(name)).toEqual(before);
  expect(box.run(`${command} --overwrite`).status).toBe(0);
  expect(box.read(name)).not.toEqual(before);
});

test.each([
  'encode a.ppm',
  'encode a.ppm b.jpg -o c.jpg',
  'encode a.ppm -o c.png',
  'encode a.ppm -o c.jpg --quality 0.8',
  'encode - -o out',
  'encode . -o .',
  'encode b.jpg -o . --overwrite',
  'decode b.jpg -o . --format png --overwrite',
  'decode b.jpg -o c.bmp',
  'decode b.jpg -o c.png --scale 1/3',
  'decode b.jpg -o c.png --pixel-format bgr',
])('%s is wrong usage', (command) => {
  const box = new Sandbox({ 'a.ppm': ppm, 'b.jpg': photo });
  expect([box.run(command).status, box.list()]).toEqual([2, ['a.ppm', 'b.jpg']]);
});

test.skipIf(IS_WINDOWS)('--out /dev/stdout is standard output, also where that is a file', () => {
  const box = new Sandbox({ 'a.ppm': ppm, log: 'before' });
  const command = [process.execPath, CLI, 'encode', 'a.ppm', '--out', '/dev/stdout'];
  expect(box.spawn('sh', ['-c', '"$@" >> log', 'sh', ...command]).status).toBe(0);
  expect(box.read('log')).toEqual(join('before', encodeSync(rgb)));
});
