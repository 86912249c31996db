import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { delimiter, dirname, extname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { makeJpeg, makeTiff } from '@jpeg-restart/fixtures';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { toolOutput } from '../src/reference-tools.js';

const repository = fileURLToPath(new URL('../../', import.meta.url));
const root = mkdtempSync(join(tmpdir(), 'installed-'));
const project = join(root, 'project');
const manifestOf = (folder) => JSON.parse(readFileSync(join(repository, folder, 'package.json')));
const folders = readdirSync(join(repository, 'packages')).filter((name) => name !== 'viewer');
const manifests = folders.map((name) => manifestOf(`packages/${name}`));
const tarballOf = ({ name, version }) =>
  join(root, `${name.replace('@', '').replace('/', '-')}-${version}.tgz`);
const TOOLS = [
  'publint@0.3',
  '@arethetypeswrong/cli@0.18',
  'vite@8',
  'webpack@5',
  'webpack-cli@8',
  'bun@1',
  'deno@2',
  'workerd@1',
  // The oldest that the declarations are for.
  'typescript@5.7',
  '@types/node@20',
];
// The oldest that the packages run on, the last LTS before the workspace's own, and that one.
const OLDER_NODES = ['20.19', '24'];
const NODES = [...OLDER_NODES, process.versions.node];
const nodeOf = (version) =>
  OLDER_NODES.includes(version)
    ? join(root, `node-${version}/node_modules/node/bin/node`)
    : process.execPath;
const tool = (name) => join(root, 'tools/node_modules/.bin', name);
const scan = makeTiff({
  width: 90,
  height: 70,
  samples: 3,
  compression: 'deflate',
  tile: [16, 16],
});

/** As a user's shell would run it, without what npm sets for its scripts. */
function run(cwd, program, ...args) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache))|INIT_CWD|NODE_ENV|NODE_PATH)/.test(name),
    ),
  );
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env,
    encoding: 'utf8',
    timeout: 500_000,
  });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')}: ${stdout}${stderr}`);
  return stdout;
}

/** Runs a program that finds this version of Node first on the path. */
function runOn(version, cwd, ...command) {
  const path = dirname(nodeOf(version)) + delimiter + process.env.PATH;
  return run(cwd, 'env', `PATH=${path}`, ...command);
}

function install(folder, specifiers, more = {}, version = process.versions.node) {
  const files = {
    'package.json': JSON.stringify({ type: 'module', ...more }),
    'photo.jpg': makeJpeg({ width: 640, height: 480 }),
    'scan.tif': scan,
  };
  mkdirSync(folder);
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  const flags = ['--no-audit', '--no-fund', '--prefer-offline'];
  runOn(version, folder, 'npm', 'install', ...flags, ...specifiers);
}

const NAMES = {
  decode: 'jpeg-decoder',
  encode: 'jpeg-encoder',
  insertRestarts: 'jpeg-transcode',
  decodeTiff: 'tiff',
  encodeFrames: 'mjpeg',
  openImage: 'open-image',
};
const importing = (pathOf) => `${Object.entries(NAMES)
  .map(([name, folder]) => `import { ${name} } from '${pathOf(folder)}';`)
  .join('\n')}
import { job } from './job.js';
const run = () => job({ ${Object.keys(NAMES)} }, Uint8Array.from([${scan.join()}]));`;
const IMPORTS = importing((folder) => `@jpeg-restart/${folder}`);
const write = (name, text) => writeFileSync(join(project, name), text);
let expected = {};

beforeAll(() => {
  run(
    repository,
    'npx',
    '-y',
    manifestOf('.').packageManager,
    '--filter',
    './packages/*',
    '--filter',
    '!@jpeg-restart/viewer',
    'pack',
    '--pack-destination',
    root,
  );
  for (const version of OLDER_NODES) {
    install(join(root, `node-${version}`), [`node@${version}`]);
    expect(runOn(version, root, 'npm', 'version')).toContain(`node: '${version}.`);
  }
  install(project, manifests.map(tarballOf));
  install(join(root, 'tools'), TOOLS);
  cpSync(new URL('job.js', import.meta.url), join(project, 'job.js'));
  write('main.js', `${IMPORTS}\nrun().then((result) => console.log(JSON.stringify(result)));`);
  expected = JSON.parse(run(project, process.execPath, 'main.js'));
  expect(expected.threads).toEqual([2, 2, 2]);
});
afterAll(() => rmSync(root, { recursive: true }));

