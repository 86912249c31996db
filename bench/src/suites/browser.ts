import { beside, race } from '../race.js';
import type { Table } from '../table.js';
import type { Bench } from './suite.js';

export function browser({ inputs, run, settings }: Bench): Promise<Table> {
  const { camera } = inputs;
  const pixels = inputs.four(1920, 1080);
  const lzw = inputs.tiff('LZW', pixels);
  const options = { quality: 85 };
  const decode = run.inPage('decode', camera, {});
  const encode = run.inPage('encode', pixels, options);
  const rows = [
    beside('`decode`', decode, ['canvas', run.inPage('decodeCanvas', camera, {})]),
    beside('`decodeSync`', run.inPage('decode', camera, { sync: true }), [
      'jSquash',
      run.inPage('decodeSquash', camera, {}),
    ]),
    beside('`encode`, 1080p', encode, ['canvas', run.inPage('encodeCanvas', pixels, options)]),
    beside('`encode`, 1080p', encode, ['jSquash', run.inPage('encodeSquash', pixels, options)]),
    beside('`decodeTiff`, 1080p of LZW', run.inPage('decodeTiff', lzw, {}), [
      'utif2',
      run.inPage('utif2', lzw, {}),
    ]),
    beside('`insertRestarts`', run.inPage('insert', camera, {}), [
      'the same in Node',
      run.inNode('insert', camera, {}),
    ]),
  ];
  return race('In Chromium', rows, settings);
}
