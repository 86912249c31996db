// The limits that containers and shells set, on a real kernel. It needs `unshare`.
import { CLI, makeJpeg, makeTiff, Sandbox } from '@jpeg-restart/fixtures';
import { expect, test } from 'vitest';

const urlOf = (name) =>
  JSON.stringify(new URL(`../../packages/${name}/dist/index.js`, import.meta.url).href);
/** Reports 64 cores, and prints how many workers were started. */
const LARGE_MACHINE = `require('node:os').availableParallelism = () => 64;
  let workers = 0;
  process.on('worker', () => workers++).on('exit', () => console.error(workers));`;

test.each([
  ['no limit', {}, 64],
  ['a quota', { 'cpu.max': '250000 100000' }, 3],
  ['no quota', { 'cpu.max': 'max 100000', 'memory.max': 'max' }, 64],
  ['a memory limit', { 'memory.max': String(600 << 20) }, 4],
  ['little memory', { 'memory.max': String(64 << 20) }, 1],
  ["a parent's quota", { 'a/cpu.max': '200000 100000', 'a/b/cpu.max': '800000 100000' }, 2],
  [
    'a quota of version 1',
    { 'cpu/cpu.cfs_quota_us': '500000', 'cpu/cpu.cfs_period_us': '100000' },
    5,
  ],
  ['a memory limit of version 1', { 'memory/a/b/memory.limit_in_bytes': String(1 << 30) }, 8],
])('the threads follow a control group with %s', (name, files, threads) => {
  const box = new Sandbox({
    'machine.cjs': LARGE_MACHINE,
    groups: name.includes('version 1')
      ? '4:memory:/a/b\n2:cpu,cpuacct:/outside\n0::/\n'
      : '0::/a/b\n',
    'cgroup/cgroup.procs': '',
    'main.mjs': `console.log((await import(${urlOf('workers')})).threadBudget())`,
  });
  for (const [path, text] of Object.entries(files)) box.write(`cgroup/${path}`, `${text}\n`);
  const script = `mount --bind cgroup /sys/fs/cgroup && mount --bind groups /proc/$$/cgroup &&
    exec "$0" -r ./machine.cjs main.mjs`;
  const { stdout } = box.spawn('unshare', ['-rm', 'sh', '-c', script, process.execPath]);
  expect(stdout).toBe(`${threads}\n`);
});

test('workers start only as work waits for them, however many cores are reported', () => {
  const jpeg = makeJpeg({ width: 320, height: 240 });
  const box = new Sandbox({ 'machine.cjs': LARGE_MACHINE });
  for (let i = 0; i < 70; i++) box.write(`in/${i}.jpg`, jpeg);
  const { stdout, stderr } = box.spawn(process.execPath, [
    '-r',
    './machine.cjs',
    CLI,
    'insert',
    'in',
    '-o',
    'out',
  ]);
  expect(stdout).toContain('70 changed');
  expect(Number(stderr)).toBeGreaterThan(0);
  expect(Number(stderr)).toBeLessThan(32);
});

// A WASM memory takes 8 to 10 GB of address space. Only the last of these leaves room for a worker.
test.each([13_000_000, 19_000_000, 28_000_000, 280_000_000])(
  'under ulimit -v %i, the work is done by the threads that there are',
  (limit) => {
    const box = new Sandbox({
      'jpeg.tif': makeTiff({
        width: 1,
        height: 8,
        samples: 3,
        photometric: 6,
        rowsPerStrip: 1,
        edit: () => makeJpeg({ width: 800, height: 160 }),
        tags: { 256: [800], 257: [1280], 259: [7], 278: [160] },
      }),
      'turned.tif': makeTiff({ width: 1500, height: 256, samples: 3, tags: { 274: [6] } }),
      'main.mjs': `import { deepEqual } from 'node:assert/strict';
      import { readFileSync } from 'node:fs';
      import { decode, decodeSync } from ${urlOf('jpeg-decoder')};
      import { encode, encodeSync } from ${urlOf('jpeg-encoder')};
      import { decodeFrames, encodeFrames } from ${urlOf('mjpeg')};
      import { decodeTiff } from ${urlOf('tiff')};
      const [jpeg, tiff] = [readFileSync('in/0.jpg'), readFileSync('jpeg.tif')];
      const job = async (threads) => {
        const image = await decode(jpeg, { threads });
        return [image, await encode(image, { threads }), await decodeTiff(tiff, { threads })];
      };
      const results = [await job(4), ...(await Promise.all([4, 'auto', 'auto', 1, 1].map(job)))];
      const image = decodeSync(jpeg);
      const expected = [image, encodeSync(image), await decodeTiff(tiff, { threads: 1 })];
      for (const result of results) deepEqual(result, expected);
      const turned = await Promise.all(Array.from({ length: 64 }, () => decodeTiff(readFileSync('turned.tif'))));
      for (const each of turned) deepEqual(each, turned[0]);
      let used;
      await decode(jpeg, { threads: 5, onStats: ({ threads }) => (used = threads) });
      console.log(used);
      for await (const frame of encodeFrames(decodeFrames([jpeg, jpeg, jpeg]))) deepEqual(frame, expected[1]);`,
    });
    for (let i = 0; i < 8; i++)
      box.write(`in/${i}.jpg`, makeJpeg({ width: 1200, height: 800, seed: i }));
    const limited = (...args) =>
      box.spawn('sh', ['-c', `ulimit -v ${limit} && exec "$@"`, 'sh', process.execPath, ...args], {
        timeout: 60_000,
      });
    expect(limited('main.mjs')).toMatchObject({
      status: 0,
      stderr: '',
      stdout: limit > 1e8 ? '2\n' : '1\n',
    });
    expect(limited(CLI, 'encode', 'in', '-o', 'out', '-j', '4').stdout).toContain(
      '8 written, 0 failed',
    );
  },
);
