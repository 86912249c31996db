import { checkInteger, checkKeys, type Frame, type Scan } from '@jpeg-restart/core/internal';

/** `'auto'`, a number of MCUs (0 for no markers), or a number of rows of MCUs. */
export type RestartInterval = 'auto' | number | { rows: number };

/** T.81 B.2.4.4. */
const MAX_INTERVAL = 65_535;

/** Short enough to fill a GPU with segments, at a few percent in size. */
const AUTO_BLOCKS = 32;

/** Returns the `restartInterval` option if it is valid, and otherwise throws an error that names it. */
export function checkRestartInterval(interval: unknown): RestartInterval {
  if (interval === 'auto') return interval;
  if (typeof interval !== 'object' || interval === null) {
    return checkInteger("restartInterval, unless 'auto' or { rows },", interval, 0, MAX_INTERVAL);
  }
  checkKeys('restartInterval', interval, ['rows']);
  return {
    rows: checkInteger(
      'restartInterval.rows',
      (interval as { rows: unknown }).rows,
      1,
      MAX_INTERVAL,
    ),
  };
}

/** The interval for one scan, in its own MCUs. */
export function intervalOfScan({ process }: Frame, scan: Scan, interval: RestartInterval): number {
  if (typeof interval === 'number') return interval;
  if (interval !== 'auto') return Math.min(MAX_INTERVAL, interval.rows * scan.mcusPerLine);
  // A progressive scan has so few bits a block that short segments would cost too much.
  return process === 'sequential'
    ? Math.floor(AUTO_BLOCKS / scan.mcuComponents.length)
    : scan.mcusPerLine;
}
