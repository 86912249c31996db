import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Inputs, withMarkers, withoutMarkers } from '../inputs.js';
import { geometricMean, median, type Timing } from '../measure.js';
import { runScript, withFolder } from '../processes.js';
import type { Table } from '../table.js';

const CALLS = {
  native: 'turbo.decompressSync(jpeg, { format: turbo.FORMAT_RGBA })',
  decodeSync: 'decodeSync(jpeg, options)',
  decode: 'decode(jpeg, options)',
  shared: 'decode(jpeg, { ...options, into })',
};
const HEAPS = { small: 0, '30 MB': 400_000 };
const IMAGES = 20;

/** Each contender has a process of its own, and pays for all of its garbage. */
function millisecondsOf(call: string, path: string, objects: number): number {
  return Number(
    runScript(`import { decode, decodeSync, readHeader } from '@jpeg-restart/jpeg-decoder';
      import turbo from '@julusian/jpeg-turbo';
      globalThis.kept = Array.from({ length: ${objects} }, (_, i) => ({ name: 'x' + i }));
      const jpeg = process.getBuiltinModule('fs').readFileSync(${JSON.stringify(path)});
      const { width, height } = readHeader(jpeg), options = { autoOrient: false };
      const into = new SharedArrayBuffer(4 * width * height);
      let start;
      for (let i = -${IMAGES}; i < ${IMAGES}; i++) {
        if (i === 0) start = performance.now();
        await ${call};
        await new Promise(setImmediate);
      }
      console.log((performance.now() - start) / ${IMAGES});`),
  );
}

/** One photo after another, as a program that works through a folder decodes them. */
export function loop(inputs: Inputs, { rounds }: Timing): Promise<Table[]> {
  return withFolder(async (folder) => {
    const path = join(folder, 'photo.jpg');
    const rows: Table['rows'] = [];
    for (const [heap, objects] of Object.entries(HEAPS)) {
      for (const [markers, prepare] of Object.entries({ yes: withMarkers, no: withoutMarkers })) {
        const ratios = inputs.camera.map((sample) => {
          writeFileSync(path, prepare(sample).jpeg);
          const runs = Array.from({ length: Math.ceil(rounds / 3) }, () =>
            Object.values(CALLS).map((call) => millisecondsOf(call, path, objects)),
          );
          return runs[0].map((_, i) => median(runs.map((run) => run[0] / run[i])));
        });
        const means = Object.keys(CALLS).map((name, i) => [
          `× native: ${name}`,
          geometricMean(ratios.map((each) => each[i])),
        ]);
        rows.push({ heap, markers, ...Object.fromEntries(means.slice(1)) });
      }
    }
    return [{ title: 'Camera files in a loop', rows }];
  });
}
