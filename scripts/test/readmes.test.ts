import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { makeJpeg, makeTiff, Sandbox } from '@jpeg-restart/fixtures';
import { expect, test } from 'vitest';

const packages = fileURLToPath(new URL('../../packages/', import.meta.url));
const libraries = readdirSync(packages).filter((name) => name !== 'cli' && name !== 'viewer');
const photo = makeJpeg({ width: 640, height: 480 });

test.each(libraries)("the example in %s's README runs", (name) => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(`${packages}${name}/README.md`, 'utf8'));
  const box = new Sandbox({
    'example.mjs': example,
    'photo.jpg': photo,
    'scan.tif': makeTiff({ width: 64, height: 48 }),
    'node_modules/@jpeg-restart/.keep': '',
  });
  for (const each of libraries)
    symlinkSync(packages + each, box.path(`node_modules/@jpeg-restart/${each}`), 'junction');
  // The example's last comment is what it prints.
  const printed = [...example.matchAll(/; \/\/ (.*)$/gm)].at(-1)[1];
  expect(box.spawn(process.execPath, ['example.mjs'])).toMatchObject({
    status: 0,
    // Dawn remarks on some drivers' limits.
    stderr: expect.stringMatching(/^(Warning: .*\n)*$/),
    stdout: `${printed}\n`,
  });
});
