import {
  checkBoolean,
  checkKeys,
  isBytes,
  type Source,
  toByteSource,
  toBytes,
} from '@jpeg-restart/core/internal';
import {
  checkDecodeOptions,
  DECODE_OPTION_KEYS,
  type Decoded,
  type DecodeOptions,
  decode,
  fileDecoder,
} from '@jpeg-restart/jpeg-decoder/internal';
import { disposable, Loan, release, runTask, takeReleased } from '@jpeg-restart/workers/internal';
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
  let lastByteLength = 0;

  const images = runPipeline(jpegs, common, {
    name: 'jpegs',
    async work(frame, { stream, onStats, signal }): Promise<Image> {
      const file = toByteSource(frame);
      const loan = new Loan();
      // Bytes are copied before anything is awaited, since the caller may then reuse them.
      const jpeg = loan.copy(isBytes(frame) ? toBytes(frame) : await file.read(0, file.size));
      if (usesGpu)
        return decode(jpeg, { ...plain, gpu, backend, threads, signal, onStats }).finally(() =>
          loan.close(),
        );
      const spare = takeReleased(lastByteLength);
      const input = {
        jpeg,
        options: plain,
        spare,
        isTimed: !!onStats,
        transfer: spare && [spare.buffer],
      };
      const { image, stats } = await runTask(
        fileDecoder,
        { method: 'decode', input, loan },
        { stream, signal },
      );
      if (stats) onStats?.(stats);
      lastByteLength = image.data.byteLength;
      return disposable(image, true);
    },
  });
  return (async function* (): AsyncGenerator<unknown, void> {
    for await (const image of images) {
      yield image;
      if (reuseMemory) release(image);
    }
  })() as AsyncGenerator<Decoded<Options>, void>;
}
