import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  linkSync,
  lstatSync,
  mkdirSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { CLI, IS_WINDOWS, makeJpeg, Sandbox } from '@jpeg-restart/fixtures';
import { insertRestarts } from '@jpeg-restart/jpeg-transcode';
import { expect, test } from 'vitest';

const jpeg = makeJpeg({ width: 400, height: 300 });
const prepared = Buffer.from(insertRestarts(jpeg));

test.each(['writeFileSync', 'open', 'rename'])(
  'kill -9 before %s leaves the old file, and the next run finishes',
  (step) => {
    const box = new Sandbox({ 'a.jpg': jpeg, 'b.jpg': jpeg });
    expect(box.runWithFault(step, "process.kill(process.pid, 'SIGKILL')").status).toBe(
      IS_WINDOWS ? 1 : null,
    );
    const [temporary, ...rest] = box.list();
    expect([rest, box.read('a.jpg')]).toEqual([['a.jpg', 'b.jpg'], jpeg]);
    expect(temporary).toMatch(/^\.a\.jpg\.\w+\.jpeg-restart-tmp$/);
    if (step !== 'rename' && !IS_WINDOWS)
      expect(statSync(box.path(temporary)).mode & 0o777).toBe(0o600);

    // It may belong to another shard, which is still at work.
    expect([box.run('insert b.jpg --in-place').status, box.list()[0]]).toEqual([0, temporary]);
    expect(box.report('insert . --in-place').summary).toMatchObject({
      changed: 1,
      unchanged: 1,
      ignored: 0,
    });
    expect([box.list(), box.read('a.jpg')]).toEqual([['a.jpg', 'b.jpg'], prepared]);
  },
);

test.each([
  [
    'a flipped bit on the way to the disk',
    'writeFileSync',
    'if (args[1].length > 5000) args[1] = args[1].map((byte, i) => i === 4000 ? byte ^ 4 : byte)',
    /did not read back right|damaged|ends at/,
  ],
  ['a lost write', 'writeFileSync', 'if (args[1].length === 2) return', /did not read back right/],
  [
    'a failed rename',
    'rename',
    "throw Object.assign(new Error(), { errno: process.platform === 'win32' ? -4070 : -5, code: 'EIO' })",
    /i\/o error/,
  ],
])('%s leaves the old file and nothing else', (_, step, code, message) => {
  const box = new Sandbox({ 'a.jpg': jpeg });
  expect(box.runWithFault(step, code)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
  expect([box.list(), box.read('a.jpg')]).toEqual([['a.jpg'], jpeg]);
});

test('a decoded image that does not read back right replaces nothing', () => {
  const box = new Sandbox({ 'a.jpg': jpeg, 'a.ppm': 'old' });
  const flip = 'args[1] = args[1].map((byte, i) => i === 4000 ? byte ^ 4 : byte)';
  expect(
    box.runWithFault('writeFileSync', flip, 'decode a.jpg --out a.ppm --overwrite'),
  ).toMatchObject({ status: 1, stderr: expect.stringContaining('did not read back right') });
  expect([box.list(), String(box.read('a.ppm'))]).toEqual([['a.jpg', 'a.ppm'], 'old']);
});

test.skipIf(IS_WINDOWS)(
  'a write that the system cuts short leaves the old file and nothing else',
  () => {
    const box = new Sandbox({ 'a.jpg': jpeg });
    const limited = box.spawn('sh', [
      '-c',
      'ulimit -f 8; exec "$@"',
      'sh',
      process.execPath,
      CLI,
      'insert',
      '.',
      '--in-place',
    ]);
    expect(limited).toMatchObject({ status: 1, stderr: expect.stringContaining('file too large') });
    expect([box.list(), box.read('a.jpg')]).toEqual([['a.jpg'], jpeg]);
  },
);

test.each(['readFileSync', 'open'])('an edit by another program before %s is not lost', (step) => {
  const box = new Sandbox({ 'a.jpg': jpeg });
  const edit =
    "if (typeof args[0] === 'number' || String(args[0]).endsWith('-tmp')) real.writeFileSync('a.jpg', 'edited', { flag: 'a' })";
  expect(box.runWithFault(step, edit)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('skipped: the file changed'),
  });
  expect([box.list(), box.read('a.jpg').toString('latin1', jpeg.length)]).toEqual([
    ['a.jpg'],
    'edited',
  ]);
});

