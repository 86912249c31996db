// npm run bench -- <folder> [--only markers,insert] [--rounds 9] [--json results.json]

import { writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Inputs } from './inputs.js';
import type { Timing } from './measure.js';
import { decodeCases, encodeCases } from './suites/cases.js';
import { progressive, stages, withoutRestarts, withRestarts } from './suites/decode.js';
import { encodeBaseline, encodeProgressive, encodeSmall } from './suites/encode.js';
import { archive, insert, manyFiles } from './suites/insert.js';
import { load } from './suites/load.js';
import { memory } from './suites/memory.js';
import { perceptual } from './suites/perceptual.js';
import { firstImage, large, scaled, small } from './suites/sizes.js';
import { tiff, tiffJpegStrip, tiffRegion } from './suites/tiff.js';
import { video } from './suites/video.js';
import { viewer } from './suites/viewer.js';
import { type Table, toMarkdown } from './table.js';

const SUITES: Record<string, (inputs: Inputs, timing: Timing) => Promise<Table[]>> = {
  markers: withRestarts,
  'no-markers': withoutRestarts,
  progressive,
  stages,
  scaled,
  large,
  small,
  'first-image': firstImage,
  encode: encodeBaseline,
  'encode-progressive': encodeProgressive,
  'encode-small': encodeSmall,
  perceptual,
  tiff,
  'tiff-jpeg-strip': tiffJpegStrip,
  'tiff-region': tiffRegion,
  video,
  viewer,
  'decode-cases': decodeCases,
  'encode-cases': encodeCases,
  load,
  memory,
  insert,
  archive,
  'many-files': manyFiles,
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

const fromCaller = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);
const machine = `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`;
console.log(`${machine}\n`);
const inputs = await Inputs.load(fromCaller(positionals[0]));
const tables: Table[] = [];
for (const name of names) {
  try {
    for (const table of await SUITES[name](inputs, { rounds }))
      console.log(toMarkdown(tables[tables.push(table) - 1]));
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
