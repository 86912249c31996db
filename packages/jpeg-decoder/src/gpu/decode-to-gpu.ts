import {
  checkChoice,
  checkType,
  type DecodeReport,
  type GpuBackend,
  type GpuTargetKind,
  type Raster,
  type Source,
  unlessGpuFails,
} from '@jpeg-restart/core/internal';
import { decode } from '../decode.js';
import { loadSource } from '../input.js';
import { type DecodeOptions, resolveOptions } from '../options.js';
import { decodeOnGpu, wantsGpu } from './gpu-decoding.js';

/** How to decode an image that stays on a GPU. */
export interface GpuDecodeOptions<
  Gpu extends GpuBackend = GpuBackend,
  Kind extends GpuTargetKind = GpuTargetKind,
> extends Omit<DecodeOptions, 'format' | 'depth' | 'into' | 'partial'> {
  gpu: Gpu;
  /** Default `'texture'`. A buffer holds rows without padding. */
  target?: Kind;
  /** Default `'rgba'`. */
  format?: 'rgba' | 'bgra';
}

/** An image in a `texture` or a `buffer`, which is the caller's to destroy. */
export type GpuImage<Gpu extends GpuBackend, Kind extends GpuTargetKind> = Omit<Raster, 'data'> &
  DecodeReport &
  Pick<NonNullable<Gpu['resources']>, Kind>;

/** Decodes a JPEG into a texture or a buffer. The pixels equal those of `decode`, and are never read back. */
export async function decodeToGpu<Gpu extends GpuBackend, Kind extends GpuTargetKind = 'texture'>(
  source: Source,
  options: GpuDecodeOptions<Gpu, Kind>,
): Promise<GpuImage<Gpu, Kind>> {
  checkType('gpu', options?.gpu, options?.gpu !== undefined, 'the result of createGpuBackend');
  const { target = 'texture', ...rest } = options;
  const settings = resolveOptions(rest);
  checkChoice('target', target, ['texture', 'buffer']);
  checkChoice('format', settings.format, ['rgba', 'bgra']);
  for (const name of ['depth', 'into', 'partial']) {
    if ((rest as Record<string, unknown>)[name] !== undefined)
      throw new TypeError(`options has no field '${name}' for decodeToGpu`);
  }
  const { gpu } = options;
  const bytes = await loadSource(source, settings.signal);
  const onGpu =
    wantsGpu(bytes, settings, true) &&
    (await unlessGpuFails(decodeOnGpu(bytes, settings, target), settings));
  if (onGpu) {
    try {
      return { ...onGpu.decoding.result(), [target]: onGpu.resource } as unknown as GpuImage<
        Gpu,
        Kind
      >;
    } catch (error) {
      // From the caller's `onStats`.
      (onGpu.resource as { destroy(): void }).destroy();
      throw error;
    }
  }
  const image = await decode(bytes, { ...rest, backend: 'cpu' });
  const { data: _, ...description } = image;
  return {
    ...description,
    [target]: await gpu.upload(image as Raster, target),
  } as unknown as GpuImage<Gpu, Kind>;
}
