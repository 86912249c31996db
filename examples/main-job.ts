// Inserts restart markers into a picture, shows that its pixels stay the same, and times its decode.

import { decode, decodeSync, readHeader, type Stats } from '@jpeg-restart/jpeg-decoder';
import { insertRestarts, sameCoefficients } from '@jpeg-restart/jpeg-transcode';
import { makeSample } from './sample.js';

async function medianMilliseconds(work: () => unknown): Promise<string> {
  const times: number[] = [];
  for (let run = 0; run < 25; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[12].toFixed(1);
}

const original = await makeSample();
const prepared = insertRestarts(original);
const { width, height, restartInterval } = readHeader(prepared);
const growth = (100 * prepared.length) / original.length - 100;
console.log(
  `The sample has ${width}×${height} pixels in ${(original.length / 1e6).toFixed(2)} MB.`,
);
console.log(`A restart marker every ${restartInterval} MCUs adds ${growth.toFixed(1)} %.`);

let threads = 0;
const before = decodeSync(original);
const after = await decode(prepared);
const isSame =
  sameCoefficients(original, prepared) &&
  Buffer.from(before.data.buffer).equals(Buffer.from(after.data.buffer));
if (!isSame) throw new Error('the pixels changed');
console.log('Every coefficient and every pixel is the same afterwards.');

const into = new SharedArrayBuffer(before.data.length);
const onStats = (stats: Stats): void => {
  threads = stats.threads;
};
console.log(
  `decodeSync, on 1 thread: ${await medianMilliseconds(() => decodeSync(prepared, { into }))} ms`,
);
const parallel = await medianMilliseconds(() => decode(prepared, { into, onStats }));
console.log(`decode, on ${threads} threads: ${parallel} ms`);
console.log('\nFor your own photos: npm start -- insert photos --out prepared');
