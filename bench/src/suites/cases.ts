import {
  decode,
  decodeSync,
  openJpeg,
  type PixelFormat,
  type PlanarFormat,
} from '@jpeg-restart/jpeg-decoder';
import { type EncodeOptions, encode, encodeBands, encodeSync } from '@jpeg-restart/jpeg-encoder';
import { unusualPictures } from '../contents.js';
import type { Inputs } from '../inputs.js';
import { type Calls, drain, race, type Timing, thoseThatWork } from '../measure.js';
import { encodeJpegJs, encodeNative, encodeSquash, type Picture, wasmPeers } from '../peers.js';
import type { Table } from '../table.js';

export const SIZES: number[][] = [
  [160, 120],
  [1920, 1080],
  [3840, 2160],
];

/** Times our interfaces beside the peers that can do the work. The ratio is that of our slowest. */
async function compare(
  name: string,
  pixels: number,
  ours: Calls,
  peers: Calls,
  { rounds }: Timing,
): Promise<Table['rows'][number]> {
  const able = await thoseThatWork(peers);
  const repeats = Math.ceil(500_000 / pixels);
  const all = await race({ ...ours, ...able }, { rounds, repeats });
  const ms = Object.fromEntries(Object.keys(ours).map((call) => [call, all[call]]));
  const theirs = Object.entries(all).filter(([call]) => call in able);
  const [peer = 'none', best = Infinity] = theirs.sort((a, b) => a[1] - b[1])[0] ?? [];
  return {
    case: name,
    ...ms,
    peer,
    'its time': best,
    '× it': best / Math.max(...Object.values(ms)),
  };
}

export function byRatio(title: string, rows: Table['rows']): Table[] {
  return [{ title, rows: rows.sort((a, b) => Number(a['× it']) - Number(b['× it'])) }];
}

/** A photo, and up to 4K, files of other content and kinds. None has markers. */
export async function jpegCases(
  inputs: Inputs,
  width: number,
  height: number,
): Promise<[string, Buffer][]> {
  const photo = inputs.pixels(width, height);
  const plain = Buffer.from(encodeNative(photo, 85, '4:2:0'));
  const made = (changes: object, options: EncodeOptions = {}): Buffer =>
    Buffer.from(encodeSync({ ...photo, ...changes }, { restartInterval: 0, ...options }));
  const cases: [string, Buffer][] = [['photo', plain]];
  if (width < 4000) {
    for (const [name, picture] of Object.entries(await unusualPictures(width, height)))
      cases.push([name, made(picture)]);
    cases.push(
      ['quality 30', made({}, { quality: 30 })],
      ['quality 100', made({}, { quality: 100, subsampling: '4:4:4' })],
      ['gray', made({}, { subsampling: 'gray' })],
      ['CMYK', made({ format: 'cmyk', data: decodeSync(plain).data })],
      ['rotated', made({ orientation: 6 })],
      ['progressive', made({}, { progressive: true })],
    );
  }
  return cases;
}

export async function decodeCases(inputs: Inputs, timing: Timing): Promise<Table[]> {
  const rows: Table['rows'] = [];
  for (const [width, height] of [...SIZES, [15_360, 8640]]) {
    const cases: [string, Buffer, (PixelFormat | PlanarFormat)?][] = await jpegCases(
      inputs,
      width,
      height,
    );
    const [[, plain]] = cases;
    if (width === 1920) {
      for (const format of ['rgb', 'bgra', 'gray', 'yuv420', 'yuv444'] as const)
        cases.push([`to ${format}`, plain, format]);
    }
    for (const [name, jpeg, format] of cases) {
      const ours = {
        sync: () => decodeSync(jpeg, { format }),
        async: () => decode(jpeg, { format }),
        bands: async () => drain((await openJpeg(jpeg)).bands({ format })),
      };
      const { cwasm, ...others } = wasmPeers(jpeg);
      // The others would keep the memory of a 16K frame for good.
      const peers = width < 4000 ? { cwasm, ...others } : { cwasm };
      rows.push(await compare(`${width}×${height} ${name}`, width * height, ours, peers, timing));
    }
  }
  return byRatio('Decoding other content, in ms', rows);
}

export async function encodeCases(inputs: Inputs, timing: Timing): Promise<Table[]> {
  const rows: Table['rows'] = [];
  for (const [width, height] of SIZES.slice(0, 2)) {
    const photo = inputs.pixels(width, height);
    const unusual = Object.entries(await unusualPictures(width, height));
    const cases: [string, Picture, number, (PixelFormat | PlanarFormat)?][] = [
      ...unusual.map(([name, picture]): [string, Picture, number] => [name, picture, 85]),
      ['quality 30', photo, 30],
      ['quality 100', photo, 100],
      ...(['rgb', 'bgra', 'gray', 'yuv420'] as const).map((format): (typeof cases)[number] => [
        `from ${format}`,
        photo,
        85,
        format,
      ]),
    ];
    for (const [name, picture, quality, format] of cases) {
      const source = encodeNative(picture, 100, '4:4:4');
      const [image, rgba] = [decodeSync(source, { format }), decodeSync(source)];
      const ours = {
        sync: () => encodeSync(image, { quality }),
        async: () => encode(image, { quality }),
        bands: () => drain(encodeBands([image], { width, height, format, quality })),
      };
      const theirs: Picture = {
        width,
        height,
        format: 'rgba',
        data: Buffer.from(rgba.data.buffer),
      };
      const peers = {
        jSquash: () => encodeSquash(theirs, quality),
        'jpeg-js': () => encodeJpegJs(theirs, quality),
      };
      rows.push(await compare(`${width}×${height} ${name}`, width * height, ours, peers, timing));
    }
  }
  return byRatio('Encoding other content, in ms', rows);
}
