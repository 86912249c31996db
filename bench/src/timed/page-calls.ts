// The calls of a page. `canvas` is the browser's own codec, from bytes to pixels or back.
import { type Call, each } from './loop.js';
import { QUICKEST, toRgba } from './portable.js';

export * from './portable.js';

export const decodeSquash: Call = async (samples) => {
  const { decode } = await import('@jsquash/jpeg');
  return each(samples, ({ data }) => decode(data.buffer as ArrayBuffer));
};

export const encodeSquash: Call<{ quality: number }> = async (samples, options) => {
  const { encode } = await import('@jsquash/jpeg');
  return each(samples.map(toRgba), (image) => encode(image, { ...QUICKEST, ...options }));
};

function contextOf({ width, height }: { width: number; height: number }) {
  const canvas = new OffscreenCanvas(width, height);
  return canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
}

export const decodeCanvas: Call<object, Uint8Array<ArrayBuffer>> = async (samples) =>
  each(
    samples.map((sample) => ({ blob: new Blob([sample.data]), context: contextOf(sample) })),
    async ({ blob, context }) => {
      const bitmap = await createImageBitmap(blob, { colorSpaceConversion: 'none' });
      context.drawImage(bitmap, 0, 0);
      bitmap.close();
      context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    },
  );

export const encodeCanvas: Call<{ quality: number }> = async (samples, { quality }) =>
  each(
    samples.map(toRgba).map(({ data, ...size }) => ({
      image: new ImageData(data, size.width),
      context: contextOf(size),
    })),
    ({ image, context }) => {
      context.putImageData(image, 0, 0);
      return context.canvas.convertToBlob({ type: 'image/jpeg', quality: quality / 100 });
    },
  );
