import { decodeTiff, type TiffReadOptions } from '@jpeg-restart/tiff';
import { buildSync } from 'esbuild';
import { fromArrayBuffer } from 'geotiff';
import sharp, { type TiffOptions } from 'sharp';
import { decode as decodeWithTiff } from 'tiff';
import utif from 'utif2';
import { lettering } from '../contents.js';
import type { FrameSize, Inputs } from '../inputs.js';
import { type Calls, race, type Timing, thoseThatWork } from '../measure.js';
import { withPage } from '../page.js';
import type { Table } from '../table.js';

// utif2 prints a line for each tiled page.
const quietly = (work: () => void): void => {
  const { log } = console;
  console.log = () => {};
  try {
    work();
  } finally {
    console.log = log;
  }
};

const TILES = { tile: true, tileWidth: 256, tileHeight: 256 };
/** Without tiles, `tileHeight` is the rows of a strip. */
const KINDS: Record<string, TiffOptions> = {
  'LZW, predictor': { compression: 'lzw', predictor: 'horizontal', tileHeight: 16 },
  'Deflate tiles': { compression: 'deflate', predictor: 'horizontal', ...TILES },
  'JPEG tiles': { compression: 'jpeg', quality: 85, ...TILES },
  uncompressed: { compression: 'none', tileHeight: 16 },
};
const SIZES: FrameSize[] = ['4K', '8K'];

/** Written by libtiff. */
function tiffOf(inputs: Inputs, size: FrameSize, options: TiffOptions): Promise<Buffer> {
  const { width, height, data } = inputs.framePixels(size);
  return sharp(data, { raw: { width, height, channels: 3 } })
    .tiff(options)
    .toBuffer();
}

/** Each gives the samples as they are stored, and no alpha. A peer that cannot read the file is left out. */
function scriptPeers(file: Buffer): Promise<Calls> {
  const buffer = new Uint8Array(file).buffer;
  return thoseThatWork({
    utif2: () => quietly(() => utif.decodeImage(buffer, utif.decode(buffer)[0])),
    geotiff: async () =>
      (await (await fromArrayBuffer(buffer)).getImage()).readRasters({ interleave: true }),
    tiff: () => decodeWithTiff(buffer),
  });
}

async function beside(
  input: string,
  file: Buffer,
  format: 'rgb' | 'gray',
  timing: Timing,
): Promise<Table['rows'][number]> {
  const ours = (options: TiffReadOptions) => () => decodeTiff(file, { format, ...options });
  const ms: Record<string, number> = await race(
    {
      decodeTiff: ours({}),
      'one thread': ours({ threads: 1 }),
      sharp: () =>
        sharp(file)
          .toColourspace(format === 'gray' ? 'b-w' : 'srgb')
          .raw()
          .toBuffer(),
    },
    timing,
  );
  // Apart, since they take seconds, in which the workers would retire.
  const peers = await race(await scriptPeers(file), { rounds: 3, warmUps: 0 });
  const fastest = Math.min(...Object.values(peers));
  return {
    input,
    ...ms,
    ...peers,
    '× sharp': ms.sharp / ms.decodeTiff,
    '× fastest JavaScript': fastest / ms.decodeTiff,
  };
}

/** An A4 page at 300 dpi, with 60 lines. */
function scannedPage(): Promise<Buffer> {
  return sharp(lettering(2480, 3508, 50))
    .removeAlpha()
    .toColourspace('b-w')
    .tiff({ compression: 'ccittfax4', bitdepth: 1, miniswhite: true, tileHeight: 3520 })
    .toBuffer();
}

export async function tiff(inputs: Inputs, timing: Timing): Promise<Table[]> {
  const rows: Table['rows'] = [];
  for (const [kind, options] of Object.entries(KINDS)) {
    for (const size of SIZES)
      rows.push(
        await beside(`${size} ${kind}`, await tiffOf(inputs, size, options), 'rgb', timing),
      );
  }
  rows.push(await beside('G4 page', await scannedPage(), 'gray', timing));
  return [{ title: 'TIFF, in ms', rows }];
}

