import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { makeJpeg, Sandbox } from '@jpeg-restart/fixtures';
import { insertRestarts } from '@jpeg-restart/jpeg-transcode';
import { expect, test } from 'vitest';

const jpeg = makeJpeg({ width: 400, height: 300 });
const prepared = Buffer.from(insertRestarts(jpeg));
const manual = readFileSync(new URL('../../docs/archives.md', import.meta.url), 'utf8');
const recipe = (heading) =>
  new RegExp(`### ${heading}\\n.*?\`\`\`sh\\n(.*?)\`\`\``, 's').exec(manual)[1];

test('the GNU parallel recipe prepares a tree, and its reports merge', () => {
  const names = Array.from({ length: 40 }, (_, i) => `photos/${i % 3}/IMG ${i}.JPG`);
  const box = new Sandbox({
    ...Object.fromEntries(names.map((name) => [name, jpeg])),
    'photos/cut.jpg': jpeg.subarray(0, 9999),
  });
  // GNU parallel exits with the number of jobs that failed.
  expect(box.shell(recipe('GNU parallel')).status).toBe(1);
  expect(names.filter((name) => !box.read(name).equals(prepared))).toEqual([]);
  const { status, stdout } = box.shell(recipe('Merging the reports'));
  const [totals, trouble] = stdout.trimEnd().split('\n');
  expect([status, JSON.parse(totals), trouble]).toMatchObject([
    0,
    { shards: 8, changed: 40, failed: 1 },
    expect.stringMatching(/^failed\tphotos\/cut.jpg\tthe data ends/),
  ]);
});

test('on a full disk each file stays whole, and the next run finishes', () => {
  const box = new Sandbox({ 'a.jpg': jpeg });
  mkdirSync(box.path('disk'));
  const script = `mount -t tmpfs -o size=1m none disk
    for i in 1 2 3; do cp a.jpg disk/$i.jpg; done
    cat /dev/zero > disk/filler || truncate -s -12K disk/filler
    jpeg-restart insert disk --in-place || cp -r disk full
    rm disk/filler
    jpeg-restart insert disk --in-place && cp -r disk finished`;
  const { status, stderr } = box.shell(script, ['unshare', '--mount', '--map-root-user']);
  expect([status, stderr.match(/\.jpg: no space left on device/g).length]).toEqual([0, 3]);
  expect([box.list('full'), box.list('finished')]).toEqual([
    ['1.jpg', '2.jpg', '3.jpg', 'filler'],
    ['1.jpg', '2.jpg', '3.jpg'],
  ]);
  for (const name of box.list('finished'))
    expect([box.read(`full/${name}`), box.read(`finished/${name}`)]).toEqual([jpeg, prepared]);
});

test('tags and access lists are kept under any name, and none is inherited', () => {
  const box = new Sandbox({ 'a.jpg': jpeg });
  const { status, stdout } = box.shell(
    `mkdir in; cp a.jpg in/plain.jpg; cp a.jpg in/shared.jpg; cp a.jpg in/$'caf\\xe9.jpg'
    setfattr -n user.rating -v 5 in/*; setfacl -m u:1234:r in/shared.jpg in/caf*; setfacl -d -m u:4321:rw in
    getfattr -d -m - in/* > before; jpeg-restart insert in --in-place; getfattr -d -m - in/* | cmp - before`,
  );
  expect([status, stdout, statSync(box.path('before')).size > 200]).toEqual([
    0,
    expect.stringContaining('3 changed'),
    true,
  ]);
});

test('a terminal gets a progress bar with the rate and the time left', () => {
  const box = new Sandbox(
    Object.fromEntries(Array.from({ length: 400 }, (_, i) => [`in/${i}.jpg`, jpeg])),
  );
  const { stdout } = box.shell(
    "script -qec 'stty cols 100; jpeg-restart insert in --in-place' /dev/null",
  );
  expect(stdout).toMatch(/█.* \d+\/400 files, [\d.]+ a second, \d+ s left/);
  expect(stdout.trimEnd()).toMatch(/400 changed, 0 unchanged, 0 skipped, 0 failed[^█░]*$/);
});
