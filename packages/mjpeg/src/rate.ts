import { describeValue } from '@jpeg-restart/core/internal';

/** As in ffmpeg. */
export const DEFAULT_FPS = 25;

export function checkFps(fps: number): number {
  if (typeof fps === 'number' && fps >= 0.001 && fps <= 1_000_000) return fps;
  const Fault = typeof fps === 'number' ? RangeError : TypeError;
  throw new Fault(`fps must be from 0.001 to 1,000,000, got ${describeValue(fps)}`);
}

/** A rate as whole frames in whole seconds. 30000/1001 and 1/3 come out as they went in. */
export function toFraction(fps: number): [frames: number, seconds: number] {
  const isWhole = (seconds: number): boolean =>
    Math.abs(fps * seconds - Math.round(fps * seconds)) < 1e-9;
  let seconds = 1;
  while (seconds < 2000 && !isWhole(seconds)) seconds++;
  if (!isWhole(seconds)) seconds = 10 ** Math.min(6, 8 - Math.floor(Math.log10(fps)));
  return [Math.round(fps * seconds), seconds];
}
