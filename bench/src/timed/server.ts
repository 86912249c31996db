// A server's work: many decodes and encodes at once, of which some are corrupt and some aborted.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import type { Raster } from '@jpeg-restart/jpeg-decoder';
import type { Call } from './loop.js';
import { loadSharp } from './peers.js';

const AT_ONCE = 64;

type Image = Pick<Raster<Uint8Array | Uint8ClampedArray>, 'width' | 'height' | 'format' | 'data'>;

function bytesOf({ buffer, byteOffset, length }: Image['data']): Buffer {
  return Buffer.from(buffer, byteOffset, length);
}

/** A wrong result fails the pass. */
export const serve: Call<{ calls: number; peer?: boolean }, Buffer> = async (
  samples,
  { calls, peer },
  report,
) => {
  const { CodecError, decode, decodeSync } = await import('@jpeg-restart/jpeg-decoder');
  const { encode, encodeSync } = await import('@jpeg-restart/jpeg-encoder');
  const sharp = peer ? await loadSharp() : undefined;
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
    samples.map(async ({ data: jpeg }) => {
      const image = decodeSync(jpeg, { format: 'rgb' });
      const encoded = sharp ? await codec.encode(image) : encodeSync(image);
      return { jpeg, image, encoded, corrupt: jpeg.subarray(0, jpeg.length >> 1) };
    }),
  );

  async function isRight(turn: number): Promise<boolean> {
    const { jpeg, image, encoded, corrupt } = photos[Math.floor(turn / 20) % photos.length];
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

  return async () => {
    let next = 0;
    /** For each tenth of the calls, the least resident memory: what is left after a collection. */
    const lows: number[] = Array(10).fill(Infinity);
    const sampler = setInterval(() => {
      const tenth = Math.min(9, Math.floor((10 * next) / calls));
      lows[tenth] = Math.min(lows[tenth], process.memoryUsage.rss() / 2 ** 20);
    }, 50);
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    await Promise.all(
      Array.from({ length: AT_ONCE }, async () => {
        for (let turn = next++; turn < calls; turn = next++)
          if (!(await isRight(turn))) throw new Error(`call ${turn} gave a wrong result`);
      }),
    );
    clearInterval(sampler);
    delay.disable();
    report({ delay: delay.percentile(99) / 1e6, early: lows[2], late: lows[9] });
    return calls;
  };
};
