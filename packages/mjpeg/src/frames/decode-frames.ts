import { isBytes, type Source, toByteSource, toBytes } from '@jpeg-restart/core';
import {
  checkDecodeOptions,
  type Decoded,
  type DecodeOptions,
  decode,
} from '@jpeg-restart/jpeg-decoder';
import type { Program } from '@jpeg-restart/workers';
import { decodeSession } from './decode-session.js';
import source from './decode-worker.js?inline';
import { runPipeline } from './pipeline.js';

/** Those of `decode`, but each frame has its own memory. */
export type DecodeFramesOptions = Omit<DecodeOptions, 'into'>;

const program: Program<typeof decodeSession> = { source, createSession: () => decodeSession };

/**
 * Decodes whole frames on separate threads, and yields them in order. A JPEG's memory may be reused
 * once the next one is asked for.
 */
export function decodeFrames<const Options extends DecodeFramesOptions = Record<never, never>>(
  jpegs: AsyncIterable<Source> | Iterable<Source>,
  options: Options & DecodeFramesOptions = {} as Options,
): AsyncGenerator<Decoded<Options>, void> {
  checkDecodeOptions(options);
  if ((options as DecodeOptions).into)
    throw new TypeError("options has no field 'into' for decodeFrames");
  const {
    gpu,
    backend,
    threads,
    signal: _,
    onStats: __,
    ...plain
  } = options as DecodeFramesOptions;
  return runPipeline('jpegs', jpegs, options, async (frame, { onWorker, onStats, signal }) => {
    const file = toByteSource(frame);
    const jpeg = (isBytes(frame) ? toBytes(frame) : await file.read(0, file.size)).slice();
    if (gpu && backend !== 'cpu')
      return decode(jpeg, { ...plain, gpu, backend, threads, signal, onStats });
    const task = { jpeg, options: plain, isTimed: onStats !== undefined, transfer: [jpeg.buffer] };
    const { image, stats } = await onWorker(program, (lane) => lane.call('decode', task));
    if (stats) onStats?.(stats);
    return image;
  }) as AsyncGenerator<unknown, void> as AsyncGenerator<Decoded<Options>, void>;
}
