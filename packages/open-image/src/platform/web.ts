import { CodecError, enforceLimit, formatOf } from '@jpeg-restart/core/internal';
import { checkPage, type ImageDecoder } from '../decoder.js';
import { createFallback } from '../fallback.js';

/** Every browser reads these, so a file of theirs that it refuses is damaged. */
const UNIVERSAL = ['PNG', 'GIF', 'WebP', 'BMP'];

const browser = createFallback('the browser', async (bytes, options, limits) => {
  checkPage(options, 1);
  // A Blob takes no shared memory.
  const blob = new Blob([bytes.slice()]);
  const bitmap = await createImageBitmap(blob, { premultiplyAlpha: 'none' }).catch(() => {
    const format = formatOf(bytes) ?? 'unknown';
    const code = UNIVERSAL.includes(format) ? 'corrupt' : 'unsupported';
    throw new CodecError(code, `the browser cannot decode this ${format} file`);
  });
  try {
    const { width, height } = bitmap;
    enforceLimit(limits, 'maxPixels', width * height, 'pixels');
    enforceLimit(limits, 'maxMemoryBytes', 4 * width * height, 'bytes of memory');
    const context = new OffscreenCanvas(width, height).getContext('2d', {
      willReadFrequently: true,
    });
    if (!context) throw new CodecError('limit', `the browser has no canvas of ${width}×${height}`);
    context.drawImage(bitmap, 0, 0);
    return { width, height, format: 'rgba', data: context.getImageData(0, 0, width, height).data };
  } finally {
    bitmap.close();
  }
});

/** What takes over from the registered decoders. Edge runtimes have no canvas. */
export const PLATFORM_DECODERS: ImageDecoder[] = [
  { ...browser, matches: () => 'OffscreenCanvas' in globalThis },
];

/** The way out, for a format that nothing here reads. */
export const ADVICE = 'register a decoder for it';