function checkCommand(folder, version = process.versions.node) {
  cpSync(join(folder, 'photo.jpg'), join(folder, 'other.jpg'));
  const command = (line) =>
    runOn(version, folder, 'node_modules/.bin/jpeg-restart', ...line.split(' '));
  expect(command('insert --help')).toContain('--in-place');
  expect(() => command('insert --in-plaice photo.jpg')).toThrow('Did you mean --in-place?');
  expect(command('insert photo.jpg other.jpg --out out')).toContain('2 changed');
  expect(command('verify photo.jpg out/photo.jpg')).toContain('1 same');
  expect(command('decode scan.tif --out scan.png')).toContain('90×70');
  expect(command('encode scan.png photo.jpg --out encoded')).toContain('2 written');
  expect(command('record photo.jpg other.jpg --out a.avi')).toContain('2 frames');
}

test.each(NODES)('the command installs and works from its tarball alone, on Node %s', (version) => {
  const folder = join(root, `only-cli-${version}`);
  // This refuses a dependency that has given up on that Node.
  install(folder, ['--engine-strict', tarballOf(manifestOf('packages/cli'))], {}, version);
  checkCommand(folder, version);
});

test("the command's tarball has the viewer, and the licences of what it holds", () => {
  run(root, tool('publint'), 'run', '--strict', tarballOf(manifestOf('packages/cli')));
  const dist = join(project, 'node_modules/jpeg-restart/dist');
  expect(existsSync(join(dist, 'viewer/index.html'))).toBe(true);
  expect(readdirSync(join(dist, 'licenses')).join()).toBe(
    '@noble,commander.txt,crc-32.txt,fzstd.txt,pako.txt',
  );
});

test('the command works from the last commit, installed by git', () => {
  expect(manifestOf('.').dependencies).toEqual(manifestOf('packages/cli').dependencies);
  install(join(root, 'from-git'), [`git+${pathToFileURL(repository)}`]);
  checkCommand(join(root, 'from-git'));
});

test.each(folders.filter((name) => name !== 'cli'))(
  '%s installs alone, and its exports and types resolve',
  (name) => {
    const manifest = manifestOf(`packages/${name}`);
    const folder = join(root, `only-${name}`);
    const others = manifests.filter((each) => each !== manifests[folders.indexOf(name)]);
    const overrides = Object.fromEntries(
      others.map((each) => [each.name, `file:${tarballOf(each)}`]),
    );
    // Nested, a package reaches nothing but what it declares.
    install(folder, ['--install-strategy=shallow', tarballOf(manifest)], { overrides });
    const countExports = `Object.keys(require('${manifest.name}')).length`;
    for (const version of NODES)
      expect(Number(run(folder, nodeOf(version), '-p', countExports))).toBeGreaterThan(0);
    run(root, tool('publint'), 'run', '--strict', tarballOf(manifest));
    run(root, tool('attw'), '--profile', 'esm-only', '--no-definitely-typed', tarballOf(manifest));
  },
);

