import {
  containerSegment,
  join,
  makeJpeg,
  makeTiff,
  PREVIEW,
  Sandbox,
  samsungTrailer,
  storedFile,
  VIDEO,
  withMpf,
  withSegments,
} from '@jpeg-restart/fixtures';
import { decodeSync, readHeader } from '@jpeg-restart/jpeg-decoder';
import { encodeSync } from '@jpeg-restart/jpeg-encoder';
import { insertRestarts } from '@jpeg-restart/jpeg-transcode';
import { describe, expect, test } from 'vitest';
import { checkMetadata, exiftoolTags } from '../src/check-metadata.js';
import { toolOutput } from '../src/reference-tools.js';

function tagged() {
  const box = new Sandbox({ 'thumbnail.jpg': PREVIEW });
  const tags = [
    '-Artist=Me',
    '-XMP:Subject=été',
    '-IPTC:City=Oslo',
    '-Comment=Hello',
    `-ThumbnailImage<=${box.path('thumbnail.jpg')}`,
  ];
  return toolOutput('exiftool', [...tags, '-'], makeJpeg({ width: 200, height: 120 }));
}
const plain = makeJpeg({ width: 200, height: 120 });
const container = containerSegment(
  ['image/jpeg', 'GainMap', PREVIEW.length],
  ['video/mp4', 'MotionPhoto', VIDEO.length],
);

test.each([
  ['a thumbnail and an MPF image', () => withMpf(tagged(), [PREVIEW], 2, 6), [PREVIEW]],
  [
    'a gain map and a video',
    () => join(withMpf(withSegments(plain, container), [PREVIEW]), VIDEO),
    [PREVIEW],
  ],
  [
    "Samsung's video",
    () =>
      join(
        tagged(),
        samsungTrailer(
          [0xa01, 'Image_UTC_Data', '1700000000000'],
          [0xa30, 'MotionPhoto_Data', VIDEO],
        ),
      ),
    [PREVIEW, VIDEO],
  ],
])('ExifTool extracts the same bytes of %s', (_, make, embedded) => {
  const jpeg = make();
  for (const options of [{}, { optimize: true }, { progressive: true }]) {
    const prepared = insertRestarts(jpeg, options);
    checkMetadata(jpeg, prepared);
    expect(Object.values(exiftoolTags(prepared))).toEqual(
      expect.arrayContaining(embedded.map((bytes) => `base64:${bytes.toString('base64')}`)),
    );
  }
});

test('the check notices a stale offset', () => {
  const jpeg = withMpf(plain, [PREVIEW]);
  expect(() =>
    checkMetadata(jpeg, join(jpeg.subarray(0, 92), insertRestarts(jpeg).subarray(92))),
  ).toThrow('MPImage2');
});

test('Exif that gains an orientation keeps its other tags and its thumbnail', () => {
  const original = tagged();
  const { exif, xmp } = readHeader(original);
  const jpeg = encodeSync({ ...decodeSync(original), orientation: 6 }, { metadata: { exif, xmp } });
  const read = (...tags) => toolOutput('exiftool', [...tags, '-'], jpeg);
  expect(String(read('-s3', '-n', '-Orientation', '-Artist', '-Subject', '-Warning'))).toBe(
    '6\nMe\nété\n',
  );
  expect(read('-b', '-ThumbnailImage')).toEqual(PREVIEW);
});

describe('encode --keep-metadata', () => {
  const size = { width: 40, height: 30 };
  const source = 'é'.repeat(60_000);
  const expected = {
    Artist: 'Me',
    DateTimeOriginal: '2020:01:02 03:04:05',
    GPSLatitude: 12.5,
    Keywords: 'alpha',
    CopyrightNotice: 'Example',
    Rating: 4,
    Source: source,
    XResolution: 204,
    YResolution: 98,
  };
  const tags = [
    '-EXIF:Artist=Me',
    '-EXIF:DateTimeOriginal=2020:01:02 03:04:05',
    '-EXIF:GPSLatitude=12.5',
    '-EXIF:GPSLatitudeRef=N',
    '-EXIF:XResolution=204',
    '-EXIF:YResolution=98',
    '-EXIF:ResolutionUnit=inches',
    '-IPTC:Keywords=alpha',
    '-IPTC:CopyrightNotice=Example',
    '-XMP:Rating=4',
    `-XMP-dc:Source=${source}`,
    '-Comment=Hello',
  ];
  const read = (file, ...more) =>
    JSON.parse(String(toolOutput('exiftool', ['-json', '-n', ...more, '-'], file)))[0];

  test.each([
    ['a JPEG', () => makeJpeg(size), { Comment: 'Hello' }],
    ['a CMYK JPEG', () => storedFile('cmyk.jpg'), { Comment: 'Hello' }],
    ['a PNG', (box) => box.run('decode - -o - --format png', plain).bytes, { Comment: 'Hello' }],
    ['a TIFF', () => makeTiff(size), {}],
    ['a big-endian TIFF', () => makeTiff(size, { isBigEndian: true }), {}],
  ])(
    'keeps all that ExifTool wrote into %s, and by default only the resolution',
    (_, make, more) => {
      const box = new Sandbox();
      const file = toolOutput('exiftool', [...tags, '-'], make(box));
      const { bytes, stderr } = box.run('encode - -o - --keep-metadata', file);
      expect(stderr).toBe('');
      const found = read(bytes);
      expect(found).toMatchObject({ ...expected, ...more });
      expect(found.Warning).toBeUndefined();
      const bare = read(box.run('encode - -o -', file).bytes);
      expect(Object.keys(expected).filter((tag) => bare[tag] === expected[tag])).toEqual([
        'XResolution',
        'YResolution',
      ]);
    },
  );

  test('a PNG gets the resolution', () => {
    const file = toolOutput('exiftool', [...tags, '-'], plain);
    expect(read(new Sandbox().run('decode - -o - --format png', file).bytes)).toMatchObject({
      PixelsPerUnitX: 8031,
      PixelsPerUnitY: 3858,
      PixelUnits: 1,
    });
  });

  test('stripping leaves one tag of the Exif', () => {
    const file = toolOutput('exiftool', [...tags, '-Orientation#=6', '-'], plain);
    const bare = insertRestarts(file, { metadata: 'none' });
    expect(
      read(bare, '-G', '-EXIF:all', '-XMP:all', '-IPTC:all', '-Comment', '-JFIF:XResolution'),
    ).toEqual({
      SourceFile: '-',
      'EXIF:Orientation': 6,
      'JFIF:XResolution': 204,
    });
  });
});
