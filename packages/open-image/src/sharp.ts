import { CodecError, checkType, enforceLimit } from '@jpeg-restart/core/internal';
import { checkPage, type ImageDecoder } from './decoder.js';
import { createFallback } from './fallback.js';

/** As much of sharp's default export as is used. */
export type SharpFunction = (
  bytes: Uint8Array,
  options: { page?: number; failOn: 'none' | 'error'; limitInputPixels: false },
) => SharpImage;

interface SharpImage {
  metadata(): Promise<{ width?: number; height?: number; pages?: number; orientation?: number }>;
  rotate(): SharpImage;
  toColourspace(space: string): SharpImage;
  ensureAlpha(): SharpImage;
  raw(): SharpImage;
  toBuffer(options: {
    resolveWithObject: true;
  }): Promise<{ data: Uint8Array; info: { width: number; height: number } }>;
}

/** Lets sharp decode what no other decoder can. Its pixels are sRGB. */
export function sharpDecoder(sharp: SharpFunction): ImageDecoder {
  checkType('sharp', sharp, typeof sharp === 'function', "sharp's default export");
  return createFallback('sharp', async (bytes, options, limits) => {
    const { page, partial, autoOrient = true } = options;
    const open = (page?: number): SharpImage =>
      sharp(bytes, { page, failOn: partial ? 'none' : 'error', limitInputPixels: false });
    if (page) checkPage(options, (await open().metadata().catch(refuse)).pages ?? 1);
    const image = open(page);
    const { width = 0, height = 0, orientation = 1 } = await image.metadata().catch(refuse);
    enforceLimit(limits, 'maxPixels', width * height, 'pixels');
    enforceLimit(limits, 'maxMemoryBytes', 4 * width * height, 'bytes of memory');
    const pixels = (autoOrient ? image.rotate() : image).toColourspace('srgb').ensureAlpha().raw();
    const { data, info } = await pixels.toBuffer({ resolveWithObject: true }).catch(refuse);
    return {
      width: info.width,
      height: info.height,
      format: 'rgba',
      // sharp's own memory cannot be transferred.
      data: new Uint8ClampedArray(data),
      ...(!autoOrient && orientation > 1 && { orientation }),
    };
  });
}

function refuse({ message }: Error): never {
  const isUnsupported = /unsupported|not (been )?(built|configured|implemented)|no decoding/i.test(
    message,
  );
  throw new CodecError(isUnsupported ? 'unsupported' : 'corrupt', `sharp: ${message.trim()}`);
}
