// Runs in packages/viewer, and makes its dist: a folder that any static host can serve.

import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: ['src/index.html', 'src/style.css', 'src/main.ts', 'src/insert-worker.ts'],
  loader: { '.html': 'copy' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
});
// The command answers this with the files that were named.
writeFileSync('dist/files.json', '[]\n');
