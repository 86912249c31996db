import type { CodedBlocks, DecodedBlocks, GpuDecodeResult } from '@jpeg-restart/core/internal';
import type { Dispatch } from '../kernels.js';
import { createResource, type Resource } from '../resources.js';
import type { Readback, Work } from '../work.js';
import { blocksOf, blocksPerMcu, type GpuBand } from './bands.js';
import {
  ELEMENT_BYTES,
  type Image,
  type Lengths,
  lengthsOf,
  MAX_IMAGES,
  TILE_BYTES,
} from './groups.js';
import type { DecodeKernel } from './kernels.js';
import { copyToMemory, copyToResource, outputSize } from './output.js';
import { jobWords, type ScanShape } from './parameters.js';
import { huffmanWords, stepWords } from './tables.js';

// As in the kernels.
const LANES = 128;
const GROUP_BLOCKS = 16;
const STATUS_WORDS = 2;
const JOB_WORDS = 64;

/** Each carries a true entry point through at least one more workgroup's 16 kB. */
const SETTLING_DISPATCHES = 4;

/** One band of an image, and where it lies in each buffer. */
interface Part extends Image {
  band: GpuBand;
  at: Lengths;
}

/** Decodes a group from `groupJobs`. A band is one submission, and the CPU waits only for its end. */
export async function decodeGroup(
  work: Work,
  dispatch: Dispatch<DecodeKernel>,
  images: Image[],
): Promise<(GpuDecodeResult<Resource> | undefined)[]> {
  const decoder = new GroupDecoder(work, dispatch, images);
  let areRegular = [true];
  try {
    for (let band = 0; band < images[0].bands.length && areRegular[0]; band++) {
      areRegular = await decoder.decode(band);
      images[0].job.signal?.throwIfAborted();
    }
  } catch (error) {
    for (const resource of decoder.resources) resource?.destroy();
    throw error;
  }
  return images.map(({ shape }, i) => {
    const resource = decoder.resources[i];
    if (!areRegular[i]) return void resource?.destroy();
    const entryPoints = shape && (shape.chunkCount > 0 ? 'speculation' : 'restart');
    return { resource, entryPoints, stages: work.stages };
  });
}

class GroupDecoder {
  /** For each image whose pixels stay on the GPU. */
  readonly resources: (Resource | undefined)[] = [];
  private readonly work: Work;
  private readonly dispatch: Dispatch<DecodeKernel>;
  private readonly images: Image[];
  /** The last rows that the CPU has decoded, which the next band needs too. */
  private readonly lastRows = new Map<number, Int16Array>();

  constructor(work: Work, dispatch: Dispatch<DecodeKernel>, images: Image[]) {
    this.work = work;
    this.dispatch = dispatch;
    this.images = images;
  }

  /** For each image: false if its scan is one for the CPU. */
  async decode(bandNumber: number): Promise<boolean[]> {
    const { work, images, resources } = this;
    const names = Object.keys(ELEMENT_BYTES) as (keyof Lengths)[];
    const total = Object.fromEntries(names.map((name) => [name, 0])) as Lengths;
    const parts = images.map((image): Part => {
      const part = { ...image, band: image.bands[bandNumber], at: { ...total } };
      const lengths = lengthsOf(image, part.band);
      for (const name of names) total[name] += lengths[name];
      return part;
    });
    const allocate = (): void => {
      if (bandNumber === 0) this.begin();
      for (const name of names) work.take(name, total[name] * ELEMENT_BYTES[name]);
      work.take('samples', 64 * total.coefficients);
      for (const [i, { job, band, shape, at }] of parts.entries())
        work.write(
          'job',
          4 * JOB_WORDS * i,
          Uint32Array.of(...jobWords(job, band, shape), ...Object.values(at)),
        );
    };
    const isCoded = images[0].shape !== undefined;
    if (!isCoded) {
      await work.submit(allocate);
      await this.uploadBlocks(parts[0]);
    }
    const readbacks: Readback[] = [['status', 4 * STATUS_WORDS * images.length]];
    if (images.some(({ job }) => typeof job.target !== 'string'))
      readbacks.push(['pixels', 4 * total.pixels]);
    return work.submit(
      (encoder) => {
        if (isCoded) {
          allocate();
          if (bandNumber === 0) this.findEntryPoints(encoder, parts);
          encoder.clearBuffer(work.buffers.coefficients, 0, 128 * total.coefficients);
          this.readBlocks(encoder, parts);
        }
        this.makePixels(encoder, parts);
        for (const [i, { job, band, at }] of parts.entries()) {
          const resource = resources[i];
          if (resource)
            copyToResource(encoder, job, band, work.buffers.pixels, 4 * at.pixels, resource);
        }
      },
      readbacks,
      (status, pixels) =>
        parts.map(({ job, band, at }, i) => {
          const isRegular = new Uint32Array(status)[STATUS_WORDS * i] === 0;
          if (isRegular && typeof job.target !== 'string')
            copyToMemory(job, band, new Uint8Array(pixels, 4 * at.pixels), job.target);
          return isRegular;
        }),
    );
  }

