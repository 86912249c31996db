import {
  checkChoice,
  checkType,
  formatCount,
  type PixelFormat,
  type PlanarFormat,
  refuseGpu,
  type Stats,
  unlessAborted,
} from '@jpeg-restart/core/internal';
import { Encoding } from './encoding.js';
import {
  byteLengthOf,
  checkShape,
  copyRows,
  type ImageBytes,
  type ImageInput,
  type Pixels,
  planeShapes,
  readImage,
  type Shape,
  splitPlanes,
} from './image.js';
import { type EncodeOptions, OPTION_KEYS, resolveOptions, type Settings } from './options.js';
import { enforceLimits } from './plan/limits.js';
import { fileStart, type Look, metadataSegments } from './plan/metadata.js';
import { createPlan, mcuHeightOf } from './plan/plan.js';
import { codeRows } from './schedule/threads.js';

/** The whole image's description, and how to encode it. */
export interface BandEncodeOptions extends Omit<EncodeOptions, 'progressive' | 'optimize'> {
  /** Called once, after the last band. */
  onStats?(stats: Stats): void;
  width: number;
  height: number;
  /** Default: the first band's, or `'rgba'`. */
  format?: PixelFormat | PlanarFormat;
  /** Default: the first band's. */
  orientation?: number;
  /** Both would need the whole image before the first byte. */
  progressive?: false;
  optimize?: false;
}

type BandInput = ImageInput | ImageBytes;

/** Enough for every core to have work. */
const BATCH_BYTES = 16 << 20;
const KEYS = /* @__PURE__ */ OPTION_KEYS.concat('width', 'height', 'format', 'orientation');

/**
 * Encodes a baseline JPEG from bands of rows, in little memory, and yields its bytes as they are
 * ready. A band is an image of the full width and any height, or bytes that hold whole rows. Its
 * buffer may be reused once the next band is asked for. The bytes equal those of `encode` with
 * `optimize: false`.
 */
export function encodeBands(
  bands: AsyncIterable<BandInput> | Iterable<BandInput>,
  options: BandEncodeOptions,
): AsyncGenerator<Uint8Array<ArrayBuffer>, void> {
  checkType('options', options, options !== undefined, 'an object with width and height');
  const settings = { ...resolveOptions(options, KEYS), optimize: false };
  checkChoice('progressive, for bands,', options.progressive ?? false, [false]);
  checkChoice('optimize, for bands,', options.optimize ?? false, [false]);
  refuseGpu(settings, 'encodeBands');
  checkShape('', options);
  // Only to check them now: the first band may bring a profile.
  metadataSegments('ycbcr', { orientation: options.orientation }, options.metadata);
  const isIterable = Symbol.asyncIterator in Object(bands) || Symbol.iterator in Object(bands);
  checkType('bands', bands, isIterable && !ArrayBuffer.isView(bands), 'an iterable of bands');
  return encodeInBatches(bands, { ...options }, settings);
}

async function* encodeInBatches(
  bands: AsyncIterable<BandInput> | Iterable<BandInput>,
  options: BandEncodeOptions,
  settings: Settings,
): AsyncGenerator<Uint8Array<ArrayBuffer>, void> {
  const { height } = options;
  let batch: Batch | undefined;
  let y = 0;
  for await (const band of untilAborted(bands, settings.signal)) {
    if (ArrayBuffer.isView(band) && band.byteLength === 0) continue;
    batch ??= startEncoding(band, options, settings);
    const pixels = readBand(band, batch.shape, y);
    for (const bottom = y + pixels.height; y < bottom;) {
      y = batch.fill(pixels, y, bottom);
      if (!batch.isFullAt(y)) continue;
      await batch.code();
      if (y < height) yield batch.encoding.drain();
    }
  }
  if (!batch || y < height)
    throw new RangeError(`the bands end after ${formatCount(y)} of ${formatCount(height)} rows`);
  yield batch.encoding.finish();
}

/** Stops waiting for a stalled producer once the signal fires. */
async function* untilAborted<Item>(
  items: AsyncIterable<Item> | Iterable<Item>,
  signal: AbortSignal | undefined,
): AsyncGenerator<Item> {
  const iterator = (async function* (): AsyncGenerator<Item> {
    yield* items;
  })();
  try {
    for (;;) {
      const next = await unlessAborted(iterator.next(), signal);
      if (next.done) return;
      yield next.value;
    }
  } finally {
    const closed = iterator.return(undefined);
    await (signal?.aborted ? void closed.catch(() => {}) : closed);
  }
}

