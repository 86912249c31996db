import {
  be32,
  CONTENT_CREDENTIALS,
  containerSegment,
  directory,
  exifSegment,
  findMarkers,
  join,
  makeJpeg,
  PREVIEW,
  restartMarkers,
  samsungTrailer,
  segment,
  splice,
  VIDEO,
  withMpf,
  withSegments,
  xmpSegment,
} from '@jpeg-restart/fixtures';
import {
  compareRewrite,
  insertRestarts,
  inspect,
  RewriteRefused,
  removeRestarts,
} from '@jpeg-restart/jpeg-transcode';
import { expect, test } from 'vitest';

const jpeg = makeJpeg({ width: 120, height: 90 });
const samsung = samsungTrailer(
  [0xa01, 'Image_UTC_Data', '1700000000000'],
  [0xa30, 'MotionPhoto_Data', VIDEO],
);

/** Follows the MPF entries of a file, as a reader would. */
function mpfImages(bytes) {
  const file = Buffer.from(bytes);
  const base = file.indexOf('MPF\0') + 4;
  return Array.from({ length: file.readUInt32BE(base + 30) }, (_, i) => {
    const [size, offset] = [4, 8].map((field) => file.readUInt32BE(base + 50 + 16 * i + field));
    const start = offset && base + offset;
    return file.subarray(start, start + size);
  });
}

test.each([
  ['padding', join(jpeg, [0, 0, 0xff, 0xff]), ['padding']],
  ['stray bytes', join(jpeg, '\r\n'), ['padding']],
  [
    'MPF images',
    withMpf(jpeg, [PREVIEW, jpeg], 2, 5),
    ['padding', 'mpf-image', 'padding', 'mpf-image'],
  ],
  [
    'a gain map and a video',
    join(
      withMpf(
        withSegments(
          jpeg,
          containerSegment(
            ['image/jpeg', 'GainMap', PREVIEW.length],
            ['video/mp4', 'MotionPhoto', VIDEO.length],
          ),
        ),
        [PREVIEW],
      ),
      VIDEO,
    ),
    ['mpf-image', 'video'],
  ],
  [
    'a micro video after a debug log',
    join(
      withSegments(jpeg, xmpSegment(`GCamera:MicroVideoOffset="${VIDEO.length}"`)),
      'aecDebug\x01\x02',
      VIDEO,
    ),
    ['camera-debug', 'video'],
  ],
  ['a video that nothing names', join(jpeg, VIDEO), ['video']],
  ["Samsung's blocks", join(withMpf(jpeg, [PREVIEW]), samsung), ['mpf-image', 'samsung']],
])('%s survive', (_, file, kinds) => {
  const { trailers } = inspect(file);
  expect(trailers.map(({ kind }) => kind)).toEqual(kinds);
  const trailer = file.subarray(trailers[0].start);
  for (const options of [{}, { optimize: true }, { progressive: true }]) {
    const prepared = insertRestarts(file, options);
    expect(join('\xff\xd9', trailer).equals(prepared.subarray(-trailer.length - 2))).toBe(true);
    expect([
      inspect(prepared).trailers.map(({ kind }) => kind),
      compareRewrite(file, prepared),
    ]).toEqual([kinds, []]);
  }
});

test.each([2, findMarkers(jpeg, 0xda)[0]])(
  'an MPF segment at byte %i points at its images afterwards',
  (offset) => {
    const file = withMpf(jpeg, [PREVIEW, jpeg], offset, 3);
    for (const result of [
      insertRestarts(file),
      insertRestarts(file, { progressive: true }),
      removeRestarts(insertRestarts(file), { optimize: true }),
    ]) {
      const [first, ...others] = mpfImages(result);
      expect([first.length, ...others]).toEqual([findMarkers(result, 0xd9)[0] + 2, PREVIEW, jpeg]);
    }
  },
);

/** An MPF file whose Exif holds the offset of the second image, counted from the TIFF header. */
function pointingAtPreview(exifFor) {
  const build = (offset) => withSegments(withMpf(jpeg, [PREVIEW]), exifFor(offset));
  return build(build(0).length - PREVIEW.length - 12);
}

const marked = makeJpeg({ width: 120, height: 90, restartInterval: 8 });
const pointer = samsungTrailer([0xa30, 'MotionPhoto_Data', join('mpv2', be32(0), be32(0))]);
const [, marker] = restartMarkers(marked);

