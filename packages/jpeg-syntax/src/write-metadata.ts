import {
  CM_PER_INCH,
  type ColorSpace,
  concatenate,
  RESOLUTION_UNITS,
  type Resolution,
} from '@jpeg-restart/core/internal';
import { bytesOf } from './latin1.js';
import { APP0 } from './markers.js';
import { ICC_SIGNATURE } from './metadata.js';
import { checkLength, MAX_PAYLOAD_BYTES, word, writeSegment } from './write-segments.js';

const MAX_DENSITY = 0xffff;
/** A millimetre in a metre. */
const TOLERANCE = 0.001;

/** Whether a JFIF segment may stand in a file of this colour space. */
export function allowsJfif(colorSpace: ColorSpace): boolean {
  return colorSpace === 'gray' || colorSpace === 'ycbcr';
}

/** JFIF has only whole numbers of 16 bits, so the other unit may come nearer. */
function nearestDensity({ x, y, unit }: Resolution): { density: Resolution; error: number } {
  const inUnit = (to: Resolution['unit'], factor: number): ReturnType<typeof nearestDensity> => {
    const [across, down] = [x, y].map((value) => Math.round(value * factor));
    const errors = [across / x, down / y].map((ratio) => Math.abs(ratio / factor - 1));
    const fits = Math.min(across, down) >= 1 && Math.max(across, down) <= MAX_DENSITY;
    return {
      density: { x: across, y: down, unit: to },
      error: fits ? Math.max(...errors) : Infinity,
    };
  };
  const own = inUnit(unit, 1);
  if (own.error <= TOLERANCE) return own;
  const shape = inUnit('none', x === y ? 1 / x : MAX_DENSITY / Math.max(x, y));
  if (unit === 'none') return shape;
  const other = unit === 'cm' ? inUnit('inch', CM_PER_INCH) : inUnit('cm', 1 / CM_PER_INCH);
  const best = other.error <= TOLERANCE || own.error === Infinity ? other : own;
  return best.error < Infinity ? best : { ...shape, error: Infinity };
}

/** Whether only Exif can give this resolution, in a file of this colour space. */
export function needsExif(colorSpace: ColorSpace, resolution: Resolution | undefined): boolean {
  if (!resolution) return false;
  return !allowsJfif(colorSpace) || nearestDensity(resolution).error > TOLERANCE;
}

/** A JFIF segment without a thumbnail, with the nearest resolution that it can hold. */
export function writeJfif(resolution: Resolution | undefined): Uint8Array<ArrayBuffer> {
  const nearest = resolution && nearestDensity(resolution).density;
  const { x, y, unit }: Resolution =
    nearest?.x && nearest.y ? nearest : { x: 1, y: 1, unit: 'none' };
  const density = [RESOLUTION_UNITS.indexOf(unit), ...word(x), ...word(y)];
  return writeSegment(APP0, [...bytesOf('JFIF\0\x01\x01'), ...density, 0, 0]);
}

/** The segment that says what the components mean: JFIF's, or Adobe's for CMYK. */
export function writeColorSegment(
  colorSpace: ColorSpace,
  resolution?: Resolution,
): Uint8Array<ArrayBuffer> {
  return colorSpace === 'cmyk'
    ? writeSegment(APP0 + 14, bytesOf('Adobe\0\x64\0\0\0\0\0'))
    : writeJfif(resolution);
}

/** The segments of an ICC profile (ICC.1 annex B.4). `name` is for a `RangeError`. */
export function writeIccProfile(name: string, profile: Uint8Array): Uint8Array<ArrayBuffer>[] {
  const room = MAX_PAYLOAD_BYTES - ICC_SIGNATURE.length - 2;
  checkLength(name, profile, 255 * room);
  const count = Math.ceil(profile.length / room);
  return Array.from({ length: count }, (_, i) => {
    const chunk = profile.subarray(i * room, (i + 1) * room);
    return writeSegment(
      APP0 + 2,
      concatenate([bytesOf(ICC_SIGNATURE), Uint8Array.of(i + 1, count), chunk]),
    );
  });
}
