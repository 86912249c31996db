// Type-checks every snippet of the manual against the built packages, and runs those that Node can.

import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { makeJpeg, makeTiff, Sandbox } from '@jpeg-restart/fixtures';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';

const root = fileURLToPath(new URL('../../', import.meta.url));
const read = (path) => readFileSync(root + path, 'utf8');
const packages = readdirSync(`${root}packages`);
const libraries = packages.filter((name) => name !== 'cli' && name !== 'viewer');
const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(`${root}docs`).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
  ...packages.map((name) => `packages/${name}/README.md`),
];

/** What a snippet needs that a test cannot count on, by the words that show it. */
const NEEDS = {
  'a browser': /\b(context|handle)\./,
  'a GPU': /backend: 'gpu'|gpu\.calibrate/,
  'the network': /:\/\//,
};

const snippets = pages.flatMap((page) =>
  [...read(page).matchAll(/```(m?[jt]s|javascript|typescript)\n(.*?)```/gs)].map(
    ([, language, code], i) => ({
      page,
      code,
      name: `${page.replaceAll('/', '-')}-${i + 1}`,
      loader: /^m?t/.test(language) ? 'ts' : 'js',
      needs: Object.keys(NEEDS).find((need) => NEEDS[need].test(code)),
    }),
  ),
);
const prelude = read('scripts/test/prelude.mts');

const photo = makeJpeg({ width: 640, height: 480 });
const files = {
  'photo.jpg': photo,
  'aerial.jpg': makeJpeg({ width: 1536, height: 1024 }),
  'scan.tif': makeTiff({ width: 64, height: 48 }),
};
const inputs = {
  'docs/tiff.md': makeTiff({ width: 1536, height: 1024 }),
  'docs/mjpeg.md': Buffer.concat([photo, photo]),
};

function sandboxWith(contents) {
  const box = new Sandbox({ ...contents, 'node_modules/@jpeg-restart/.keep': '' });
  const link = (from, name) =>
    symlinkSync(root + from, box.path(`node_modules/${name}`), 'junction');
  for (const each of libraries) link(`packages/${each}`, `@jpeg-restart/${each}`);
  link('examples/node_modules/sharp', 'sharp');
  link('node_modules/@types', '@types');
  return box;
}

test('each library has an example', () => {
  const expected = libraries.map((name) => `packages/${name}/README.md`);
  expect(snippets.map(({ page }) => page)).toEqual(expect.arrayContaining(expected));
});

test('the snippets fit the published types', () => {
  const globals = [...prelude.matchAll(/^export .*?(?:const|function\*?) (\w+)/gm)].map(
    ([, name]) => `declare const ${name}: typeof import('./prelude.mjs').${name};`,
  );
  const sources = Object.fromEntries([
    ['prelude.mts', prelude],
    ['globals.d.ts', globals.join('\n')],
    ...snippets.map(({ name, loader, code }) => [`${name}.m${loader}`, code]),
  ]);
  const flags =
    '--noEmit --checkJs --allowJs --strict --noImplicitAny false --module nodenext --target esnext --skipLibCheck --types node';
  const tsc = [`${root}node_modules/@typescript/native/bin/tsc`, ...flags.split(' ')];
  const { status, stdout } = sandboxWith(sources).spawn(process.execPath, [
    ...tsc,
    ...Object.keys(sources),
  ]);
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

test('only these snippets are not run', () => {
  expect(snippets.flatMap(({ name, needs }) => (needs ? `${name}: ${needs}` : []))).toEqual([
    'docs-decoding.md-1: a browser',
    'docs-encoding.md-1: a browser',
    'docs-gpu.md-1: a GPU',
    'docs-gpu.md-2: a GPU',
    'docs-gpu.md-3: a GPU',
    'docs-mjpeg.md-3: a browser',
  ]);
});

test.each(snippets.filter(({ needs }) => !needs))('$name runs', ({ page, code, loader }) => {
  // A package's example stands alone, and its last comment is what it prints.
  const standsAlone = page.startsWith('packages/');
  const box = sandboxWith({
    ...files,
    input: inputs[page] ?? photo,
    'prelude.mjs': transformSync(prelude, { loader: 'ts' }).code,
    'globals.mjs': "Object.assign(globalThis, await import('./prelude.mjs'));",
    'snippet.mjs': loader === 'js' ? code : transformSync(code, { loader }).code,
  });
  const args = standsAlone ? ['snippet.mjs'] : ['--import', './globals.mjs', 'snippet.mjs'];
  const { status, stdout, stderr } = box.spawn(process.execPath, args, { timeout: 60_000 });
  expect({ status, stdout, stderr }).toEqual({
    status: 0,
    // Dawn remarks on a driver's limits, or on finding none.
    stderr: code.includes('createGpuBackend') ? expect.any(String) : '',
    stdout: standsAlone ? `${[...code.matchAll(/; \/\/ (.*)$/gm)].at(-1)[1]}\n` : '',
  });
});
