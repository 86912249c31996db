import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Inputs, withMarkers } from '../inputs.js';
import { median, type Timing } from '../measure.js';
import { CLI, launchChromium, withFolder } from '../processes.js';
import type { Table } from '../table.js';

/** Both are timed from the moment that the file is picked, in a page that has just loaded. */
const OURS = `new Promise((resolve) => {
  addEventListener('change', () => { globalThis.picked = performance.now(); }, true);
  const stage = document.getElementById('stage');
  new MutationObserver(() => {
    const [first] = performance.getEntriesByName('first-picture');
    if (first && stage.ariaBusy === 'false') resolve([first.startTime - picked, performance.now() - picked]);
  }).observe(stage, { attributes: true });
})`;
const THEIRS = `new Promise((resolve) => addEventListener('change', (event) => {
  const start = performance.now();
  event.stopPropagation();
  createImageBitmap(event.target.files[0]).then(() => resolve([performance.now() - start]));
}, true))`;

export function viewer(inputs: Inputs, timing: Timing): Promise<Table[]> {
  return withFolder((folder) => measure(inputs, timing, folder));
}

async function measure(inputs: Inputs, { rounds }: Timing, folder: string): Promise<Table[]> {
  const server = spawn(process.execPath, [CLI, 'view']);
  const url = String((await once(server.stdout, 'data'))[0]);
  const browser = await launchChromium();
  const time = async (script: string, path: string): Promise<number[]> => {
    const tab = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await tab.goto(url, { waitUntil: 'networkidle' });
    await tab.evaluate(`void (globalThis.timing = ${script})`);
    await tab.setInputFiles('#picker', path);
    const times = await tab.evaluate<number[]>('timing');
    await tab.close();
    return times;
  };
  try {
    const rows: Table['rows'] = [];
    for (const { name, jpeg } of inputs.frames('16K').map(withMarkers)) {
      const path = join(folder, 'frame.jpg');
      writeFileSync(path, jpeg);
      const samples: number[][] = [];
      for (let round = 0; round < rounds; round++)
        samples.push([...(await time(OURS, path)), ...(await time(THEIRS, path))]);
      const [first, sharp, theirs] = [0, 1, 2].map((i) =>
        median(samples.map((sample) => sample[i])),
      );
      rows.push({
        input: name,
        'first picture': first,
        sharp,
        createImageBitmap: theirs,
        'first picture over it': first / theirs,
      });
    }
    return [{ title: 'The viewer in Chromium, in ms', rows }];
  } finally {
    await browser.close();
    server.kill();
  }
}
