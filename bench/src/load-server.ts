// A server's work in a process of its own: tsx load-server.ts ours|sharp FOLDER CALLS. It prints its figures.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { CodecError, decode, decodeSync } from '@jpeg-restart/jpeg-decoder';
import { encode, encodeSync } from '@jpeg-restart/jpeg-encoder';

const AT_ONCE = 64;
const [kind, folder, calls] = process.argv.slice(2);
const sharp = kind === 'sharp' ? (await import('sharp')).default : undefined;
sharp?.cache(false);

const photos = readdirSync(folder).map((name) => {
  const jpeg = readFileSync(join(folder, name));
  const image = decodeSync(jpeg, { format: 'rgb' });
  return { jpeg, image, encoded: encodeSync(image), corrupt: jpeg.subarray(0, jpeg.length >> 1) };
});
type Photo = (typeof photos)[number];

/** sharp cannot be stopped, so it is spared the calls that would be aborted. */
async function callSharp({ jpeg, image, corrupt }: Photo, turn: number): Promise<void> {
  const raw = { width: image.width, height: image.height, channels: 3 } as const;
  if (turn % 10 === 4)
    await sharp?.(corrupt)
      .raw()
      .toBuffer()
      .catch(() => {});
  else if (turn % 10 === 9) return;
  else
    await (turn % 2
      ? sharp?.(image.data, { raw }).jpeg({ quality: 85 })
      : sharp?.(jpeg).raw()
    )?.toBuffer();
}

async function callOurs({ jpeg, image, encoded, corrupt }: Photo, turn: number): Promise<void> {
  const signal = turn % 10 === 9 ? AbortSignal.timeout(turn % 170) : undefined;
  const isEncode = signal ? turn % 20 === 9 : turn % 2 === 1;
  const bytesOf = ({ buffer, byteOffset, length }: Uint8Array | Uint8ClampedArray): Buffer =>
    Buffer.from(buffer, byteOffset, length);
  try {
    const result = isEncode
      ? await encode(image, { signal })
      : (await decode(turn % 10 === 4 ? corrupt : jpeg, { format: 'rgb', signal })).data;
    if (turn % 10 === 4 || !bytesOf(result).equals(bytesOf(isEncode ? encoded : image.data)))
      wrong++;
  } catch (error) {
    if (turn % 10 === 4 ? !(error instanceof CodecError) : error !== signal?.reason) wrong++;
  }
}

let [next, wrong] = [0, 0];
/** For each tenth of the calls, the least resident memory: what is left after a collection. */
const lows: number[] = Array(10).fill(Infinity);
const delay = monitorEventLoopDelay({ resolution: 1 });
const sampler = setInterval(() => {
  const tenth = Math.min(9, Math.floor((10 * next) / Number(calls)));
  lows[tenth] = Math.min(lows[tenth], process.memoryUsage.rss() / 2 ** 20);
}, 50);
await sleep(100);
delay.enable();
const start = performance.now();
await Promise.all(
  Array.from({ length: AT_ONCE }, async () => {
    for (let turn = next++; turn < Number(calls); turn = next++)
      await (sharp ? callSharp : callOurs)(photos[Math.floor(turn / 20) % photos.length], turn);
  }),
);
clearInterval(sampler);
const figures = {
  'calls a second': (1000 * Number(calls)) / (performance.now() - start),
  'wrong results': sharp ? '' : String(wrong),
  'delay at p99, ms': delay.percentile(99) / 1e6,
  'MiB, third tenth': lows[2],
  'MiB, last tenth': lows[9],
};
console.log(JSON.stringify(figures));
