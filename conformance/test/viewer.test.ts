import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { makeJpeg, makeTiff, Sandbox, startViewer } from '@jpeg-restart/fixtures';
import { decodeSync } from '@jpeg-restart/jpeg-decoder';
import { encodeSync } from '@jpeg-restart/jpeg-encoder';
import { insertRestarts } from '@jpeg-restart/jpeg-transcode';
import { fileSink, writeMjpeg } from '@jpeg-restart/mjpeg';
import { chromium } from 'playwright-core';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { toolOutput } from '../src/reference-tools.js';

const gray = (value, width = 320, height = 200) => ({
  width,
  height,
  format: 'gray',
  data: new Uint8Array(width * height).fill(value),
});
const page = (value, width, tags) => ({
  width,
  height: width,
  words: Array(width * width).fill(value),
  tags,
});
const photo = makeJpeg({ width: 4000, height: 2400 });
const frames = Array.from({ length: 20 }, (_, i) =>
  Buffer.from(encodeSync(gray(10 * i), { quality: 100 })),
);
const MARKUP = '<img src=x onerror=alert(1)>';

async function makeFiles() {
  const box = new Sandbox({
    '1 photo.jpg': photo,
    [`2 ${MARKUP}.tif`]: makeTiff([
      page(50, 64, { 270: MARKUP }),
      page(60, 32, { 254: [1] }),
      page(70, 48),
    ]),
    '3.png': await sharp(Buffer.from(gray(90).data), {
      raw: { width: 320, height: 200, channels: 1 },
    })
      .png()
      .toBuffer(),
    '4.jpg': Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'),
  });
  await writeMjpeg(frames, fileSink(box.path('10.avi')), { fps: 20 });
  return box;
}

/** By the page that the command gives to the browser. */
async function fromCommand(box, tab) {
  await tab.goto(pathToFileURL((await startViewer(box, '.')).page).href);
  await tab.waitForURL(/^http:/);
}