test.each([
  ['unknown-trailer', join(jpeg, 'a mask, found by an offset')],
  ['unknown-trailer', join(jpeg, PREVIEW)],
  ['unknown-trailer', join(withMpf(jpeg, [PREVIEW]), 'more')],
  ['unknown-trailer', join(jpeg, 'gap', samsung)],
  [
    'unknown-trailer',
    join(withSegments(jpeg, xmpSegment('GCamera:MicroVideoOffset="9"')), 'not a video at all'),
  ],
  [
    'absolute-offset',
    pointingAtPreview((offset) =>
      exifSegment(
        directory([], 14),
        directory([
          [0x201, 4, 1, offset],
          [0x202, 4, 1, PREVIEW.length],
        ]),
      ),
    ),
  ],
  [
    'absolute-offset',
    pointingAtPreview((offset) =>
      exifSegment(
        directory([[0x8769, 4, 1, 26]]),
        directory([[0x927c, 7, 9, 44]]),
        'Maker',
        join(be32(offset)),
      ),
    ),
  ],
  [
    'unknown-trailer',
    join(
      withSegments(
        jpeg,
        containerSegment(['video/mp4', 'MotionPhoto', VIDEO.length + pointer.length]),
      ),
      VIDEO,
      pointer,
    ),
  ],
  ['signs-of-damage', join(jpeg.subarray(0, -12), Buffer.alloc(4096))],
  ['content-credentials', withSegments(jpeg, CONTENT_CREDENTIALS)],
  ['signs-of-damage', splice(marked, marker, 0, [0x55])],
  ['signs-of-damage', splice(marked, marker + 1, 1, [0xd6])],
  ['signs-of-damage', splice(marked, marker, 0, segment(0xfe, 'between segments'))],
  ['signs-of-damage', splice(marked, marked.length - 2, 0, [0xff, 0xd5, 0x55])],
])('case %# is refused for %s, unless forced', (reason, file) => {
  expect(() => insertRestarts(file)).toThrow(RewriteRefused);
  expect(() => insertRestarts(file, { optimize: true })).toThrow(
    expect.objectContaining({ reason }),
  );
  expect([
    inspect(file).refusal.reason,
    compareRewrite(file, insertRestarts(file, { force: true })),
  ]).toEqual([reason, []]);
});

test.each([
  ['truncated', jpeg.subarray(0, -200)],
  ['truncated', insertRestarts(jpeg).subarray(0, -200)],
  ['truncated', insertRestarts(jpeg, { progressive: true }).subarray(0, -200)],
  ['truncated', join(jpeg.subarray(0, -200), '\xff\xd9unknown')],
  ['corrupt', splice(marked, marker - 20, 20)],
])('case %# is %s, even when forced', (code, file) => {
  for (const options of [
    {},
    { force: true },
    { force: true, optimize: true },
    { force: true, progressive: false },
  ]) {
    expect(() => insertRestarts(file, options)).toThrow(
      expect.objectContaining({ code, offset: expect.any(Number) }),
    );
  }
});

test('a file that only lacks its end marker gets one', () => {
  expect(insertRestarts(jpeg.subarray(0, -2))).toEqual(insertRestarts(jpeg));
});

test('dropping the metadata drops a JFIF thumbnail, and keeps the density', () => {
  const jfif = (...thumbnail) => segment(0xe0, 'JFIF\0', [1, 2, 1, 0, 72, 0, 96], ...thumbnail);
  const result = Buffer.from(
    insertRestarts(withSegments(jpeg, jfif([1, 1], 'rgb')), { metadata: 'none' }),
  );
  expect([result.subarray(2, 20), findMarkers(result, 0xe0)]).toEqual([jfif([0, 0]), [2]]);
});

test('a comparison names what differs', () => {
  const file = withMpf(withSegments(jpeg, segment(0xfe, 'comment')), [PREVIEW]);
  const prepared = Buffer.from(insertRestarts(file));
  expect(compareRewrite(file, splice(prepared, prepared.indexOf('comment'), 1, 'C'))).toEqual([
    'metadata',
  ]);
  expect(compareRewrite(file, splice(prepared, 0, 92, file.subarray(0, 92)))).toEqual(['metadata']);
  expect(compareRewrite(file, prepared.subarray(0, -1))).toEqual(['trailer']);
  expect(compareRewrite(jpeg, makeJpeg({ width: 120, height: 90, seed: 1 }))).toEqual([
    'coefficients',
  ]);
});