function startEncoding(first: BandInput, options: BandEncodeOptions, settings: Settings): Batch {
  const own: Look & Partial<Shape> = ArrayBuffer.isView(first) ? {} : (first ?? {});
  const shape = checkShape('', { ...options, format: options.format ?? own.format });
  const look = {
    icc: own.icc,
    resolution: own.resolution,
    colorSpace: own.colorSpace,
    orientation: options.orientation ?? own.orientation,
  };
  const plan = createPlan(shape, settings);
  return new Batch(shape, new Encoding(plan, settings, fileStart(plan, settings, look)), settings);
}

/** Checks the band that begins at row `top`. */
function readBand(band: BandInput, shape: Shape, top: number): Shape & Pixels {
  const { width, height, format } = shape;
  const name = `the band at row ${formatCount(top)}`;
  const refuse = (cause: string): never => {
    throw new RangeError(`${name} ${cause}`);
  };
  const planes = planeShapes(shape);
  let image = band as ImageInput;
  if (ArrayBuffer.isView(band)) {
    const rowBytes = width * planes[0].channels;
    if (planes.length > 1) refuse(`must be an image with a height, since ${format} is planar`);
    if (band.byteLength % rowBytes !== 0)
      refuse(
        `must hold whole rows of ${formatCount(rowBytes)} bytes, got ${formatCount(band.byteLength)}`,
      );
    image = { width, height: band.byteLength / rowBytes, data: band };
  }
  const pixels = readImage(
    'band',
    image?.format === undefined && image ? withFormat(image, format) : image,
  );
  if (pixels.width !== width || pixels.format !== format)
    refuse(`must be ${width} pixels of ${format} wide, got ${pixels.width} of ${pixels.format}`);
  if (top + pixels.height > height) refuse(`goes past the image's ${formatCount(height)} rows`);
  if (top + pixels.height < height && planes.some(({ down }) => pixels.height % down !== 0))
    refuse(`must have an even height in ${format}, got ${pixels.height}`);
  return { ...pixels, top };
}

/** An `ImageData` cannot be spread, because its fields are getters of its class. */
function withFormat(image: ImageInput, format: Shape['format']): ImageInput {
  const { width, height, data } = image as ImageInput & { data: ImageBytes };
  return { ...image, width, height, data, format };
}

/** The rows that are gathered to be coded together. The pool is free between batches, for the producer. */
class Batch {
  readonly shape: Shape;
  readonly encoding: Encoding;
  private readonly mcuHeight: number;
  private readonly height: number;
  private readonly pixels: Pixels;

  constructor(shape: Shape, encoding: Encoding, settings: Settings) {
    const mcuHeight = mcuHeightOf(encoding.plan);
    const mcuRowBytes = byteLengthOf(planeShapes({ ...shape, height: mcuHeight }));
    const rows = Math.min(encoding.plan.frame.mcuRows, Math.ceil(BATCH_BYTES / mcuRowBytes));
    enforceLimits(encoding.plan, settings, rows);
    this.shape = shape;
    this.encoding = encoding;
    this.mcuHeight = mcuHeight;
    this.height = rows * mcuHeight;
    const shapes = planeShapes({ ...shape, height: this.height });
    this.pixels = { top: 0, planes: splitPlanes(new Uint8Array(byteLengthOf(shapes)), shapes) };
  }

  /** Takes as many of a band's rows from `start` to `end` as fit, and returns the row after them. */
  fill(band: Pixels, start: number, end: number): number {
    const taken = Math.min(end, this.bottom());
    copyRows(this.encoding.plan.planes, band, this.pixels, start, taken);
    return taken;
  }

  isFullAt(y: number): boolean {
    return y === this.bottom();
  }

  async code(): Promise<void> {
    const { pixels, mcuHeight } = this;
    const rows = { firstRow: pixels.top / mcuHeight, endRow: Math.ceil(this.bottom() / mcuHeight) };
    await codeRows(this.encoding, pixels, rows);
    pixels.top += this.height;
  }

  private bottom(): number {
    return Math.min(this.shape.height, this.pixels.top + this.height);
  }
}
