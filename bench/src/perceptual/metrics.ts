import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { decodeSync } from '@jpeg-restart/jpeg-decoder';
import sharp from 'sharp';
import type { Picture } from '../contents.js';
import { withFolder } from '../processes.js';

/** A file's size, and how far it looks from its original. */
export interface Score {
  bytes: number;
  /** Butteraugli's 3-norm. */
  butteraugli: number;
  /** Its distance at the worst place. */
  worst: number;
  ssimulacra: number;
}

export type Metric = Exclude<keyof Score, 'bytes'>;

/** A metric on a scale along which the logarithm of the size falls about evenly. */
export function lossOf(score: Score, metric: Metric): number {
  return Math.log(metric === 'ssimulacra' ? 100 - score[metric] : score[metric]);
}

/** A photo's pixels as they are stored, whatever its profile says. */
export async function loadPhoto(path: string, shrink: number = 1): Promise<Picture> {
  const image = sharp(path, { ignoreIcc: true });
  const width = Math.round((await image.metadata()).width / shrink);
  const { data, info } = await image
    .resize(width)
    .toColourspace('srgb')
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width, height: info.height, format: 'rgb', data };
}

const run = promisify(execFile);

/** Scores files against their original, on all cores. It needs butteraugli_main and ssimulacra2_rs. */
export function scoreAll(original: Picture, makers: (() => Uint8Array)[]): Promise<Score[]> {
  const { width, height } = original;
  const save = (data: Uint8Array | Uint8ClampedArray, path: string): Promise<unknown> =>
    sharp(data, { raw: { width, height, channels: 3 } })
      .png({ compressionLevel: 0 })
      .toFile(path);
  return withFolder(async (folder) => {
    const reference = join(folder, 'original.png');
    await save(original.data, reference);
    const scores: Score[] = [];
    const queue = makers.entries();
    const work = async (_: unknown, core: number): Promise<void> => {
      const path = join(folder, `${core}.png`);
      for (const [i, make] of queue) {
        const jpeg = make();
        await save(decodeSync(jpeg, { format: 'rgb' }).data, path);
        const distances = (await run('butteraugli_main', [reference, path, '--pnorm', '3'])).stdout;
        const similarity = (await run('ssimulacra2_rs', ['image', reference, path])).stdout;
        const [worst, butteraugli, ssimulacra] =
          (distances + similarity).match(/-?\d+\.\d+/g)?.map(Number) ?? [];
        if (ssimulacra === undefined) throw new Error(`no scores in: ${distances}${similarity}`);
        scores[i] = { bytes: jpeg.length, butteraugli, worst, ssimulacra };
      }
    };
    await Promise.all(Array.from({ length: availableParallelism() }, work));
    return scores;
  });
}

/** Follows straight lines between points, and beyond the outer ones. */
export function interpolate(points: number[][], x: number): number {
  const sorted = points.toSorted((a, b) => a[0] - b[0]);
  const after = sorted.findIndex((point, i) => i > 0 && point[0] >= x);
  const [[x0, y0], [x1, y1]] = sorted.slice((after < 0 ? sorted.length - 1 : after) - 1);
  return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}
