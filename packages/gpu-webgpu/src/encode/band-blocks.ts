import type { Band } from '@jpeg-restart/core/internal';
import { CodecError, type GpuEncodeJob } from '@jpeg-restart/core/internal';
import type { Dispatch } from '../kernels.js';
import {
  checkReadable,
  copiedStride,
  copyRows,
  type PlacedRows,
  type Resource,
} from '../resources.js';
import type { Work } from '../work.js';
import type { EncodeKernel } from './kernels.js';
import {
  blocksPerMcu,
  firstHeldRow,
  itemsOf,
  jobWords,
  MAX_SCANS,
  quantizerWords,
} from './parameters.js';

// As in the kernels.
export const LANES = 128;
export const PROGRESS_WORDS: number = 2 + MAX_SCANS;
const GROUP_BLOCKS = 16;
/** For alignment, and for the word after the last pixel. */
const PLANE_MARGIN_BYTES = 16;

/** Turns an image into quantised blocks on the GPU, a band at a time, and walks their tokens. */
export class BandBlocks {
  readonly bands: Band[];
  private readonly work: Work;
  private readonly dispatch: Dispatch<EncodeKernel>;
  private readonly job: GpuEncodeJob;
  /** The band whose blocks the GPU holds. */
  private held: Band | undefined;

  /** `blockBytes` is the most that one block needs in any buffer. */
  constructor(work: Work, dispatch: Dispatch<EncodeKernel>, job: GpuEncodeJob, blockBytes: number) {
    const { frame, planes, source } = job;
    this.work = work;
    this.dispatch = dispatch;
    this.job = job;
    if ('resource' in source) checkReadable(source.resource as Resource);
    const strides =
      'resource' in source
        ? [copiedStride(source.resource as Resource, source.stride)]
        : source.map(({ stride }) => stride);
    const pixelBytes = planes.reduce(
      (sum, { down }, i) =>
        sum + (8 * frame.maxVerticalFactor * strides[i]) / down + PLANE_MARGIN_BYTES,
      0,
    );
    const fitting = Math.floor(
      work.maxBytes / Math.max(pixelBytes, frame.mcusPerRow * blocksPerMcu(job) * blockBytes),
    );
    const rows = fitting >= frame.mcuRows ? fitting : fitting - 1;
    if (rows < 1)
      throw new CodecError(
        'limit',
        "two rows of the image's blocks are too large for the GPU's buffers",
      );
    this.bands = Array.from({ length: Math.ceil(frame.mcuRows / rows) }, (_, i) => ({
      firstRow: i * rows,
      endRow: Math.min(frame.mcuRows, (i + 1) * rows),
    }));
  }

  blocksOf(band: Band): number {
    return (band.endRow - firstHeldRow(band)) * this.job.frame.mcusPerRow * blocksPerMcu(this.job);
  }

  /** Makes a band's blocks, unless they are there. */
  load(encoder: GPUCommandEncoder, band: Band): void {
    const { work, job, dispatch } = this;
    job.signal?.throwIfAborted();
    if (band === this.held) return;
    if (!this.held) work.fill('quantizers', quantizerWords(job));
    this.held = band;
    const blocks = this.blocksOf(band);
    work.fill('job', jobWords(job, band, this.copyPixels(encoder, band)), 'uniform');
    work.take('levels', 4 * blocks);
    work.take('coefficients', 128 * blocks);
    work.take('masks', 8 * blocks);
    work.pass(encoder, 'transform', (pass) => {
      const groups = Math.ceil(blocks / GROUP_BLOCKS);
      if (job.masking) dispatch(pass, 'rate', work.buffers, groups);
      dispatch(pass, 'transform', work.buffers, groups);
    });
  }

  /** Counts a band's symbols, or writes its bits or its tokens. */
  walk(encoder: GPUCommandEncoder, band: Band, mode: 'symbols' | 'bits' | 'tokens'): void {
    const { work, dispatch } = this;
    this.load(encoder, band);
    const groups = Math.ceil(
      this.job.scans.reduce((sum, scan) => sum + itemsOf(scan, band), 0) / LANES,
    );
    takeMoves(work, groups);
    // Every mode's kernels name these, though not all touch them.
    for (const name of ['table', 'output', 'markers']) work.take(name, 4);
    work.pass(encoder, mode === 'symbols' ? 'count' : 'entropy', (pass) => {
      if (mode === 'symbols') dispatch(pass, 'count symbols', work.buffers, groups);
      else
        for (const step of ['measure', 'sum', 'write'] as const)
          dispatch(pass, `${step} ${mode}`, work.buffers, step === 'sum' ? 1 : groups);
    });
  }

  private copyPixels(encoder: GPUCommandEncoder, band: Band): PlacedRows[] {
    const { work } = this;
    const { frame, planes, source } = this.job;
    const spans = planes.map(({ width, height, channels, down }) => {
      const mcuHeight = (8 * frame.maxVerticalFactor) / down;
      const top = firstHeldRow(band) * mcuHeight;
      return {
        rowBytes: width * channels,
        top,
        rows: Math.min(height, band.endRow * mcuHeight) - top,
      };
    });
    if ('resource' in source) {
      const resource = source.resource as Resource;
      const buffer = work.take(
        'source',
        spans[0].rows * copiedStride(resource, source.stride) + PLANE_MARGIN_BYTES,
      );
      return [copyRows(encoder, resource, { ...spans[0], stride: source.stride }, buffer)];
    }
    const parts = source.map(({ bytes, stride }, i) => {
      const { top, rows, rowBytes } = spans[i];
      return bytes.subarray(top * stride, (top + rows - 1) * stride + rowBytes);
    });
    work.take(
      'source',
      parts.reduce((sum, { length }) => sum + length + PLANE_MARGIN_BYTES, 0),
    );
    let next = 0;
    return parts.map((part, i) => {
      const offset = next;
      work.write('source', offset, part);
      next += (part.length + 3) & ~3;
      return { offset, stride: source[i].stride };
    });
  }
}

/** The buffers of places.wgsl. */
export function takeMoves(work: Work, groups: number): void {
  work.take('itemMoves', 8 * LANES * groups);
  work.take('groupMoves', 8 * groups);
}
