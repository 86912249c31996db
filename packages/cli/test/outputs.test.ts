import { closeSync, linkSync, mkdirSync, openSync, symlinkSync } from 'node:fs';
import { devNull } from 'node:os';
import { CLI, IS_WINDOWS, makeJpeg, Sandbox } from '@jpeg-restart/fixtures';
import { expect, test } from 'vitest';

const jpegs = [0, 1, 2].map((seed) => makeJpeg({ width: 48, height: 32, seed }));
const [jpeg, other] = jpegs;
const REFUSED = { status: 2, stderr: expect.stringContaining('input') };

test.each([
  ['encode a.jpg --out a.jpg', 'a.jpg'],
  ['encode a.jpg --out missing/../a.jpg', 'a.jpg'],
  ['encode a.jpg --out hard.jpg', 'a.jpg'],
  ['decode a.png --out a.png', 'a.png'],
  ['record a.avi --out ./a.avi', 'a.avi'],
  ['extract frame000007.jpg --out .', 'frame000007.jpg'],
])('%s --overwrite does not replace its input', (command, name) => {
  const box = new Sandbox({ [name]: jpeg });
  linkSync(box.path(name), box.path('hard.jpg'));
  expect(box.run(`${command} --overwrite`)).toMatchObject(REFUSED);
  expect([box.list().length, box.read(name)]).toEqual([2, jpeg]);
});

test.each([
  ['encode - --out a.jpg', 'a.jpg'],
  ['record --out a.mjpg', 'a.mjpg'],
  ['extract - --out .', 'frame000000.jpg'],
])('%s --overwrite does not replace the file on standard input', (command, name) => {
  const box = new Sandbox({ [name]: jpeg });
  const input = openSync(box.path(name));
  const args = [CLI, ...command.split(' '), '--overwrite'];
  const run = box.spawn(process.execPath, args, { stdio: [input, 'pipe', 'pipe'] });
  closeSync(input);
  expect([run, box.read(name)]).toMatchObject([REFUSED, jpeg]);
});

test.skipIf(IS_WINDOWS)('a link leads neither to an input nor to another result', () => {
  const box = new Sandbox({ 'in/x/a.jpg': jpeg, 'in/y/a.jpg': other });
  mkdirSync(box.path('out'));
  symlinkSync('x', box.path('out/y'));
  symlinkSync('in/x/a.jpg', box.path('link.jpg'));
  expect(box.report('insert in --out out --overwrite')).toMatchObject({
    'in/x/a.jpg': { status: 'changed' },
    'in/y/a.jpg': { reason: 'destination' },
  });
  for (const names of ['in/x/a.jpg --out link.jpg', 'link.jpg --out in/x/a.jpg'])
    expect(box.run(`encode ${names} --overwrite`)).toMatchObject(REFUSED);
});

test('each file that is reported is there, whether or not the volume ignores case', () => {
  const names = ['p/IMG_1.JPG', 'q/img_1.jpg', 'p/Sub/\u00e9.jpg', 'q/sub/e\u0301.jpg'];
  const box = new Sandbox(Object.fromEntries(names.map((name) => [name, jpeg])));
  box.write('CASE', '');
  box.write('case', '');
  const isSensitive = box.list().includes('case');
  const { summary, 'q/img_1.jpg': second } = box.report('insert p q --out out --overwrite');
  expect([box.list('out').length, second.reason]).toEqual([
    summary.changed,
    isSensitive ? undefined : 'destination',
  ]);
});

test('extract leaves no frame of an earlier video among its own', () => {
  const box = new Sandbox({
    'long.mjpg': Buffer.concat(jpegs),
    'short.mjpg': other,
    'bad.mjpg': 'no video',
    'out/frame0000009.jpg': jpeg,
    'out/frame1.jpg': jpeg,
  });
  expect([box.run('extract long.mjpg --out out').status, box.list('out').length]).toEqual([1, 2]);
  expect(box.report('extract long.mjpg --out out --overwrite').summary.removed).toBe(1);
  expect(box.run('extract bad.mjpg --out out --overwrite').status).toBe(1);
  expect(box.run('extract short.mjpg --out out --overwrite')).toMatchObject({
    status: 0,
    stderr: 'out: removed 2 frames of an earlier video.\n',
  });
  expect(box.list('out')).toEqual(['frame000000.jpg', 'frame1.jpg']);
  expect(box.read('out/frame000000.jpg')).toEqual(other);
});

test('extract says so where a failure leaves the frames of two videos', () => {
  const box = new Sandbox({ 'a.mjpg': Buffer.concat(jpegs), 'out/frame000005.jpg': jpeg });
  mkdirSync(box.path('out/frame000002.jpg'));
  const fail = "if (String(args[1]).endsWith('2.jpg')) throw new Error('no room')";
  expect(box.runWithFault('rename', fail, 'extract a.mjpg --out out --overwrite -q')).toMatchObject(
    {
      status: 1,
      stderr: expect.stringContaining('still holds frames of an earlier video'),
    },
  );
});

test.each(['record bad.jpg', 'record'])('%s keeps the old video if it gets no frame', (command) => {
  const box = new Sandbox({ 'a.avi': 'old', 'bad.jpg': jpeg.subarray(0, 40) });
  const { status } = box.run(`${command} --out a.avi --overwrite`, 'no frames');
  expect([status, String(box.read('a.avi'))]).toEqual([1, 'old']);
});

test.each([
  ['insert a.jpg --out @', 0],
  ['encode a.jpg --out @', 0],
  ['decode a.jpg --format raw --out @', 0],
  ['record a.jpg --out @', 0],
  ['tran -outfile @ a.jpg', 0],
  ['encode . --out @', 2],
  ['extract a.jpg --out @', 2],
])('%s makes no file of the null device', (command, status) => {
  const box = new Sandbox({ 'a.jpg': jpeg });
  const run = box.run(command.replace('@', IS_WINDOWS ? 'NUL' : devNull));
  expect([run.status, box.list()]).toEqual([status, ['a.jpg']]);
});
