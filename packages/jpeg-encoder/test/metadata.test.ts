import {
  directory,
  exifSegment,
  join,
  makeJpeg,
  makeSamples,
  withOrientation,
} from '@jpeg-restart/fixtures';
import { decodeSync, readHeader } from '@jpeg-restart/jpeg-decoder';
import { encodeSync } from '@jpeg-restart/jpeg-encoder';
import { expect, test } from 'vitest';

const image = {
  width: 16,
  height: 8,
  format: 'rgb',
  data: makeSamples({ width: 16, height: 8 }, 3),
};
const profile = (length) =>
  new Uint8Array(join(new Array(16).fill(0), 'RGB ', makeSamples({ width: length, height: 1 }, 1)));
const exifOf = (...entries) => new Uint8Array(exifSegment(directory(entries)).subarray(10));
const headerOf = (fields, options) => readHeader(encodeSync({ ...image, ...fields }, options));

test('nothing but the pixels is written by default', () => {
  expect(headerOf({ exif: exifOf([0x112, 3, 1, 6]) })).toMatchObject({
    exif: undefined,
    xmp: undefined,
    icc: undefined,
  });
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'a photo with orientation %i is turned once, whoever turns it',
  (orientation) => {
    const original = withOrientation(makeJpeg({ width: 48, height: 32 }), orientation);
    const { exif } = readHeader(original);
    const shown = decodeSync(original, { format: 'gray' });
    for (const autoOrient of [true, false]) {
      for (const metadata of [{}, { exif }]) {
        const jpeg = encodeSync(decodeSync(original, { format: 'gray', autoOrient }), {
          quality: 100,
          metadata,
        });
        const again = decodeSync(jpeg, { format: 'gray' });
        expect([again.width, again.warnings]).toEqual([shown.width, []]);
        expect(again.data.every((value, i) => Math.abs(value - shown.data[i]) <= 2)).toBe(true);
      }
    }
    expect(readHeader(original).exif).toEqual(exif);
  },
);

test.each([
  ['no orientation', exifOf([0x100, 3, 1, 16], [0x128, 3, 1, 2])],
  ['one of the wrong type', exifOf([0x112, 4, 1, 3])],
  ['its signature', join('Exif\0\0', exifOf([0x112, 3, 1, 3]))],
  [
    'little-endian numbers',
    join('II*\0', [8, 0, 0, 0, 1, 0], [0, 1, 3, 0, 1, 0, 0, 0, 16, 0, 0, 0], [0, 0, 0, 0, 7]),
  ],
])("Exif with %s gets the image's", (_, exif) => {
  const before = Buffer.from(exif);
  expect(headerOf({ orientation: 6 }, { metadata: { exif } }).orientation).toBe(6);
  expect(before.equals(exif)).toBe(true);
});

test.each([
  ['<a tiff:Orientation="6" b="é 6"/>', '<a tiff:Orientation="1" b="é 6"/>'],
  ['<tiff:Orientation> 8</tiff:Orientation>', '<tiff:Orientation> 1</tiff:Orientation>'],
  [
    "<a xmlns:t='http://ns.adobe.com/tiff/1.0/' t:Orientation = '3'/>",
    "<a xmlns:t='http://ns.adobe.com/tiff/1.0/' t:Orientation = '1'/>",
  ],
  ['<tiff:Orientation a="b">8</tiff:Orientation>', '<tiff:Orientation a="b">1</tiff:Orientation>'],
  ['<a crs:Orientation="6"/>', '<a crs:Orientation="6"/>'],
])('the XMP %s becomes %s', (xmp, expected) => {
  expect(new TextDecoder().decode(headerOf({}, { metadata: { xmp } }).xmp)).toBe(expected);
});

test.each([100, 65_499, 65_500, 200_000])(
  'a profile of %i more bytes comes back whole',
  (length) => {
    expect(
      Buffer.compare(
        decodeSync(encodeSync({ ...image, icc: profile(length) })).icc,
        profile(length),
      ),
    ).toBe(0);
  },
);

test("the image's profile can be replaced or left out, and a colour one is not put on gray", () => {
  const icc = profile(9);
  expect(headerOf({ icc }, { metadata: { icc: profile(3) } }).icc).toEqual(profile(3));
  expect(headerOf({ icc }, { metadata: { icc: null } }).icc).toBeUndefined();
  expect(headerOf({ icc }, { subsampling: 'gray' }).icc).toBeUndefined();
  expect(headerOf({}, { subsampling: 'gray', metadata: { icc } }).icc).toBeUndefined();
});

test('planes keep the profile', () => {
  const planes = decodeSync(encodeSync({ ...image, icc: profile(9) }), { format: 'yuv420' });
  expect(readHeader(encodeSync(planes)).icc).toEqual(profile(9));
});

test('comments come back as text, and a long one is cut between characters', () => {
  const long = 'é'.repeat(40_000);
  const metadata = { comments: ['été', Uint8Array.of(0xe9, 0), long] };
  const [first, second, ...rest] = headerOf({}, { metadata }).comments;
  expect([first, second, rest.length, rest.join('') === long]).toEqual(['été', 'é', 2, true]);
});

test.each([7, 150_000])("IPTC of %i bytes comes back, beside Photoshop's resources", (length) => {
  const iptc = makeSamples({ width: length, height: 1 }, 1);
  const path = join('8BIM', [7, 0xd0, 2], 'ab', [0, 0, 0, 0, 1, 9, 0]);
  const oldResolution = join('8BIM', [3, 0xed, 0, 0, 0, 0, 0, 0]);
  const header = headerOf({}, { metadata: { iptc, photoshop: join(oldResolution, path) } });
  expect([Buffer.compare(header.iptc, iptc), Buffer.compare(header.photoshop, path)]).toEqual([
    0, 0,
  ]);
});

test.each([
  ['an attribute', `a:big="${'é'.repeat(70_000)}"`, ''],
  ['an element', '', `<a:big><rdf:Bag>${'<rdf:li>é</rdf:li>'.repeat(9000)}</rdf:Bag></a:big>`],
])('XMP with %s of over 64 kB is split, and read as one packet', (_, attribute, element) => {
  const xmp = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="r"><rdf:Description rdf:about="" xmlns:a="a" a:small="1" ${attribute}><!-- <a:b> -->${element}</rdf:Description></rdf:RDF></x:xmpmeta>`;
  const file = Buffer.from(encodeSync(image, { metadata: { xmp } }));
  expect(file.indexOf('a:small')).toBeLessThan(file.indexOf('/xmp/extension/'));
  const again = headerOf({}, { metadata: { xmp: readHeader(file).xmp } });
  const text = String(Buffer.from(again.xmp));
  expect([text.split(attribute || element).length, text.includes('HasExtendedXMP')]).toEqual([
    2,
    false,
  ]);
});
