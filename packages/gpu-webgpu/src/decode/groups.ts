import type { GpuDecodeJob } from '@jpeg-restart/core/internal';
import { blocksOf, cutBands, type GpuBand } from './bands.js';
import { type ScanShape, scanShapeOf } from './parameters.js';

/** A job, as the kernels see it. */
export interface Image {
  job: GpuDecodeJob;
  /** Absent if the CPU reads the scans. */
  shape: ScanShape | undefined;
  bands: GpuBand[];
}

// As in the kernels.
export const MAX_IMAGES = 256;
export const TILE_BYTES = 2048;

/** The bytes of one element of each buffer, in the order in which a `Job` gives its places in them. */
export const ELEMENT_BYTES = {
  file: 16,
  tiles: 8,
  clean: 4,
  segments: 4,
  chunks: 32,
  coefficients: 128,
  pixels: 4,
};

export type Lengths = Record<keyof typeof ELEMENT_BYTES, number>;

/** How many elements of each buffer a band of an image needs. */
export function lengthsOf({ job, shape }: Image, band: GpuBand): Lengths {
  const tiles = Math.ceil((shape?.byteCount ?? 0) / TILE_BYTES);
  // Kernels look a little past the end.
  const scanBytes = (tiles + 1) * TILE_BYTES;
  return {
    file: scanBytes / 16,
    tiles,
    clean: scanBytes / 4,
    segments: (shape?.segmentCount ?? 0) + 1,
    chunks: shape?.chunkCount ?? 0,
    coefficients: blocksOf(job, band),
    pixels: (band.stride * band.output.height) / 4,
  };
}

/**
 * Puts together the images that can share their dispatches: those with one band and a scan for the
 * GPU to read. A scan that is too large to be held whole is in no group.
 */
export function groupJobs(jobs: GpuDecodeJob[], maxBytes: number): Image[][] {
  const groups: Image[][] = [];
  const open = new Map<string, { images: Image[]; bytes: number }>();
  for (const job of jobs) {
    const image = { job, shape: scanShapeOf(job), bands: cutBands(job, maxBytes) };
    const lengths = lengthsOf(image, image.bands[0]);
    const bytes = Math.max(
      ...Object.entries(ELEMENT_BYTES).map(([name, size]) => size * lengths[name as keyof Lengths]),
    );
    if (bytes > maxBytes) continue;
    if (!image.shape || image.bands.length > 1) {
      groups.push([image]);
      continue;
    }
    const kind = sizeClassOf(image.bands[0], image.shape);
    let group = open.get(kind);
    if (!group || group.bytes + bytes > maxBytes || group.images.length === MAX_IMAGES) {
      group = { images: [], bytes: 0 };
      open.set(kind, group);
      groups.push(group.images);
    }
    group.images.push(image);
    group.bytes += bytes;
  }
  return groups;
}

/** Every image of a group gets as many workgroups as its largest, so they must be of a size. */
function sizeClassOf({ output }: GpuBand, { byteCount }: ScanShape): string {
  return [output.width / 128, output.height / 128, Math.sqrt(byteCount / 16_384)]
    .map((size) => Math.ceil(Math.log2(Math.max(1, size))))
    .join();
}
