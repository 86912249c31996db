// npm run bench:threads -- <photo.jpg>... [--threads 2,4,8,16] [--rounds 3] [--rows PATTERN]
//
// How one call scales with its threads. It is bundled into one file, for machines that have many
// cores and nothing installed, and so runs itself as each contender.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { decodeSync } from '@jpeg-restart/jpeg-decoder';
import { insertRestarts, removeRestarts } from '@jpeg-restart/jpeg-transcode';
import { fromCaller } from './processes.js';
import { type Contender, type Row, race } from './race.js';
import { toMarkdown } from './table.js';
import { type Sample, takeTurn } from './timed/loop.js';
import { decode, encode } from './timed/portable.js';

const MILLISECONDS = 400;

const PREPARE = {
  marked: (file: Uint8Array) => insertRestarts(file, { force: true }),
  plain: (file: Uint8Array) => removeRestarts(file, { force: true }),
  pixels: (_: Uint8Array, rgb: ArrayBufferView) => new Uint8Array(rgb.buffer),
};

type Work = [input: keyof typeof PREPARE, options: object];

const WORKS: Record<string, Work> = {
  'decode with markers, shared `into`': ['marked', { output: 'shared' }],
  'decode with markers, released': ['marked', { output: 'released' }],
  'decode with markers, fresh': ['marked', {}],
  'decode without markers, shared `into`': ['plain', { output: 'shared' }],
  'decode without markers, released': ['plain', { output: 'released' }],
  'decode without markers, fresh': ['plain', {}],
  'encode, shared input': ['pixels', { quality: 90, shared: true }],
  encode: ['pixels', { quality: 90 }],
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    threads: { type: 'string', default: '2,4,8,16' },
    rounds: { type: 'string', default: '3' },
    rows: { type: 'string', default: '' },
    turn: { type: 'string' },
  },
});
const paths = positionals.map(fromCaller);

function contender([input, options]: Work, more: object): Contender {
  const turn = JSON.stringify([input, { ...options, ...more }] satisfies Work);
  const args = [process.argv[1], '--turn', turn, ...paths];
  return async () => JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

function rowOf([name, work]: [string, Work]): Row {
  const counts = [...values.threads.split(',').map(Number), 'auto'];
  return {
    work: name,
    contenders: [{ sync: true }, ...counts.map((threads) => ({ threads }))].map((more) =>
      contender(work, more),
    ),
    cells: (one, ...many) => ({
      'One thread, ms': one.ms,
      ...Object.fromEntries(many.map(({ ms }, i) => [`On ${counts[i]}`, one.ms / ms])),
    }),
  };
}

if (paths.length === 0) {
  console.error('Usage: threads-bench.mjs <photo.jpg>... [--threads 2,4] [--rounds N] [--rows RE]');
  process.exitCode = 2;
} else if (values.turn) {
  const [input, options]: Work = JSON.parse(values.turn);
  const samples = paths.map((path): Sample => {
    const file = readFileSync(path);
    const { width, height, data } = decodeSync(file, { format: 'rgb', autoOrient: false });
    return { width, height, data: PREPARE[input](file, data) };
  });
  const call = input === 'pixels' ? 'encode' : 'decode';
  const turn = { call, options, files: [], milliseconds: MILLISECONDS };
  process.stdout.write(JSON.stringify(await takeTurn({ decode, encode }, turn, samples)));
} else {
  console.log(
    `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`,
  );
  const settings = { rounds: Number(values.rounds), rows: new RegExp(values.rows) };
  const rows = Object.entries(WORKS).map(rowOf);
  console.log(toMarkdown(await race('Speed-up over one thread', rows, settings)));
}