  private begin(): void {
    const { work, images } = this;
    for (const { job } of images) {
      const { target, format } = job;
      this.resources.push(
        typeof target === 'string'
          ? createResource(work.device, target, { ...outputSize(job), format })
          : undefined,
      );
    }
    work.take('job', 4 * JOB_WORDS * MAX_IMAGES, 'uniform');
    work.fill('status', new Uint32Array(STATUS_WORDS * images.length));
    this.fillForEach(
      'steps',
      images.map(({ job }) => stepWords(job.frame)),
    );
  }

  private fillForEach(name: string, arrays: Uint32Array[]): void {
    const { byteLength } = arrays[0];
    this.work.take(name, byteLength * arrays.length);
    for (const [i, words] of arrays.entries()) this.work.write(name, i * byteLength, words);
  }

  private async uploadBlocks({ job, band: { firstRow, endRow } }: Part): Promise<void> {
    const { lastRows } = this;
    for (let row = firstRow; row < endRow; row++) {
      const blocks = lastRows.get(row) ?? (await (job.blocks as DecodedBlocks).readRow(row));
      this.work.write('coefficients', (row - firstRow) * blocks.byteLength, blocks);
      if (row >= endRow - 2) lastRows.set(row, blocks.slice());
      else lastRows.delete(row);
    }
  }

  /** Runs a kernel on all images, with as many workgroups as the largest needs. */
  private run(
    pass: GPUComputePassEncoder,
    name: DecodeKernel,
    groups: number | [number, number],
  ): void {
    if (groups !== 0) this.dispatch(pass, name, this.work.buffers, groups, this.images.length);
  }

  private findEntryPoints(encoder: GPUCommandEncoder, parts: Part[]): void {
    const { work } = this;
    this.fillForEach(
      'tables',
      parts.map(({ job }) => huffmanWords((job.blocks as CodedBlocks).scan)),
    );
    for (const { job, at } of parts)
      work.write('file', ELEMENT_BYTES.file * at.file, (job.blocks as CodedBlocks).bytes);
    for (const name of ['clean', 'segments', 'chunks']) encoder.clearBuffer(work.buffers[name]);
    const tiles = most(parts, (_, { byteCount }) => byteCount / TILE_BYTES);
    work.pass(encoder, 'markers', (pass) => {
      this.run(pass, 'count_tiles', tiles);
      this.run(pass, 'sum_tiles', 1);
      this.run(pass, 'gather', tiles);
    });
    const groups = most(parts, (_, { chunkCount }) => chunkCount / LANES);
    if (groups === 0) return;
    work.pass(encoder, 'synchronise', (pass) => {
      for (let i = 0; i < Math.min(groups, SETTLING_DISPATCHES); i++)
        this.run(pass, 'settle', groups);
      this.run(pass, 'sum_chunks', 1);
    });
  }

  private readBlocks(encoder: GPUCommandEncoder, parts: Part[]): void {
    const chunkGroups = most(parts, (_, { chunkCount }) => chunkCount / LANES);
    const segmentGroups = most(parts, ({ job, band }, { chunkCount, segmentBlocks }) =>
      chunkCount > 0 ? 0 : (blocksOf(job, band) / segmentBlocks + 2) / LANES,
    );
    this.work.pass(encoder, 'entropy', (pass) => {
      this.run(pass, 'read_chunks', chunkGroups);
      this.run(pass, 'read_segments', segmentGroups);
    });
  }

  private makePixels(encoder: GPUCommandEncoder, parts: Part[]): void {
    const groups = most(parts, ({ job, band }) => {
      const mcus = (band.endRow - band.firstRow) * (job.window.endColumn - job.window.firstColumn);
      return (mcus * blocksPerMcu(job)) / GROUP_BLOCKS;
    });
    this.work.pass(encoder, 'transform', (pass) => this.run(pass, 'transform', groups));
    this.work.pass(encoder, 'color', (pass) =>
      this.run(pass, 'paint', [
        most(parts, ({ band }) => band.stride / 64),
        most(parts, ({ band }) => band.output.height / 8),
      ]),
    );
  }
}

/** The greatest count, rounded up. */
function most(parts: Part[], countOf: (part: Part, shape: ScanShape) => number): number {
  return Math.ceil(Math.max(...parts.map((part) => countOf(part, part.shape as ScanShape))));
}
