import { once } from 'node:events';
import { chmodSync, closeSync, openSync, statSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { IS_WINDOWS, makeJpeg, Sandbox } from '@jpeg-restart/fixtures';
import { insertRestarts } from '@jpeg-restart/jpeg-transcode';
import { describe, expect, test } from 'vitest';

const jpeg = makeJpeg({ width: 90, height: 60 });
const prepared = Buffer.from(insertRestarts(jpeg));
/** libuv's flag to open a file and share it with nobody. */
const UV_FS_O_EXLOCK = 0x10000000;

test('a file is replaced even if its path and its descriptor give different devices', () => {
  const box = new Sandbox({ 'a.jpg': jpeg });
  const differ = 'return original(...args).then((now) => Object.assign(now, { dev: 0n }))';
  box.runWithFault('lstat', differ);
  expect(box.read('a.jpg')).toEqual(prepared);
});

test('no folder is made that is there, as the root of a drive cannot be', () => {
  const box = new Sandbox({ 'a.jpg': jpeg });
  const refuse = "if (real.existsSync(args[0])) throw new Error('not permitted')";
  expect(box.runWithFault('mkdirSync', refuse, 'decode a.jpg --out a.png').status).toBe(0);
});

describe.runIf(IS_WINDOWS)('on Windows', () => {
  test('* and ? are expanded, and nothing else', () => {
    const folder = 'in (1) [raw] {a,b}';
    const names = ['a.jpg', 'B.JPG', 'long.jpeg', 'c.txt'];
    const box = new Sandbox(Object.fromEntries(names.map((name) => [`${folder}/${name}`, jpeg])));
    expect(box.run(['insert', `${folder}\\*.jpg`, '--out', 'out']).status).toBe(0);
    expect(box.list('out')).toEqual(['B.JPG', 'a.jpg']);
    expect(box.run(['inspect', box.path('out\\?.jpg')]).stdout).toContain('2 inspected');
    expect(box.run('decode out\\a.* --out a.png').status).toBe(0);
    expect(box.run('decode out\\* --out b.png').stderr).toContain('matches 2 files');
    expect(box.run('inspect out\\*.tif')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('out/*.tif: '),
    });
  });

  test.each([
    ['insert a.jpg --in-place', 'a.jpg', 0],
    ['insert a.jpg --in-place', 'a.jpg', UV_FS_O_EXLOCK],
    ['decode a.jpg --out old.ppm --overwrite', 'a.jpg', UV_FS_O_EXLOCK],
    ['decode a.jpg --out old.ppm --overwrite', 'old.ppm', 0],
    ['record a.jpg --out old.avi --overwrite', 'old.avi', UV_FS_O_EXLOCK],
  ])('%s waits for %s, which is held open (%d)', async (command, name, flags) => {
    const box = new Sandbox({ 'a.jpg': jpeg, 'old.ppm': 'old', 'old.avi': 'old' });
    const file = openSync(box.path(name), flags);
    const exit = once(box.start(command), 'exit');
    await setTimeout(1500);
    closeSync(file);
    expect([(await exit)[0], box.list().length]).toEqual([0, 3]);
  });

  test('a read-only file is copied as one, also over its earlier copy', () => {
    const box = new Sandbox({ 'a.jpg': jpeg });
    chmodSync(box.path('a.jpg'), 0o444);
    for (const flags of ['--interval 1', '--overwrite']) {
      expect(box.run(`insert a.jpg --out out ${flags}`)).toMatchObject({ status: 0, stderr: '' });
      expect(statSync(box.path('out/a.jpg')).mode & 0o222).toBe(0);
    }
    expect([box.list('out'), box.read('out/a.jpg')]).toEqual([['a.jpg'], prepared]);
  });

  test('another case names the same input', () => {
    const box = new Sandbox({ 'Photos/a.jpg': jpeg });
    for (const names of ['Photos --out photos', 'Photos/a.jpg --out photos/A.JPG'])
      expect(box.run(`encode ${names} --overwrite`).status).toBe(2);
    expect(box.read('Photos/a.jpg')).toEqual(jpeg);
  });
});
