import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { makeJpeg, makeTiff, Sandbox } from '@jpeg-restart/fixtures';
import { expect, test } from 'vitest';

const packages = fileURLToPath(new URL('../../packages/', import.meta.url));
const libraries = readdirSync(packages).filter((name) => name !== 'cli' && name !== 'viewer');
const photo = makeJpeg({ width: 640, height: 480 });

const exampleOf = (name) =>
  /```js\n(.*?)```/s.exec(readFileSync(`${packages}${name}/README.md`, 'utf8'))[1];

function sandboxWith(files) {
  const box = new Sandbox({ ...files, 'node_modules/@jpeg-restart/.keep': '' });
  for (const each of libraries)
    symlinkSync(packages + each, box.path(`node_modules/@jpeg-restart/${each}`), 'junction');
  return box;
}

test("the READMEs' examples fit the published types", () => {
  const files = Object.fromEntries(libraries.map((name) => [`${name}.mjs`, exampleOf(name)]));
  const modules = `${packages}../node_modules/`;
  const flags =
    '--noEmit --checkJs --allowJs --strictNullChecks --module nodenext --target esnext --skipLibCheck --types node';
  const args = [
    `${modules}typescript/bin/tsc`,
    ...flags.split(' '),
    '--typeRoots',
    `${modules}@types`,
  ];
  expect(
    sandboxWith(files).spawn(process.execPath, [...args, ...Object.keys(files)]),
  ).toMatchObject({ status: 0, stdout: '' });
});

test.each(libraries)("the example in %s's README runs", (name) => {
  const example = exampleOf(name);
  const box = sandboxWith({
    'example.mjs': example,
    'photo.jpg': photo,
    'scan.tif': makeTiff({ width: 64, height: 48 }),
  });
  // The example's last comment is what it prints.
  const printed = [...example.matchAll(/; \/\/ (.*)$/gm)].at(-1)[1];
  expect(box.spawn(process.execPath, ['example.mjs'])).toMatchObject({
    status: 0,
    // Dawn remarks on some drivers' limits.
    stderr: expect.stringMatching(/^(Warning: .*\n)*$/),
    stdout: `${printed}\n`,
  });
});
