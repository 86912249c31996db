/** An offset in a workspace's memory. */
export type Address = number;

/**
 * The kernels that make pixels. `deep` selects samples of 16 bits instead of 8, and `max` is the greatest sample.
 * A kernel that takes a row may touch up to `ROW_MARGIN_BYTES` on either side of it.
 */
export interface DecodingKernels {
  /**
   * Dequantises and transforms `count` blocks, to `size` (8, 4, 2 or 1) samples a side. Blocks and
   * `steps` are in the order of `COEFFICIENT_SLOTS`, and 16-byte aligned. Steps and strides are in
   * bytes. Deep samples have 12 bits.
   */
  inverseDct(
    deep: boolean,
    size: number,
    blocks: Address,
    blockStep: number,
    count: number,
    steps: Address,
    out: Address,
    outStep: number,
    outStride: number,
  ): void;

  /** Doubles a row's width with the triangle filter. */
  doubleAcross(deep: boolean, row: Address, width: number, out: Address): void;
  /** One of the two rows that `near` doubles into: `bias` is 1 for the upper, 2 for the lower. */
  doubleDown(
    deep: boolean,
    near: Address,
    far: Address,
    width: number,
    bias: number,
    out: Address,
  ): void;
  /** One of the two rows, of twice the width, that `near` doubles into. */
  doubleBoth(deep: boolean, near: Address, far: Address, width: number, out: Address): void;
  /** Repeats samples until there are `width`: every `from` of them become `to`. */
  stretch(deep: boolean, row: Address, from: number, to: number, width: number, out: Address): void;
  /** Averages two rows into one of half the width. Pass one row twice to halve only across. */
  halve(deep: boolean, upper: Address, lower: Address, width: number, out: Address): void;

  /** Converts 8-bit YCbCr to opaque pixels of 3 or 4 channels. */
  yccToPixels(
    y: Address,
    cb: Address,
    cr: Address,
    width: number,
    channels: number,
    blueFirst: boolean,
    out: Address,
  ): void;
  /** Red (0), green (1) or blue (2) from YCbCr. */
  yccToChannel: ChannelKernel;
  /** Y (0), Cb (1) or Cr (2) from RGB. */
  rgbToChannel: ChannelKernel;
  /** `max` less each sample. */
  invert(deep: boolean, row: Address, width: number, max: number, out: Address): void;
  /** The product of two rows over `max`. */
  darken(
    deep: boolean,
    ink: Address,
    black: Address,
    width: number,
    max: number,
    out: Address,
  ): void;
  /** Rescales samples to 8 bits. */
  toEightBits(deep: boolean, row: Address, width: number, max: number, out: Address): void;
  /** Makes pixels of 1, 3 or 4 channels from that many rows. */
  interleave(
    deep: boolean,
    first: Address,
    second: Address,
    third: Address,
    fourth: Address,
    width: number,
    channels: number,
    out: Address,
  ): void;

  /** Moves pixel (x, y) of an unpadded rectangle to `to + x * xStep + y * yStep`. */
  reorient(
    from: Address,
    width: number,
    height: number,
    pixelBytes: number,
    to: Address,
    xStep: number,
    yStep: number,
  ): void;
}

/** The kernels that make coefficients, on the same terms. */
export interface EncodingKernels extends Pick<DecodingKernels, 'halve'> {
  /**
   * Makes the first `QUANTIZER_BYTES` of a quantiser. Its 16-bit divisors, in the order of
   * `COEFFICIENT_SLOTS`, are normally eight times the steps.
   */
  prepareQuantizer(divisors: Address, quantizer: Address): void;
  /**
   * Transforms and quantises `count` blocks of 16-bit samples that lie side by side, to adjacent
   * blocks. Each also gets a 64-bit mask of its nonzero coefficients, in zigzag order.
   *
   * Unless `levels` is 0, the samples are fine, and the quantiser goes on with a block of dead zones
   * for each level. A coefficient becomes zero if eight times its magnitude is below its block's.
   */
  forwardDct(
    samples: Address,
    stride: number,
    count: number,
    quantizer: Address,
    levels: Address,
    out: Address,
    masks: Address,
  ): void;
  /**
   * Rates how well such blocks of fine luma hide errors, with a 16-bit level below `MASKING_LEVELS`.
   * `model` is the five 32-bit numbers that masking.rs describes.
   */
  maskingLevels(
    samples: Address,
    stride: number,
    count: number,
    model: Address,
    out: Address,
  ): void;

  /** Averages two rows of 16-bit samples into one of the same width. */
  halveDown(upper: Address, lower: Address, width: number, out: Address): void;

  /**
   * Blends pixels with straight alpha over one whose first channel is the lowest byte. Returns where
   * the result is: `out`, or `pixels` if they are all opaque.
   */
  flatten(pixels: Address, width: number, background: number, out: Address): Address;
  /** Converts pixels of 3 or 4 channels to 16-bit rows. `fine` keeps four fractional bits. */
  pixelsToYcc(
    fine: boolean,
    pixels: Address,
    width: number,
    channels: number,
    blueFirst: boolean,
    y: Address,
    cb: Address,
    cr: Address,
  ): void;
  /** Makes such a row of the first channel of pixels that have 1 or 4, or of 255 less it. */
  takeChannel(
    fine: boolean,
    pixels: Address,
    width: number,
    channels: number,
    inverts: boolean,
    out: Address,
  ): void;
}

/** The kernels that make pixels of a TIFF's rows, on the same terms. */
export interface UnpackingKernels
  extends Pick<DecodingKernels, 'toEightBits' | 'interleave' | 'reorient'> {
  /** Undoes horizontal differencing in a row of pixels of up to 16 bytes. `out` is another row. */
  accumulate(
    deep: boolean,
    row: Address,
    byteLength: number,
    pixelBytes: number,
    out: Address,
  ): void;
  /**
   * Rearranges `count` groups of up to 16 bytes. `pattern` is 16 places in a group, where 255 stands
   * for zero, and then 16 bytes to combine the result with by exclusive or.
   */
  shuffle(
    row: Address,
    rowStep: number,
    count: number,
    pattern: Address,
    out: Address,
    outStep: number,
  ): void;
  /** Makes a byte of each bit, from the highest on: `value` for 1, and otherwise 0. */
  spreadBits(row: Address, width: number, value: number, out: Address): void;
}

/** Computes one channel of one colour space from the three rows of another. */
export type ChannelKernel = (
  deep: boolean,
  first: Address,
  second: Address,
  third: Address,
  width: number,
  max: number,
  channel: number,
  out: Address,
) => void;

/** The size of a quantiser without dead zones. */
export const QUANTIZER_BYTES = 256;

/** How many levels of masking there are. */
export const MASKING_LEVELS = 16;

/** What a row needs free on either side. */
export const ROW_MARGIN_BYTES = 64;
