// Builds each benchmark that is meant for other machines into one file. They need only Node and a
// photo, and the GPU's also Dawn.

import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

await build({
  absWorkingDir: fileURLToPath(new URL('../bench/', import.meta.url)),
  entryPoints: { 'gpu-bench': 'src/gpu/main.ts', 'threads-bench': 'src/threads.ts' },
  outdir: 'dist',
  outExtension: { '.js': '.mjs' },
  bundle: true,
  platform: 'node',
  format: 'esm',
  external: ['webgpu', 'playwright-core', 'utif2'],
});
