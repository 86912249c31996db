import { makeTiff } from '@jpeg-restart/fixtures';
import { createRegistry, sharpDecoder } from '@jpeg-restart/open-image';
import { decodeTiff } from '@jpeg-restart/tiff';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';

const size = { width: 150, height: 70 };

describe('sharp as the fallback', () => {
  const registry = createRegistry().register(sharpDecoder(sharp));
  const tiff = makeTiff({ ...size, samples: 4, tags: { 338: { type: 3, values: [2] } } });

  test('gives what the built-in decoders would', async () => {
    const png = await sharp(tiff).png().toBuffer();
    const region = { x: 3, y: 4, width: 30, height: 20 };
    for (const options of [{}, { format: 'bgr', region }, { format: 'bgra', scale: 1 / 2, region }])
      expect(await registry.openImage(png, options)).toEqual(
        await registry.openImage(tiff, options),
      );
    await expect(registry.openImage(png, { limits: { maxPixels: 99 } })).rejects.toMatchObject({
      code: 'limit',
    });
    await expect(registry.openImage(png.subarray(0, 900))).rejects.toMatchObject({
      code: 'corrupt',
    });
    await expect(registry.openImage(Buffer.from('text'))).rejects.toMatchObject({
      code: 'unknown-format',
    });
  });

  test('takes a TIFF with WebP, which it also decodes as a codec', async () => {
    const file = await sharp(makeTiff({ ...size, samples: 3 }))
      .tiff({ compression: 'webp' })
      .toBuffer();
    const codecs = { webp: (chunk) => sharp(chunk).raw().toBuffer() };
    expect((await registry.openImage(file)).data).toEqual(
      (await decodeTiff(file, { codecs })).data,
    );
  });
});
