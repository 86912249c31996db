import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { Contenders } from './contenders.js';
import { Inputs } from './inputs.js';
import { findNode, fromCaller, withFolder } from './processes.js';
import type { Settings } from './race.js';
import { browser } from './suites/browser.js';
import { command } from './suites/command.js';
import { content, decode } from './suites/decode.js';
import { encode } from './suites/encode.js';
import { insert } from './suites/insert.js';
import { load } from './suites/load.js';
import { memory } from './suites/memory.js';
import { perceptual } from './suites/perceptual.js';
import { serial } from './suites/serial.js';
import type { Bench } from './suites/suite.js';
import { targets } from './suites/targets.js';
import { tiff } from './suites/tiff.js';
import { video } from './suites/video.js';
import { viewer } from './suites/viewer.js';
import { type Table, toMarkdown } from './table.js';

type Suite = (bench: Bench) => Promise<Table | Table[]>;

const USUAL = {
  targets,
  serial,
  decode,
  content,
  encode,
  insert,
  tiff,
  video,
  command,
  browser,
  viewer,
  load,
  memory,
};
const SUITES: Record<string, Suite> = { ...USUAL, perceptual };

const USAGE = `Usage: npm run bench -- FOLDER [options]
FOLDER holds baseline camera JPEGs of 8 to 16 megapixels, and four PNG photos.

  --only SUITES        of ${Object.keys(SUITES).join(', ')} (default: all but the last)
  --rows PATTERN       only the rows whose first cell matches this regular expression
  --node VERSION|PATH  the Node to measure (default: this one; npm fetches a version)
  --rounds N           turns for each contender (default: 3)
  --seconds N          how long a turn warms up, and is then timed (default: 1 for targets, else 0.5)
  --json FILE          also writes the tables there
  --plot FILE.svg      writes the plot of the suite perceptual`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string' },
    rows: { type: 'string', default: '' },
    node: { type: 'string', default: process.execPath },
    rounds: { type: 'string', default: '3' },
    seconds: { type: 'string' },
    json: { type: 'string' },
    plot: { type: 'string' },
  },
});
const names = values.only?.split(',') ?? Object.keys(USUAL);
const rounds = Number(values.rounds);
const areNumbersValid = rounds >= 1 && Number(values.seconds ?? 1) > 0;
if (positionals.length !== 1 || !areNumbersValid || !names.every((name) => name in SUITES)) {
  console.error(USAGE);
  process.exit(2);
}

const node = findNode(values.node);
const version = execFileSync(node, ['-p', 'process.versions.node'], { encoding: 'utf8' }).trim();
const machine = `${availableParallelism()} cores of ${cpus()[0].model}, Node ${version}`;
const tables: Table[] = [];
await withFolder(async (scratch) => {
  const inputs = new Inputs(fromCaller(positionals[0]), scratch);
  console.log(`${machine}\nCamera files: ${inputs.cameraNames.join(', ')}\n`);
  for (const name of names) {
    const milliseconds = 1000 * Number(values.seconds ?? (name === 'targets' ? 1 : 0.5));
    const settings: Settings = { node, rounds, milliseconds, rows: new RegExp(values.rows) };
    const start = performance.now();
    try {
      const results = await SUITES[name]({ inputs, settings, run: new Contenders(settings) });
      for (const table of [results].flat().filter(({ rows }) => rows.length > 0)) {
        tables.push(table);
        console.log(toMarkdown(table));
      }
      console.error(
        `The suite ${name} took ${Math.round((performance.now() - start) / 1000)} s.\n`,
      );
    } catch (error) {
      // Some suites need other programs, or Linux. The rest still run.
      console.error(`The suite ${name} failed: ${error}\n`);
      process.exitCode = 1;
    }
  }
});
const plot = tables.find((table) => table.plot)?.plot;
if (values.plot && plot) writeFileSync(fromCaller(values.plot), plot);
if (values.json)
  writeFileSync(fromCaller(values.json), `${JSON.stringify({ machine, tables }, undefined, 2)}\n`);