describe.each([
  ['the oldest', join(root, 'tools/node_modules')],
  ["the workspace's", join(repository, 'node_modules')],
])(
  "a strict program compiles with every package, under %s TypeScript and Node's types",
  (_, modules) => {
    const libraries = manifests.filter(({ exports }) => exports).map(({ name }) => name);
    const forNode = { module: 'nodenext', types: ['node'] };

    test.each([
      ['for Node', { ...forNode, lib: ['es2022', 'dom'] }, libraries],
      // WebGPU's types bring the DOM's, which would hide what the other packages lack.
      [
        "for Node, without the DOM's types",
        { ...forNode, lib: ['es2022'] },
        libraries.filter((name) => !name.includes('webgpu')),
      ],
      ["for Node with a GPU, without the DOM's types", { ...forNode, lib: ['es2022'] }, libraries],
      [
        "for a bundler, without Node's types",
        { module: 'esnext', moduleResolution: 'bundler', types: [], lib: ['es2022', 'dom'] },
        libraries,
      ],
    ])('%s', (_, options, names) => {
      cpSync(new URL('consumer.ts', import.meta.url), join(project, 'consumer.ts'));
      const check = (name, i) =>
        `import * as all${i} from '${name}';\nnone<UntypedExports<typeof all${i}>>();`;
      write(
        'all.ts',
        `import { none, type UntypedExports } from './consumer.js';\n${names.map(check).join('\n')}`,
      );
      const typeRoots = [join(modules, '@types')];
      const compilerOptions = {
        strict: true,
        noEmit: true,
        target: 'es2022',
        typeRoots,
        ...options,
      };
      write('types.json', JSON.stringify({ compilerOptions, files: ['all.ts'] }));
      expect(names.length).toBeGreaterThan(12);
      expect(run(project, join(modules, '.bin/tsc'), '-p', 'types.json')).toBe('');
    });
  },
);

test('changesets gives all packages one version, and each a changelog', () => {
  const copy = join(root, 'versioned');
  run(root, 'git', 'clone', '--quiet', repository, copy);
  writeFileSync(
    join(copy, '.changeset/trial.md'),
    "---\n'@jpeg-restart/core': minor\n---\n\nA trial.\n",
  );
  run(copy, join(repository, 'node_modules/.bin/changeset'), 'version');
  const read = (name, file) => readFileSync(join(copy, 'packages', name, file), 'utf8');
  expect(new Set(folders.map((name) => JSON.parse(read(name, 'package.json')).version)).size).toBe(
    1,
  );
  expect(read('core', 'CHANGELOG.md')).toContain('A trial.');
});

describe('the main job runs on threads', () => {
  const required = `const job = import('./job.js'), api = Object.assign({}, ${Object.values(NAMES).map((name) => `require('@jpeg-restart/${name}')`)});
    job.then(({ job }) => job(api, require('fs').readFileSync('scan.tif'))).then((result) => console.log(JSON.stringify(result)));`;

  test.each([
    ...NODES.flatMap((version) => [
      [`Node ${version}`, () => [nodeOf(version), 'main.js']],
      [`Node ${version}, by require`, () => [nodeOf(version), 'main.cjs']],
    ]),
    ['Deno', () => [tool('deno'), 'run', 'main.js']],
    ['Bun', () => [tool('bun'), 'main.js']],
  ])('in %s', (_, command) => {
    write('main.cjs', required);
    expect(JSON.parse(run(project, ...command()))).toEqual(expected);
  });

  test.each(['esm', 'cjs'])('in one file that esbuild makes for Node, as %s', async (format) => {
    const outfile = join(root, format === 'esm' ? 'server.mjs' : 'server.cjs');
    await build({
      entryPoints: [join(project, 'main.js')],
      outfile,
      bundle: true,
      minify: true,
      platform: 'node',
      format,
    });
    for (const version of NODES)
      expect(JSON.parse(run(root, nodeOf(version), outfile))).toEqual(expected);
  });
});

