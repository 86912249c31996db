import {
  CHANNELS,
  CHROMA_RATIOS,
  checkChoice,
  checkInteger,
  checkType,
  copyBytes,
  FORMATS,
  formatCount,
  type PixelFormat,
  type PlanarFormat,
  type Resolution,
  toBytes,
} from '@jpeg-restart/core/internal';

/** 8-bit samples. Workers read straight from a shared buffer. */
export type ImageBytes = Uint8Array | Uint8ClampedArray;

/** Rows from the top. */
export interface PlaneInput {
  data: ImageBytes;
  /** The bytes from the start of one row to that of the next. By default there is no padding. */
  stride?: number;
}

/** What can be encoded: a `Raster`, a `PlanarRaster`, an `ImageData`, or a plain object like them. */
export type ImageInput = {
  width: number;
  height: number;
  /** Default `'rgba'`, as in an `ImageData`. */
  format?: PixelFormat | PlanarFormat;
  icc?: Uint8Array | undefined;
  /** The Exif orientation that a viewer is to apply. */
  orientation?: number | undefined;
  /** Across and down these pixels, before any orientation. */
  resolution?: Resolution | undefined;
} & (PlaneInput | { /** Y, Cb and Cr. */ planes: readonly PlaneInput[] });

/** An image's size and format. */
export interface Shape {
  width: number;
  height: number;
  format: PixelFormat | PlanarFormat;
}

/** The geometry of one array of an image. */
export interface PlaneShape {
  width: number;
  height: number;
  channels: number;
  /** How much smaller it is than the image. */
  across: number;
  down: number;
}

/** Some rows of an image, from row `top` on. */
export interface Pixels {
  top: number;
  planes: { bytes: Uint8Array; stride: number }[];
}

/** libjpeg's limit. */
const MAX_SIDE = 65_500;

/** Checks the size and format in an object. Messages begin its fields' names with `prefix`. */
export function checkShape(prefix: string, { width, height, format }: Partial<Shape>): Shape {
  return {
    width: checkInteger(`${prefix}width`, width, 1, MAX_SIDE) | 0,
    height: checkInteger(`${prefix}height`, height, 1, MAX_SIDE) | 0,
    format: checkChoice(`${prefix}format`, format ?? 'rgba', FORMATS),
  };
}

export function planeShapes({ width, height, format }: Shape): PlaneShape[] {
  const plane = (channels: number, across: number, down: number): PlaneShape => ({
    width: Math.ceil(width / across) | 0,
    height: Math.ceil(height / down) | 0,
    channels,
    across,
    down,
  });
  const ratio = CHROMA_RATIOS[format as PlanarFormat];
  if (!ratio) return [plane(CHANNELS[format as PixelFormat], 1, 1)];
  return [plane(1, 1, 1), plane(1, ...ratio), plane(1, ...ratio)];
}

/** Checks an image, which messages call `name`. */
export function readImage(name: string, image: ImageInput): Shape & Pixels {
  checkType(
    name,
    image,
    typeof image === 'object' && image !== null && !ArrayBuffer.isView(image),
    'an object with width, height and data',
  );
  const shape = checkShape(`${name}.`, image);
  const { data, stride, planes, bitsPerSample } = image as PlaneInput & {
    planes?: PlaneInput[];
    bitsPerSample?: number;
  };
  checkChoice(`${name}.bitsPerSample`, bitsPerSample ?? 8, [8]);
  const shapes = planeShapes(shape);
  const what = `${shape.width}×${shape.height} pixels of ${shape.format}`;
  const { width, height, format } = shape;
  const withPlanes = (all: Pixels['planes']): Shape & Pixels => ({
    width,
    height,
    format,
    top: 0,
    planes: all,
  });
  if (shapes.length === 1) return withPlanes([readPlane(name, { data, stride }, shapes[0], what)]);
  if (stride !== undefined)
    throw new TypeError(`${name}.stride is for packed pixels; give each of ${name}.planes its own`);
  if (planes === undefined) {
    const whole = { ...shapes[0], width: byteLengthOf(shapes), height: 1 };
    return withPlanes(splitPlanes(readPlane(name, { data }, whole, what).bytes, shapes));
  }
  checkType(`${name}.planes`, planes, Array.isArray(planes) && planes.length === 3, 'three planes');
  return withPlanes(
    planes.map((plane, i) => readPlane(`${name}.planes[${i}]`, plane ?? {}, shapes[i], what)),
  );
}

function readPlane(
  name: string,
  { data, stride }: PlaneInput,
  { width, height, channels }: PlaneShape,
  what: string,
): Pixels['planes'][number] {
  const isBytes = /^Uint8(Clamped)?Array$/.test(data?.[Symbol.toStringTag]);
  checkType(`${name}.data`, data, isBytes, 'a Uint8Array or a Uint8ClampedArray');
  const rowBytes = width * channels;
  if (stride !== undefined) checkInteger(`${name}.stride`, stride, rowBytes, Infinity);
  const needed = (height - 1) * (stride ?? rowBytes) + rowBytes;
  // Without a stride, a longer buffer is a sign of the wrong format or size.
  if (stride === undefined ? data.length !== needed : !(data.length >= needed)) {
    const amount = `${stride === undefined ? '' : 'at least '}${formatCount(needed)} bytes`;
    throw new RangeError(
      `${name}.data must hold ${amount} for ${what}, got ${formatCount(data.length)}`,
    );
  }
  return { bytes: toBytes(data as Uint8Array), stride: stride ?? rowBytes };
}

/** Planes without padding that lie one after another. */
export function splitPlanes(bytes: Uint8Array, shapes: readonly PlaneShape[]): Pixels['planes'] {
  let at = 0;
  return shapes.map(({ width, height, channels }) => {
    const start = at;
    at += width * height * channels;
    return { bytes: bytes.subarray(start, at), stride: width * channels };
  });
}

/** The bytes that planes take without padding. */
export function byteLengthOf(shapes: readonly PlaneShape[]): number {
  return shapes.reduce((sum, { width, height, channels }) => sum + width * height * channels, 0);
}

/** Copies the image's rows from `start` to `end` into planes without padding. */
export function copyRows(
  shapes: readonly PlaneShape[],
  from: Pixels,
  to: Pixels,
  start: number,
  end: number,
): void {
  shapes.forEach(({ down }, i) => {
    const { bytes, stride } = from.planes[i];
    const { bytes: out, stride: rowBytes } = to.planes[i];
    const rows = Math.ceil((end - start) / down);
    const step = stride === rowBytes ? rows : 1;
    for (let y = 0; y < rows; y += step) {
      const at = ((start - from.top) / down + y) * stride;
      copyBytes(
        bytes.subarray(at, at + step * rowBytes),
        out,
        ((start - to.top) / down + y) * rowBytes,
      );
    }
  });
}
