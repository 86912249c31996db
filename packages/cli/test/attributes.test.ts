import { chmodSync, chownSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { IS_WINDOWS, makeJpeg, Sandbox } from '@jpeg-restart/fixtures';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { modeFor } from '../src/files/access.js';
import { copyExtendedAttributes } from '../src/files/attributes.js';

const jpeg = makeJpeg({ width: 48, height: 32 });

test.each([
  [0o640, 0o600],
  [0o664, 0o644],
  [0o604, 0o600],
  [0o2666, 0o666],
])('case %#: in another group, nobody gains a right', (before, after) => {
  expect(modeFor(2n, { mode: BigInt(before), gid: 1n })).toBe(after);
});

test.skipIf(IS_WINDOWS)('the attributes that only macOS may set are not copied', async () => {
  const xattr = createRequire(import.meta.url)('@napi-rs/xattr');
  const names = ['com.apple.provenance', 'com.apple.FinderInfo', 'com.apple.macl'];
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(xattr, 'listAttributes').mockImplementation(async (path) =>
    path === 'old' ? names : [],
  );
  vi.spyOn(xattr, 'getAttribute').mockResolvedValue(jpeg);
  const set = vi.spyOn(xattr, 'setAttribute').mockResolvedValue();
  await copyExtendedAttributes('old', 'new');
  expect(set.mock.calls).toEqual([['new', 'com.apple.FinderInfo', jpeg]]);
});

describe.skipIf(IS_WINDOWS)('a file that is replaced', () => {
  const modeOf = (box, name) => statSync(box.path(name)).mode & 0o7777;

  test.each([
    ['insert a.jpg --out out --overwrite', 'out/a.jpg'],
    ['encode a.jpg --out out --overwrite', 'out/a.jpg'],
    ['encode a.jpg b.jpg --out out --overwrite', 'out/a.jpg'],
    ['decode a.jpg --out a.png --overwrite', 'a.png'],
    ['record a.jpg --out a.avi --overwrite', 'a.avi'],
    ['extract a.jpg --out out --overwrite', 'out/frame000000.jpg'],
    ['tran -outfile c.jpg a.jpg', 'c.jpg'],
  ])('by %s keeps its owner and its mode', (command, name) => {
    const box = new Sandbox({ 'a.jpg': jpeg, 'b.jpg': jpeg, [name]: 'old' });
    chmodSync(box.path('a.jpg'), 0o644);
    chmodSync(box.path(name), 0o640);
    if (process.getuid() === 0) chownSync(box.path(name), 1234, 5678);
    const { mode, uid, gid } = statSync(box.path(name));
    expect([box.run(command).status, box.read(name).length > 3]).toEqual([0, true]);
    expect(statSync(box.path(name))).toMatchObject({ mode, uid, gid });
  });

  test('by a copy is no more open than the original either', () => {
    const box = new Sandbox({ 'a.jpg': jpeg, 'out/a.jpg': 'old' });
    chmodSync(box.path('a.jpg'), 0o600);
    expect(box.run('insert a.jpg --out out --overwrite').status).toBe(0);
    expect(modeOf(box, 'out/a.jpg')).toBe(0o600);
  });

  test('has a private temporary file', () => {
    const box = new Sandbox({ 'a.jpg': jpeg, 'a.ppm': 'old' });
    const kill = "process.kill(process.pid, 'SIGKILL')";
    box.runWithFault('writeFileSync', kill, 'decode a.jpg --out a.ppm --overwrite');
    expect(modeOf(box, box.list()[0])).toBe(0o600);
  });
});
