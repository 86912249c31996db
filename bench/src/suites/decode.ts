import { insertRestarts } from '@jpeg-restart/jpeg-transcode';
import { unusualPictures } from '../contents.js';
import type { Files } from '../inputs.js';
import { beside, type Peer, type Row, race } from '../race.js';
import type { Table } from '../table.js';
import type { Bench } from './suite.js';

export function decode({ inputs, run, settings }: Bench): Promise<Table> {
  const { camera } = inputs;
  const sync = run.inNode('decode', camera, { sync: true });
  const peers = {
    jSquash: 'decodeSquash',
    cwasm: 'decodeCwasm',
    Cornerstone: 'decodeCornerstone',
    'jpeg-js': 'decodeJpegJs',
  } as const;
  const progressive = inputs.map(camera, ({ data }) =>
    insertRestarts(data, { progressive: true, restartInterval: 0, force: true }),
  );
  const large = inputs.encoded(inputs.photos([15_360, 8640]));
  const whole = run.inNode('decode', large, {});
  const rows = [
    beside('`decode`', run.inNode('decode', camera, {}), [
      'sharp',
      run.inNode('decodeSharp', camera, {}),
    ]),
    ...Object.entries(peers).map(([name, call]) =>
      beside('`decodeSync`', sync, [name, run.inNode(call, camera, {})]),
    ),
    beside('`decode`, progressive', run.inNode('decode', progressive, {}), [
      'native',
      run.inNode('decodeNative', progressive, {}),
    ]),
    beside('`decode` at 1/8 scale', run.inNode('decode', camera, { scale: 1 / 8 }), [
      'sharp',
      run.inNode('decodeSharp', camera, { scale: 1 / 8 }),
    ]),
    beside('`decode`, 16K', whole, ['native', run.inNode('decodeNative', large, {})]),
    beside('512×512 of that file, open and indexed', run.inNode('readRegions', large, {}), [
      'our whole `decode`',
      whole,
    ]),
  ];
  return race('Decoding files without markers', rows, settings);
}

/** Small images, and images that are no photos. */
export function content({ inputs, run, settings }: Bench): Promise<Table> {
  const unusual = (...names: string[]): Files =>
    inputs.store(async () => {
      const pictures = await unusualPictures(1920, 1080);
      return names.map((name) => pictures[name]);
    });
  const decoding = (name: string, pixels: Files): Row => {
    const files = inputs.encoded(pixels);
    const peer: Peer = ['cwasm', run.inNode('decodeCwasm', files, {})];
    return beside(`\`decode\`: ${name}`, run.inNode('decode', files, {}), peer);
  };
  const bothWays = (name: string, pixels: Files): Row[] => {
    const peer: Peer = ['jSquash', run.inNode('encodeSquash', pixels, { quality: 85 })];
    const ours = run.inNode('encode', pixels, { quality: 85 });
    return [decoding(name, pixels), beside(`\`encode\`: ${name}`, ours, peer)];
  };
  const rows = [
    ...bothWays('160×120 photos', inputs.four(160, 120)),
    decoding('512×512 photos', inputs.four(512, 512)),
    ...bothWays('1080p screenshot, scan and flat image', unusual('screenshot', 'scan', 'flat')),
    decoding('1080p noise', unusual('noise')),
  ];
  return race('Other content', rows, settings);
}