test('a file that appears at the destination meanwhile is not replaced', () => {
  const box = new Sandbox({ 'a.jpg': jpeg });
  const { status } = box.runWithFault(
    'link',
    "real.writeFileSync('out/a.jpg', 'new')",
    'insert a.jpg --out out',
  );
  expect([status, box.list('out'), String(box.read('out/a.jpg'))]).toEqual([1, ['a.jpg'], 'new']);
});

test.each(IS_WINDOWS ? ['SIGKILL'] : ['SIGINT', 'SIGKILL'])(
  'after %s in the midst of a tree, each file is whole, and the next run finishes',
  async (signal) => {
    const names = Array.from({ length: 200 }, (_, i) => `${i}.jpg`).sort();
    const box = new Sandbox(Object.fromEntries(names.map((name) => [name, jpeg])));
    const child = spawn(process.execPath, [CLI, 'insert', '.', '--in-place', '--jobs', '2'], {
      cwd: box.root,
    });
    await once(child.stdout, 'data');
    child.kill(signal);
    const [status] = await once(child, 'exit');
    const count = (version) => names.filter((name) => box.read(name).equals(version)).length;
    const left = count(jpeg);
    expect([left > 0, left + count(prepared)]).toEqual([true, names.length]);
    if (signal === 'SIGINT') expect([status, box.list()]).toEqual([130, names]);
    expect(box.report('insert . --in-place').summary).toMatchObject({ changed: left, failed: 0 });
    expect([box.list(), count(prepared)]).toEqual([names, names.length]);
  },
);

test('runs on the same files at the same time lose nothing', async () => {
  const names = Array.from({ length: 60 }, (_, i) => `${i}.jpg`).sort();
  const box = new Sandbox(Object.fromEntries(names.map((name) => [name, jpeg])));
  await Promise.all(
    [1, 2, 3].map(() =>
      once(
        spawn(process.execPath, [CLI, 'insert', '.', '--in-place', '-q'], {
          cwd: box.root,
          stdio: 'ignore',
        }),
        'exit',
      ),
    ),
  );
  expect(
    names.filter((name) => ![jpeg, prepared].some((version) => box.read(name).equals(version))),
  ).toEqual([]);
  expect([box.run('insert . --in-place').status, box.list()]).toEqual([0, names]);
});

test.skipIf(IS_WINDOWS).each([
  ['--in-place', 'a.jpg'],
  ['--out out', 'out/a.jpg'],
])('%s keeps the time, mode, owner and extended attributes', async (flags, result) => {
  const { getAttributeSync, setAttributeSync } = await import('@napi-rs/xattr');
  const box = new Sandbox({ 'a.jpg': jpeg });
  const path = box.path('a.jpg');
  setAttributeSync(path, 'user.xdg.tags', 'family,\0été');
  chmodSync(path, 0o640);
  utimesSync(path, 1e9, 1234567890.123457);
  if (process.getuid() === 0) chownSync(path, 1234, 5678);
  const { mode, uid, gid, mtimeNs } = statSync(path, { bigint: true });
  expect([box.run(`insert a.jpg ${flags}`).status, box.read(result)]).toEqual([0, prepared]);
  expect(statSync(box.path(result), { bigint: true })).toMatchObject({ mode, uid, gid, mtimeNs });
  expect(String(getAttributeSync(box.path(result), 'user.xdg.tags'))).toBe('family,\0été');
});

test.skipIf(IS_WINDOWS)('a time stays in its microsecond, and a whole second stays whole', () => {
  const fractions = ['123456000', '123457000', '000001000', '999999999'];
  const times = ['1234567890', '-1000', ...fractions.map((each) => `1234567890.${each}`)];
  const box = new Sandbox(Object.fromEntries(times.map((_, i) => [`${i}.jpg`, jpeg])));
  for (const [i, time] of times.entries()) {
    const [seconds, fraction = '0'] = time.split('.');
    const date = new Date(1000 * seconds).toISOString().replace('.000', `.${fraction}`);
    expect(box.spawn('touch', ['-d', date, `${i}.jpg`]).status).toBe(0);
  }
  expect(box.report('insert . --in-place').summary).toMatchObject({ changed: times.length });
  const kept = times.map((_, i) => statSync(box.path(`${i}.jpg`), { bigint: true }).mtimeNs);
  expect(kept.slice(0, 2)).toEqual([1234567890n * 10n ** 9n, -1000n * 10n ** 9n]);
  expect(kept.slice(2).map((each) => each / 1000n)).toEqual(
    fractions.map((each) => BigInt(`1234567890${each}`) / 1000n),
  );
});