async function fromStaticHost(box, tab) {
  const types = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };
  const server = createServer(({ url }, response) => {
    const file = new URL(
      url.replace('/some/folder/', '../../packages/viewer/dist/'),
      import.meta.url,
    );
    if (existsSync(file))
      response
        .writeHead(200, { 'Content-Type': types[extname(url)] ?? 'text/plain' })
        .end(readFileSync(file));
    else response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  await tab.goto(`http://127.0.0.1:${server.address().port}/some/folder/index.html`);
  await tab.setInputFiles(
    '#picker',
    box.list().map((name) => box.path(name)),
  );
}

async function openTab() {
  const executablePath = toolOutput('which', ['chromium']).toString().trim();
  const browser = await chromium.launch({ executablePath, args: ['--enable-unsafe-webgpu'] });
  onTestFinished(() => browser.close());
  const tab = await browser.newPage({ viewport: { width: 1110, height: 651 } });
  const faults = [];
  tab.on('pageerror', (error) => faults.push(error));
  tab.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  tab.on('request', (request) => request.method() !== 'GET' && faults.push(request.url()));
  const soon = (read) => expect.poll(read, { timeout: 90_000 });
  const text = (id) => soon(() => tab.innerText(id));
  // The middle of the stage, whose 800×600 pixels show the photo's from 1600,900 at its actual size.
  const middle = (side = 1) =>
    soon(() =>
      tab.$eval(
        '#canvas',
        (canvas, side) => [
          ...canvas.getContext('2d').getImageData(canvas.width >> 1, canvas.height >> 1, side, side)
            .data,
        ],
        side,
      ),
    );
  const downloadBy = async (button) => {
    const [download] = await Promise.all([tab.waitForEvent('download'), tab.click(button)]);
    return readFileSync(await download.path());
  };
  const press = (key) => tab.keyboard.press(key);
  return { tab, faults, soon, text, middle, downloadBy, press };
}

const HOSTS = [
  ['the command', fromCommand, true],
  ['a static host', fromStaticHost, false],
];

test.each(HOSTS)('the viewer works from %s', async (_, open, isIsolated) => {
  const { tab, faults, soon, text, middle, downloadBy, press } = await openTab();
  await open(await makeFiles(), tab);
  expect(await tab.evaluate('crossOriginIsolated')).toBe(isIsolated);
  await text('#decoding').toContain('1000 × 600 at 1/4');
  await text('#facts').toContain('4000 × 2400');
  await press('1');
  const exact = (x, y) => [...decodeSync(photo, { region: { x, y, width: 4, height: 4 } }).data];
  await middle(4).toEqual(exact(2000, 1200));
  await press('Shift+ArrowRight');
  await middle(4).toEqual(exact(2160, 1200));
  await press('s');
  await middle(4).not.toEqual(exact(2160, 1200));
  await press('s');
  await tab.check('[value=one]');
  await text('#decoding').toContain('1 thread');
  await tab.check('[value=gpu]');
  await text('#decoding').toContain('the GPU');
  await middle(4).toEqual(exact(2160, 1200));
  expect((await downloadBy('#insert')).equals(insertRestarts(photo))).toBe(true);

  await tab.check('[value=all]');
  await soon(() => tab.evaluate('document.activeElement.id')).toBe('canvas');
  await press('ArrowRight');
  await middle().toEqual([50, 50, 50, 255]);
  await text('#name').toContain(MARKUP);
  await text('#facts').toContain(MARKUP);
  for (const value of [60, 70]) {
    await press('PageDown');
    await middle().toEqual([value, value, value, 255]);
  }
  await press('ArrowRight');
  await middle().toEqual([90, 90, 90, 255]);
  await press('ArrowRight');
  await text('#failure').toContain('This is HEIC, though named .jpg.');

  await press('ArrowRight');
  await text('#facts').toContain('20, 20 a second');
  await tab.fill('#seek', '7');
  for (const key of '..,') await press(key);
  await middle().toEqual([80, 80, 80, 255]);
  expect(await downloadBy('#save-frame')).toEqual(frames[8]);
  await tab.selectOption('#speed', '0.25');
  const startedAt = performance.now();
  await tab.click('#play');
  await middle().toEqual([190, 190, 190, 255]);
  expect(performance.now() - startedAt).toBeGreaterThan(2000);
  await soon(() => tab.getAttribute('#play', 'aria-label')).toBe('Play');

  await tab.setViewportSize({ width: 360, height: 640 });
  expect(await tab.evaluate('document.documentElement.scrollWidth')).toBe(360);
  expect(faults).toEqual([]);
});

/** Drags files from the desktop onto the page, as the browser's own input. */
async function drop(tab, files) {
  const session = await tab.context().newCDPSession(tab);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
}

test.each(HOSTS)(
  'on %s, dropped files are shown, and the page answers meanwhile',
  async (_, open) => {
    const { tab, faults, soon, text, middle, press } = await openTab();
    const clear = { width: 64, height: 64, channels: 4, background: '#ff000000' };
    const large = sharp(photo).resize(12_000, 7200, { kernel: 'nearest' });
    const box = new Sandbox({
      'a.jpg': await large.jpeg({ optimiseCoding: false }).toBuffer(),
      'b cut.jpg': photo.subarray(0, photo.length >> 1),
      'd.jpg': await sharp({ create: { ...clear, background: '#d04030' } })
        .withIccProfile('p3')
        .jpeg({ quality: 100 })
        .toBuffer(),
      'c.png': await sharp({ create: clear }).png().toBuffer(),
    });
    await open(new Sandbox({ 'first.jpg': frames[3] }), tab);
    await middle().toEqual([30, 30, 30, 255]);

    // Each turn of the page's event loop notes whether the decode has reported yet.
    await tab.evaluate(() => {
      const { port1, port2 } = new MessageChannel();
      const says = (id, words) => document.getElementById(id).textContent.includes(words);
      globalThis.turns = 0;
      port1.onmessage = () => {
        if (says('decoding', '1500 × 900')) return;
        if (says('facts', '12000 × 7200')) globalThis.turns++;
        port2.postMessage(0);
      };
      port2.postMessage(0);
    });
    await drop(
      tab,
      box.list().map((name) => box.path(name)),
    );
    await text('#position').toBe('1 / 4');
    await text('#decoding').toContain('1500 × 900');
    expect(await tab.evaluate('turns')).toBeGreaterThan(30);

    await press('ArrowRight');
    await text('#notice').toContain('Some pixels are missing');
    await press('ArrowRight');
    await text('#facts').toContain('64 × 64');
    await soon(() => tab.isHidden('#notice')).toBe(true);
    await middle().toEqual([0, 0, 0, 0]);
    await press('ArrowRight');
    await text('#facts').toContain('Display P3');
    // Its samples are about 192, 76, 58.
    await middle().toEqual([208, 64, 48, 255].map((value) => expect.closeTo(value, -1)));
    expect(faults).toEqual([]);
  },
);
