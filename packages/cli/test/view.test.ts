import { once } from 'node:events';
import { existsSync, readFileSync, renameSync, statSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { dirname } from 'node:path';
import { IS_WINDOWS, makeJpeg, Sandbox, startViewer } from '@jpeg-restart/fixtures';
import { expect, test } from 'vitest';

const [photo, secret] = [0, 1].map((seed) => makeJpeg({ width: 48, height: 32, seed }));
const addressOf = async (child) => String((await once(child.stdout, 'data'))[0]).trim();

/** A path that begins with a slash leaves out the secret. */
async function ask(url, path, headers) {
  const whole = path.startsWith('/') ? path : new URL(url).pathname + path;
  const [response] = await once(get(url, { path: whole, headers }), 'response');
  const body = Buffer.concat(await response.toArray());
  return { status: response.statusCode, headers: response.headers, body };
}

test('view serves only the page and the named files, and only under its own name', async () => {
  const box = new Sandbox({ 'a.jpg': photo, 'secret.jpg': secret });
  const url = await addressOf(box.start('view a.jpg'));
  expect((await ask(url, '')).headers).toMatchObject({
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
    'referrer-policy': 'no-referrer',
  });
  const { pathname } = new URL(url);
  expect((await ask(url, pathname.slice(0, -1))).headers.location).toBe(pathname);
  expect(JSON.parse((await ask(url, 'files.json')).body)).toEqual(['a.jpg']);
  expect((await ask(url, 'files/0')).body).toEqual(photo);
  expect(await ask(url, 'files/0', { Range: 'bytes=2-5' })).toMatchObject({
    status: 206,
    body: photo.subarray(2, 6),
  });
  for (const path of ['files/1', 'secret.jpg', 'files/../secret.jpg', '../bin.js', 'files/length'])
    expect((await ask(url, path)).status).toBe(404);
  expect((await ask(url, 'files/0', { Host: '127.0.0.1.example' })).status).toBe(403);
});

test('view answers nothing without the secret, which is new each time', async () => {
  const box = new Sandbox({ 'a.jpg': photo });
  const [url, other] = await Promise.all([1, 2].map(() => addressOf(box.start('view a.jpg'))));
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{32}\/$/);
  const wrong = [new URL(other).pathname, `${new URL(url).pathname.slice(0, -2)}/`, '/', '//'];
  for (const path of wrong.flatMap((start) =>
    ['', 'files.json', 'files/0'].map((end) => start + end),
  ))
    expect(await ask(url, path)).toMatchObject({ status: 403, body: Buffer.alloc(0) });
});

test.skipIf(IS_WINDOWS)('view follows no link out of a folder, then or later', async () => {
  const box = new Sandbox({ 'in/a.jpg': photo, 'in/sub/b.jpg': photo, 'private/b.jpg': secret });
  symlinkSync('../private/b.jpg', box.path('in/notes.jpg'));
  symlinkSync('../private', box.path('in/more'));
  const url = await addressOf(box.start('view in'));
  expect(JSON.parse((await ask(url, 'files.json')).body)).toEqual(['a.jpg', 'sub/b.jpg']);
  expect((await ask(url, 'files/1')).body).toEqual(photo);
  renameSync(box.path('in/notes.jpg'), box.path('in/a.jpg'));
  renameSync(box.path('in/sub'), box.path('moved'));
  renameSync(box.path('in/more'), box.path('in/sub'));
  for (const path of ['files/0', 'files/1']) expect((await ask(url, path)).status).toBe(404);
});

test.runIf(process.platform === 'linux')(
  'the browser gets the secret in a private file',
  async () => {
    const { child, page } = await startViewer(new Sandbox({ 'a.jpg': photo }), 'a.jpg');
    const url = await addressOf(child);
    expect(page).not.toContain(new URL(url).pathname.slice(1, -1));
    expect(readFileSync(page, 'utf8')).toContain(`url=${url}"`);
    expect([page, dirname(page)].map((path) => statSync(path).mode & 0o77)).toEqual([0, 0]);
    child.kill('SIGINT');
    await once(child, 'exit');
    expect(existsSync(dirname(page))).toBe(false);
  },
);