test('a second run, and a dry one, touch nothing', () => {
  const box = new Sandbox({ 'a.jpg': prepared, 'b.jpg': jpeg });
  const stamps = () =>
    ['.', 'a.jpg', 'b.jpg'].map((name) => statSync(box.path(name), { bigint: true }).ctimeNs);
  const before = stamps();
  expect(box.report('insert . --in-place --dry-run').summary).toMatchObject({
    changed: 1,
    unchanged: 1,
  });
  expect(box.run('insert . --out out --dry-run').stdout).toContain('nothing was written');
  expect(box.report('insert a.jpg --in-place').summary).toMatchObject({ unchanged: 1 });
  expect(stamps()).toEqual(before);
});

test.skipIf(IS_WINDOWS).each(['out', 'missing/../in'])(
  '--out %s --overwrite cannot reach an input',
  (out) => {
    const other = makeJpeg({ width: 40, height: 30 });
    const box = new Sandbox({ 'in/a.jpg': jpeg, 'in/sub/a.jpg': other });
    mkdirSync(box.path('out'));
    symlinkSync('../in', box.path('out/sub'));
    const { status, stderr } = box.run(`insert in --out ${out} --overwrite`);
    expect([status > 0, stderr]).toEqual([true, expect.stringContaining('use --in-place')]);
    expect([box.read('in/a.jpg'), box.read('in/sub/a.jpg')]).toEqual([jpeg, other]);
  },
);

test.skipIf(IS_WINDOWS)('the copy of a private folder is private', () => {
  const box = new Sandbox({ 'in/private/open/a.jpg': jpeg });
  chmodSync(box.path('in/private'), 0o700);
  expect(box.run('insert in --out out').status).toBe(0);
  expect(statSync(box.path('out/private')).mode & 0o777).toBe(0o700);
});

test('a name that leads into a photo library is skipped in place', () => {
  const name = 'P.photoslibrary/originals/a.jpg';
  const box = new Sandbox({ [name]: jpeg });
  const { summary } = box.report(`insert ${name} P.photoslibrary/originals --in-place`);
  expect([summary.skipped, box.read(name)]).toEqual([2, jpeg]);
});

test.skipIf(IS_WINDOWS)('tran writes through links, as jpegtran does', () => {
  const box = new Sandbox({ 'a.jpg': jpeg, 'first.jpg': '' });
  linkSync(box.path('first.jpg'), box.path('hard.jpg'));
  symlinkSync('new.jpg', box.path('soft.jpg'));
  for (const name of ['hard.jpg', 'soft.jpg']) box.run(`tran -outfile ${name} a.jpg`);
  const { bytes } = box.run('tran a.jpg');
  expect([box.read('first.jpg'), box.read('new.jpg')]).toEqual([bytes, bytes]);
  expect(lstatSync(box.path('soft.jpg')).isSymbolicLink()).toBe(true);
});

test('tran never writes into its own input, even one with hard links', () => {
  const box = new Sandbox({ 'a.jpg': jpeg });
  linkSync(box.path('a.jpg'), box.path('b.jpg'));
  const { bytes } = box.run('tran -restart 1 a.jpg');
  expect(box.run('tran -restart 1 -outfile a.jpg a.jpg').status).toBe(0);
  expect([box.read('a.jpg'), box.read('b.jpg')]).toEqual([bytes, jpeg]);
});

test('verify fails for an empty tree', () => {
  const box = new Sandbox({ 'full/a.jpg': jpeg });
  mkdirSync(box.path('empty'));
  expect(box.run('verify empty full').status).toBe(1);
});

test.skipIf(IS_WINDOWS)('verify does not wait for a pipe', () => {
  const box = new Sandbox({ 'full/a.jpg': jpeg });
  box.spawn('mkfifo', ['a.jpg']);
  expect(box.run('verify full .').stderr).toContain('not a regular file');
});
