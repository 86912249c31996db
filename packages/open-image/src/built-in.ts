import { type ByteSource, CodecError, checkRegion, formatOf } from '@jpeg-restart/core/internal';
import { type AnyImage, checkPage, type ImageDecoder, type OpenImageOptions } from './decoder.js';
import { fit } from './fit.js';

async function decodeJpeg(
  source: Uint8Array | ByteSource,
  options: OpenImageOptions,
): Promise<AnyImage> {
  const { page: _, name: __, ...rest } = options;
  checkPage(options, 1);
  const { decode } = await import('@jpeg-restart/jpeg-decoder');
  return decode(source, rest);
}

async function decodeTiff(
  source: Uint8Array | ByteSource,
  options: OpenImageOptions,
): Promise<AnyImage> {
  const { page: index = 0, name: _, scale = 1, ...rest } = options;
  const tiff = await import('@jpeg-restart/tiff');
  if (index === 0 && scale === 1) return tiff.decodeTiff(source, rest);
  // Damage after the page that is wanted does not matter.
  const { pages, warnings } = await tiff.openTiff(source, { signal: rest.signal, partial: true });
  if (index >= pages.length && warnings[0])
    throw new CodecError('corrupt', warnings[0].message, warnings[0].offset);
  rest.partial ??= false;
  checkPage(options, pages.length);
  const page = pages[index];
  if (scale === 1) return page.read(rest);

  const isTurned = page.orientation > 4 && rest.autoOrient !== false;
  const [width, height] = isTurned ? [page.height, page.width] : [page.width, page.height];
  const whole = { x: 0, y: 0, width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  const wanted = rest.region ?? whole;
  checkRegion(wanted, whole);
  const [x, y] = [wanted.x / scale, wanted.y / scale];
  const region = {
    x,
    y,
    width: Math.min(wanted.width / scale, width - x),
    height: Math.min(wanted.height / scale, height - y),
  };
  const image = await page.read({ ...rest, region, into: undefined });
  return fit(image, { ...options, region: undefined });
}

/** Their packages are loaded on first use. */
export const BUILT_IN: ImageDecoder[] = [
  {
    name: 'jpeg',
    matches: (head) => formatOf(head) === 'JPEG',
    decode: decodeJpeg,
    decodeSource: decodeJpeg,
  },
  {
    name: 'tiff',
    matches: (head) => formatOf(head) === 'TIFF',
    decode: decodeTiff,
    decodeSource: decodeTiff,
  },
];
