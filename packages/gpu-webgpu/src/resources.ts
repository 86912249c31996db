import {
  CodecError,
  checkType,
  formatCount,
  type GpuTargetKind,
  type Raster,
} from '@jpeg-restart/core/internal';
import { BUFFER_USAGES, COPY_SOURCE, TEXTURE_USAGE } from './usage.js';
import type { Work } from './work.js';

// The textures and buffers that are the caller's.

export type Resource = GPUTexture | GPUBuffer;

/** What a copy to or from a texture needs. */
export const ROW_ALIGNMENT = 256;

export function isBuffer(resource: Resource): resource is GPUBuffer {
  return 'mapAsync' in resource;
}

export function createResource(
  device: GPUDevice,
  kind: GpuTargetKind,
  { width, height, format }: Pick<Raster, 'width' | 'height' | 'format'>,
): Resource {
  const { maxTextureDimension2D: maxSide, maxBufferSize } = device.limits;
  const size = 4 * width * height;
  if (kind === 'texture' ? Math.max(width, height) > maxSide : size > maxBufferSize) {
    const most =
      kind === 'texture'
        ? `${formatCount(maxSide)} pixels a side`
        : `${formatCount(maxBufferSize)} bytes`;
    throw new CodecError(
      'limit',
      `the image has ${width}×${height} pixels, and a ${kind} on this device at most ${most}`,
    );
  }
  if (kind === 'buffer') return device.createBuffer({ size, usage: BUFFER_USAGES.storage });
  return device.createTexture({
    size: [width, height],
    format: format === 'bgra' ? 'bgra8unorm' : 'rgba8unorm',
    usage: TEXTURE_USAGE,
  });
}

export async function upload(work: Work, image: Raster, kind: GpuTargetKind): Promise<Resource> {
  const { queue } = work.device;
  const { width, height, data } = image;
  let resource!: Resource;
  try {
    await work.submit(() => {
      resource = createResource(work.device, kind, image);
      if (isBuffer(resource)) queue.writeBuffer(resource, 0, data);
      else
        queue.writeTexture({ texture: resource }, data, { bytesPerRow: 4 * width }, [
          width,
          height,
        ]);
    });
  } catch (error) {
    resource?.destroy();
    throw error;
  }
  return resource;
}

/** Throws unless pixels can be copied from it. */
export function checkReadable(resource: Resource): void {
  const canBeCopied =
    (resource.usage & COPY_SOURCE[isBuffer(resource) ? 'buffer' : 'texture']) !== 0;
  checkType('the image', resource, canBeCopied, 'made with the usage COPY_SRC');
}

/** Where some rows of a plane lie in a buffer, in bytes. */
export interface PlacedRows {
  offset: number;
  stride: number;
}

/** The bytes from one row to the next once `copyRows` has copied them. */
export function copiedStride(resource: Resource, stride: number): number {
  return isBuffer(resource) ? stride : Math.ceil(stride / ROW_ALIGNMENT) * ROW_ALIGNMENT;
}

/** Copies rows to the start of a buffer. It needs up to seven bytes more than they span. */
export function copyRows(
  encoder: GPUCommandEncoder,
  resource: Resource,
  { stride, rowBytes, top, rows }: { stride: number; rowBytes: number; top: number; rows: number },
  to: GPUBuffer,
): PlacedRows {
  const bytesPerRow = copiedStride(resource, stride);
  if (!isBuffer(resource)) {
    encoder.copyTextureToBuffer(
      { texture: resource, origin: [0, top] },
      { buffer: to, bytesPerRow },
      [rowBytes / 4, rows],
    );
    return { offset: 0, stride: bytesPerRow };
  }
  const offset = (top * stride) % 4;
  const span = offset + (rows - 1) * stride + rowBytes;
  encoder.copyBufferToBuffer(resource, top * stride - offset, to, 0, 4 * Math.ceil(span / 4));
  return { offset, stride };
}

/** Reads pixels back, without padding. */
export async function download(
  work: Work,
  resource: Resource,
  stride: number,
  rowBytes: number,
  height: number,
): Promise<Uint8Array> {
  checkReadable(resource);
  const pixels = new Uint8Array(rowBytes * height);
  const spacing = copiedStride(resource, stride);
  const step = Math.max(1, Math.floor((work.maxBytes - 8) / spacing));
  for (let top = 0; top < height; top += step) {
    const rows = Math.min(step, height - top);
    const size = (rows - 1) * spacing + rowBytes + 8;
    let offset = 0;
    await work.submit(
      (encoder) => {
        ({ offset } = copyRows(
          encoder,
          resource,
          { stride, rowBytes, top, rows },
          work.take('source', size),
        ));
      },
      [['source', size]],
      (bytes) => {
        for (let y = 0; y < rows; y++)
          pixels.set(new Uint8Array(bytes, offset + y * spacing, rowBytes), (top + y) * rowBytes);
      },
    );
  }
  return pixels;
}
