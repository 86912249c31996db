import {
  containerSegment,
  join,
  makeJpeg,
  PREVIEW,
  Sandbox,
  samsungTrailer,
  VIDEO,
  withMpf,
  withSegments,
} from '@jpeg-restart/fixtures';
import { decodeSync, readHeader } from '@jpeg-restart/jpeg-decoder';
import { encodeSync } from '@jpeg-restart/jpeg-encoder';
import { insertRestarts } from '@jpeg-restart/jpeg-transcode';
import { expect, test } from 'vitest';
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
