import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Inputs } from '../inputs.js';
import { withFolder } from '../processes.js';
import type { Table } from '../table.js';

const CALLS = process.env.CALLS ?? '10000';
const SIZES = [
  [320, 240],
  [800, 600],
  [1280, 960],
  [1920, 1080],
  [1024, 1365],
];
const SERVER = fileURLToPath(new URL('../load-server.ts', import.meta.url));

export function load(inputs: Inputs): Promise<Table[]> {
  return withFolder(async (folder) => {
    for (const [width, height] of SIZES)
      writeFileSync(join(folder, `${width}.jpg`), inputs.encode(width, height, '4:2:0'));
    const [ours, sharp] = ['ours', 'sharp'].map((server) => ({
      server,
      ...JSON.parse(
        execFileSync(process.execPath, [
          ...process.execArgv,
          SERVER,
          server,
          folder,
          CALLS,
        ]).toString(),
      ),
    }));
    return [
      {
        title: 'A server under load',
        rows: [{ ...ours, '× sharp': ours['calls a second'] / sharp['calls a second'] }, sharp],
      },
    ];
  });
}
