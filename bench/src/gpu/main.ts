// npm run bench:gpu -- <photo.jpg> [--dawn dawn.node] [--sizes 2K,4K,8K,16K] [--rounds 9]

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import { createGpuBackend } from '@jpeg-restart/gpu-webgpu';
import { decode } from '@jpeg-restart/jpeg-decoder';
import { fromCaller } from '../processes.js';
import { toMarkdown } from '../table.js';
import { type Bench, batches, decoding, encoding, load, tiled } from './suites.js';

const SIZES: Record<string, string> = {
  '2K': '1920x1080',
  '4K': '3840x2160',
  '8K': '7680x4320',
  '16K': '15360x8640',
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    dawn: { type: 'string' },
    sizes: { type: 'string', default: Object.keys(SIZES).join() },
    rounds: { type: 'string', default: '9' },
  },
});
if (positionals.length !== 1) {
  console.error(
    'Usage: gpu-bench.mjs <photo.jpg> [--dawn dawn.node] [--sizes 2K,4K,WxH] [--rounds N]',
  );
  process.exit(2);
}

// The backend takes a global one, as in a browser, before it looks for the package.
if (values.dawn) {
  const gpu = createRequire(import.meta.url)(fromCaller(values.dawn)).create([
    'disable-dawn-features=timestamp_quantization',
  ]);
  Object.defineProperty(globalThis, 'navigator', { value: { gpu } });
}

const gpu = await createGpuBackend();
const { vendor, description } = gpu.device.adapterInfo;
console.log(`${vendor} ${description}, Node ${process.versions.node}\n`);
if (gpu.isSoftware)
  console.log('THIS IS A SOFTWARE ADAPTER. Its times say nothing about any GPU.\n');
const photo = await decode(readFileSync(fromCaller(positionals[0])));
const bench: Bench = { gpu, timing: { rounds: Number(values.rounds) } };
const sizes = values.sizes.split(',').map((size) => (SIZES[size] ?? size).split('x').map(Number));
for (const [width, height] of sizes) {
  const image = tiled(photo, width, height);
  for (const suite of [decoding, encoding]) console.log(toMarkdown(await suite(bench, image)));
}
console.log(toMarkdown(await batches(bench, tiled(photo, 128, 128))));
console.log(toMarkdown(await load(bench, tiled(photo, sizes[0][0], sizes[0][1]))));
gpu.dispose();
