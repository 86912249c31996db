import { checkType, toBytes } from '@jpeg-restart/core/internal';
import {
  checkEncodeOptions,
  type EncodeOptions,
  encode,
  encodeFrame,
  type GpuImageInput,
  type ImageInput,
  type PlaneInput,
} from '@jpeg-restart/jpeg-encoder/internal';
import { Loan } from '@jpeg-restart/workers/internal';
import { runPipeline } from './pipeline.js';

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
  return runPipeline(images, options, {
    name: 'images',
    async work(frame, { stream, onStats, signal }) {
      checkType('image', frame, typeof frame === 'object' && frame !== null, 'an object');
      const direct = { ...plain, gpu, backend, threads, signal, onStats };
      if (!hasPixels(frame)) return encode(frame, direct);
      if (!usesGpu) return encodeFrame(frame, { ...plain, signal, onStats }, stream);
      const loan = new Loan();
      return encode(copyImage(frame, loan), direct).finally(() => loan.close());
    },
    // What is on a GPU is not copied.
    isBorrowed: (frame) => !hasPixels(Object(frame)),
  });
}

function hasPixels(image: object): image is ImageInput {
  return 'data' in image || 'planes' in image;
}

/** What is wrong with the image is left as it is, for the encoder to name. */
function copyImage(image: ImageInput, loan: Loan): ImageInput {
  const copyPlane = (plane: PlaneInput | undefined): Partial<PlaneInput> => {
    const { data, stride } = plane ?? {};
    if (!ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT !== 1) return { data, stride };
    return { data: loan.copy(toBytes(data as Uint8Array)), stride };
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
  return { width, height, format, bitsPerSample, ...look, ...pixels } as unknown as ImageInput;
}
