import { checkType, type GpuBackend, refuseGpu, unlessGpuFails } from '@jpeg-restart/core/internal';
import { encodingKernels } from '@jpeg-restart/dct/internal';
import { runSoon, type TaskStream } from '@jpeg-restart/workers/internal';
import { Encoding } from './encoding.js';
import { encodeOnGpu, wantsGpu } from './gpu/gpu-encoding.js';
import { type GpuImageInput, readGpuImage } from './gpu/gpu-image.js';
import { type ImageInput, type Pixels, readImage, type Shape } from './image.js';
import { type EncodeOptions, resolveOptions, type Settings } from './options.js';
import { enforceLimits } from './plan/limits.js';
import { fileStart, type Look } from './plan/metadata.js';
import { createPlan, type Plan } from './plan/plan.js';
import { rowMilliseconds, TASK_MILLISECONDS } from './schedule/cost.js';
import { encodeInStream, encodeOnThreads, usefulThreads } from './schedule/threads.js';

function planWithinLimits(shape: Shape, settings: Settings): Plan {
  const plan = createPlan(shape, settings);
  enforceLimits(plan, settings, plan.frame.mcuRows);
  return plan;
}

/**
 * Encodes an image as a JPEG on every core, or on a GPU. The bytes are the same wherever it runs.
 * The pixels must stay unchanged until the call settles.
 */
export async function encode(
  image: ImageInput | GpuImageInput,
  options?: EncodeOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  const settings = resolveOptions(options);
  const { gpu, signal } = settings;
  const input = readGpuImage(image) ?? readImage('image', image as ImageInput);
  checkType(
    'gpu, for an image on a GPU,',
    gpu,
    'planes' in input || gpu !== undefined,
    'the result of createGpuBackend',
  );
  const plan = planWithinLimits(input, settings);
  const source = 'planes' in input ? input.planes : input;
  const onGpu =
    wantsGpu(plan, settings, source) &&
    (await unlessGpuFails(encodeOnGpu(plan, settings, image as Look, source), settings));
  if (onGpu) return onGpu;

  const encoding = new Encoding(plan, settings, fileStart(plan, settings, image as Look));
  const stride = input.width * plan.planes[0].channels;
  const planes =
    'resource' in source
      ? [{ bytes: await (gpu as GpuBackend).download(source, stride, input.height), stride }]
      : source;
  const pixels = { top: 0, planes };
  const rows = plan.frame.mcuRows;
  if (usefulThreads(encoding, rows) === 1 && rows * rowMilliseconds(plan) <= TASK_MILLISECONDS) {
    return runSoon(() => {
      signal?.throwIfAborted();
      return encoding.runHere(pixels, encodingKernels());
    });
  }
  return encodeOnThreads(encoding, pixels);
}

/** Encodes an image as a JPEG on the calling thread. */
export function encodeSync(image: ImageInput, options?: EncodeOptions): Uint8Array<ArrayBuffer> {
  const settings = resolveOptions(options);
  refuseGpu(settings, 'encodeSync');
  const [encoding, pixels] = begin(image, settings);
  return encoding.runHere(pixels, encodingKernels());
}

/** Encodes an image on one worker, as a task of a stream. Its memory may be reused at once. */
export function encodeFrame(
  image: ImageInput,
  options: EncodeOptions,
  stream: TaskStream,
): Promise<Uint8Array<ArrayBuffer>> {
  return encodeInStream(...begin(image, resolveOptions(options)), stream);
}

function begin(image: ImageInput, settings: Settings): [Encoding, Pixels] {
  const input = readImage('image', image);
  const plan = planWithinLimits(input, settings);
  return [
    new Encoding(plan, settings, fileStart(plan, settings, image)),
    { top: 0, planes: input.planes },
  ];
}
