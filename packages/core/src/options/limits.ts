import { CodecError, formatCount } from '../errors.js';
import { checkInteger, checkKeys } from './checks.js';

/** Bounds on what one call may cost. `Infinity` lifts one. */
export interface Limits {
  /** Pixels returned, after scaling and cropping. */
  maxPixels: number;
  /** The output and the working buffers, as counted from the header. */
  maxMemoryBytes: number;
  /** Scans in one JPEG. Each may visit every block, so they bound the time. */
  maxScans: number;
}

/** The limits that apply unless a call sets its own. */
export const DEFAULT_LIMITS: Readonly<Limits> = {
  maxPixels: 500_000_000,
  maxMemoryBytes: 4_294_967_296,
  maxScans: 1000,
};

/** Checks the caller's `limits` option and fills in the defaults. */
export function resolveLimits(limits: Partial<Limits> | undefined): Limits {
  if (limits === undefined) return DEFAULT_LIMITS;
  const resolved = { ...DEFAULT_LIMITS };
  const names = Object.keys(resolved) as (keyof Limits)[];
  checkKeys('limits', limits, names);
  for (const name of names) {
    resolved[name] = checkInteger(`limits.${name}`, limits[name] ?? resolved[name], 1, Infinity);
  }
  return resolved;
}

/** Throws a 'limit' error if `amount` of `unit` is more than the named limit allows. */
export function enforceLimit(
  limits: Limits,
  name: keyof Limits,
  amount: number,
  unit: string,
): void {
  if (amount <= limits[name]) return;
  const allowed = `limits.${name} allows ${formatCount(limits[name])}`;
  throw new CodecError('limit', `the image needs ${formatCount(amount)} ${unit}; ${allowed}`);
}
