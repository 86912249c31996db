// Other codecs, in Node.
import { createRequire } from 'node:module';
import type { JpegOptions } from 'sharp';
import { type Call, each } from './loop.js';
import { largestRgba, QUICKEST, regionsOf, toRgba } from './portable.js';

const require = createRequire(import.meta.url);

type NodeCall<Options = object> = Call<Options, Buffer>;

/** libjpeg-turbo 3 as an addon. It always uses the fast, inexact DCT. */
const NATIVE = '@julusian/jpeg-turbo';

export const decodeNative: NodeCall<{ reuse?: boolean }> = async (samples, { reuse }) => {
  const turbo = require(NATIVE);
  const output = reuse ? [Buffer.alloc(largestRgba(samples))] : [];
  const options = { format: turbo.FORMAT_RGBA };
  return each(samples, ({ data }) => turbo.decompressSync(data, ...output, options));
};

/** At 4:2:0, with fixed tables. */
export const encodeNative: NodeCall<{ quality: number }> = async (samples, { quality }) => {
  const turbo = require(NATIVE);
  const options = { format: turbo.FORMAT_RGB, subsampling: turbo.SAMP_420, quality };
  return each(samples, ({ data, ...size }) => turbo.compressSync(data, { ...options, ...size }));
};

export async function loadSharp(): Promise<typeof import('sharp').default> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  // On glibc its default is one thread an image.
  sharp.concurrency(2);
  return sharp;
}

/** Without colour management, which the others do not do either. */
export const decodeSharp: NodeCall<{
  format?: 'rgba' | 'rgb' | 'gray';
  scale?: number;
  regions?: boolean;
}> = async (samples, { format = 'rgba', scale, regions }) => {
  const sharp = await loadSharp();
  const open = (data: Buffer): ReturnType<typeof sharp> => {
    const image = sharp(data, { ignoreIcc: true }).raw();
    if (format === 'gray') return image.toColourspace('b-w');
    return format === 'rgba' ? image.ensureAlpha() : image;
  };
  if (regions) {
    return each(regionsOf(samples[0]), ({ x: left, y: top, ...size }) =>
      open(samples[0].data)
        .extract({ left, top, ...size })
        .toBuffer(),
    );
  }
  return each(samples, ({ data, width }) =>
    (scale ? open(data).resize(Math.floor(scale * width)) : open(data)).toBuffer(),
  );
};

/** At 4:2:0 with optimised tables, and none of mozjpeg's extras. */
export const encodeSharp: NodeCall<JpegOptions> = async (samples, options) => {
  const sharp = await loadSharp();
  return each(samples, ({ data, ...size }) =>
    sharp(data, { raw: { ...size, channels: 3 } })
      .jpeg({ chromaSubsampling: '4:2:0', ...options })
      .toBuffer(),
  );
};

export const decodeSquash: NodeCall = async (samples) => {
  const { decode } = await import('@jsquash/jpeg');
  return each(samples, ({ data }) => decode(data as unknown as ArrayBuffer));
};

export const encodeSquash: NodeCall<{ quality: number }> = async (samples, options) => {
  const { encode } = await import('@jsquash/jpeg');
  return each(samples.map(toRgba), (image) => encode(image, { ...QUICKEST, ...options }));
};

export const decodeCwasm: NodeCall = async (samples) => {
  const cwasm = require('@cwasm/jpeg-turbo');
  return each(samples, ({ data }) => cwasm.decode(data));
};

/** It has no RGBA, and so makes a quarter less. */
export const decodeCornerstone: NodeCall = async (samples) => {
  const load = require('@cornerstonejs/codec-libjpeg-turbo-8bit/decodewasmjs');
  const { JPEGDecoder } = await load({ print: () => {} });
  return each(samples, ({ data }) => {
    const decoder = new JPEGDecoder();
    decoder.getEncodedBuffer(data.length).set(data);
    decoder.decode();
    decoder.getDecodedBuffer().slice();
    decoder.delete();
  });
};

export const decodeJpegJs: NodeCall = async (samples) => {
  const { default: jpegJs } = await import('jpeg-js');
  const options = { useTArray: true, maxMemoryUsageInMB: 4096 } as const;
  return each(samples, ({ data }) => jpegJs.decode(data, options));
};
