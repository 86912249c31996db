// Calls that run in Node and in a browser.
import type { DecodeOptions } from '@jpeg-restart/jpeg-decoder';
import type { EncodeOptions } from '@jpeg-restart/jpeg-encoder';
import type { TiffReadOptions } from '@jpeg-restart/tiff';
import { type Call, each, type Sample } from './loop.js';

export interface Style {
  /** Calls `decodeSync` or `encodeSync`. */
  sync?: boolean;
  /** Reports the stages of `onStats`. */
  stages?: boolean;
}

/** Where the pixels go: to new memory, to that of a released image, or to one kind of `into`. */
export type Output = 'fresh' | 'released' | 'plain' | 'shared';

export function largestRgba(samples: Sample[]): number {
  return Math.max(...samples.map(({ width, height }) => 4 * width * height));
}

export const decode: Call<DecodeOptions & Style & { output?: Output }> = async (
  samples,
  { sync, stages, output, ...rest },
  report,
) => {
  const { decode, decodeSync, release } = await import('@jpeg-restart/jpeg-decoder');
  // No peer turns the image.
  const options: DecodeOptions = { autoOrient: false, ...rest };
  if (output === 'plain') options.into = new Uint8Array(largestRgba(samples));
  if (output === 'shared') options.into = new SharedArrayBuffer(largestRgba(samples));
  if (stages) options.onStats = (stats) => report({ ...stats.stages, threads: stats.threads });
  return each(samples, async ({ data }) => {
    const image = await (sync ? decodeSync : decode)(data, options);
    if (output === 'released') release(image);
  });
};

/** Places of 512×512 all over an image, the same for every contender. */
export function regionsOf({ width, height }: Sample): NonNullable<DecodeOptions['region']>[] {
  return Array.from({ length: 20 }, (_, i) => ({
    x: (i * 3301) % (width - 512),
    y: (i * 1709) % (height - 512),
    width: 512,
    height: 512,
  }));
}

export const readRegions: Call = async ([sample]) => {
  const { openJpeg } = await import('@jpeg-restart/jpeg-decoder');
  const file = await openJpeg(sample.data);
  await file.saveIndex();
  return each(regionsOf(sample), (region) => file.read({ region }));
};

export const encode: Call<EncodeOptions & Style & { shared?: boolean }> = async (
  samples,
  { sync, stages, shared, ...options },
  report,
) => {
  const { encode, encodeSync } = await import('@jpeg-restart/jpeg-encoder');
  if (stages) options.onStats = (stats) => report({ ...stats.stages, threads: stats.threads });
  const images = samples.map((sample) => {
    const data = shared ? new Uint8Array(new SharedArrayBuffer(sample.data.length)) : sample.data;
    if (shared) data.set(sample.data);
    return { ...sample, data, format: 'rgb' as const };
  });
  return each(images, (image) => (sync ? encodeSync : encode)(image, options));
};

export const insert: Call<{ optimize?: boolean }> = async (samples, options, report) => {
  const { insertRestarts } = await import('@jpeg-restart/jpeg-transcode');
  return each(samples, ({ data }) =>
    report({ growth: (100 * insertRestarts(data, options).length) / data.length - 100 }),
  );
};

export const decodeTiff: Call<TiffReadOptions & { regions?: boolean }> = async (
  samples,
  { regions, ...rest },
) => {
  const { decodeTiff } = await import('@jpeg-restart/tiff');
  const options: TiffReadOptions = { format: 'rgb', ...rest };
  return regions
    ? each(regionsOf(samples[0]), (region) => decodeTiff(samples[0].data, { ...options, region }))
    : each(samples, ({ data }) => decodeTiff(data, options));
};

/** It gives the samples as they are stored. */
export const utif2: Call = async (samples) => {
  const { default: utif } = await import('utif2');
  // It prints a line for each tiled page.
  console.log = () => {};
  const buffers = samples.map(({ data }) => new Uint8Array(data).buffer);
  return each(buffers, (buffer) => utif.decodeImage(buffer, utif.decode(buffer)[0]));
};

export function toRgba({ width, height, data }: Sample): ImageData {
  const rgba = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let i = 0; i < data.length; i++) rgba[i + Math.floor(i / 3)] = data[i];
  return { width, height, data: rgba } as ImageData;
}

/** jSquash's quickest settings. */
export const QUICKEST = { baseline: true, progressive: false, optimize_coding: false } as const;
