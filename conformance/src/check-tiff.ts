import {
  CodecError,
  openTiff,
  type Raster,
  type TiffPage,
  type TiffSamples,
} from '@jpeg-restart/tiff';
import { assertSamePixels, bytesOf, type Image, sampleRegion } from './compare.js';
import { countPages, displayedPixels, isolatePage, storedSamples } from './libtiff.js';

/** The compressions that must be read wherever libtiff reads them. */
const BUILT_IN = /^(none|packbits|lzw|deflate|zstandard|jpeg|old-jpeg|ccitt-.*)$/;

/** Checks each page against libtiff. Returns the verdicts, and throws on a difference. */
export async function checkTiff(file: Uint8Array): Promise<string[]> {
  const pageCount = countPages(file);
  const tiff = await orRefusal(openTiff(file), pageCount === undefined);
  if (tiff instanceof CodecError) return [`TIFF file: ${tiff.code}, as for libtiff`];
  if (tiff.pages.length !== (pageCount ?? tiff.pages.length))
    throw new Error(`${tiff.pages.length} pages, not ${pageCount}`);
  const withSubPages = (page: TiffPage): TiffPage[] => [
    page,
    ...page.subPages.flatMap(withSubPages),
  ];
  const verdicts: string[] = [];
  for (const page of tiff.pages.flatMap(withSubPages)) {
    const alone = isolatePage(file, page.tags.offset);
    verdicts.push(`TIFF samples: ${await checkSamples(page, alone)}`);
    verdicts.push(`TIFF display: ${await checkDisplay(page, alone)}`);
  }
  return verdicts;
}

async function orRefusal<Result>(
  task: Promise<Result>,
  mayRefuse: boolean,
): Promise<Result | CodecError> {
  try {
    return await task;
  } catch (error) {
    if (mayRefuse && error instanceof CodecError) return error;
    throw error;
  }
}

async function checkSamples(page: TiffPage, alone: Uint8Array): Promise<string> {
  const isBuiltIn = BUILT_IN.test(page.compression);
  // libtiff's tools print these before or without the upsampling that belongs to their decoding.
  const isYccJpeg = page.compression.endsWith('jpeg') && page.photometric === 'ycbcr';
  const expected = isBuiltIn && !isYccJpeg ? storedSamples(alone) : undefined;
  const image = await orRefusal(page.readSamples(), !expected);
  if (image instanceof CodecError)
    return isBuiltIn ? `${image.code}, as for libtiff` : `${image.code} (${page.compression})`;
  await checkOtherWays(image, (options) => page.readSamples(options));
  if (!expected)
    return isYccJpeg ? 'YCbCr JPEG, compared as displayed' : 'read, but libtiff refuses it';

  const { width, height, samplesPerPixel, bits, count, sampleAt } = expected;
  const size = image.data.byteLength / (width * height * samplesPerPixel);
  const Words = { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array, 8: BigUint64Array }[size];
  if (!Words || 8 * size < bits) throw new Error(`a sample has ${size} bytes`);
  const words = new Words(image.data.buffer);
  const isNarrowFloat = page.sampleFormat === 'float' && bits < 32;
  for (let i = 0; i < count; i++) {
    const [word, sample] = [words[i], sampleAt(i)];
    const isEqual = isNarrowFloat
      ? Object.is(image.data[i], floatOf(Number(sample), bits))
      : typeof word === 'bigint'
        ? BigInt.asUintN(bits, word) === BigInt(sample)
        : word % 2 ** bits === sample;
    if (!isEqual) throw new Error(`sample ${i} has the bits ${word}, not ${sample}`);
  }
  return 'equal to libtiff';
}

function floatOf(word: number, bits: number): number {
  const [exponents, fractions] = bits === 16 ? [32, 1024] : [128, 65_536];
  const sign = word >= exponents * fractions ? -1 : 1;
  const exponent = Math.floor(word / fractions) % exponents;
  const fraction = (word % fractions) / fractions;
  if (exponent === exponents - 1) return fraction > 0 ? Number.NaN : sign * Infinity;
  return (
    sign * (fraction + Math.min(1, exponent)) * 2 ** (Math.max(1, exponent) - exponents / 2 + 1)
  );
}

async function checkDisplay(page: TiffPage, alone: Uint8Array): Promise<string> {
  const isBuiltIn = BUILT_IN.test(page.compression);
  const data = isBuiltIn && page.orientation <= 4 ? displayedPixels(alone) : undefined;
  const image = await orRefusal(page.read(), !data);
  if (image instanceof CodecError)
    return isBuiltIn ? `${image.code}, as for tiff2rgba` : `${image.code} (${page.compression})`;
  await checkOtherWays(image, (options) => page.read(options));
  if (!data) return 'shown, but tiff2rgba refuses it';
  const { width, height } = page;
  // libtiff works out Lab in single precision. Dividing by alpha and multiplying again rounds twice.
  // It rounds 16-bit gray only if that is planar.
  const isRounded = page.isPlanar && page.bitsPerSample === 16 && page.photometric === 'gray';
  const tolerance = page.photometric === 'lab' || page.alpha === 'associated' || isRounded ? 1 : 0;
  assertSamePixels(
    'display',
    asTiff2rgbaShows(image, page),
    { width, height, data: shown(data, page) },
    tolerance,
  );
  return tolerance > 0 ? 'within 1 of tiff2rgba' : 'equal to tiff2rgba';
}

/** It premultiplies only RGB, and ignores the alpha of a palette or of inks. */
function asTiff2rgbaShows({ width, height, data }: Raster, page: TiffPage): Image {
  if (!page.alpha) return { width, height, data };
  const isMultiplied = page.alpha === 'associated' || page.photometric === 'rgb';
  const multiplied = data.map((value, i) =>
    isMultiplied && i % 4 < 3 ? Math.floor((value * data[i | 3] + 127) / 255) : value,
  );
  return { width, height, data: shown(multiplied, page) };
}

/**
 * Leaves out what the two differ in by design: libtiff takes an extra sample of no stated meaning for
 * alpha, and keeps associated colours that exceed their alpha.
 */
function shown<Data extends Uint8Array | Uint8ClampedArray>(data: Data, page: TiffPage): Data {
  if (page.samplesPerPixel === 1) return data;
  const hasAlpha = page.alpha && ['rgb', 'gray', 'inverted-gray'].includes(page.photometric);
  return data.map((value, i) => {
    if (i % 4 === 3) return hasAlpha ? value : 255;
    return page.alpha === 'associated' ? Math.min(value, data[i | 3]) : value;
  }) as Data;
}

/** Threads, shared memory and a region must give the same bytes. */
async function checkOtherWays(
  { width, height, data }: Raster | TiffSamples,
  read: (options: object) => Promise<{ width: number; height: number; data: ArrayBufferView }>,
): Promise<void> {
  const check = async (options: object, expected: Image): Promise<void> => {
    const image = await read(options);
    assertSamePixels(JSON.stringify(options), { ...image, data: bytesOf(image.data) }, expected);
  };
  const whole = { width, height, data: bytesOf(data) };
  await check({ threads: 3 }, whole);
  await check({ threads: 2, into: new SharedArrayBuffer(data.byteLength) }, whole);
  const [region, part] = sampleRegion(whole);
  await check({ region }, part);
}
