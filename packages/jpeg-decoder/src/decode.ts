import {
  type Bytes,
  isBytes,
  type Source,
  Stopwatch,
  toByteSource,
  toBytes,
  unlessAborted,
} from '@jpeg-restart/core';
import { parseJpeg, parseJpegSource } from '@jpeg-restart/jpeg-syntax';
import { Decoding } from './decoding.js';
import { createInput, inTurns } from './input.js';
import { type Decoded, type DecodeOptions, resolveOptions } from './options.js';
import { runDecoding } from './schedule/strategy.js';

/** Searching more than this for markers would hold the calling thread for over 2 ms. */
const MAX_UNBROKEN_BYTES = 6 << 20;

/**
 * Decodes a JPEG on every core. The pixels equal libjpeg-turbo's, at any number of threads.
 * The source must stay unchanged until the call settles.
 */
export async function decode<const Options extends DecodeOptions = Record<never, never>>(
  source: Source,
  options?: Options & DecodeOptions,
): Promise<Decoded<Options>> {
  const settings = resolveOptions(options);
  const clock = new Stopwatch(settings.onStats !== undefined);
  const { limits, signal } = settings;
  const bytes = isBytes(source) ? toBytes(source) : await unlessAborted(readAll(source), signal);
  const jpeg =
    bytes.length <= MAX_UNBROKEN_BYTES
      ? parseJpeg(bytes, { limits })
      : await parseJpegSource(inTurns(toByteSource(bytes), signal), { limits });
  const input = createInput(jpeg, bytes);
  clock.lap('parse');
  return runDecoding(new Decoding(input, settings, clock)) as Promise<unknown> as Promise<
    Decoded<Options>
  >;
}

async function readAll(source: Source): Promise<Uint8Array> {
  const file = toByteSource(source);
  // A large file that is no JPEG is refused before it is loaded.
  await parseJpegSource(file, { headerOnly: true });
  return file.read(0, file.size);
}

/** Decodes a JPEG on the calling thread. */
export function decodeSync<const Options extends DecodeOptions = Record<never, never>>(
  bytes: Bytes,
  options?: Options & DecodeOptions,
): Decoded<Options> {
  const settings = resolveOptions(options);
  const clock = new Stopwatch(settings.onStats !== undefined);
  const file = toBytes(bytes);
  const input = createInput(parseJpeg(file, { limits: settings.limits }), file);
  clock.lap('parse');
  return new Decoding(input, settings, clock).runHere(file) as Decoded<Options>;
}
