import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'esbuild';
import type { Inputs } from '../inputs.js';
import { median, type Timing } from '../measure.js';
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

/** A round takes a minute. */
const MAX_ROUNDS = 5;
const RATE = 'calls a second';
const WRONG = 'wrong results';

type Figures = Record<string, number>;

/** The median of each figure, but all the wrong results. */
function summarize(runs: Figures[]): Table['rows'][number] {
  const medians = Object.keys(runs[0]).map((name) => [name, median(runs.map((run) => run[name]))]);
  const wrong = runs.reduce((sum, run) => sum + run[WRONG], 0);
  return { ...Object.fromEntries(medians), [WRONG]: String(wrong) };
}

export function load(inputs: Inputs, { rounds }: Timing): Promise<Table[]> {
  return withFolder(async (folder) => {
    for (const [width, height] of SIZES)
      writeFileSync(join(folder, `${width}.jpg`), inputs.encode(width, height, '4:2:0'));
    // As plain JavaScript, as a server would be: a TypeScript loader adds a thread and a larger heap.
    const { code } = transformSync(readFileSync(SERVER, 'utf8'), { loader: 'ts' });
    const servers = ['ours', 'sharp'];
    const runs = Array.from({ length: Math.min(rounds, MAX_ROUNDS) }, () =>
      servers.map((server): Figures => JSON.parse(runScript(code, server, folder, CALLS))),
    );
    const [ours, sharp] = servers.map((_, side) => summarize(runs.map((run) => run[side])));
    const ratios = runs.map(([first, second]) => first[RATE] / second[RATE]);
    const rows: Table['rows'] = [
      {
        server: 'ours',
        ...ours,
        '× sharp': median(ratios),
        range: [Math.min(...ratios), Math.max(...ratios)].map((x) => x.toFixed(2)).join(' to '),
      },
      { server: 'sharp', ...sharp },
    ];
    return [{ title: 'A server under load', rows }];
  });
}
