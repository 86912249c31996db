import { type BlockPlane, COEFFICIENT_SLOTS } from '@jpeg-restart/core/internal';
import {
  type Address,
  type DecodingKernels,
  ROW_MARGIN_BYTES,
  type Workspace,
} from '@jpeg-restart/dct/internal';
import type { Plan, SamplePlane } from '../plan/plan.js';

const BLOCK_BYTES = 128;

/** One component's samples for the window's part of one MCU row, and the line above that. */
export class ComponentLines {
  readonly plane: SamplePlane;
  /** The samples of a line that are inside both the window and the image. */
  readonly width: number;
  readonly lineBytes: number;
  private readonly kernels: DecodingKernels;
  private readonly blocks: BlockPlane;
  private readonly firstColumn: number;
  private readonly endColumn: number;
  private readonly sampleBytes: number;
  private readonly stride: number;
  private readonly top: Address;
  private readonly steps: Address;

  constructor(
    { frame, window, planes }: Plan,
    component: number,
    blocks: BlockPlane,
    workspace: Workspace,
  ) {
    const plane = planes[component] as SamplePlane;
    const { firstColumn, endColumn } = window;
    this.plane = plane;
    this.kernels = workspace.kernels;
    this.blocks = blocks;
    this.firstColumn = firstColumn;
    this.endColumn = endColumn;
    this.sampleBytes = frame.bitsPerSample > 8 ? 2 : 1;
    this.width = Math.min(plane.width, endColumn * plane.mcuWidth) - firstColumn * plane.mcuWidth;
    this.lineBytes = this.width * this.sampleBytes;
    const paddedBytes = (endColumn - firstColumn) * plane.mcuWidth * this.sampleBytes;
    this.stride = (paddedBytes + 2 * ROW_MARGIN_BYTES - 1) & -ROW_MARGIN_BYTES;
    this.top = workspace.allocate((plane.mcuHeight + 1) * this.stride) + this.stride;
    this.steps = workspace.allocate(BLOCK_BYTES);
    const { quantization } = frame.components[component];
    const steps = new Uint16Array(workspace.buffer(), this.steps, 64);
    for (let k = 0; k < 64; k++) steps[COEFFICIENT_SLOTS[k]] = quantization?.[k] ?? 0;
  }

  /** A line of the MCU row, from -1 for the one above it. */
  line(line: number): Address {
    return this.top + line * this.stride;
  }

  /** Makes the samples from the row of blocks at `row`. */
  transform(row: Address): void {
    const { blockSize, mcuWidth, mcuHeight } = this.plane;
    const { start, lineStride, mcuStride } = this.blocks;
    const { sampleBytes, firstColumn, endColumn } = this;
    for (let y = 0; y * blockSize < mcuHeight; y++) {
      for (let x = 0; x * blockSize < mcuWidth; x++) {
        this.kernels.inverseDct(
          sampleBytes > 1,
          blockSize,
          row + (start + y * lineStride + x + firstColumn * mcuStride) * BLOCK_BYTES,
          mcuStride * BLOCK_BYTES,
          endColumn - firstColumn,
          this.steps,
          this.line(y * blockSize) + x * blockSize * sampleBytes,
          mcuWidth * sampleBytes,
          this.stride,
        );
      }
    }
  }

  /** Takes the samples of a lossless row, which need no transform. */
  copy(samples: Int16Array): void {
    const { start, lineStride } = this.blocks;
    const Line = this.sampleBytes > 1 ? Uint16Array : Uint8Array;
    for (let y = 0; y < this.plane.mcuHeight; y++) {
      const first = start + y * lineStride + this.firstColumn * this.plane.mcuWidth;
      new Line(samples.buffer as ArrayBuffer, this.line(y), this.width).set(
        samples.subarray(first, first + this.width),
      );
    }
  }
}
