import { CHANNELS, type GpuDecodeJob, type Size } from '@jpeg-restart/core/internal';
import { isBuffer, type Resource } from '../resources.js';
import type { GpuBand } from './bands.js';

export function outputSize({ clip: { width, height }, orientation }: GpuDecodeJob): Size {
  return orientation.transposes ? { width: height, height: width } : { width, height };
}

/** Copies a band's pixels, which begin at byte `offset` of `buffer`, to their place in the result. */
export function copyToResource(
  encoder: GPUCommandEncoder,
  job: GpuDecodeJob,
  band: GpuBand,
  buffer: GPUBuffer,
  offset: number,
  resource: Resource,
): void {
  const { x, y, width, height } = band.output;
  if (isBuffer(resource))
    forEachRun(job, band, (from, to, length) =>
      encoder.copyBufferToBuffer(buffer, offset + from, resource, to, length),
    );
  else
    encoder.copyBufferToTexture(
      { buffer, offset, bytesPerRow: band.stride },
      { texture: resource, origin: [x, y] },
      [width, height],
    );
}

export function copyToMemory(
  job: GpuDecodeJob,
  band: GpuBand,
  pixels: Uint8Array,
  target: Uint8Array,
): void {
  forEachRun(job, band, (from, to, length) => target.set(pixels.subarray(from, from + length), to));
}

/** Visits the stretches of a band's pixels that are also unbroken in the result. */
function forEachRun(
  job: GpuDecodeJob,
  { output, stride }: GpuBand,
  visit: (from: number, to: number, length: number) => void,
): void {
  const channels = CHANNELS[job.format];
  const targetStride = outputSize(job).width * channels;
  const rowBytes = output.width * channels;
  const rows = rowBytes === stride && stride === targetStride ? output.height : 1;
  for (let y = 0; y < output.height; y += rows)
    visit(y * stride, (output.y + y) * targetStride + output.x * channels, rows * rowBytes);
}
