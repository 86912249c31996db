import { once } from 'node:events';
import { existsSync } from 'node:fs';
import {
  IS_WINDOWS,
  makeJpeg,
  makeSamples,
  makeTiff,
  Sandbox,
  withOrientation,
} from '@jpeg-restart/fixtures';
import { decodeSync, readHeader } from '@jpeg-restart/jpeg-decoder';
import { encodeSync } from '@jpeg-restart/jpeg-encoder';
import { removeRestarts } from '@jpeg-restart/jpeg-transcode';
import { openMjpeg } from '@jpeg-restart/mjpeg';
import { expect, test } from 'vitest';

const size = { width: 48, height: 32 };
const jpegs = [0, 1, 2].map((seed) => makeJpeg({ ...size, seed }));
const pixels = [0, 1, 2].map((seed) => makeSamples({ ...size, seed }, 3));

test('record takes files in natural order, and extract gives them back', () => {
  const box = new Sandbox({
    'in/f10.JPG': jpegs[2],
    'in/f2.jpg': Buffer.concat([jpegs[1], jpegs[0]]),
    'in/f1 é.jpg': jpegs[0],
    'in/notes.txt': '',
  });
  for (const name of ['a.avi', 'a.mjpg']) {
    expect(box.run(`record in --out ${name} --fps 12.5`).stdout).toMatch(
      /3 frames, .* frames a second/,
    );
    expect(box.report(`extract ${name} --out from-${name}`).summary.frames).toBe(3);
    expect(box.list(`from-${name}`).map((each) => box.read(`from-${name}/${each}`))).toEqual(jpegs);
  }
  expect(box.run('record in --out a.avi')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--overwrite'),
  });
  expect(box.run('extract a.avi --out from-a.avi').status).toBe(1);
  expect(box.run('record a.mjpg --out a.mjpg --overwrite').status).toBe(2);
  expect(box.run('record a.mjpg --out b.avi').stderr).toContain('this is a video');
  box.write('in/f3.jpg', '');
  expect(box.run('record in --out c.avi')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('f3.jpg'),
  });
  expect(box.run('record in --out a.mp4').status).toBe(2);
});

test('record makes the other images fit, and names one that cannot', async () => {
  const box = new Sandbox({
    '1.jpg': removeRestarts(jpegs[0], { progressive: true }),
    '2.jpg': withOrientation(makeJpeg({ width: 32, height: 48 }), 6),
    '3.tif': makeTiff({ ...size, samples: 3 }),
    '4.jpg': makeJpeg({ width: 8, height: 8 }),
  });
  expect(box.run('record 4.jpg 3.tif 2.jpg 1.jpg --out a.avi')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('4.jpg: it has 8×8 pixels'),
  });
  const video = await openMjpeg(box.read('a.avi'));
  expect(video).toMatchObject({ frameCount: 3, warnings: [] });
  for await (const frame of video)
    expect(readHeader(frame)).toMatchObject({ ...size, progressive: false, orientation: 1 });
  expect(decodeSync(await video.frame(0))).toEqual(decodeSync(jpegs[0]));
});

test('record takes raw frames or JPEGs on standard input', () => {
  const box = new Sandbox();
  const encoded = pixels.map((data) =>
    encodeSync({ ...size, format: 'bgr', data }, { quality: 70 }),
  );
  expect(
    box.run('record --size 48x32 --pixel-format bgr --quality 70 --out -', Buffer.concat(pixels))
      .bytes,
  ).toEqual(Buffer.concat(encoded));
  expect(box.run('record --out -', Buffer.concat(jpegs)).bytes).toEqual(Buffer.concat(jpegs));
  expect(box.run('record --size 48x31 --out a.avi', Buffer.concat(pixels))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('check --size'),
  });
  expect(box.run('record --out b.avi', '').status).toBe(1);
});

test.each([...(IS_WINDOWS ? [] : [['SIGINT', 130, []]]), ['SIGKILL', null, [{ code: 'cut-off' }]]])(
  'a recording that gets %s keeps its frames',
  async (signal, status, warnings) => {
    const box = new Sandbox();
    const child = box.start('record --size 48x32 --out a.avi');
    child.stdin.write(Buffer.concat([...pixels, Buffer.alloc(99)]));
    const count = async () =>
      existsSync(box.path('a.avi')) &&
      (await openMjpeg(box.read('a.avi')).catch(() => ({}))).frameCount;
    await expect.poll(count, { timeout: 30_000 }).toBe(3);
    child.kill(signal);
    expect((await once(child, 'exit'))[0]).toBe(status);
    expect(await openMjpeg(box.read('a.avi'))).toMatchObject({ frameCount: 3, warnings });
  },
);
