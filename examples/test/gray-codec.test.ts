import { makeSamples } from '@jpeg-restart/fixtures';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { decodeGray, encodeGray } from '../gray-codec.js';

test('the low packages make a codec that agrees with libjpeg', async () => {
  const size = { width: 96, height: 40 };
  const data = makeSamples(size, 1);
  const jpeg = encodeGray({ ...size, data }, 2);
  const decoded = decodeGray(jpeg).data;
  expect(Buffer.from(decoded)).toEqual(await sharp(jpeg).toColourspace('b-w').raw().toBuffer());
  expect(Math.max(...decoded.map((value, i) => Math.abs(value - data[i])))).toBeLessThan(4);
});
