// Builds the GPU benchmark into one file, which needs only Node, Dawn and a photo.

import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

await build({
  absWorkingDir: fileURLToPath(new URL('../bench/', import.meta.url)),
  entryPoints: ['src/gpu/main.ts'],
  outfile: 'dist/gpu-bench.mjs',
  bundle: true,
  platform: 'node',
  format: 'esm',
  external: ['webgpu'],
});
