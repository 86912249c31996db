import type { Files } from '../inputs.js';
import { beside, type Contender, type Row, race } from '../race.js';
import type { Table } from '../table.js';
import type { Bench } from './suite.js';

/** Each file has a process of its own, and Node's start counts. */
export function command({ inputs, run, settings }: Bench): Promise<Table> {
  const row = (work: string, files: Files, ours: string, peer: string): Row => {
    const forEach = (line: string): Contender => run.inShell(`for file; do ${line}; done`, files);
    return beside(work, forEach(`ours ${ours} --overwrite`), [peer.split(' ')[0], forEach(peer)]);
  };
  const decoding = ['decode "$file" --out out.ppm', 'djpeg -outfile out.ppm "$file"'] as const;
  const rows = [
    row('`decode` of a 160×120 photo', inputs.encoded(inputs.four(160, 120)), ...decoding),
    row('`decode` of a camera file', inputs.camera, ...decoding),
    row(
      '`encode` of its pixels',
      inputs.ppms(),
      'encode "$file" --out out.jpg',
      'cjpeg -quality 85 -optimize -outfile out.jpg "$file"',
    ),
  ];
  return race('The command on one file', rows, settings);
}
