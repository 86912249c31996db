import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median } from './measure.js';
import { launchChromium } from './processes.js';

const MODULES = fileURLToPath(new URL('../node_modules', import.meta.url));

const PAGE = '<script type="module" src="/page.js"></script>';

/** A call that fails has no times, unless it is one of ours. One that is slow is timed once. */
const TIMES = `globalThis.times = async (kind, rounds, repeats) => {
  const blob = await (await fetch('/case')).blob();
  const times = {};
  for (const [name, call] of Object.entries(callsFor(kind, await blob.arrayBuffer(), blob))) {
    try {
      for (let round = -2; round < rounds; round++) {
        await new Promise((resolve) => setTimeout(resolve, 15));
        const start = performance.now();
        for (let i = 0; i < repeats; i++) await call();
        const time = performance.now() - start;
        if (round >= 0 || time > 400) (times[name] ??= []).push(time / repeats);
        if (time > 400 && round > -2) break;
      }
    } catch (error) {
      if (name.endsWith('sync')) throw error;
    }
  }
  return times;
};`;

/** Gives the median milliseconds of each of the page's calls of that kind. */
export type TimeInPage = (
  kind: string,
  file: Uint8Array,
  repeats: number,
) => Promise<Record<string, number>>;

/**
 * Runs a module in Chromium, on a page that is not cross-origin isolated, as most are not. It defines
 * `callsFor(kind, buffer, blob)`, whose own calls have names that end in `sync`.
 */
export async function withPage<Result>(
  script: string,
  rounds: number,
  use: (time: TimeInPage) => Promise<Result>,
): Promise<Result> {
  const chromium = await launchChromium();
  try {
    const tab = await chromium.newPage();
    let current: Buffer | undefined;
    await tab.route('http://localhost/**', (route) => {
      const { pathname } = new URL(route.request().url());
      if (pathname === '/') return route.fulfill({ body: PAGE, contentType: 'text/html' });
      if (pathname === '/case') return route.fulfill({ body: current });
      const contentType = pathname.endsWith('.wasm') ? 'application/wasm' : 'text/javascript';
      const body =
        pathname === '/page.js' ? `${script}\n${TIMES}` : readFileSync(join(MODULES, pathname));
      return route.fulfill({ body, contentType });
    });
    await tab.goto('http://localhost/');
    return await use(async (kind, file, repeats) => {
      current = Buffer.from(file);
      const times = await tab.evaluate<Record<string, number[]>>(
        `times('${kind}', ${rounds}, ${repeats})`,
      );
      return Object.fromEntries(Object.entries(times).map(([call, each]) => [call, median(each)]));
    });
  } finally {
    await chromium.close();
  }
}
