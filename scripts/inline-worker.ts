import { resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';

/**
 * Turns `import source from './worker.js?inline'` into that module's whole bundle, as a string.
 * A worker started from a string needs no file beside the package, so it survives any bundler.
 */
export const inlineWorker: Plugin = {
  name: 'inline-worker',
  setup(builder): void {
    builder.onResolve({ filter: /\.js\?inline$/ }, ({ path, resolveDir }) => ({
      path: path.replace(/\.js\?inline$/, '.ts'),
      namespace: 'worker',
      pluginData: resolveDir,
    }));
    builder.onLoad({ filter: /./, namespace: 'worker' }, async ({ path, pluginData }) => {
      const { outputFiles } = await build({
        entryPoints: [resolve(pluginData, path)],
        bundle: true,
        minify: true,
        write: false,
        format: 'iife',
        target: 'es2022',
        external: ['node:*'],
        loader: { '.wasm': 'base64' },
      });
      return { contents: outputFiles[0].text, loader: 'text' };
    });
  },
};
