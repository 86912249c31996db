import {
  checkType,
  type GpuBackend,
  type GpuDecodeJob,
  type Source,
} from '@jpeg-restart/core/internal';
import { decode } from '../decode.js';
import { loadSource } from '../input.js';
import { type Decoded, type DecodeOptions, resolveOptions } from '../options.js';

/**
 * Decodes many images with the same options. On a GPU, the small ones share their dispatches. As with
 * `Promise.allSettled`, a bad file fails only its own entry.
 */
export async function decodeBatch<
  const Options extends Omit<DecodeOptions, 'into'> = Record<never, never>,
>(
  sources: readonly Source[],
  options?: Options & Omit<DecodeOptions, 'into'>,
): Promise<PromiseSettledResult<Decoded<Options>>[]> {
  checkType('sources', sources, Array.isArray(sources), 'an array');
  const { gpu, signal, into } = resolveOptions(options);
  if (into) throw new TypeError("options has no field 'into' for decodeBatch");
  // All are loaded first, so that their jobs reach the GPU in one turn.
  const files = await Promise.allSettled(sources.map((source) => loadSource(source, signal)));
  const batched = { ...options, gpu: gpu && gathering(gpu) };
  const results = await Promise.allSettled(
    files.map((file) =>
      file.status === 'fulfilled' ? decode(file.value, batched) : Promise.reject(file.reason),
    ),
  );
  signal?.throwIfAborted();
  return results as PromiseSettledResult<Decoded<Options>>[];
}

/** The same GPU, which takes all the scans that it is given in one turn together. */
function gathering(gpu: GpuBackend): GpuBackend {
  const waiting: GpuDecodeJob[] = [];
  let results: ReturnType<GpuBackend['decode']>;
  const decoder: Pick<GpuBackend, 'isSoftware' | 'prefers' | 'decode'> = {
    isSoftware: gpu.isSoftware,
    prefers: (work) => gpu.prefers(work),
    decode([job]) {
      // Blocks that the CPU reads may fail, and would take the others along.
      if (!('scan' in job.blocks)) return gpu.decode([job]);
      if (waiting.length === 0)
        results = Promise.resolve().then(() => gpu.decode(waiting.splice(0)));
      const place = waiting.push(job) - 1;
      // If they fail together, each is tried alone.
      return results.then(
        (all) => [all[place]],
        () => gpu.decode([job]),
      );
    },
  };
  return decoder as GpuBackend;
}
