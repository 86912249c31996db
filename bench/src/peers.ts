import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import cwasm from '@cwasm/jpeg-turbo';
import { removeRestarts } from '@jpeg-restart/jpeg-transcode';
import decodeWithSquash, { init } from '@jsquash/jpeg/decode.js';
import encodeWithSquash, { init as initEncoder } from '@jsquash/jpeg/encode.js';
import jpegJs from 'jpeg-js';
import sharp from 'sharp';

const require = createRequire(import.meta.url);

interface NativeTurbo {
  FORMAT_RGB: number;
  FORMAT_RGBA: number;
  SAMP_444: number;
  SAMP_420: number;
  decompressSync(jpeg: Buffer, options: { format: number }): { data: Buffer };
  compressSync(pixels: Buffer, options: Record<string, number>): Buffer;
}

interface CornerstoneDecoder {
  getEncodedBuffer(length: number): Uint8Array;
  decode(): void;
  getDecodedBuffer(): Uint8Array;
  delete(): void;
}

/** libjpeg-turbo 3 as a native addon. It always uses the fast, inexact DCT. */
const turbo: NativeTurbo = require('@julusian/jpeg-turbo');

const cornerstone: { JPEGDecoder: new () => CornerstoneDecoder } =
  await require('@cornerstonejs/codec-libjpeg-turbo-8bit/decodewasmjs')({ print: () => {} });

await (init as (module: WebAssembly.Module) => Promise<void>)(
  new WebAssembly.Module(readFileSync(require.resolve('@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm'))),
);
await (initEncoder as (module: WebAssembly.Module) => Promise<void>)(
  new WebAssembly.Module(readFileSync(require.resolve('@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm'))),
);
sharp.cache(false);

export function decodeNative(jpeg: Buffer): unknown {
  return turbo.decompressSync(jpeg, { format: turbo.FORMAT_RGBA });
}

export type Sampling = '4:4:4' | '4:2:0';

export interface Picture {
  width: number;
  height: number;
  format: 'rgb' | 'rgba';
  data: Buffer;
}

export function encodeNative(
  { width, height, format, data }: Picture,
  quality: number,
  sampling: Sampling,
): Buffer {
  return turbo.compressSync(data, {
    format: format === 'rgb' ? turbo.FORMAT_RGB : turbo.FORMAT_RGBA,
    width,
    height,
    subsampling: sampling === '4:4:4' ? turbo.SAMP_444 : turbo.SAMP_420,
    quality,
  });
}

/** With optimised tables, and none of mozjpeg's extras. */
export function encodeSharp(
  { width, height, data }: Picture,
  quality: number,
  sampling: Sampling,
): Promise<Buffer> {
  return sharp(data, { raw: { width, height, channels: 3 } })
    .jpeg({ quality, chromaSubsampling: sampling, optimiseCoding: true })
    .toBuffer();
}

export function toPpm({ width, height, data }: Picture): Buffer {
  return Buffer.concat([Buffer.from(`P6\n${width} ${height}\n255\n`), data]);
}

export function encodeCjpeg(picture: Picture, quality: number, sampling: Sampling): Buffer {
  const switches = `-baseline -optimize -quality ${quality} -sample ${sampling === '4:4:4' ? '1x1' : '2x2'}`;
  return execFileSync('cjpeg', switches.split(' '), { input: toPpm(picture), maxBuffer: Infinity });
}

/** Through PyPI's pyjpegli, which writes baseline 4:2:0. Its Huffman tables are made optimal here. */
export function encodeJpegli({ width, height, data }: Picture, quality: number): Uint8Array {
  const script = `import pyjpegli, sys
sys.stdout.buffer.write(pyjpegli.encode(sys.stdin.buffer.read(), ${width}, ${height}, ${quality}))`;
  const jpeg = execFileSync('python3', ['-c', script], { input: data, maxBuffer: Infinity });
  return removeRestarts(jpeg, { optimize: true });
}

/** It takes RGBA. These are its quickest settings. */
export function encodeSquash(picture: Picture, quality: number): unknown {
  return encodeWithSquash(picture as unknown as ImageData, {
    quality,
    baseline: true,
    progressive: false,
    optimize_coding: false,
  });
}

/** It takes RGBA, and always writes 4:4:4 with fixed tables. */
export function encodeJpegJs(picture: Picture, quality: number): unknown {
  return jpegJs.encode(picture, quality);
}

/** Without colour management, which the others do not do either. */
export function decodeSharp(jpeg: Buffer, width?: number): Promise<unknown> {
  const image = sharp(jpeg, { ignoreIcc: true });
  return (width ? image.resize(width) : image).ensureAlpha().raw().toBuffer();
}

export function decodeJpegJs(jpeg: Buffer): unknown {
  return jpegJs.decode(jpeg, { useTArray: true, maxMemoryUsageInMB: 4096 });
}

/** The WASM decoders of a file, as contenders. Cornerstone has no RGBA, and so makes a quarter less. */
export function wasmPeers(
  jpeg: Buffer,
): Record<'jSquash' | 'cwasm' | 'Cornerstone', () => unknown> {
  return {
    jSquash: () => decodeWithSquash(jpeg as unknown as ArrayBuffer),
    cwasm: () => cwasm.decode(jpeg),
    Cornerstone(): unknown {
      const decoder = new cornerstone.JPEGDecoder();
      decoder.getEncodedBuffer(jpeg.length).set(jpeg);
      decoder.decode();
      const pixels = decoder.getDecodedBuffer().slice();
      decoder.delete();
      return pixels;
    },
  };
}
