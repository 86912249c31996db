import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'esbuild';
import type { Inputs } from '../inputs.js';
import { runScript, withFolder } from '../processes.js';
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
    // As plain JavaScript, as a server would be: a TypeScript loader adds a thread and a larger heap.
    const { code } = transformSync(readFileSync(SERVER, 'utf8'), { loader: 'ts' });
    const [ours, sharp] = ['ours', 'sharp'].map((server) => ({
      server,
      ...JSON.parse(runScript(code, server, folder, CALLS)),
    }));
    return [
      {
        title: 'A server under load',
        rows: [{ ...ours, '× sharp': ours['calls a second'] / sharp['calls a second'] }, sharp],
      },
    ];
  });
}
