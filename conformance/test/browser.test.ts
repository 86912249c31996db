import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import {
  makeJpeg,
  makeTiff,
  sendRange,
  serveRanges,
  storedFile,
  withOrientation,
} from '@jpeg-restart/fixtures';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { toolOutput } from '../src/reference-tools.js';

const files = {
  '/plain.jpg': makeJpeg({ width: 640, height: 480 }),
  '/turned.jpg': withOrientation(makeJpeg({ width: 333, height: 222, restartInterval: 5 }), 6),
  '/progressive.jpg': storedFile('progressive.jpg'),
};

// For each file: the threads that decoded it, and whether we and the browser agree on it, its rewrite and its encoding.
const page = `import { decode } from '@jpeg-restart/jpeg-decoder';
import { encode, encodeSync } from '@jpeg-restart/jpeg-encoder';
import { insertRestarts } from '@jpeg-restart/jpeg-transcode';
globalThis.compare = async (path) => {
  const blob = await (await fetch(path)).blob();
  let threads;
  const into = crossOriginIsolated ? new SharedArrayBuffer(4e6) : undefined;
  const { data, width, height } = await decode(blob, { threads: 2, into, onStats: (stats) => { threads = stats.threads; } });
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(await createImageBitmap(new Blob([insertRestarts(await blob.arrayBuffer(), { optimize: true })])), 0, 0);
  const shown = context.getImageData(0, 0, width, height).data;
  const canvas = context.getImageData(0, 0, width, height);
  let encoders;
  const jpeg = await encode(canvas, { threads: 2, progressive: true, onStats: (stats) => { encoders = stats.threads; } });
  context.drawImage(await createImageBitmap(new Blob([jpeg])), 0, 0);
  const again = (await decode(encodeSync(canvas))).data;
  const isEncoded = encoders === threads && context.getImageData(0, 0, width, height).data.every((value, i) => value === again[i]);
  return { threads, isEncoded, isEqual: shown.every((value, i) => value === data[i]), isIsolated: crossOriginIsolated };
};`;

