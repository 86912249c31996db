import {
  byteLengthOf,
  checkInto,
  type DecodeReport,
  enforceLimit,
  profileFits,
  type Region,
  scaleResolution,
  toOutput,
} from '@jpeg-restart/core/internal';
import { rowLayout, shortageError } from '@jpeg-restart/jpeg-coefficients/internal';
import { enforceScanLimit } from '@jpeg-restart/jpeg-syntax/internal';
import type { Input } from './input.js';
import type { Decoded, DecodeOptions, Settings } from './options.js';
import type { Output, OutputLayout } from './output-memory.js';
import { chromaRatio, chromaRegion, type Plan } from './plan/plan.js';

/** A scan's window and tables. */
const SCAN_MEMORY_BYTES = 120_000;

/** With `partial`, a file that is far too short still gives this many pixels, nearly all gray. */
const MAX_SHORT_FILE_PIXELS = 64_000_000;

const MAX_PIXELS_PER_BYTE = 4096;

/** Checks the limits and the caller's buffer. It allocates nothing. */
export function planOutput(
  { jpeg, bytes: file }: Input,
  plan: Plan,
  settings: Settings,
): OutputLayout {
  const { region, surfaces } = plan;
  const { pixelBytes } = surfaces[0];
  const ratio = chromaRatio(settings);
  const partRegions = ratio
    ? [region, chromaRegion(region, ratio), chromaRegion(region, ratio)]
    : [region];
  const ownRegions = surfaces.map((surface) =>
    surface.isHalved ? toOutput(surface.clip, surface, plan.orientation) : undefined,
  );
  const sizeOf = (regions: (Region | undefined)[]): number =>
    regions.reduce((sum, each) => sum + (each ? byteLengthOf(each, pixelBytes) : 0), 0);
  const byteLength = sizeOf(partRegions);
  // A row of coefficients, with its samples and pixels.
  const workingBytes =
    512 * rowLayout(plan.frame, plan.scans).blockCount + SCAN_MEMORY_BYTES * plan.scans.length;
  enforceLimit(settings.limits, 'maxPixels', region.width * region.height, 'pixels');
  // Arithmetic coding can stretch a few bytes over any size, and all rows above a region are read.
  const { width, height, mcuRows, coding } = plan.frame;
  const pixelsRead = Math.round((width * height * plan.window.endRow) / mcuRows);
  if (coding === 'arithmetic' && pixelsRead > MAX_PIXELS_PER_BYTE * jpeg.size)
    enforceLimit(settings.limits, 'maxPixels', pixelsRead, 'pixels');
  enforceScanLimit(jpeg, settings.limits, plan.window.endRow / mcuRows);
  enforceLimit(
    settings.limits,
    'maxMemoryBytes',
    byteLength + sizeOf(ownRegions) + workingBytes,
    'bytes of memory',
  );
  const isGrayAllowed = settings.partial && region.width * region.height <= MAX_SHORT_FILE_PIXELS;
  const shortage = isGrayAllowed ? undefined : shortageError(jpeg);
  if (shortage) throw shortage;

  const into =
    settings.into &&
    checkInto(
      settings.into,
      region,
      byteLength,
      plan.bitsPerSample > 8 ? Uint16Array : Uint8ClampedArray,
      file,
    );
  return { byteLength, pixelBytes, partRegions, ownRegions, into };
}

/** Describes a finished output, or pixels that are on a GPU. */
export function toImage(
  input: Input,
  plan: Plan,
  settings: Settings,
  output: Output | undefined,
  report: DecodeReport,
): Decoded<DecodeOptions> {
  const samples = ({ buffer, byteOffset, length }: Uint8Array): Uint16Array | Uint8ClampedArray =>
    plan.bitsPerSample > 8
      ? new Uint16Array(buffer, byteOffset, length / 2)
      : new Uint8ClampedArray(buffer, byteOffset, length);
  const { width, height } = plan.region;
  const { format } = settings;
  const image: Record<string, unknown> = output
    ? { width, height, format, data: samples(output.bytes) }
    : { width, height, format };
  if (output && output.parts.length > 1) {
    image.planes = output.parts.map(({ region, bytes }) => ({
      width: region.width,
      height: region.height,
      data: samples(bytes),
    }));
  }
  if (settings.depth === 'native') image.bitsPerSample = plan.bitsPerSample;
  if (input.icc && profileFits(input.icc, plan.frame.components.length, format))
    image.icc = input.icc.slice();
  if (!settings.autoOrient && input.orientation > 1) image.orientation = input.orientation;
  if (input.resolution)
    image.resolution = scaleResolution(
      input.resolution,
      settings.scale,
      plan.orientation.transposes,
    );
  return Object.assign(image, report) as unknown as Decoded<DecodeOptions>;
}
