/** The values of the Compression tag. */
const NAMES: Record<number, string> = {
  1: 'none',
  2: 'ccitt-rle',
  3: 'ccitt-g3',
  4: 'ccitt-g4',
  5: 'lzw',
  6: 'old-jpeg',
  7: 'jpeg',
  8: 'deflate',
  9: 'jbig',
  32766: 'next',
  32771: 'ccitt-rle-words',
  32773: 'packbits',
  32809: 'thunderscan',
  32909: 'pixarlog',
  32946: 'deflate',
  33003: 'jpeg2000',
  33004: 'jpeg2000',
  33005: 'jpeg2000',
  34661: 'jbig',
  34676: 'sgilog',
  34677: 'sgilog24',
  34712: 'jpeg2000',
  34887: 'lerc',
  34892: 'jpeg',
  34925: 'lzma',
  34926: 'zstandard',
  34927: 'webp',
  34933: 'png',
  34934: 'jpeg-xr',
  50000: 'zstandard',
  50001: 'webp',
  50002: 'jpeg-xl',
  52546: 'jpeg-xl',
};

/** How messages spell the schemes that are not built in. */
export const TITLES: Record<string, string | undefined> = {
  jbig: 'JBIG',
  next: 'NeXT',
  thunderscan: 'ThunderScan',
  pixarlog: 'PixarLog',
  jpeg2000: 'JPEG 2000',
  sgilog: 'SGILog',
  sgilog24: 'SGILog24',
  lerc: 'LERC',
  lzma: 'LZMA',
  webp: 'WebP',
  png: 'PNG',
  'jpeg-xr': 'JPEG XR',
  'jpeg-xl': 'JPEG XL',
};

/** A scheme without a name goes by its number. */
export function compressionName(code: number): string {
  return NAMES[code] ?? String(code);
}

/** Nanoseconds on one core of the machine in docs/performance.md. Only their rough size matters. */
interface Cost {
  perChunk: number;
  perStoredByte: number;
  perByte: number;
}

const CCITT: Cost = { perChunk: 5000, perStoredByte: 30, perByte: 0.3 };
const JPEG: Cost = { perChunk: 80_000, perStoredByte: 7, perByte: 0.5 };

/** The schemes that can be read. */
export const COSTS: Record<string, Cost | undefined> = {
  none: { perChunk: 500, perStoredByte: 0, perByte: 0.1 },
  packbits: { perChunk: 1000, perStoredByte: 0.5, perByte: 0.3 },
  lzw: { perChunk: 2000, perStoredByte: 2.5, perByte: 0.4 },
  deflate: { perChunk: 20_000, perStoredByte: 4, perByte: 0.8 },
  zstandard: { perChunk: 40_000, perStoredByte: 10, perByte: 4 },
  'ccitt-rle': CCITT,
  'ccitt-rle-words': CCITT,
  'ccitt-g3': CCITT,
  'ccitt-g4': CCITT,
  jpeg: JPEG,
  'old-jpeg': JPEG,
  'plugged-in': JPEG,
};