export async function tiffJpegStrip(inputs: Inputs, timing: Timing): Promise<Table[]> {
  const rows: Table['rows'] = [];
  for (const size of SIZES) {
    const { width, height } = inputs.framePixels(size);
    const file = await tiffOf(inputs, size, {
      compression: 'jpeg',
      quality: 85,
      tileHeight: height,
    });
    const into = new SharedArrayBuffer(3 * width * height);
    const ours = (options: TiffReadOptions) => () =>
      decodeTiff(file, { format: 'rgb', ...options });
    const ms = await race(
      {
        decodeTiff: ours({}),
        'one thread': ours({ threads: 1 }),
        shared: ours({ into }),
        'shared, one thread': ours({ into, threads: 1 }),
        sharp: () => sharp(file).raw().toBuffer(),
      },
      timing,
    );
    rows.push({
      input: size,
      ...ms,
      '× our one thread': ms['one thread'] / ms.decodeTiff,
      '× our one thread, shared': ms['shared, one thread'] / ms.shared,
    });
  }
  return [{ title: 'One JPEG strip for the whole page, in ms', rows }];
}

export async function tiffRegion(inputs: Inputs, timing: Timing): Promise<Table[]> {
  const rows: Table['rows'] = [];
  const region = { x: 7000, y: 4000, width: 512, height: 512 };
  for (const kind of ['Deflate tiles', 'JPEG tiles']) {
    const file = await tiffOf(inputs, '16K', KINDS[kind]);
    let fetched = 0;
    const read = (offset: number, length: number): Uint8Array => {
      fetched += length;
      return file.subarray(offset, offset + length);
    };
    const ours = (): unknown => decodeTiff({ size: file.length, read }, { region, format: 'rgb' });
    await ours();
    const share = (100 * fetched) / file.length;
    const { x: left, y: top, width, height } = region;
    const theirs = (): unknown =>
      sharp(file).extract({ left, top, width, height }).raw().toBuffer();
    const ms = await race({ decodeTiff: ours, sharp: theirs }, timing);
    rows.push({ input: `16K ${kind}`, ...ms, '% of the file read': share });
  }
  return [{ title: 'A 512×512 region of a tiled TIFF, in ms', rows }];
}

const IN_BROWSER = `
  import { decodeTiff } from '@jpeg-restart/tiff';
  import { fromArrayBuffer } from 'geotiff';
  import { decode } from 'tiff';
  import utif from 'utif2';
  globalThis.callsFor = (format, file) => ({
    async: () => decodeTiff(file, { format }),
    utif2: () => utif.decodeImage(file, utif.decode(file)[0]),
    geotiff: async () => (await (await fromArrayBuffer(file)).getImage()).readRasters({ interleave: true }),
    tiff: () => decode(file),
  });`;

export function browserTiff(inputs: Inputs, { rounds }: Timing): Promise<Table[]> {
  const [{ text }] = buildSync({
    stdin: { contents: IN_BROWSER, resolveDir: import.meta.dirname },
    bundle: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  return withPage(text, rounds, async (time) => {
    const rows: Table['rows'] = [];
    const add = async (input: string, format: string, file: Buffer): Promise<void> => {
      const { async: ours, ...peers } = await time(format, file, 1);
      const ratio = Math.min(...Object.values(peers)) / ours;
      rows.push({ input, decodeTiff: ours, ...peers, '× fastest JavaScript': ratio });
    };
    for (const [kind, options] of Object.entries(KINDS))
      await add(`4K ${kind}`, 'rgb', await tiffOf(inputs, '4K', options));
    await add('G4 page', 'gray', await scannedPage());
    return [{ title: 'TIFF in Chromium, in ms', rows }];
  });
}