test('workerd does it on one thread, for several requests at once', async () => {
  write('edge.js', `${IMPORTS}\nexport default { fetch: async () => Response.json(await run()) };`);
  // As wrangler bundles it.
  const wasmAsModule = {
    name: 'wasm',
    setup: (builder) =>
      builder.onResolve({ filter: /\.wasm$/ }, ({ path, resolveDir }) => {
        cpSync(join(resolveDir, path), join(project, 'edge', path));
        return { path, external: true };
      }),
  };
  await build({
    entryPoints: [join(project, 'edge.js')],
    outdir: join(project, 'edge'),
    bundle: true,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    plugins: [wasmAsModule],
  });
  write(
    'edge/config.capnp',
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [(name = "main", worker = (compatibilityDate = "2025-01-01", modules = [
        (name = "edge.js", esModule = embed "edge.js"), (name = "decoding.wasm", wasm = embed "decoding.wasm"),
        (name = "encoding.wasm", wasm = embed "encoding.wasm"), (name = "unpacking.wasm", wasm = embed "unpacking.wasm")]))],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")]);`,
  );
  const server = spawn(tool('workerd'), ['serve', 'edge/config.capnp', '--control-fd', '1'], {
    cwd: project,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => server.kill());
  const { port } = JSON.parse(
    (await once(server.stdout, 'data', { signal: AbortSignal.timeout(20_000) }))[0],
  );
  const ask = async () => (await fetch(`http://127.0.0.1:${port}/`)).json();
  expect(await Promise.all([ask(), ask(), ask()])).toEqual(
    Array(3).fill({ ...expected, threads: [1, 1, 1] }),
  );
});

describe.each([
  ['Vite', IMPORTS, () => run(project, tool('vite'), 'build', '--outDir', 'site')],
  [
    'webpack',
    IMPORTS,
    () =>
      run(
        project,
        tool('webpack'),
        '--mode',
        'production',
        '--entry',
        './page.js',
        '-o',
        'site',
        '--output-filename',
        'page.js',
      ),
  ],
  [
    'no bundler',
    importing((folder) => `./node_modules/@jpeg-restart/${folder}/dist/standalone.js`),
    undefined,
  ],
])('in Chromium with %s', (name, imports, bundle) => {
  const ISOLATED = {
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  };
  const POLICY = {
    'Content-Security-Policy': "script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:",
  };

  test('it runs on the page and in a worker, with and without isolation, and under a policy', async () => {
    write('index.html', '<!doctype html><script type="module" src="/page.js"></script>');
    write(
      'inner.js',
      `${imports}\nrun().then(postMessage, (error) => postMessage(String(error)));`,
    );
    write(
      'page.js',
      `${imports}
      const inWorker = () => new Promise((resolve) => {
        const worker = new Worker(new URL('./inner.js', import.meta.url), { type: 'module' });
        worker.onmessage = worker.onerror = (event) => resolve(event.data ?? event.message);
      });
      globalThis.results = run().then(async (own) => [own, await inWorker()]);`,
    );
    rmSync(join(project, 'site'), { recursive: true, force: true });
    bundle?.();
    const site = bundle ? join(project, 'site') : project;
    if (name === 'webpack') cpSync(join(project, 'index.html'), join(site, 'index.html'));
    let headers = {};
    const server = createServer(({ url }, response) => {
      const type = extname(url) === '.html' ? 'text/html' : 'text/javascript';
      if (existsSync(site + url))
        response.writeHead(200, { ...headers, 'Content-Type': type }).end(readFileSync(site + url));
      else response.writeHead(404).end();
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const browser = await chromium.launch({
      executablePath: toolOutput('which', ['chromium']).toString().trim(),
    });
    onTestFinished(() => browser.close().then(() => server.close()));
    for (headers of [{}, ISOLATED, POLICY]) {
      const tab = await browser.newPage();
      await tab.goto(`http://127.0.0.1:${server.address().port}/index.html`);
      expect(await tab.evaluate('results')).toEqual([expected, expected]);
    }
  });
});

test('readHeader alone brings neither the worker nor the WASM', async () => {
  const bundled = async (names) =>
    (
      await build({
        stdin: {
          contents: `export { ${names} } from '@jpeg-restart/jpeg-decoder'`,
          resolveDir: project,
        },
        bundle: true,
        minify: true,
        format: 'esm',
        write: false,
      })
    ).outputFiles[0].text;
  const [header, decoder] = await Promise.all(['readHeader', 'decode'].map(bundled));
  for (const sign of ['0061736d', 'workerPort'])
    expect([header.includes(sign), decoder.includes(sign)]).toEqual([false, true]);
  expect(gzipSync(header).length).toBeLessThan(9000);
  expect(gzipSync(decoder).length).toBeLessThan(60_000);
});
