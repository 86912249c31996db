import {
  type Bytes,
  isBytes,
  refuseGpu,
  type Source,
  toBytes,
  unlessGpuFails,
} from '@jpeg-restart/core/internal';
import { parseJpeg } from '@jpeg-restart/jpeg-syntax/internal';
import { runNextTurn, Stopwatch } from '@jpeg-restart/workers/internal';
import { Decoding } from './decoding.js';
import { decodeOnGpu, wantsGpu } from './gpu/gpu-decoding.js';
import { createInput, loadSource, parseInTurns } from './input.js';
import { type Decoded, type DecodeOptions, resolveOptions } from './options.js';
import { runDecoding } from './schedule/strategy.js';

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
  // Not awaited where it need not be, so that a small image costs no turns.
  const bytes = isBytes(source) ? toBytes(source) : await loadSource(source, signal);
  const onGpu =
    wantsGpu(bytes, settings, false) &&
    (await unlessGpuFails(decodeOnGpu(bytes, settings, undefined), settings));
  if (onGpu) {
    for (const step of onGpu.decoding.finishingSteps()) await runNextTurn(step);
    return onGpu.decoding.result() as unknown as Decoded<Options>;
  }
  const parsed = parseInTurns(bytes, limits, signal);
  const jpeg = 'then' in parsed ? await parsed : parsed;
  const input = createInput(jpeg, bytes);
  clock.lap('parse');
  const image = await runDecoding(new Decoding(input, settings, clock), [{ origin: 0, bytes }]);
  return image as unknown as Decoded<Options>;
}

/** Decodes a JPEG on the calling thread. */
export function decodeSync<const Options extends DecodeOptions = Record<never, never>>(
  bytes: Bytes,
  options?: Options & DecodeOptions,
): Decoded<Options> {
  const settings = resolveOptions(options);
  const clock = new Stopwatch(settings.onStats !== undefined);
  refuseGpu(settings, 'decodeSync');
  const file = toBytes(bytes);
  const input = createInput(parseJpeg(file, { limits: settings.limits }), file);
  clock.lap('parse');
  return new Decoding(input, settings, clock).runHere(file) as Decoded<Options>;
}
