import {
  CHANNELS,
  CHROMA_RATIOS,
  CodecError,
  checkRegion,
  type Frame,
  type Orientation,
  orientationOf,
  type PixelFormat,
  type PlanarFormat,
  type Region,
  type Scan,
  type Size,
  toOutput,
  toStored,
} from '@jpeg-restart/core/internal';
import {
  endOfSegment,
  firstMcuOfRow,
  type McuWindow,
  needsSmoothing,
  rowOfMcu,
} from '@jpeg-restart/jpeg-coefficients/internal';
import { type Progression, subsamplingOf } from '@jpeg-restart/jpeg-syntax/internal';
import type { Input } from '../input.js';
import type { Settings } from '../options.js';

/** Everything that a thread must know to turn any band of a file into pixels. It never changes. */
export interface Plan {
  frame: Frame;
  scans: Scan[];
  /** Set if blocks are to be smoothed. */
  progression: Progression | undefined;
  /** The MCUs that the result depends on. */
  window: McuWindow;
  /** For each component; undefined for one that the format does not use. */
  planes: (SamplePlane | undefined)[];
  surfaces: Surface[];
  orientation: Orientation;
  /** The result's rectangle in the oriented and scaled image. */
  region: Region;
  /** Of the result. */
  bitsPerSample: number;
  partial: boolean;
  isTimed: boolean;
}

/** A grid of samples or pixels, as stored, and how much of it an MCU covers. */
export interface Grid extends Size {
  mcuWidth: number;
  mcuHeight: number;
}

/** A component's samples after the inverse DCT. */
export interface SamplePlane extends Grid {
  /** Samples along a block's side. */
  blockSize: number;
}

/** One array of the result: all the pixels, or one plane of a planar format. */
export interface Surface extends Grid {
  kind: PixelFormat | 'cb' | 'cr';
  inputs: SurfaceInput[];
  /** The part that is wanted, as stored. */
  clip: Region;
  pixelBytes: number;
  /** Whether a pixel row next to an MCU row's edge needs a line from the other side. */
  needsContext: boolean;
  /** For chroma that is made at full size, and then halved for a planar format. */
  isHalved: boolean;
}

/** A component, and along which axes the triangle filter doubles it. Other ratios repeat samples. */
export interface SurfaceInput {
  component: number;
  filtersX: boolean;
  filtersY: boolean;
}

/** How much smaller a planar format's chroma is; undefined for other formats. */
export function chromaRatio({ format }: Settings): [across: number, down: number] | undefined {
  return CHROMA_RATIOS[format as PlanarFormat];
}

/** The rectangle of a planar format's chroma that belongs to a region of the image. */
export function chromaRegion(
  { x, y, width, height }: Region,
  [across, down]: [number, number],
): Region {
  return {
    x: x / across,
    y: y / down,
    width: Math.ceil(width / across),
    height: Math.ceil(height / down),
  };
}

