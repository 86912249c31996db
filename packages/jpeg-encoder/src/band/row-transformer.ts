import { COEFFICIENT_PLACES, COEFFICIENT_SLOTS, keepLayout } from '@jpeg-restart/core/internal';
import {
  type Address,
  type EncodingKernels,
  type KernelModule,
  MASKING_LEVELS,
  QUANTIZER_BYTES,
  Workspace,
} from '@jpeg-restart/dct/internal';
import { type BlockRow, rowLayout } from '@jpeg-restart/jpeg-coefficients/internal';
import type { Stopwatch } from '@jpeg-restart/workers/internal';
import type { Pixels } from '../image.js';
import { isChroma, type Plan } from '../plan/plan.js';
import { PlaneReader } from './plane-reader.js';
import { downsample, SampleLines } from './sample-lines.js';

const BLOCK_BYTES = 128;

/** One thread's way from pixels to quantised blocks. Its memory is that of one MCU row. */
export class RowTransformer {
  /** The blocks of the row that was transformed last. */
  readonly row: BlockRow;
  private readonly plan: Plan;
  private readonly workspace: Workspace<EncodingKernels>;
  private readonly lines: SampleLines[];
  private readonly readers: PlaneReader[];
  private readonly quantizers: Address[];
  private readonly maskingModel: Address;
  /** The masking of each line of luma's blocks, and then of chroma's. */
  private readonly levels: Address[];
  private readonly memory: Uint8Array;
  private readonly samples: Uint16Array;

  constructor(plan: Plan, module: KernelModule<EncodingKernels>) {
    const { frame, planes, masking } = plan;
    const workspace = Workspace.lease(module);
    const layout = rowLayout(frame, []);
    this.plan = plan;
    this.workspace = workspace;
    this.lines = frame.components.map((component, index) => {
      const { width, across, down } = planes[index] ?? planes[0];
      return new SampleLines(
        workspace,
        component,
        width,
        (frame.maxHorizontalFactor / component.horizontalFactor / across) | 0,
        (frame.maxVerticalFactor / component.verticalFactor / down) | 0,
      );
    });
    const groups = planes.length > 1 ? this.lines.map((lines) => [lines]) : [this.lines];
    this.readers = groups.map((targets, i) => new PlaneReader(plan, planes[i], targets, workspace));
    this.quantizers = this.lines.map(() =>
      workspace.allocate(QUANTIZER_BYTES + MASKING_LEVELS * BLOCK_BYTES),
    );
    this.maskingModel = workspace.allocate(20);
    this.levels = [0, 1, 2].map(() => workspace.allocate(4 * frame.mcusPerRow));
    const blocks = workspace.allocate(layout.blockCount * BLOCK_BYTES);
    const masks = workspace.allocate(layout.blockCount * 8);

    const buffer = workspace.buffer();
    this.memory = new Uint8Array(buffer);
    this.samples = new Uint16Array(buffer);
    this.row = {
      layout,
      coefficients: new Int16Array(buffer, blocks, 64 * layout.blockCount),
      nonzero: new Int32Array(buffer, masks, 2 * layout.blockCount),
    };
    for (let index = 0; index < this.lines.length; index++) this.loadQuantizer(index);
    if (masking) new Int32Array(buffer, this.maskingModel).set(masking);
  }

  transform({ top, planes }: Pixels, row: number, clock: Stopwatch): void {
    const { readers, lines } = this;
    for (let i = 0; i < readers.length; i++)
      readers[i].read(this.memory, this.samples, planes[i], top, row);
    clock.lap('color');
    for (let index = 0; index < lines.length; index++) this.transformComponent(index, row);
    clock.lap('transform');
  }

  close(): void {
    this.workspace.release();
    for (const part of [...this.lines, ...this.readers, this]) keepLayout(part);
  }

  private loadQuantizer(index: number): void {
    const { samples, row, plan } = this;
    const { divisors, zones } = plan.quantizers[index];
    for (let k = 0; k < 64; k++)
      row.coefficients[COEFFICIENT_SLOTS[k]] = divisors[COEFFICIENT_PLACES[k]];
    this.workspace.kernels.prepareQuantizer(row.coefficients.byteOffset, this.quantizers[index]);
    const first = (this.quantizers[index] + QUANTIZER_BYTES) >> 1;
    for (let level = 0; zones && level < zones.length; level += 64) {
      for (let k = 0; k < 64; k++)
        samples[first + level + COEFFICIENT_SLOTS[k]] = zones[level + COEFFICIENT_PLACES[k]];
    }
  }

  private transformComponent(index: number, row: number): void {
    const { coefficients, nonzero, layout } = this.row;
    const { blocksPerLine, blockLines, horizontalFactor, verticalFactor } =
      this.plan.frame.components[index];
    const { start, lineStride } = layout.planes[index];
    const { top, stride } = this.lines[index];
    for (let line = 0; line < verticalFactor; line++) {
      const first = start + line * lineStride;
      const samples = top + 8 * line * stride;
      const isInside = row * verticalFactor + line < blockLines;
      const count = isInside ? blocksPerLine : 0;
      this.workspace.kernels.forwardDct(
        samples,
        stride,
        count,
        this.quantizers[index],
        this.plan.masking ? this.rateMasking(index, line, samples) : 0,
        coefficients.byteOffset + first * BLOCK_BYTES,
        nonzero.byteOffset + first * 8,
      );
      // A block that only completes an MCU has the DC of the one that is coded before it, and no AC.
      for (let x = count; x < lineStride; x++) {
        const before = isInside ? x - 1 : (x | (horizontalFactor - 1)) - lineStride;
        coefficients[(first + x) << 6] = coefficients[(first + before) << 6];
        nonzero[2 * (first + x)] = nonzero[2 * (first + x) + 1] = 0;
      }
    }
  }

  /** Returns the levels for a line of blocks. Chroma takes the mean of the luma that it covers. */
  private rateMasking(index: number, line: number, samples: Address): Address {
    const { levels } = this;
    const { kernels } = this.workspace;
    const { frame } = this.plan;
    const { blocksPerLine, horizontalFactor, verticalFactor } = frame.components[0];
    if (!isChroma(frame, index)) {
      kernels.maskingLevels(
        samples,
        this.lines[index].stride,
        blocksPerLine,
        this.maskingModel,
        levels[line],
      );
      return levels[line];
    }
    downsample(
      kernels,
      horizontalFactor,
      levels[0],
      levels[verticalFactor - 1],
      blocksPerLine,
      levels[2],
    );
    return levels[2];
  }
}
