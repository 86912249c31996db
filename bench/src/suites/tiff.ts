import sharp from 'sharp';
import { lettering } from '../contents.js';
import type { Files } from '../inputs.js';
import { beside, type Row, race } from '../race.js';
import type { Table } from '../table.js';
import type { Bench } from './suite.js';

/** A4 at 300 dpi, with 60 lines. */
const PAGE = { width: 2480, height: 3508 };

export function tiff({ inputs, run, settings }: Bench): Promise<Table> {
  const scan = inputs.store(async () => {
    const data = await sharp(lettering(PAGE.width, PAGE.height, 50))
      .removeAlpha()
      .toColourspace('b-w')
      .tiff({ compression: 'ccittfax4', bitdepth: 1, miniswhite: true, tileHeight: 3520 })
      .toBuffer();
    return [{ ...PAGE, data }];
  });
  const row = (
    work: string,
    files: Files,
    options: { format: 'rgb' | 'gray'; regions?: boolean } = { format: 'rgb' },
  ): Row =>
    beside(work, run.inNode('decodeTiff', files, options), [
      'sharp',
      run.inNode('decodeSharp', files, options),
    ]);
  const lzw = inputs.tiff('LZW');
  const rows = [
    row('uncompressed', inputs.tiff('uncompressed')),
    row('one JPEG strip', inputs.tiff('one JPEG strip')),
    row('a G4 page', scan, { format: 'gray' }),
    row('512×512 of Deflate tiles', inputs.tiff('Deflate'), { format: 'rgb', regions: true }),
    beside('LZW', run.inNode('decodeTiff', lzw, {}), ['utif2', run.inNode('utif2', lzw, {})]),
  ];
  return race('TIFF', rows, settings);
}