export function createPlan(input: Input, settings: Settings): Plan {
  const { scans, progression } = input.jpeg;
  const frame = withColorSpace(input.jpeg.frame, settings);
  checkSupport(frame, settings);
  const orientation = orientationOf(settings.autoOrient ? input.orientation : 1);
  const blockSize = (frame.blockSize * settings.scale) | 0;
  const image = gridOf(
    frame,
    frame.maxHorizontalFactor * blockSize,
    frame.maxVerticalFactor * blockSize,
  );
  const whole = toOutput(
    { x: 0, y: 0, width: image.width, height: image.height },
    image,
    orientation,
  );
  const region = settings.region ?? whole;
  const ratio = chromaRatio(settings);
  checkRegion(region, whole);
  if (ratio) checkChromaGrid(region, ratio);

  const keepsChroma = ratio !== undefined && hasChroma(frame, ratio, orientation);
  const isHalved = ratio?.[0] === 2 && !keepsChroma;
  const bitsPerSample = settings.depth === 'native' ? frame.bitsPerSample : 8;
  const planes: Plan['planes'] = frame.components.map(() => undefined);
  const surface = (kind: Surface['kind'], grid: Grid, wanted: Region): Surface => {
    const inputs = componentsFor(frame, kind).map((component) => {
      const plane = planeOf(frame, component, blockSize, !keepsChroma);
      planes[component] = plane;
      return inputOf(component, plane, grid, blockSize);
    });
    const channels = kind === 'cb' || kind === 'cr' ? 1 : CHANNELS[kind];
    return {
      width: grid.width,
      height: grid.height,
      mcuWidth: grid.mcuWidth,
      mcuHeight: grid.mcuHeight,
      kind,
      inputs,
      clip: toStored(wanted, grid, orientation),
      pixelBytes: bitsPerSample > 8 ? 2 * channels : channels,
      needsContext: inputs.some(({ filtersY }) => filtersY),
      isHalved: isHalved && kind !== 'gray',
    };
  };
  const surfaces = [surface(ratio ? 'gray' : (settings.format as PixelFormat), image, region)];
  for (const kind of ratio ? (['cb', 'cr'] as const) : []) {
    surfaces.push(
      keepsChroma
        ? surface(kind, planeOf(frame, 1, blockSize, false), chromaRegion(region, ratio))
        : surface(kind, image, isHalved ? regionToHalve(region, whole) : region),
    );
  }
  const window = windowOf(surfaces);
  return {
    frame,
    scans,
    progression: needsSmoothing(frame, progression) ? progression : undefined,
    window: frame.process === 'sequential' ? window : toSegmentEnds(window, scans),
    planes,
    surfaces,
    orientation,
    region,
    bitsPerSample,
    partial: settings.partial,
    isTimed: settings.onStats !== undefined,
  };
}

function withColorSpace(frame: Frame, { colorSpace }: Settings): Frame {
  if (!colorSpace) return frame;
  const count = frame.components.length;
  if ({ gray: [1, 2], rgb: [3, 4], ycbcr: [3] }[colorSpace].includes(count))
    return { ...frame, colorSpace };
  throw new CodecError('unsupported', `an image of ${count} components cannot be ${colorSpace}`);
}

function checkSupport(
  { colorSpace, components, process }: Frame,
  { format, scale }: Settings,
): void {
  const refuse = (cause: string): never => {
    throw new CodecError('unsupported', cause);
  };
  if (colorSpace === 'unknown')
    refuse(`an image of ${components.length} components has no known colour space`);
  if (process === 'lossless' && scale !== 1)
    refuse('a lossless JPEG cannot be scaled while it is decoded');
  if (format === 'cmyk' && colorSpace !== 'cmyk' && colorSpace !== 'ycck')
    refuse(`format 'cmyk' needs a CMYK file, and this one is ${colorSpace}`);
}

function checkChromaGrid({ x, y }: Region, ratio: [number, number]): void {
  if (x % ratio[0] !== 0 || y % ratio[1] !== 0) {
    throw new RangeError(
      `region must begin at an even ${ratio[1] > 1 ? 'x and y' : 'x'} for this format, got ${x},${y}`,
    );
  }
}

// Here and below, `| 0` keeps V8 from storing these as doubles, which would spread to every address.
function gridOf(frame: Frame, mcuWidth: number, mcuHeight: number): Grid {
  return {
    width: Math.ceil((frame.width * mcuWidth) / (frame.maxHorizontalFactor * frame.blockSize)) | 0,
    height: Math.ceil((frame.height * mcuHeight) / (frame.maxVerticalFactor * frame.blockSize)) | 0,
    mcuWidth,
    mcuHeight,
  };
}

