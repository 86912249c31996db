import { chmodSync, linkSync, lstatSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { IS_WINDOWS, join, makeJpeg, Sandbox, storedFile } from '@jpeg-restart/fixtures';
import { insertRestarts } from '@jpeg-restart/jpeg-transcode';
import { expect, test } from 'vitest';

const jpeg = makeJpeg({ width: 90, height: 60 });
const other = makeJpeg({ width: 90, height: 60, seed: 1 });
const prepared = Buffer.from(insertRestarts(jpeg));
const reasons = (report) =>
  Object.fromEntries(
    Object.entries(report).flatMap(([file, { status, reason }]) =>
      status ? [[file, reason ?? status]] : [],
    ),
  );

test('--out holds every good JPEG, and one bad file stops nothing', () => {
  const files = {
    'in/a.JPG': jpeg,
    'in/deep/er/no extension': jpeg,
    'in/done.jpeg': prepared,
    'in/masked.jpg': join(jpeg, 'mask'),
    'in/arithmetic.jpg': storedFile('arithmetic.jpg'),
    'in/cut.jpg': prepared.subarray(0, -99),
    'in/zeroed.jpg': new Uint8Array(99),
    'in/really.png.jpg': '\x00\x00\x00\x18ftypheic',
    'in/notes.txt': 'text',
    'in/.cache/a.jpg': jpeg,
    'in/My.photoslibrary/a.jpg': jpeg,
    'single.jpg': jpeg,
  };
  const box = new Sandbox(files);
  const { status, stdout, stderr } = box.run('insert in single.jpg missing.jpg --out out');
  expect(status).toBe(1);
  expect(box.list('out')).toEqual([
    'a.JPG',
    'arithmetic.jpg',
    'deep/er/no extension',
    'done.jpeg',
    'masked.jpg',
    'single.jpg',
  ]);
  for (const name of ['a.JPG', 'deep/er/no extension', 'done.jpeg', 'single.jpg'])
    expect(box.read(`out/${name}`)).toEqual(prepared);
  for (const name of ['masked.jpg', 'arithmetic.jpg'])
    expect(box.read(`out/${name}`)).toEqual(files[`in/${name}`]);
  for (const [name, contents] of Object.entries(files))
    expect(box.read(name)).toEqual(Buffer.from(contents));
  expect(stdout).toMatch(
    /3 changed, 1 unchanged, 2 skipped, 3 failed\. Size .*\(\+[\d.]+ %\)\. Not copied: 2 other files, 2 hidden or library folders\.\n$/,
  );
  expect(stderr).toMatch(
    /^in\/cut.jpg: the data ends at row 48 of 60 \(byte [\d,]+\)\. The file was left unchanged\.$/m,
  );
  expect(stderr).toMatch(/^in\/masked.jpg: skipped: an unknown trailer .* Use --force/m);
  expect(stderr).toMatch(/^in\/arithmetic.jpg: skipped: .* use --baseline or --progressive/m);
  expect(stderr).toContain('missing.jpg: no such file or directory');
  expect(stderr).toContain('in/really.png.jpg: passed over: this is not a JPEG file: it is HEIC');
});

test('in place, what could be harmed is skipped', () => {
  const names = [
    'in/plain.jpg',
    'in/locked.jpg',
    'in/linked.jpg',
    'in/camera.thm',
    'target.jpg',
    'named.thm',
    'A.lrdata/a.jpg',
  ];
  const box = new Sandbox(Object.fromEntries(names.map((name) => [name, jpeg])));
  chmodSync(box.path('in/locked.jpg'), 0o444);
  linkSync(box.path('in/linked.jpg'), box.path('second name'));
  const report = box.report('insert in target.jpg named.thm in/plain.jpg A.lrdata --in-place');
  expect(reasons(report)).toEqual({
    'in/plain.jpg': 'changed',
    'in/locked.jpg': 'read-only',
    'in/linked.jpg': 'hard-links',
    'in/camera.thm': 'extension',
    'target.jpg': 'changed',
    'named.thm': 'changed',
    'A.lrdata': 'library',
  });
  expect(report.summary).toMatchObject({
    changed: 3,
    skipped: 4,
    failed: 0,
    bytesBefore: 3 * jpeg.length,
    bytesAfter: 3 * prepared.length,
  });
  expect(names.filter((name) => box.read(name).equals(prepared))).toEqual([
    'in/plain.jpg',
    'target.jpg',
    'named.thm',
  ]);
});

test.skipIf(IS_WINDOWS)('a walk follows no link, and a named link stays a link', () => {
  const box = new Sandbox({ 'in/a.jpg': jpeg, 'target.jpg': jpeg });
  symlinkSync('../target.jpg', box.path('in/link.jpg'));
  expect(box.run('insert in --out out').stdout).toContain('Not copied: 1 link.');
  expect([box.run('insert in/link.jpg --in-place').status, box.read('target.jpg')]).toEqual([
    0,
    prepared,
  ]);
  expect(lstatSync(box.path('in/link.jpg')).isSymbolicLink()).toBe(true);
});

test('--out replaces no different file unasked, and a second run has nothing to do', () => {
  const box = new Sandbox({ 'in/a.jpg': jpeg, 'in/b.jpg': jpeg, 'in/out/b.jpg': other });
  expect(reasons(box.report('insert in --out in/out'))).toEqual({
    'in/a.jpg': 'changed',
    'in/b.jpg': 'exists',
  });
  expect(box.read('in/out/b.jpg')).toEqual(other);
  expect(reasons(box.report('insert in --out in/out --overwrite'))).toEqual({
    'in/a.jpg': 'unchanged',
    'in/b.jpg': 'changed',
  });
  expect(box.list('in/out')).toEqual(['a.jpg', 'b.jpg']);
});

test('two inputs never share a destination, and none is written over', () => {
  const box = new Sandbox({
    'x/a.jpg': jpeg,
    'y/a.jpg': other,
    'x/Thumbs.db': '1',
    'y/Thumbs.db': '2',
    'kept/a.jpg': other,
  });
  expect(reasons(box.report('insert x y --out out --overwrite'))).toEqual({
    'x/a.jpg': 'changed',
    'y/a.jpg': 'destination',
  });
  expect(box.read('out/a.jpg')).toEqual(prepared);
  expect(reasons(box.report('insert x/a.jpg kept/a.jpg --out kept --overwrite'))).toEqual({
    'x/a.jpg': 'destination',
    'kept/a.jpg': 'destination',
  });
  expect([
    box.run('insert kept --out kept/../kept --overwrite').status,
    box.read('kept/a.jpg'),
  ]).toEqual([2, other]);
});

test('any name works, and prints as text', () => {
  const names = [
    'été à Paris.JPG',
    '-rf.jpg',
    ...(IS_WINDOWS ? [] : ['line\nbreak.jpg', '\x1b[2Jred.jpg']),
    'gpj.\u202egnp.jpg',
    // Wine cannot resolve a path of over 260 characters.
    `${'long'.repeat(IS_WINDOWS ? 40 : 62)}.jpg`,
  ];
  const box = new Sandbox(Object.fromEntries(names.map((name) => [name, jpeg])));
  const { status, bytes } = box.run(['insert', '--in-place', '--', ...names]);
  const stdout = String(bytes);
  expect([status, ...names.map((name) => box.read(name).equals(prepared))]).toEqual([
    0,
    ...names.map(() => true),
  ]);
  expect(stdout.trimEnd().split('\n').length).toBe(names.length + 1);
  expect(stdout).toContain(IS_WINDOWS ? 'gpj.\\u202egnp.jpg' : '\\u001b[2Jred.jpg');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  expect(Object.keys(box.report('inspect .')).sort()).toEqual(
    names.map((name) => `./${name}`).sort(),
  );
});

test.runIf(process.platform === 'linux')('a name that is not UTF-8 keeps its bytes', () => {
  const box = new Sandbox();
  const path = join(box.root, '/caf\xe9.jpg');
  writeFileSync(path, jpeg);
  expect(box.run('insert . --in-place').stdout).toContain('./caf\\xe9.jpg: ');
  expect(readFileSync(path)).toEqual(prepared);
});

test.each([
  ['lines', 'a b.jpg\né.jpg\n', ''],
  ['CRLF, a blank line and a byte order mark', '\ufeffa b.jpg\r\n\r\né.jpg', ''],
  ['UTF-16', Buffer.from('\ufeffa b.jpg\r\né.jpg\r\n', 'utf16le'), ''],
  ['stray spaces', ' a b.jpg\n \t\né.jpg  \n', ''],
  ['NUL', 'a b.jpg\0é.jpg\0', ' -0'],
])('--files-from reads %s', (_, list, flag) => {
  const box = new Sandbox({ 'a b.jpg': jpeg, 'é.jpg': jpeg, 'not.jpg': jpeg, list });
  for (const report of [
    box.report(`insert --files-from list --out one${flag}`),
    box.report(`insert --files-from - --out two${flag}`, list),
  ]) {
    expect(reasons(report)).toEqual({ 'a b.jpg': 'changed', 'é.jpg': 'changed' });
  }
});

test.skipIf(IS_WINDOWS)('--files-from keeps the spaces of a name that has them', () => {
  const box = new Sandbox({ 'a.jpg': jpeg, 'a.jpg ': jpeg });
  expect(reasons(box.report('insert --files-from - --in-place', 'a.jpg \n'))).toEqual({
    'a.jpg ': 'changed',
  });
});

test('shards split a tree the same way everywhere, counted from 0 or from 1', () => {
  const names = Array.from({ length: 12 }, (_, i) => `${i % 2}/${i}.jpg`);
  const box = new Sandbox(Object.fromEntries(names.map((name) => [`in/${name}`, jpeg])));
  const part = (shard, root = 'in') =>
    Object.keys(reasons(box.report(`insert ${root} --in-place --dry-run --shard ${shard}`)))
      .map((path) => path.slice(root.length + 1))
      .sort();
  const parts = [part('1/3'), part('2/3'), part('3/3')];
  expect(parts.flat().sort()).toEqual(names.sort());
  expect(part('0/3', box.path('in'))).toEqual(parts[2]);
  expect(parts[0]).toEqual(['0/10.jpg', '1/11.jpg', '1/3.jpg']);
});

test.each([
  ['insert a.jpg', /--out DIR.*--in-place/],
  ['remove a.jpg', /--out DIR.*--in-place/],
  ['insert a.jpg --out o --in-place', /cannot be used with/],
  ['insert --in-place', /name at least one/],
  ['insert a.jpg --in-place --interval 0', /1 to 65535/],
  ['insert a.jpg --in-place --shard 3/2', /i\/n/],
  ['insert a.jpg --in-place --baseline --progressive', /cannot be used with/],
  ['insert a.jpg --out a.jpg', /is a file/],
  ['insert --files-from nul --in-place', /add -0/],
  ['insert - --in-place', /--out -/],
  ['verify . a.jpg', /must be one too/],
  ['improve a.jpg', /unknown command/],
])('%s is wrong usage', (args, message) => {
  const box = new Sandbox({ 'a.jpg': jpeg, nul: 'a.jpg\0' });
  expect(box.run(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect([box.list(), box.read('a.jpg')]).toEqual([['a.jpg', 'nul'], jpeg]);
});
