import {
  findMarkers,
  join,
  makeJpeg,
  PREVIEW,
  Sandbox,
  segment,
  splice,
  storedFile,
  withMpf,
  withSegments,
} from '@jpeg-restart/fixtures';
import { insertRestarts, inspect, sameCoefficients } from '@jpeg-restart/jpeg-transcode';
import { describe, expect, test } from 'vitest';

const jpeg = storedFile('420.jpg');

test.each([
  ['--interval 3', { restartInterval: 3 }],
  ['--interval 2rows --optimize', { restartInterval: { rows: 2 }, optimize: true }],
  ['--progressive', { progressive: true }],
])('insert %s does what the library does, and remove undoes it', (flags, options) => {
  const box = new Sandbox({ 'a.jpg': jpeg });
  expect(box.run(`insert a.jpg --in-place --quiet ${flags}`)).toMatchObject({
    status: 0,
    stdout: '',
    stderr: '',
  });
  expect(box.read('a.jpg')).toEqual(Buffer.from(insertRestarts(jpeg, options)));
  expect(box.run('remove a.jpg --in-place --baseline').status).toBe(0);
  expect([inspect(box.read('a.jpg')), sameCoefficients(jpeg, box.read('a.jpg'))]).toMatchObject([
    { restartInterval: 0, progressive: false },
    true,
  ]);
});

test('--force changes a file with an unknown trailer, but no damaged one', () => {
  const box = new Sandbox({ 'a.jpg': join(jpeg, 'mask'), 'b.jpg': jpeg.subarray(0, -50) });
  expect(box.report('insert . --in-place --force').summary).toMatchObject({
    changed: 1,
    failed: 1,
  });
  expect(box.read('a.jpg')).toEqual(join(insertRestarts(jpeg), 'mask'));
});

test('- is standard input and output', () => {
  const box = new Sandbox();
  expect(box.run('insert - --out - --interval 3', jpeg).bytes).toEqual(
    storedFile('420-restarts.jpg'),
  );
  expect(box.run('insert - --out -', jpeg.subarray(0, -50))).toMatchObject({
    status: 1,
    stdout: '',
  });
  expect(box.report('inspect -', jpeg)['-']).toMatchObject({ width: 67 });
});

test('inspect says whether a file is ready, and why', () => {
  const big = makeJpeg({ width: 300, height: 300 });
  const box = new Sandbox({
    'none.jpg': withMpf(big, [PREVIEW]),
    'few.jpg': insertRestarts(big, { restartInterval: 200 }),
    'ready.jpg': insertRestarts(big),
    'cut.jpg': big.subarray(0, 4000),
  });
  expect(box.report('inspect .')).toMatchObject({
    './none.jpg': {
      width: 300,
      process: 'sequential',
      subsampling: '4:2:0',
      ready: false,
      why: 'it has no restart markers',
      trailers: [{ kind: 'mpf-image' }],
    },
    './few.jpg': { ready: false, segments: 2, why: expect.stringContaining('too few') },
    './ready.jpg': { ready: true, restartInterval: 5, segments: 73 },
    './cut.jpg': { status: 'failed', reason: 'truncated', offset: 4000 },
  });
  expect(box.run('inspect ready.jpg').stdout).toMatch(
    /size +300×300.*interval +5 MCUs.*parallel +ready/s,
  );
});

test('verify names each file that differs or is missing', () => {
  const commented = withSegments(jpeg, segment(0xfe, 'comment'));
  const pairs = {
    same: [jpeg, insertRestarts(jpeg)],
    pixels: [jpeg, storedFile('444.jpg')],
    words: [commented, jpeg],
    tail: [join(jpeg, [0]), jpeg],
    cut: [jpeg, jpeg.subarray(0, -50)],
  };
  const box = new Sandbox({ 'a/gone.jpg': jpeg, 'a/notes.txt': '' });
  for (const [name, [original, rewritten]] of Object.entries(pairs)) {
    box.write(`a/${name}.jpg`, original);
    box.write(`b/${name}.jpg`, rewritten);
  }
  expect(box.report('verify a b')).toMatchObject({
    'a/same.jpg': { status: 'same' },
    'a/pixels.jpg': { differences: ['coefficients'] },
    'a/words.jpg': { differences: ['metadata'] },
    'a/tail.jpg': { differences: ['trailer'] },
    'a/cut.jpg': { status: 'different', reason: 'truncated' },
    'a/gone.jpg': { status: 'failed', reason: 'ENOENT' },
  });
  expect(
    ['a b', 'a/words.jpg b/words.jpg', 'a/same.jpg b/same.jpg', 'a/same.jpg b'].map(
      (args) => box.run(`verify ${args}`).status,
    ),
  ).toEqual([1, 1, 0, 0]);
});

test.each(['', 'insert ', 'remove ', 'inspect ', 'verify ', 'tran '])(
  '%s--help has examples',
  (command) => {
    expect(new Sandbox().run(`${command}--help`)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Examples?:\n {2}jpeg-restart/),
    });
  },
);

describe('tran', () => {
  const rich = join(
    withSegments(
      jpeg,
      segment(0xfe, 'words'),
      segment(0xe1, 'Exif\0\0'),
      segment(0xe2, 'ICC_PROFILE\0\x01\x01'),
    ),
    'trailer',
  );

  test.each([
    ['-restart 0', ['words']],
    ['-c N', []],
    ['-copy icc', ['ICC_PROFILE']],
    ['-copy all', ['words', 'Exif', 'ICC_PROFILE', 'trailer']],
  ])('%s keeps %j', (switches, kept) => {
    const { status, bytes } = new Sandbox().run(`tran ${switches}`, rich);
    expect([
      status,
      ['words', 'Exif', 'ICC_PROFILE', 'trailer'].filter((text) => bytes.includes(text)),
    ]).toEqual([0, kept]);
  });

  test('writes over its input, and exits with 2 after a warning', () => {
    const box = new Sandbox({ 'a.jpg': splice(jpeg, jpeg.length - 2, 0, 'junk') });
    expect(box.run('tran -R 3b -outf a.jpg a.jpg')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('left over'),
    });
    expect([box.list(), box.read('a.jpg')]).toEqual([['a.jpg'], storedFile('420-restarts.jpg')]);
  });

  test('gives baseline unless told otherwise', () => {
    expect(
      findMarkers(new Sandbox().run('tran', storedFile('arithmetic-progressive.jpg')).bytes, 0xc0)
        .length,
    ).toBe(1);
  });

  test.each([
    ['-rotate 90 -outfile o a.jpg', '-rotate'],
    ['-out o a.jpg', '-out'],
    ['-restart 70000 -outfile o a.jpg', '-restart'],
    ['a.jpg -outfile o', 'only one file'],
    ['-outfile o cut.jpg', 'the data ends'],
  ])('%s writes nothing and exits with 1', (args, message) => {
    const box = new Sandbox({ 'a.jpg': jpeg, 'cut.jpg': jpeg.subarray(0, -50) });
    expect(box.run(`tran ${args}`)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
    expect(box.list()).toEqual(['a.jpg', 'cut.jpg']);
  });
});
