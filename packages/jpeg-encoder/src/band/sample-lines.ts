import {
  type Address,
  type EncodingKernels,
  ROW_MARGIN_BYTES,
  type Workspace,
} from '@jpeg-restart/dct/internal';

/** Averages rows of 16-bit values: two across, two down, or both. */
export function downsample(
  kernels: EncodingKernels,
  across: number,
  upper: Address,
  lower: Address,
  width: number,
  out: Address,
): void {
  if (across === 2) kernels.halve(true, upper, lower, width, out);
  else kernels.halveDown(upper, lower, width, out);
}

/** One component's 16-bit samples for one MCU row. It takes rows at the image's resolution. */
export class SampleLines {
  readonly top: Address;
  readonly stride: number;
  private readonly kernels: EncodingKernels;
  private readonly lineCount: number;
  /** How many of the rows that it takes become one sample. */
  private readonly across: number;
  private readonly down: number;
  /** The samples in a row that it takes, and as many as fill whole blocks. */
  private readonly width: number;
  private readonly paddedWidth: number;
  /** Where two rows wait to be downsampled; 0 if they need not be. */
  private readonly upper: Address = 0;
  private readonly lower: Address = 0;

  constructor(
    workspace: Workspace<EncodingKernels>,
    blocks: { blocksPerLine: number; verticalFactor: number },
    width: number,
    across: number,
    down: number,
  ) {
    this.kernels = workspace.kernels;
    this.lineCount = 8 * blocks.verticalFactor;
    this.across = across;
    this.down = down;
    this.width = width;
    this.paddedWidth = 8 * blocks.blocksPerLine * across;
    this.stride = 16 * blocks.blocksPerLine + ROW_MARGIN_BYTES;
    this.top = workspace.allocate(this.lineCount * this.stride);
    if (across * down === 1) return;
    this.upper = workspace.allocate(2 * this.paddedWidth);
    this.lower = workspace.allocate(2 * this.paddedWidth);
  }

  /** Where row `y` of the MCU row is to be put. */
  placeOf(y: number): Address {
    if (this.upper === 0) return this.top + y * this.stride;
    return y % this.down === 0 ? this.upper : this.lower;
  }

  /** Takes in row `y` from its place. Edges are padded as libjpeg does: across before downsampling, and down after it. */
  take(memory: Uint16Array, y: number, isLast: boolean): void {
    const { width, paddedWidth, stride } = this;
    const place = this.placeOf(y);
    const first = place >> 1;
    for (let x = width; x < paddedWidth; x++) memory[first + x] = memory[first + width - 1];
    const line = (y / this.down) | 0;
    const out = this.top + line * stride;
    if (this.upper !== 0 && (isLast || (y + 1) % this.down === 0))
      downsample(this.kernels, this.across, this.upper, place, paddedWidth, out);
    for (let below = line + 1; isLast && below < this.lineCount; below++)
      memory.copyWithin((this.top + below * stride) >> 1, out >> 1, (out + stride) >> 1);
  }
}
