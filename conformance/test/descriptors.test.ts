import { makeJpeg, makeTiff, Sandbox } from '@jpeg-restart/fixtures';
import { expect, test } from 'vitest';

const packageUrl = (name) => new URL(`../../packages/${name}/dist/index.js`, import.meta.url);

test('200 tiles at once, of one source or of 200, need fewer than 100 descriptors', () => {
  const box = new Sandbox({
    'a.jpg': makeJpeg({ width: 4000, height: 112, content: 'noise', restartInterval: 4 }),
    'a.tif': makeTiff({ width: 4000, height: 64, tile: [16, 16] }),
    'tiles.mjs': `import { deepStrictEqual } from 'node:assert';
      import { readFileSync } from 'node:fs';
      import { fileSource, openJpeg } from '${packageUrl('jpeg-decoder')}';
      import { openTiff } from '${packageUrl('tiff')}';
      const options = { threads: 1, signal: new AbortController().signal };
      const openPage = async (...given) => (await openTiff(...given)).pages[0];
      for (const [name, open, height] of [['a.jpg', openJpeg, 110], ['a.tif', openPage, 40]]) {
        const [inMemory, one] = await Promise.all([readFileSync(name), fileSource(name)].map((each) => open(each)));
        await Promise.all(Array.from({ length: 400 }, async (_, i) => {
          const file = i % 2 ? one : await open(fileSource(name), options);
          const region = { x: 9 * i, y: 1, width: 16, height };
          deepStrictEqual(await file.read({ region, ...options }), await inMemory.read({ region, threads: 1 }));
        }));
        console.log(name);
      }`,
  });
  const run = box.spawn('sh', ['-c', 'ulimit -n 100 && exec "$0" tiles.mjs', process.execPath]);
  expect(run).toMatchObject({ stderr: '', stdout: 'a.jpg\na.tif\n' });
});
