import { deepStrictEqual } from 'node:assert';
import type { GpuBackend } from '@jpeg-restart/core';
import {
  CodecError,
  type DecodeOptions,
  type DecodeStats,
  decode,
} from '@jpeg-restart/jpeg-decoder';
import { type EncodeOptions, encode } from '@jpeg-restart/jpeg-encoder';
import { assertSamePixels } from './compare.js';

/** Encodes a file's pixels on both processors, and throws if the bytes differ. */
export async function checkGpuEncoding(gpu: GpuBackend, jpeg: Uint8Array): Promise<string> {
  const image = await decode(jpeg).catch(() => undefined);
  if (!image) return 'no image';
  // Each file takes one kind, by its length.
  const kind = jpeg.length % 4;
  const options: EncodeOptions = {
    progressive: kind > 1,
    tuning: kind % 2 ? 'perceptual' : 'standard',
  };
  const actual = await encode(image, { ...options, gpu, backend: 'gpu' });
  if (Buffer.compare(actual, await encode(image, options)) !== 0)
    throw new Error(`the GPU encodes other bytes with ${JSON.stringify(options)}`);
  return 'equal to the CPU';
}

/** Compares a decode on the GPU with one on the CPU. Returns how it went, and throws on a difference. */
export async function checkGpu(
  gpu: GpuBackend,
  jpeg: Uint8Array,
  options: Pick<DecodeOptions, 'format' | 'region' | 'partial'> = {},
): Promise<string> {
  const caught = (error: unknown): CodecError => {
    if (error instanceof CodecError) return error;
    throw error;
  };
  let verdict = '';
  const onStats = ({ backend, entryPoints }: DecodeStats): void => {
    verdict = backend === 'gpu' ? `gpu, ${entryPoints}` : backend;
  };
  const actual = await decode(jpeg, { ...options, gpu, backend: 'gpu', onStats }).catch(caught);
  if (
    actual instanceof CodecError &&
    /^the GPU cannot decode a (lossless|12-bit)/.test(actual.message)
  )
    return actual.code;
  const expected = await decode(jpeg, options).catch(caught);
  if (actual instanceof CodecError || expected instanceof CodecError) {
    deepStrictEqual(String(actual), String(expected));
    return (actual as CodecError).code;
  }
  assertSamePixels(verdict, actual, expected);
  deepStrictEqual({ ...actual, data: undefined }, { ...expected, data: undefined });
  return verdict;
}
