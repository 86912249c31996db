import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import type { Inputs } from '../inputs.js';
import { median, type Timing } from '../measure.js';
import { launchChromium } from '../processes.js';
import type { Table } from '../table.js';
import { byRatio, jpegCases, SIZES } from './cases.js';

const MODULES = fileURLToPath(new URL('../../node_modules', import.meta.url));

/** Gives `times(kind, rounds, repeats)`, for the file at /case.jpg. A call that fails has none. */
const PAGE = `<script type="module">
  import { decode, decodeSync } from '/@jpeg-restart/jpeg-decoder/dist/standalone.js';
  import { encode, encodeSync } from '/@jpeg-restart/jpeg-encoder/dist/standalone.js';
  import { decode as theirDecode, encode as theirEncode } from '/@jsquash/jpeg/index.js';
  globalThis.times = async (kind, rounds, repeats) => {
    const blob = await (await fetch('/case.jpg')).blob(), jpeg = await blob.arrayBuffer();
    const image = decodeSync(jpeg), { data, width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    const calls = kind === 'decode' ? {
      sync: () => decodeSync(jpeg),
      async: () => decode(jpeg),
      jSquash: () => theirDecode(jpeg),
      async canvas() {
        context.drawImage(await createImageBitmap(blob), 0, 0);
        context.getImageData(0, 0, width, height);
      },
    } : {
      sync: () => encodeSync(image),
      async: () => encode(image),
      jSquash: () => theirEncode(image, { quality: 85, baseline: true, progressive: false, optimize_coding: false }),
      canvas() {
        context.putImageData(new ImageData(data, width, height), 0, 0);
        return context.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
      },
    };
    const times = {};
    for (const [name, call] of Object.entries(calls)) {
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
  };
</script>`;

/** The page is not cross-origin isolated, as most are not. */
export async function browser(inputs: Inputs, timing: Timing): Promise<Table[]> {
  const chromium = await launchChromium();
  try {
    return await measure(await chromium.newPage(), inputs, timing);
  } finally {
    await chromium.close();
  }
}

async function measure(tab: Page, inputs: Inputs, { rounds }: Timing): Promise<Table[]> {
  let current: Buffer | undefined;
  await tab.route('http://localhost/**', (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === '/') return route.fulfill({ body: PAGE, contentType: 'text/html' });
    if (pathname === '/case.jpg') return route.fulfill({ body: current });
    const contentType = pathname.endsWith('.wasm') ? 'application/wasm' : 'text/javascript';
    return route.fulfill({ body: readFileSync(join(MODULES, pathname)), contentType });
  });
  await tab.goto('http://localhost/');
  const rows: Table['rows'] = [];
  for (const [width, height] of [...SIZES, [15_360, 8640]]) {
    for (const [name, jpeg] of await jpegCases(inputs, width, height)) {
      current = jpeg;
      for (const kind of width < 3000 ? ['decode', 'encode'] : ['decode']) {
        const repeats = Math.ceil(1e6 / (width * height));
        const times = await tab.evaluate<Record<string, number[]>>(
          `times('${kind}', ${rounds}, ${repeats})`,
        );
        const ms = Object.fromEntries(
          Object.entries(times).map(([call, each]) => [call, median(each)]),
        );
        const ratio = (ms.jSquash ?? Infinity) / Math.max(ms.sync, ms.async);
        rows.push({ case: `${kind} ${width}×${height} ${name}`, ...ms, '× it': ratio });
      }
    }
  }
  return byRatio('In Chromium beside jSquash, in ms', rows);
}
