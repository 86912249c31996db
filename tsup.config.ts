import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { defineConfig } from 'tsup';
import { hoistWorker, inlineWasm, inlineWorker, WORKER_VARIABLE } from './scripts/inline.js';
import { copyLicenses } from './scripts/licenses.js';
import { toCommonJs } from './scripts/to-commonjs.js';

// Runs in each package's folder. A package that differs between Node and browsers has one file for
// each in src/platform, and reaches it as `#platform` through the `imports` of its package.json.
const isCommand = existsSync('src/bin.ts');
const hasStandalone = readFileSync('package.json', 'utf8').includes('./standalone');
const platforms = existsSync('src/platform')
  ? readdirSync('src/platform').map((name) => `platform/${name.slice(0, -3)}`)
  : [];
// Its library is CommonJS, which a consumer's bundler can leave out only as a whole file.
// As one more entry, it would make every file import a chunk of esbuild's helpers.
const hasChecksum = existsSync('src/checksum.ts');
const faces = ['index', 'internal'].filter((name) => existsSync(`src/${name}.ts`));
const entries = isCommand ? ['bin', 'worker', 'encode-worker'] : [...faces, ...platforms];

// What the declarations need, whatever the consumer's `lib` is. WebGPU's types build on the DOM's.
const usesWebGpu = existsSync('node_modules/@webgpu/types');
const references = ['lib="esnext.disposable"']
  .concat(usesWebGpu ? ['lib="dom"'] : [])
  .map((reference) => `/// <reference ${reference} />`);

// Only the code leaves `#platform` to the consumer. The declarations take it in, because its types
// are in a source file, which is not packed.
// `internal.js` holds all of a package's code, so that its siblings load one file and not a shared chunk too.
const leavePlatform: Plugin = {
  name: 'leave-platform',
  setup: (builder) =>
    builder.onResolve({ filter: /^(#platform|\.\/internal\.js)$/ }, () => ({ external: true })),
};

const leaveChecksum: Plugin = {
  name: 'leave-checksum',
  setup: (builder) =>
    builder.onResolve({ filter: /^\.+\/checksum\.js$/ }, () => ({
      path: './checksum.js',
      external: true,
    })),
};
const libraryPlugins = hasChecksum ? [leavePlatform, leaveChecksum] : [leavePlatform];

export default defineConfig({
  entry: Object.fromEntries(entries.map((name) => [name, `src/${name}.ts`])),
  tsconfig: fileURLToPath(new URL('tsconfig.json', import.meta.url)),
  format: 'esm',
  target: 'es2022',
  dts: !isCommand && {
    entry: faces.map((name) => `src/${name}.ts`),
    banner: references.join('\n'),
    // `npm run typecheck` checks the types, and isolated declarations are written without them.
    compilerOptions: { noCheck: true, lib: ['ES2023', 'ESNext.Disposable'], types: [] },
  },
  clean: true,
  onSuccess: async () => {
    copyLicenses();
    if (isCommand) {
      await toCommonJs('dist', entries);
      chmodSync('dist/bin.js', 0o755);
      cpSync('../viewer/dist', 'dist/viewer', { recursive: true });
      writeFileSync('dist/viewer/package.json', '{ "type": "module" }\n');
    }
    if (hasChecksum)
      await build({
        entryPoints: ['src/checksum.ts'],
        outdir: 'dist',
        bundle: true,
        format: 'esm',
        target: 'es2022',
      });
    // For a page without a bundler: one file that imports nothing.
    if (hasStandalone)
      await build({
        entryPoints: ['dist/index.js'],
        outfile: 'dist/standalone.js',
        bundle: true,
        minify: true,
        format: 'esm',
      });
  },
  removeNodeProtocol: false,
  // The command holds the workspace's packages and commander. Loading them file by file would add a
  // sixth to its start-up.
  esbuildPlugins: [inlineWorker, inlineWasm, ...(isCommand ? [] : libraryPlugins)],
  loader: { '.wgsl': 'text' },
  plugins: isCommand ? [] : [{ name: 'hoist-worker', renderChunk: hoistWorker }],
  // Only to fold named constants into the hot loops: a bundle makes them variables, which V8 reloads
  // and checks on each use. Names and layout stay readable.
  minify: !isCommand && 'terser',
  terserOptions: {
    mangle: false,
    keep_fnames: true,
    compress: {
      defaults: false,
      evaluate: true,
      reduce_vars: true,
      unused: true,
      passes: 2,
      top_retain: WORKER_VARIABLE,
    },
    format: { beautify: true, indent_level: 2, preserve_annotations: true },
  },
});
