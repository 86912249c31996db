// Compares every JPEG under some folders with libjpeg-turbo 3, every TIFF with libtiff, and the GPU
// with the CPU: npm run conformance -- <folders…>

import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createGpuBackend } from '@jpeg-restart/gpu-webgpu';
import { checkDecoding } from './check-decoding.js';
import { checkGpu, checkGpuEncoding } from './check-gpu.js';
import { checkRewriting } from './check-rewriting.js';
import { checkTiff } from './check-tiff.js';
import { libtiffVersion } from './libtiff.js';
import { requireLibjpegTurbo3 } from './reference-tools.js';

const paths = process.argv.slice(2).flatMap((name) => {
  const folder = resolve(process.env.INIT_CWD ?? '.', name);
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names
    .filter((each) => /\.(jpe?g|tiff?|svs)$/i.test(each))
    .sort()
    .map((each) => join(folder, each));
});
if (paths.length === 0) throw new Error('name at least one folder that holds JPEG or TIFF files');
console.log(requireLibjpegTurbo3());
console.log(libtiffVersion());

const gpu = await createGpuBackend();
const checkJpeg = async (path: string, jpeg: Uint8Array): Promise<string[]> => [
  `decode: ${await checkDecoding(path, jpeg)}`,
  `GPU decode: ${await checkGpu(gpu, jpeg)}`,
  `GPU encode: ${await checkGpuEncoding(gpu, jpeg)}`,
  `rewrite: ${checkRewriting(jpeg)}`,
];
const verdicts = new Map<string, number>();
let failed = 0;
for (const path of paths) {
  try {
    const file = readFileSync(path);
    for (const verdict of await (/g$/i.test(path) ? checkJpeg(path, file) : checkTiff(file))) {
      verdicts.set(verdict, (verdicts.get(verdict) ?? 0) + 1);
    }
  } catch (error) {
    failed++;
    console.log(`FAILED ${path}: ${error}`);
  }
}
gpu.dispose();
for (const [verdict, count] of [...verdicts].sort())
  console.log(String(count).padStart(6), verdict);
console.log(`conformance: ${paths.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
