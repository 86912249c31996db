import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { rollup } from 'rollup';

/**
 * Turns a folder of ES chunks into CommonJS, which Node loads about 17 ms sooner. esbuild splits only
 * ES modules, and one unsplit file would take as long to parse as this saves.
 */
export async function toCommonJs(folder: string, entries: string[]): Promise<void> {
  const bundle = await rollup({
    input: entries.map((name) => resolve(folder, `${name}.js`)),
    external: (id) => !id.startsWith('.') && !isAbsolute(id),
    // Only the folder's own chunks are known to be CommonJS.
    plugins: [
      {
        name: 'import-libraries',
        renderDynamicImport: ({ targetChunk }) =>
          targetChunk ? undefined : { left: 'import(', right: ')' },
      },
    ],
  });
  for (const name of readdirSync(folder)) if (name.endsWith('.js')) rmSync(join(folder, name));
  await bundle.write({
    dir: folder,
    format: 'cjs',
    chunkFileNames: '[name].js',
    dynamicImportInCjs: false,
    hoistTransitiveImports: false,
  });
  writeFileSync(join(folder, 'package.json'), '{ "type": "commonjs" }\n');
}
