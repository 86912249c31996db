import { checkType, copyBytes, toBytes } from '@jpeg-restart/core';
import {
  checkEncodeOptions,
  type EncodeOptions,
  encode,
  type GpuImageInput,
  type ImageInput,
  type PlaneInput,
} from '@jpeg-restart/jpeg-encoder';
import { type Program, Staging } from '@jpeg-restart/workers';
import { encodeSession } from './encode-session.js';
import source from './encode-worker.js?inline';
import { runPipeline } from './pipeline.js';

const program: Program<typeof encodeSession> = { source, createSession: () => encodeSession };

/**
 * Encodes whole frames on separate threads, and yields their JPEGs in order. Each is what `encode`
 * gives. An image's memory may be reused once the next image is asked for.
 */
export function encodeFrames(
  images: AsyncIterable<ImageInput | GpuImageInput> | Iterable<ImageInput | GpuImageInput>,
  options: EncodeOptions = {},
): AsyncGenerator<Uint8Array<ArrayBuffer>, void> {
  checkEncodeOptions(options);
  const { gpu, backend, threads, signal: _, onStats: __, ...plain } = options;
  const usesGpu = gpu !== undefined && backend !== 'cpu';
  const staging = new Staging();
  return runPipeline(images, options, {
    program,
    name: 'images',
    staging,
    async work(frame, { crew, onStats, signal }) {
      checkType('image', frame, typeof frame === 'object' && frame !== null, 'an object');
      const direct = { ...plain, gpu, backend, threads, signal, onStats };
      if (!hasPixels(frame)) return encode(frame, direct);
      const [image, transfer] = copyImage(frame, staging);
      if (usesGpu) return encode(image, direct).finally(() => staging.give(transfer));
      const task = { image, options: plain, isTimed: onStats !== undefined, transfer };
      const output = await crew.run((lane) => lane.call('encode', task), signal);
      staging.give(output.transfer);
      if (output.stats) onStats?.(output.stats);
      return output.jpeg;
    },
    // What is on a GPU is not copied.
    isBorrowed: (frame) => !hasPixels(Object(frame)),
  });
}

function hasPixels(image: object): image is ImageInput {
  return 'data' in image || 'planes' in image;
}

/** What is wrong with the image is left as it is, for the encoder to name. */
function copyImage(image: ImageInput, staging: Staging): [ImageInput, ArrayBuffer[]] {
  const buffers: ArrayBuffer[] = [];
  const copyPlane = (plane: PlaneInput | undefined): Partial<PlaneInput> => {
    const { data, stride } = plane ?? {};
    if (!ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT !== 1) return { data, stride };
    const copy = new Uint8Array(staging.take(data.length), 0, data.length);
    copyBytes(toBytes(data as Uint8Array), copy, 0);
    buffers.push(copy.buffer);
    return { data: copy, stride };
  };
  // The fields of an ImageData are not its own.
  const { width, height, format, icc, orientation, resolution, planes, bitsPerSample } =
    image as ImageInput & {
      planes?: PlaneInput[];
      bitsPerSample?: number;
    };
  const pixels = Array.isArray(planes)
    ? { planes: planes.map(copyPlane) }
    : copyPlane(image as PlaneInput);
  const profile = icc instanceof Uint8Array ? new Uint8Array(icc) : icc;
  const look = { icc: profile, orientation, resolution: structuredClone(resolution) };
  const copy = { width, height, format, bitsPerSample, ...look, ...pixels };
  return [copy as ImageInput, buffers];
}
