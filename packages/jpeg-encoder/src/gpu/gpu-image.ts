import {
  CHANNELS,
  checkChoice,
  checkInteger,
  type GpuPixels,
  type PixelFormat,
} from '@jpeg-restart/core/internal';
import { checkShape, type Shape } from '../image.js';
import type { Look } from '../plan/metadata.js';

/** What the encoder needs to know of a `GPUTexture`. */
interface Texture {
  width: number;
  height: number;
  format: string;
  createView: unknown;
}

/** Likewise of a `GPUBuffer`. */
interface Buffer {
  size: number;
  mapAsync: unknown;
}

/** An image on a GPU: a `GPUTexture`, a result of `decodeToGpu`, or a `GPUBuffer` with its description. */
export type GpuImageInput =
  | Texture
  | (Look & { texture: Texture })
  | (Look & {
      width: number;
      height: number;
      format?: PixelFormat;
      stride?: number;
      buffer: Buffer;
    });

const TEXTURE_FORMATS = ['rgba8unorm', 'rgba8unorm-srgb', 'bgra8unorm', 'bgra8unorm-srgb'];

/** Checks an image if it is on a GPU. */
export function readGpuImage(image: unknown): (Shape & GpuPixels) | undefined {
  const fields = Object(image);
  const texture: Texture | undefined = fields.createView ? fields : fields.texture;
  if (texture) {
    const { width, height } = texture;
    const format = checkChoice("the texture's format", texture.format, TEXTURE_FORMATS).slice(
      0,
      4,
    ) as PixelFormat;
    return {
      ...checkShape("the texture's ", { width, height, format }),
      resource: texture,
      stride: 4 * width,
    };
  }
  const buffer: Buffer | undefined = [fields.buffer, fields.data].find((each) => each?.mapAsync);
  if (!buffer) return undefined;
  const shape = checkShape('image.', fields);
  const rowBytes =
    shape.width *
    CHANNELS[
      checkChoice(
        'image.format, for a GPUBuffer,',
        shape.format,
        Object.keys(CHANNELS),
      ) as PixelFormat
    ];
  const stride = checkInteger('image.stride', fields.stride ?? rowBytes, rowBytes, Infinity);
  // A GPU copies whole words.
  checkInteger(
    "the buffer's size",
    buffer.size,
    4 * Math.ceil(((shape.height - 1) * stride + rowBytes) / 4),
    Infinity,
  );
  return { ...shape, resource: buffer, stride };
}
