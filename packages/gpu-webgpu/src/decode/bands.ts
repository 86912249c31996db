import type { Band } from '@jpeg-restart/core/internal';
import { CHANNELS, CodecError, type GpuDecodeJob, type Region } from '@jpeg-restart/core/internal';

import { ROW_ALIGNMENT } from '../resources.js';

/** A part of a job that fits the GPU's buffers. */
export interface GpuBand extends Band {
  /** Its pixels as stored, and their place in the result. */
  stored: Region;
  output: Region;
  /** The bytes from one of its output rows to the next. */
  stride: number;
}

export function blocksPerMcu({ frame }: GpuDecodeJob): number {
  return frame.components.reduce(
    (sum, each) => sum + each.horizontalFactor * each.verticalFactor,
    0,
  );
}

export function blocksOf(job: GpuDecodeJob, { firstRow, endRow }: GpuBand): number {
  return (endRow - firstRow) * job.frame.mcusPerRow * blocksPerMcu(job);
}

/** Cuts a job into as few bands as keep their coefficients and their pixels within `maxBytes` each. */
export function cutBands(job: GpuDecodeJob, maxBytes: number): GpuBand[] {
  const { clip, frame } = job;
  const mcuHeight = 8 * frame.maxVerticalFactor;
  const firstRow = Math.floor(clip.y / mcuHeight);
  const total = Math.ceil((clip.y + clip.height) / mcuHeight) - firstRow;
  for (let rows = total; rows > 0; rows = Math.min(rows - 1, Math.ceil(0.8 * rows))) {
    const bands = Array.from({ length: Math.ceil(total / rows) }, (_, i) =>
      bandOf(job, firstRow + i * rows, firstRow + (i + 1) * rows),
    );
    const fits = (band: GpuBand): boolean =>
      Math.max(128 * blocksOf(job, band), band.stride * band.output.height) <= maxBytes;
    if (bands.every(fits)) return bands;
  }
  throw new CodecError('limit', "one row of the image's blocks is too large for the GPU's buffers");
}

function bandOf(job: GpuDecodeJob, firstRow: number, endRow: number): GpuBand {
  const { clip, frame, window, filters, orientation, format, target } = job;
  const mcuHeight = 8 * frame.maxVerticalFactor;
  const context = Number(filters.some(({ filtersY }) => filtersY));
  const top = Math.max(clip.y, firstRow * mcuHeight);
  const height = Math.min(clip.y + clip.height, endRow * mcuHeight) - top;
  const at = orientation.flipsY ? clip.y + clip.height - top - height : top - clip.y;
  const output = orientation.transposes
    ? { x: at, y: 0, width: height, height: clip.width }
    : { x: 0, y: at, width: clip.width, height };
  const alignment = target === 'texture' ? ROW_ALIGNMENT : 4;
  return {
    firstRow: Math.max(window.firstRow, firstRow - context),
    endRow: Math.min(window.endRow, endRow + context),
    stored: { x: clip.x, y: top, width: clip.width, height },
    output,
    stride: Math.ceil((output.width * CHANNELS[format]) / alignment) * alignment,
  };
}
