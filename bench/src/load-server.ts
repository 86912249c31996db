// A server's work in a process of its own, with the arguments ours|sharp FOLDER CALLS. It prints its figures.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { CodecError, decode, decodeSync, type Raster } from '@jpeg-restart/jpeg-decoder';
import { encode, encodeSync } from '@jpeg-restart/jpeg-encoder';

const AT_ONCE = 64;
const [kind, folder, calls] = process.argv.slice(-3);
const sharp = kind === 'sharp' ? (await import('sharp')).default : undefined;
sharp?.cache(false);

type Image = Pick<Raster<Uint8Array | Uint8ClampedArray>, 'width' | 'height' | 'format' | 'data'>;

const codec = sharp
  ? {
      decode: (jpeg: Buffer) => sharp(jpeg).raw().toBuffer(),
      encode: ({ data, width, height }: Image) =>
        sharp(data, { raw: { width, height, channels: 3 } })
          .jpeg({ quality: 85 })
          .toBuffer(),
    }
  : {
      decode: async (jpeg: Buffer, signal?: AbortSignal) =>
        (await decode(jpeg, { format: 'rgb', signal })).data,
      encode: (image: Image, signal?: AbortSignal) => encode(image, { signal }),
    };

const photos = await Promise.all(
  readdirSync(folder).map(async (name) => {
    const jpeg = readFileSync(join(folder, name));
    const image = decodeSync(jpeg, { format: 'rgb' });
    const encoded = sharp ? await codec.encode(image) : encodeSync(image);
    return { jpeg, image, encoded, corrupt: jpeg.subarray(0, jpeg.length >> 1) };
  }),
);

function bytesOf({ buffer, byteOffset, length }: Image['data']): Buffer {
  return Buffer.from(buffer, byteOffset, length);
}

async function isRight(
  { jpeg, image, encoded, corrupt }: (typeof photos)[number],
  turn: number,
): Promise<boolean> {
  const [isCorrupt, isAborted] = [turn % 10 === 4, turn % 10 === 9];
  // sharp cannot be stopped, so it is spared those calls.
  if (sharp && isAborted) return true;
  const signal = isAborted ? AbortSignal.timeout(turn % 170) : undefined;
  const isEncode = isAborted ? turn % 20 === 9 : turn % 2 === 1;
  try {
    const result = await (isEncode
      ? codec.encode(image, signal)
      : codec.decode(isCorrupt ? corrupt : jpeg, signal));
    return !isCorrupt && bytesOf(result).equals(bytesOf(isEncode ? encoded : image.data));
  } catch (error) {
    return isCorrupt
      ? sharp !== undefined || error instanceof CodecError
      : error === signal?.reason;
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
      if (!(await isRight(photos[Math.floor(turn / 20) % photos.length], turn))) wrong++;
  }),
);
clearInterval(sampler);
const figures = {
  'calls a second': (1000 * Number(calls)) / (performance.now() - start),
  'wrong results': wrong,
  'delay at p99, ms': delay.percentile(99) / 1e6,
  'MiB, third tenth': lows[2],
  'MiB, last tenth': lows[9],
};
console.log(JSON.stringify(figures));