/** When scaling, libjpeg-turbo gives chroma a larger transform, rather than upsample it both ways. */
function planeOf(
  frame: Frame,
  component: number,
  imageBlockSize: number,
  mayEnlarge: boolean,
): SamplePlane {
  const { horizontalFactor: across, verticalFactor: down } = frame.components[component];
  const divides = (size: number): boolean =>
    (frame.maxHorizontalFactor * imageBlockSize) % (across * size) === 0 &&
    (frame.maxVerticalFactor * imageBlockSize) % (down * size) === 0;
  let blockSize = imageBlockSize;
  while (mayEnlarge && blockSize < frame.blockSize && divides(2 * blockSize)) blockSize *= 2;
  const { width, height, mcuWidth, mcuHeight } = gridOf(
    frame,
    across * blockSize,
    down * blockSize,
  );
  return { width, height, mcuWidth, mcuHeight, blockSize };
}

/** Where libjpeg-turbo uses its triangle filter. */
function inputOf(
  component: number,
  plane: Grid,
  surface: Grid,
  imageBlockSize: number,
): SurfaceInput {
  const across = surface.mcuWidth / plane.mcuWidth;
  const down = surface.mcuHeight / plane.mcuHeight;
  const isFiltered =
    imageBlockSize > 1 &&
    (across === 1 || (across === 2 && plane.width > 2)) &&
    (down === 1 || down === 2);
  return { component, filtersX: isFiltered && across === 2, filtersY: isFiltered && down === 2 };
}

function componentsFor({ colorSpace, components }: Frame, kind: Surface['kind']): number[] {
  const channel = ['gray', 'cb', 'cr'].indexOf(kind);
  if (channel >= 0 && colorSpace === 'ycbcr') return [channel];
  return channel > 0 && colorSpace === 'gray' ? [] : components.map((_, index) => index);
}

/** Whether the file's own chroma planes are those that a planar format asks for. */
function hasChroma(
  frame: Frame,
  [across, down]: [number, number],
  { transposes }: Orientation,
): boolean {
  const wanted = down === 2 ? '4:2:0' : transposes ? '4:4:0' : '4:2:2';
  return frame.colorSpace === 'ycbcr' && across === 2 && subsamplingOf(frame) === wanted;
}

/** Halving takes pairs of pixels, and its rounding repeats every two pairs. */
function regionToHalve({ x, y, width, height }: Region, whole: Size): Region {
  const right = Math.min(whole.width, x + width + (width & 1));
  return {
    x: x & ~3,
    y,
    width: right - (x & ~3),
    height: Math.min(whole.height - y, height + (height & 1)),
  };
}

function windowOf(surfaces: Surface[]): McuWindow {
  const window = { firstRow: 0xffff, endRow: 0, firstColumn: 0xffff, endColumn: 0 };
  for (const { clip, inputs, needsContext, width, height, mcuWidth, mcuHeight } of surfaces) {
    const marginX = Number(inputs.some(({ filtersX }) => filtersX));
    const marginY = Number(needsContext);
    const right = Math.min(width, clip.x + clip.width + marginX);
    const bottom = Math.min(height, clip.y + clip.height + marginY);
    window.firstColumn = Math.min(window.firstColumn, Math.max(0, clip.x - marginX) / mcuWidth) | 0;
    window.firstRow = Math.min(window.firstRow, Math.max(0, clip.y - marginY) / mcuHeight) | 0;
    window.endColumn = Math.max(window.endColumn, Math.ceil(right / mcuWidth)) | 0;
    window.endRow = Math.max(window.endRow, Math.ceil(bottom / mcuHeight)) | 0;
  }
  return window;
}

/** Damage often shows only at a segment's end, which such scans reach only by whole rows. */
function toSegmentEnds(window: McuWindow, scans: Scan[]): McuWindow {
  const lastRows = scans.map((scan) =>
    rowOfMcu(scan, endOfSegment(scan, firstMcuOfRow(scan, window.endRow)) - 1),
  );
  window.endRow = Math.max(window.endRow, Math.max(...lastRows) + 1) | 0;
  return window;
}
