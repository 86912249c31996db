import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI, withPage } from '../processes.js';
import { beside, type Contender, race } from '../race.js';
import type { Figures } from '../statistics.js';
import type { Table } from '../table.js';
import type { Bench } from './suite.js';

/** Both are timed from the moment that the file is picked, in a page that has just loaded. */
const OURS = `new Promise((resolve) => {
  addEventListener('change', () => { globalThis.picked = performance.now(); }, true);
  const stage = document.getElementById('stage');
  new MutationObserver(() => {
    const [first] = performance.getEntriesByName('first-picture');
    if (first && stage.ariaBusy === 'false') resolve({ ms: first.startTime - picked, finished: performance.now() - picked });
  }).observe(stage, { attributes: true });
})`;
const THEIRS = `new Promise((resolve) => addEventListener('change', (event) => {
  const start = performance.now();
  event.stopPropagation();
  createImageBitmap(event.target.files[0]).then(() => resolve({ ms: performance.now() - start }));
}, true))`;

export async function viewer({ inputs, settings }: Bench): Promise<Table> {
  const frame = inputs.encoded(inputs.photos([15_360, 8640]), { restartInterval: 'auto' });
  const server = spawn(settings.node, [CLI, 'view']);
  try {
    const url = String(
      (await once(server.stdout, 'data', { signal: AbortSignal.timeout(20_000) }))[0],
    );
    const picking =
      (script: string): Contender =>
      async () => {
        const [{ path }] = await frame();
        return withPage(async (page) => {
          await page.goto(url, { waitUntil: 'networkidle' });
          await page.evaluate(`void (globalThis.timing = ${script})`);
          await page.setInputFiles('#picker', path);
          return page.evaluate<Figures>('timing');
        });
      };
    const row = beside(
      'the first picture of a 16K frame with markers',
      picking(OURS),
      ['`createImageBitmap`', picking(THEIRS)],
      ({ finished }) => ({ 'Overview finished, ms': finished }),
    );
    return await race('The viewer in Chromium', [row], settings);
  } finally {
    server.kill();
  }
}
