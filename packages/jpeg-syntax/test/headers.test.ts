import {
  be16,
  findMarkers,
  join,
  makeJpeg,
  SAMPLINGS,
  segment,
  splice,
  storedFile,
  withOrientation,
  withSegments,
  xmpSegment,
} from '@jpeg-restart/fixtures';
import { parseJpeg, parseJpegSource, readHeader } from '@jpeg-restart/jpeg-syntax/internal';
import { expect, test } from 'vitest';

const jpeg = makeJpeg({ width: 50, height: 30, restartInterval: 2 });
const [frame] = findMarkers(jpeg, 0xc0);
const chunk = (number, count, text) => segment(0xe2, 'ICC_PROFILE\0', [number, count], text);

test('the header needs only the bytes up to the first scan', () => {
  const file = withSegments(
    withOrientation(jpeg, 6),
    xmpSegment(''),
    chunk(2, 2, 'file'),
    chunk(1, 2, 'pro'),
  );
  const header = readHeader(file.subarray(0, findMarkers(file, 0xda)[0] + 14));
  expect(header).toMatchObject({
    width: 50,
    height: 30,
    progressive: false,
    subsampling: '4:2:0',
    restartInterval: 2,
    orientation: 6,
    colorSpace: 'ycbcr',
  });
  expect(
    [header.icc, header.exif.subarray(0, 2), header.xmp.subarray(0, 3)].map((bytes) =>
      Buffer.from(bytes).toString(),
    ),
  ).toEqual(['profile', 'MM', '<x:']);
});

test.each(Object.keys(SAMPLINGS))('names the sampling %s', (name) => {
  const { subsampling } = readHeader(makeJpeg({ width: 8, height: 8, factors: SAMPLINGS[name] }));
  expect(subsampling).toBe(name === 'mixed' || name === 'thirds' ? 'other' : name);
});

test.each([
  ['rgb.jpg', { colorSpace: 'rgb' }],
  ['cmyk.jpg', { colorSpace: 'cmyk', componentCount: 4 }],
  ['ycck.jpg', { colorSpace: 'ycck' }],
  ['arithmetic-progressive.jpg', { progressive: true, coding: 'arithmetic' }],
  ['lossless-16-bit.jpg', { process: 'lossless', bitsPerSample: 16 }],
])('describes %s', (name, expected) => {
  expect(readHeader(storedFile(name))).toMatchObject(expected);
});

test('a profile that lacks a chunk is left out', () => {
  expect(readHeader(withSegments(jpeg, chunk(1, 3, 'a'), chunk(3, 3, 'c'))).icc).toBeUndefined();
});

test('the height may come after the scan', () => {
  const late = splice(
    splice(jpeg, jpeg.length - 2, 0, segment(0xdc, be16(30))),
    frame + 5,
    2,
    [0, 0],
  );
  expect(readHeader(late).height).toBe(30);
  expect(() => readHeader(splice(jpeg, frame + 5, 2, [0, 0]))).toThrow('gives a height');
});

test.each([
  [0xc5, 'hierarchical'],
  [0xde, 'hierarchical'],
  [0xcb, 'lossless JPEG with arithmetic coding'],
  [0xf7, 'JPEG-LS'],
])('names the unsupported frame %i', (marker, kind) => {
  expect(() => readHeader(splice(jpeg, frame + 1, 1, [marker]))).toThrow(
    expect.objectContaining({ code: 'unsupported', message: expect.stringContaining(kind) }),
  );
});

test('every cut in the header is truncated, and other formats are unknown', () => {
  for (let length = 2; length < findMarkers(jpeg, 0xda)[0] + 14; length++) {
    expect(() => readHeader(jpeg.subarray(0, length))).toThrow(
      expect.objectContaining({ code: 'truncated', offset: length }),
    );
  }
  for (const other of [join(''), join('\x89PNG\r\n')])
    expect(() => readHeader(other)).toThrow(expect.objectContaining({ code: 'unknown-format' }));
});

test('a source gives the same structure as memory, wherever a read ends', async () => {
  const [scan] = findMarkers(jpeg, 0xd0);
  for (let shift = -9; shift < 3; shift++) {
    const fill = new Uint8Array(2 ** 20 + shift - (scan - findMarkers(jpeg, 0xda)[0] - 14));
    const file = Uint8Array.from(splice(jpeg, scan, 0, fill));
    const { scans, restartMarkers, end } = await parseJpegSource({
      size: file.length,
      read: (at, length) => file.slice(at, at + length),
    });
    expect({ scans, restartMarkers, end }).toEqual(
      expect.objectContaining({
        scans: parseJpeg(file).scans,
        restartMarkers: parseJpeg(file).restartMarkers,
        end: file.length,
      }),
    );
  }
});
