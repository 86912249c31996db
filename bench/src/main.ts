// npm run bench -- <folder> [--only markers,insert] [--rounds 9] [--json results.json]

import { writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { Inputs } from './inputs.js';
import type { Timing } from './measure.js';
import { fromCaller } from './processes.js';
import { type Table, toMarkdown } from './table.js';

type Suite = (inputs: Inputs, timing: Timing) => Promise<Table[]>;

// Each is loaded only if it runs: the peers of the others would make every collection longer.
const SUITES: Record<string, () => Promise<Suite>> = {
  markers: async () => (await import('./suites/decode.js')).withRestarts,
  'no-markers': async () => (await import('./suites/decode.js')).withoutRestarts,
  loop: async () => (await import('./suites/loop.js')).loop,
  progressive: async () => (await import('./suites/decode.js')).progressive,
  stages: async () => (await import('./suites/decode.js')).stages,
  scaled: async () => (await import('./suites/sizes.js')).scaled,
  large: async () => (await import('./suites/sizes.js')).large,
  small: async () => (await import('./suites/sizes.js')).small,
  'first-image': async () => (await import('./suites/sizes.js')).firstImage,
  encode: async () => (await import('./suites/encode.js')).encodeBaseline,
  'encode-progressive': async () => (await import('./suites/encode.js')).encodeProgressive,
  'encode-small': async () => (await import('./suites/encode.js')).encodeSmall,
  perceptual: async () => (await import('./suites/perceptual.js')).perceptual,
  tiff: async () => (await import('./suites/tiff.js')).tiff,
  'tiff-jpeg-strip': async () => (await import('./suites/tiff.js')).tiffJpegStrip,
  'tiff-region': async () => (await import('./suites/tiff.js')).tiffRegion,
  video: async () => (await import('./suites/video.js')).video,
  viewer: async () => (await import('./suites/viewer.js')).viewer,
  'decode-cases': async () => (await import('./suites/cases.js')).decodeCases,
  'encode-cases': async () => (await import('./suites/cases.js')).encodeCases,
  browser: async () => (await import('./suites/browser.js')).browser,
  'browser-insert': async () => (await import('./suites/browser.js')).browserInsert,
  'browser-tiff': async () => (await import('./suites/tiff.js')).browserTiff,
  command: async () => (await import('./suites/command.js')).command,
  load: async () => (await import('./suites/load.js')).load,
  memory: async () => (await import('./suites/memory.js')).memory,
  insert: async () => (await import('./suites/insert.js')).insert,
  archive: async () => (await import('./suites/insert.js')).archive,
  'many-files': async () => (await import('./suites/insert.js')).manyFiles,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string' },
    rounds: { type: 'string', default: '9' },
    json: { type: 'string' },
    plot: { type: 'string' },
  },
});
const names = values.only?.split(',') ?? Object.keys(SUITES);
const rounds = Number(values.rounds);
if (positionals.length !== 1 || !(rounds >= 1) || names.some((name) => !(name in SUITES))) {
  console.error(`Usage: npm run bench -- <folder with camera JPEGs and four PNG photos> [--only SUITES] [--rounds N] [--json FILE] [--plot FILE.svg]
Suites: ${Object.keys(SUITES).join(', ')}`);
  process.exit(2);
}

const machine = `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`;
console.log(`${machine}\n`);
const inputs = await Inputs.load(fromCaller(positionals[0]));
const tables: Table[] = [];
for (const name of names) {
  try {
    const suite = await SUITES[name]();
    for (const table of await suite(inputs, { rounds })) {
      tables.push(table);
      console.log(toMarkdown(table));
    }
  } catch (error) {
    // Some suites need jpegtran or Linux. The others still run.
    console.error(`The suite ${name} failed: ${error}\n`);
    process.exitCode = 1;
  }
}
const plot = tables.find((table) => table.plot)?.plot;
if (values.plot && plot) writeFileSync(fromCaller(values.plot), plot);
if (values.json)
  writeFileSync(fromCaller(values.json), `${JSON.stringify({ machine, tables }, undefined, 2)}\n`);
