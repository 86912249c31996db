import { runSoon } from '@jpeg-restart/workers';
import { Encoding } from './encoding.js';
import { type ImageInput, type Pixels, readImage } from './image.js';
import { type EncodeOptions, resolveOptions } from './options.js';
import { createPlan } from './plan/plan.js';
import { rowMilliseconds, TASK_MILLISECONDS } from './schedule/cost.js';
import { codeRows, usefulThreads } from './schedule/threads.js';

function prepare(image: ImageInput, options: EncodeOptions | undefined): [Encoding, Pixels] {
  const settings = resolveOptions(options);
  const pixels = readImage('image', image);
  const encoding = new Encoding(createPlan(pixels, settings), settings, image);
  encoding.enforceLimits(encoding.plan.frame.mcuRows);
  return [encoding, { top: 0, planes: pixels.planes }];
}

/**
 * Encodes an image as a JPEG on every core. The bytes are the same at any number of threads.
 * The pixels must stay unchanged until the call settles.
 */
export async function encode(
  image: ImageInput,
  options?: EncodeOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  const [encoding, pixels] = prepare(image, options);
  const rows = encoding.plan.frame.mcuRows;
  if (
    usefulThreads(encoding, rows) === 1 &&
    rows * rowMilliseconds(encoding.plan) <= TASK_MILLISECONDS
  ) {
    return runSoon(() => {
      options?.signal?.throwIfAborted();
      return encoding.runHere(pixels);
    });
  }
  await codeRows(encoding, pixels, { firstRow: 0, endRow: rows });
  return encoding.finish();
}

/** Encodes an image as a JPEG on the calling thread. */
export function encodeSync(image: ImageInput, options?: EncodeOptions): Uint8Array<ArrayBuffer> {
  const [encoding, pixels] = prepare(image, options);
  return encoding.runHere(pixels);
}
