// Our calls on streams of frames and of bands, in Node.
import type { EncodeOptions } from '@jpeg-restart/jpeg-encoder';
import type { Call, Pass } from './loop.js';

function* looped<Item>(items: Item[], count: number): Generator<Item> {
  for (let i = 0; i < count; i++) yield items[i % items.length];
}

async function drain(items: AsyncIterable<unknown>): Promise<void> {
  for await (const _ of items);
}

function counting(count: number, work: () => Promise<unknown>): Pass {
  return () => work().then(() => count);
}

/** With `avi`, the frames are written to that file. */
export const encodeFrames: Call<EncodeOptions & { frames: number; avi?: string }> = async (
  samples,
  { frames, avi, ...options },
) => {
  const { encodeFrames, fileSink, writeMjpeg } = await import('@jpeg-restart/mjpeg');
  const images = samples.map((sample) => ({ ...sample, format: 'rgb' as const }));
  return counting(frames, () => {
    const jpegs = encodeFrames(looped(images, frames), options);
    return avi ? writeMjpeg(jpegs, fileSink(avi, { overwrite: true })) : drain(jpegs);
  });
};

export const decodeFrames: Call<{ frames: number; released?: boolean }> = async (
  samples,
  { frames, released },
) => {
  const { decodeFrames, release } = await import('@jpeg-restart/mjpeg');
  const jpegs = samples.map(({ data }) => data);
  return counting(frames, async () => {
    for await (const image of decodeFrames(looped(jpegs, frames), { format: 'rgb' }))
      if (released) release(image);
  });
};

/** Decodes a file from the disk band by band, and with `encode` passes the bands to the encoder. */
export const bands: Call<{ path: string; encode?: boolean }> = async (_, { path, encode }) => {
  const { fileSource, openJpeg } = await import('@jpeg-restart/jpeg-decoder');
  const encoder = encode && (await import('@jpeg-restart/jpeg-encoder'));
  return counting(1, async () => {
    const file = await openJpeg(fileSource(path));
    const { width, height } = file.header;
    await drain(encoder ? encoder.encodeBands(file.bands(), { width, height }) : file.bands());
    await file.close();
  });
};

/** Encodes an image that repeats the sample downwards. */
export const encodeBands: Call<{ height: number }> = async ([strip], { height }) => {
  const { encodeBands } = await import('@jpeg-restart/jpeg-encoder');
  const options = { width: strip.width, height, format: 'rgb' } as const;
  return counting(1, () =>
    drain(encodeBands(looped([strip.data], height / strip.height), options)),
  );
};
