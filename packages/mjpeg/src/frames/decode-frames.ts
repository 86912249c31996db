import {
  checkBoolean,
  checkKeys,
  isBytes,
  type Source,
  toByteSource,
  toBytes,
} from '@jpeg-restart/core';
import {
  checkDecodeOptions,
  DECODE_OPTION_KEYS,
  type Decoded,
  type DecodeOptions,
  decode,
} from '@jpeg-restart/jpeg-decoder';
import type { Program } from '@jpeg-restart/workers';
import { decodeSession } from './decode-session.js';
import source from './decode-worker.js?inline';
import { runPipeline } from './pipeline.js';

/** Those of `decode`, with `reuseMemory` in place of `into`. */
export interface DecodeFramesOptions extends Omit<DecodeOptions, 'into'> {
  /**
   * Whether an image's memory is taken back once the next image is asked for. That spares the
   * program its garbage collections. By default each image has memory of its own.
   */
  reuseMemory?: boolean;
}

type Image = Decoded<DecodeOptions>;

const program: Program<typeof decodeSession> = { source, createSession: () => decodeSession };

/**
 * Decodes whole frames on separate threads, and yields them in order. A JPEG's memory may be reused
 * once the next one is asked for.
 */
export function decodeFrames<const Options extends DecodeFramesOptions = Record<never, never>>(
  jpegs: AsyncIterable<Source> | Iterable<Source>,
  options: Options & DecodeFramesOptions = {} as Options,
): AsyncGenerator<Decoded<Options>, void> {
  const keys = DECODE_OPTION_KEYS.map((key) => (key === 'into' ? 'reuseMemory' : key));
  checkKeys('options', options, keys);
  const { reuseMemory = false, ...common }: DecodeFramesOptions = options;
  checkBoolean('reuseMemory', reuseMemory);
  checkDecodeOptions(common);
  const { gpu, backend, threads, signal: _, onStats: __, ...plain } = common;
  const usesGpu = gpu !== undefined && backend !== 'cpu';
  const spares: ArrayBuffer[] = [];

  const images = runPipeline(jpegs, common, {
    program,
    name: 'jpegs',
    async work(frame, { crew, onStats, signal }): Promise<Image> {
      const file = toByteSource(frame);
      // Bytes are copied before anything is awaited, since the caller may then reuse them.
      const jpeg = (isBytes(frame) ? toBytes(frame) : await file.read(0, file.size)).slice();
      if (usesGpu) return decode(jpeg, { ...plain, gpu, backend, threads, signal, onStats });
      const { image, stats } = await crew.run((lane) => {
        const spare = spares.pop();
        const transfer = spare ? [jpeg.buffer, spare] : [jpeg.buffer];
        const isTimed = onStats !== undefined;
        return lane.call('decode', { jpeg, options: plain, spare, isTimed, transfer });
      }, signal);
      if (stats) onStats?.(stats);
      return image;
    },
  });
  return (async function* (): AsyncGenerator<unknown, void> {
    for await (const image of images) {
      const { buffer } = image.data;
      yield image;
      // The consumer may have transferred it.
      if (reuseMemory && !usesGpu && buffer.byteLength > 0) spares.push(buffer as ArrayBuffer);
    }
  })() as AsyncGenerator<Decoded<Options>, void>;
}
