import { cameraExif, jfifSegment, makeJpeg, runs, withSegments } from '@jpeg-restart/fixtures';
import { decodeSync, openJpeg, readHeader } from '@jpeg-restart/jpeg-decoder';
import { encodeBands, encodeSync } from '@jpeg-restart/jpeg-encoder';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const jpeg = makeJpeg({ width: 48, height: 32 });
const inch = (x, y = x) => ({ x, y, unit: 'inch' });

test.each([
  ['JFIF', [jfifSegment(1, 204, 98)], inch(204, 98)],
  ['centimetres', [jfifSegment(2, 118, 118)], { x: 118, y: 118, unit: 'cm' }],
  ['only a shape', [jfifSegment(0, 2, 1)], { x: 2, y: 1, unit: 'none' }],
  ['square pixels of no size', [jfifSegment(0, 72, 72)], undefined],
  ['zeros', [jfifSegment(1, 0, 0)], undefined],
  ['Exif', [cameraExif(1, 600, 600)], inch(600)],
  ['Exif before JFIF', [jfifSegment(1, 96, 96), cameraExif(1, 300, 300)], inch(300)],
  ["JFIF before Exif's default", [jfifSegment(1, 300, 300), cameraExif(1, 72, 72)], inch(300)],
])('a resolution is read and written again: %s', (_, segments, expected) => {
  const file = withSegments(jpeg, ...segments);
  expect(readHeader(file).resolution).toEqual(expected);
  expect(readHeader(encodeSync(decodeSync(file))).resolution).toEqual(expected);
});

test('it follows the orientation and the scale, and a kept Exif and XMP follow it', () => {
  const file = withSegments(jpeg, cameraExif(6, 600, 300));
  expect(decodeSync(file, { autoOrient: false }).resolution).toEqual(inch(600, 300));
  const image = decodeSync(file, { scale: 1 / 8 });
  expect(image.resolution).toEqual(inch(37.5, 75));
  const metadata = { exif: readHeader(file).exif, xmp: '<a tiff:XResolution="600/1"/>' };
  const header = readHeader(encodeSync(image, { metadata }));
  expect([header.resolution, header.exif.length]).toEqual([inch(37.5, 75), metadata.exif.length]);
  expect(String(Buffer.from(header.xmp))).toBe('<a tiff:XResolution="375/10"/>');
  const shaped = withSegments(jpeg, jfifSegment(0, 2, 1));
  expect(decodeSync(shaped, { scale: 1 / 2 }).resolution).toEqual({ x: 2, y: 1, unit: 'none' });
});

test('any resolution comes back to a thousandth, in any colour space', async () => {
  const density = fc.oneof(
    fc.integer({ min: 1, max: 2400 }),
    fc.double({ min: 0.01, max: 1e6, noNaN: true }),
  );
  const resolutions = fc.record({
    x: density,
    y: density,
    unit: fc.constantFrom('inch', 'cm', 'none'),
  });
  const meaning = ({ x, y, unit } = { x: 1, y: 1, unit: 'none' }) =>
    unit === 'none' ? [x / y] : [x, y].map((value) => value * (unit === 'cm' ? 2.54 : 1));
  await fc.assert(
    fc.property(resolutions, fc.constantFrom('rgba', 'cmyk'), (resolution, format) => {
      const file = encodeSync({ width: 1, height: 1, format, data: new Uint8Array(4), resolution });
      const found = meaning(readHeader(file).resolution);
      for (const [i, value] of meaning(resolution).entries())
        expect(Math.abs(found[i] / value - 1)).toBeLessThan(0.0021);
    }),
    runs(200),
  );
});

test('bands carry it, and the option replaces it or leaves it out', async () => {
  const file = await openJpeg(withSegments(jpeg, jfifSegment(1, 204, 98)));
  const resolutionWith = async (metadata) => {
    const chunks = [];
    for await (const chunk of encodeBands(file.bands(), { width: 48, height: 32, metadata }))
      chunks.push(chunk);
    return readHeader(Buffer.concat(chunks)).resolution;
  };
  expect(await resolutionWith({})).toEqual(inch(204, 98));
  expect(await resolutionWith({ resolution: inch(150) })).toEqual(inch(150));
  expect(await resolutionWith({ resolution: null })).toBeUndefined();
});
