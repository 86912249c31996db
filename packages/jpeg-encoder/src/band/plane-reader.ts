import type { Address, EncodingKernels, Workspace } from '@jpeg-restart/dct/internal';
import type { Pixels, PlaneShape } from '../image.js';
import { mcuHeightOf, type Plan } from '../plan/plan.js';
import type { SampleLines } from './sample-lines.js';

/** Rows are copied in and converted in strips that stay in the nearest cache. */
const STRIP_BYTES = 32_768;

/** Turns one array of an image into the samples of the components that it holds. */
export class PlaneReader {
  private readonly plan: Plan;
  private readonly shape: PlaneShape;
  private readonly targets: SampleLines[];
  private readonly kernels: EncodingKernels;
  private readonly strip: Address;
  /** Where a gray file's chroma goes. */
  private readonly discarded: Address;
  private readonly isFine: boolean;
  private readonly isColor: boolean;
  /** Where a row with transparent pixels is blended to; 0 if the format has no alpha. */
  private readonly blended: Address;
  private readonly isBlueFirst: boolean;

  constructor(
    plan: Plan,
    shape: PlaneShape,
    targets: SampleLines[],
    workspace: Workspace<EncodingKernels>,
  ) {
    const { format } = plan;
    this.plan = plan;
    this.shape = shape;
    this.targets = targets;
    this.kernels = workspace.kernels;
    this.strip = workspace.allocate(STRIP_BYTES + shape.width * shape.channels + 8);
    this.discarded = workspace.allocate(2 * shape.width);
    this.isFine = plan.masking !== undefined;
    this.isColor = shape.channels > 1 && format !== 'cmyk';
    this.blended = format.endsWith('a') ? workspace.allocate(4 * shape.width) : 0;
    this.isBlueFirst = format.startsWith('b');
  }

  /** Fills the targets with an MCU row, from a plane whose first row is row `top` of the image. */
  read(
    memory: Uint8Array,
    samples: Uint16Array,
    { bytes, stride }: Pixels['planes'][number],
    top: number,
    row: number,
  ): void {
    const { width, height, channels, down } = this.shape;
    const mcuHeight = (mcuHeightOf(this.plan) / down) | 0;
    const count = Math.min(mcuHeight, height - row * mcuHeight);
    const stripRows = Math.ceil(STRIP_BYTES / stride) | 0;
    for (let y = 0; y < count;) {
      const rows = Math.min(stripRows, count - y);
      const start = (row * mcuHeight + y - top / down) * stride;
      // V8 copies from shared memory byte by byte unless both sides are aligned alike.
      const strip = this.strip + ((bytes.byteOffset + start) & 7);
      memory.set(bytes.subarray(start, start + (rows - 1) * stride + width * channels), strip);
      for (let i = 0; i < rows; i++, y++) {
        this.convert((strip + i * stride) | 0, y);
        for (const target of this.targets) target.take(samples, y, y + 1 === count);
      }
    }
  }

  private convert(pixels: Address, y: number): void {
    const { kernels, targets, isFine, discarded } = this;
    const { width, channels } = this.shape;
    if (!this.isColor) {
      // Adobe stores CMYK inverted.
      for (let i = 0; i < targets.length; i++)
        kernels.takeChannel(
          isFine,
          pixels + i,
          width,
          channels,
          channels > 1,
          targets[i].placeOf(y),
        );
      return;
    }
    const opaque = this.blended
      ? kernels.flatten(pixels, width, this.plan.background, this.blended)
      : pixels;
    const hasChroma = targets.length > 1;
    kernels.pixelsToYcc(
      isFine,
      opaque,
      width,
      channels,
      this.isBlueFirst,
      targets[0].placeOf(y),
      hasChroma ? targets[1].placeOf(y) : discarded,
      hasChroma ? targets[2].placeOf(y) : discarded,
    );
  }
}
