import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';

/**
 * Turns `import source from './worker.js?inline'` into that module's whole bundle, as a string.
 * A worker started from a string needs no file beside the package, so it survives any bundler.
 */
export const inlineWorker: Plugin = {
  name: 'inline-worker',
  setup(builder): void {
    builder.onResolve({ filter: /\.js\?inline$/ }, ({ path, importer }) => ({
      path: path.replace(/\.js\?inline$/, '.ts'),
      namespace: 'worker',
      // Each importer gets a script of its own.
      suffix: `?for=${basename(importer)}`,
      pluginData: importer,
    }));
    builder.onLoad({ filter: /./, namespace: 'worker' }, async ({ path, pluginData: importer }) => {
      const entry = resolve(dirname(importer), path);
      const { outputFiles, metafile } = await build({
        entryPoints: [entry],
        plugins: [forPlatform(importer, dirname(entry))],
        bundle: true,
        minify: true,
        write: false,
        metafile: true,
        format: 'iife',
        target: 'es2022',
        external: ['node:*'],
      });
      const [{ inputs }] = Object.values(metafile.outputs);
      const sizes = Object.values(inputs).map(({ bytesInOutput }) => bytesInOutput);
      return { contents: largestFirst(outputFiles[0].text, sizes) };
    });
  },
};

/**
 * A module whose export is the script, written from the largest of its modules on. `sizes` are those
 * of all of them, in order. See `hoistWorker` for why.
 */
function largestFirst(script: string, sizes: number[]): string {
  const cut = sizes.slice(0, sizes.indexOf(Math.max(...sizes))).reduce((a, b) => a + b, 0);
  const parts = JSON.stringify([script.slice(cut), script.slice(0, cut)]);
  return `export default /* @__PURE__ */ (() => ${parts}.reverse().join(''))();`;
}

/** A worker that a platform's file imports gets that file as its own package's `#platform`. */
function forPlatform(importer: string, sources: string): Plugin {
  return {
    name: 'for-platform',
    setup(builder): void {
      builder.onResolve({ filter: /^#platform$/ }, ({ resolveDir }) =>
        resolveDir.startsWith(sources) ? { path: importer } : undefined,
      );
      // It has no use for its own script.
      builder.onResolve({ filter: /\?inline$/ }, ({ path }) => ({ path, namespace: 'empty' }));
      builder.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: '', loader: 'text' }));
    },
  };
}

/** Turns a .wasm file into a string of hexadecimal digits. Gzipped, that is a quarter smaller than base64. */
export const inlineWasm: Plugin = {
  name: 'inline-wasm',
  setup(builder): void {
    builder.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: readFileSync(path, 'hex'),
      loader: 'text',
    }));
  },
};

/** The variable that esbuild makes of an inlined `worker.js`. */
export const WORKER_VARIABLE: RegExp = /^worker_default$/;

/**
 * Moves the worker's script to the top of its package. In a consumer's bundle it then stands within
 * gzip's 32 kB of the modules that it repeats, on both sides, which saves the decoder 5 kB.
 */
export function hoistWorker(code: string): { code: string } {
  const [line] = /^var worker_default = .*?\.reverse\(\)\.join\(""\).*?;\n/ms.exec(code) ?? [''];
  return { code: line + code.replace(line, '') };
}
