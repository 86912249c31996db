import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'tsup';
import { inlineWorker } from './scripts/inline-worker.js';

// Runs in each package's folder. A package that differs between Node and browsers has one file for
// each in src/platform, and reaches it as `#platform` through the `imports` of its package.json.
const entries = ['index', 'bin', 'platform/node', 'platform/web'].filter((name) =>
  existsSync(`src/${name}.ts`),
);

export default defineConfig({
  entry: Object.fromEntries(entries.map((name) => [name, `src/${name}.ts`])),
  tsconfig: fileURLToPath(new URL('tsconfig.json', import.meta.url)),
  format: 'esm',
  target: 'es2022',
  dts: { entry: 'src/index.ts' },
  clean: true,
  removeNodeProtocol: false,
  external: ['#platform'],
  loader: { '.wasm': 'base64' },
  esbuildPlugins: [inlineWorker],
  esbuildOptions: (options) => {
    // Folds named constants into the hot loops. V8 reloads a bundle's top-level ones on each use.
    options.minifySyntax = true;
  },
});