async function openPage(page, headers, gpuFlag, served = files) {
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  const [script] = (
    await build({ stdin: { contents: page, resolveDir }, bundle: true, write: false })
  ).outputFiles;
  const bodies = {
    ...served,
    '/': '<!doctype html><script src="page.js"></script>',
    '/page.js': script.text,
  };
  const server = createServer(({ url }, response) =>
    response.writeHead(200, headers).end(bodies[url]),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const executablePath = toolOutput('which', ['chromium']).toString().trim();
  const browser = await chromium.launch({
    executablePath,
    args: [gpuFlag, '--disable-quic'],
  });
  onTestFinished(async () => {
    await browser.close();
    server.close();
  });
  const tab = await browser.newPage();
  await tab.goto(`http://127.0.0.1:${server.address().port}/`);
  return tab;
}

test.each([
  ['an ordinary page', {}, 2],
  [
    'an isolated page',
    { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' },
    2,
  ],
  ['a page that forbids workers', { 'Content-Security-Policy': "worker-src 'none'" }, 1],
])("%s gets Chromium's own pixels", async (name, headers, threads) => {
  const tab = await openPage(page, headers, '--disable-gpu');
  for (const path of Object.keys(files)) {
    expect(await tab.evaluate(`compare('${path}')`)).toEqual({
      threads,
      isEqual: true,
      isEncoded: true,
      isIsolated: name === 'an isolated page',
    });
  }
});

const gpuPage = `import { createGpuBackend } from '@jpeg-restart/gpu-webgpu';
import { decode, decodeToGpu } from '@jpeg-restart/jpeg-decoder';
import { encode } from '@jpeg-restart/jpeg-encoder';
const ready = createGpuBackend();
const isSame = (a, b) => a.length === b.length && a.every((value, i) => value === b[i]);
globalThis.compare = async (path) => {
  const blob = await (await fetch(path)).blob();
  const backends = [];
  const onGpu = { gpu: await ready, backend: 'gpu', onStats: ({ backend }) => backends.push(backend) };
  const image = await decode(blob);
  const matches = [isSame((await decode(blob, onGpu)).data, image.data)];
  const { texture } = await decodeToGpu(blob, onGpu);
  for (const options of [{}, { progressive: true, tuning: 'perceptual' }])
    matches.push(isSame(await encode(texture, { ...options, ...onGpu }), await encode(image, options)));
  return { matches, backends };
};`;

test("Chromium's WebGPU gives the CPU's bytes, to a texture and from it", async () => {
  const tab = await openPage(gpuPage, {}, '--enable-unsafe-webgpu');
  for (const path of Object.keys(files)) {
    const decoder = path === '/progressive.jpg' ? 'hybrid' : 'gpu';
    expect(await tab.evaluate(`compare('${path}')`)).toEqual({
      matches: [true, true, true],
      backends: [decoder, decoder, 'gpu', 'hybrid'],
    });
  }
});

const anyPage = `import { openImage } from '@jpeg-restart/open-image';
globalThis.read = async (path) => {
  let threads;
  const options = { threads: 2, format: 'rgb', name: 'a.jpg', onStats: (stats) => { threads = stats.threads; } };
  return openImage((await fetch(path)).blob(), options).then(
    ({ data }) => ({ threads, data: data.join() }),
    ({ code, message }) => ({ code, message }),
  );
};`;

test('a page opens TIFF on threads, and leaves other formats to the browser', async () => {
  const tiff = makeTiff({
    width: 90,
    height: 70,
    samples: 3,
    compression: 'deflate',
    predictor: 2,
    tile: [16, 16],
  });
  const png = await sharp(tiff).png().toBuffer();
  const heic = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic');
  const served = { '/tiff': tiff, '/png': png, '/heic': heic, '/cut': png.subarray(0, 40) };
  const tab = await openPage(anyPage, {}, '--disable-gpu', served);
  const data = (await sharp(tiff).raw().toBuffer()).join();
  expect(await tab.evaluate("read('/tiff')")).toEqual({ threads: 2, data });
  expect(await tab.evaluate("read('/png')")).toEqual({ threads: 1, data });
  expect((await tab.evaluate("read('/heic')")).message).toContain(
    'this is HEIC, though named .jpg',
  );
  expect((await tab.evaluate("read('/cut')")).code).toBe('corrupt');
});

test('a file of another origin that hides Content-Range is read, through failures', async () => {
  const file = makeTiff({ width: 900, height: 900, tile: [256, 256] });
  const tab = await openPage(
    `import { httpSource } from '@jpeg-restart/core';
    globalThis.read = async (url) => {
      const source = await httpSource(url);
      return [source.size, ...(await source.read(source.size - 3, 3))];
    };`,
    {},
    '--disable-gpu',
  );
  const cached = { 'Cache-Control': 'max-age=99', ETag: '"a"' };
  const answers = [
    [4, (response, range) => sendRange(response, range, file)],
    [6, (response, range) => sendRange(response, range, file, cached)],
    [
      14,
      (response, [start, last]) =>
        sendRange(response, [start, Math.min(last, start + 99_999)], file),
    ],
    [
      6,
      (response, range, count) => {
        // The browser shows the page nothing of a reply without this header.
        if (count === 1) response.removeHeader('Access-Control-Allow-Origin');
        if (count === 1 || count === 3) response.writeHead(503).end();
        else sendRange(response, range, file);
      },
    ],
  ];
  for (const [mostRequests, answer] of answers) {
    const { url, ranges } = await serveRanges((response, ...rest) =>
      answer(response.setHeader('Access-Control-Allow-Origin', '*'), ...rest),
    );
    for (let visit = 0; visit < 2; visit++) {
      expect(await tab.evaluate(`read('${url}')`)).toEqual([file.length, ...file.subarray(-3)]);
      expect(ranges.length).toBeLessThanOrEqual(mostRequests * (visit + 1));
    }
  }
});
