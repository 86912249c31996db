// npm run tune -- <folder of photos> [--sweeps 10] [--subsampling 4:2:0] [--seed 1]
//
// Improves the encoder's perceptual-model.json in place. Each sweep draws a new mosaic of the photos,
// tries every constant a little higher and lower, and moves it towards the smallest file of equal
// look. It ends by fitting the scale of qualities to the standard tuning's.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { encodingKernels } from '@jpeg-restart/dct';
import { seededRandom } from '../../../fixtures/src/random.js';
import { Encoding } from '../../../packages/jpeg-encoder/src/encoding.js';
import { readImage } from '../../../packages/jpeg-encoder/src/image.js';
import { type EncodeOptions, resolveOptions } from '../../../packages/jpeg-encoder/src/options.js';
import { fileStart } from '../../../packages/jpeg-encoder/src/plan/metadata.js';
import type { Model } from '../../../packages/jpeg-encoder/src/plan/perceptual.js';
import { createPlan } from '../../../packages/jpeg-encoder/src/plan/plan.js';
import type { Picture } from '../contents.js';
import { fromCaller } from '../processes.js';
import { interpolate, loadPhoto, lossOf, type Metric, type Score, scoreAll } from './metrics.js';

const MODEL = new URL(
  '../../../packages/jpeg-encoder/src/plan/perceptual-model.json',
  import.meta.url,
);
const SEARCHED_QUALITIES = [68, 91];
const FITTED_QUALITIES = [10, 25, 45, 68, 80, 91, 96, 99];
/** At these nearly every step is 255, and every step is 1. */
const [COARSEST, FINEST] = [9, -20];
const WEIGHTS: [Metric, number][] = [
  ['butteraugli', 0.8],
  ['ssimulacra', 0.2],
];
/** How far the coarseness is moved to see what it does. */
const SPREAD = 0.3;
const [TILE_WIDTH, TILE_HEIGHT] = [208, 192];

/** How far each kind of constant is moved to try it. */
const NUDGES: [RegExp, number][] = [
  [/growth/, 0.2],
  [/calm\./, 0.06],
  [/sharpening/, 0.06],
  [/masked/, 0.15],
  [/calmest|overall/, 0.08],
  [/floor/, 1],
  [/masking/, 0.15],
  [/luma/, 0.18],
  [/Chroma/, 0.25],
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sweeps: { type: 'string', default: '10' },
    subsampling: { type: 'string', default: '4:2:0' },
    seed: { type: 'string', default: '1' },
  },
});
const subsampling = values.subsampling === '4:4:4' ? '4:4:4' : '4:2:0';
const random = seededRandom(Number(values.seed));
const folder = fromCaller(positionals[0]);
// Halving a JPEG leaves little of its own artefacts.
const photos = await Promise.all(
  readdirSync(folder)
    .sort()
    .map((name) => loadPhoto(join(folder, name), /\.jpe?g$/i.test(name) ? 2 : 1)),
);

function drawMosaic(across: number, down: number): Picture {
  const [width, height] = [across * TILE_WIDTH, down * TILE_HEIGHT];
  const data = Buffer.alloc(3 * width * height);
  const first = random(0, photos.length - 1);
  for (let tile = 0; tile < across * down; tile++) {
    const photo = photos[(first + tile) % photos.length];
    const [left, top] = [
      random(0, photo.width - TILE_WIDTH),
      random(0, photo.height - TILE_HEIGHT),
    ];
    for (let y = 0; y < TILE_HEIGHT; y++) {
      const from = 3 * ((top + y) * photo.width + left);
      const to =
        3 * ((Math.floor(tile / across) * TILE_HEIGHT + y) * width + (tile % across) * TILE_WIDTH);
      photo.data.copy(data, to, from, from + 3 * TILE_WIDTH);
    }
  }
  return { width, height, format: 'rgb', data };
}

function encoder(picture: Picture, options: EncodeOptions, model?: Model): () => Uint8Array {
  return () => {
    const settings = resolveOptions({ ...options, subsampling, restartInterval: 0 });
    const pixels = readImage('image', picture);
    const plan = createPlan(pixels, settings, model);
    return new Encoding(plan, settings, fileStart(plan, settings, {})).runHere(
      pixels,
      encodingKernels(),
    );
  };
}

function atCoarseness(picture: Picture, model: Model, coarseness: number): () => Uint8Array {
  const qualities = [1, 100].map((quality) => [quality, coarseness]);
  return encoder(picture, { tuning: 'perceptual' }, { ...model, qualities });
}

const lookOf = (score: Score): number =>
  WEIGHTS.reduce((sum, [metric, weight]) => sum + weight * lossOf(score, metric), 0);

/** The coarseness that looks like a quality of the standard tuning. */
async function fit(picture: Picture, model: Model, quality: number): Promise<number> {
  const tried = [-SPREAD, SPREAD].map((offset) => interpolate(model.qualities, quality) + offset);
  const [standard, ...scores] = await scoreAll(picture, [
    encoder(picture, { quality }),
    ...tried.map((coarseness) => atCoarseness(picture, model, coarseness)),
  ]);
  return interpolate(
    scores.map((score, i) => [lookOf(score), tried[i]]),
    lookOf(standard),
  );
}

/** The dotted paths of all the numbers in a value. */
function pathsIn(value: unknown, path: string): string[] {
  if (typeof value === 'number') return [path];
  return Object.entries(value as object).flatMap(([key, field]) =>
    pathsIn(field, `${path}.${key}`),
  );
}

function moved(model: Model, path: string, amount: number): Model {
  const copy = structuredClone(model);
  const keys = path.split('.');
  const last = keys.pop() as string;
  const holder = keys.reduce<Record<string, never>>(
    (parent, key) => parent[key],
    copy as never,
  ) as Record<string, number>;
  holder[last] = Number((holder[last] + amount).toFixed(3));
  return copy;
}

async function sweep(model: Model, stride: number): Promise<Model> {
  const picture = drawMosaic(5, 4);
  const parts: (keyof Model)[] =
    subsampling === '4:4:4'
      ? ['fullChroma']
      : ['luma', 'halvedChroma', 'lumaZones', 'chromaZones', 'sharpening', 'masking'];
  const trials = parts
    .flatMap((part) => pathsIn(model[part], part))
    // These two anchor the scale of coarseness.
    .filter((path) => !['luma.ac.1', 'luma.growth.1'].includes(path))
    .map((path) => ({ path, nudge: NUDGES.filter(([kind]) => kind.test(path))[0][1] }));
  const models = [
    model,
    ...trials.flatMap(({ path, nudge }) => [moved(model, path, -nudge), moved(model, path, nudge)]),
  ];
  // A model's cost is the logarithm of its size, less what its loss would have saved anyway.
  const costs = models.map(() => 0);
  for (const quality of SEARCHED_QUALITIES) {
    const coarseness = await fit(picture, model, quality);
    const [standard, fine, coarse, ...scores] = await scoreAll(picture, [
      encoder(picture, { quality }),
      ...[-SPREAD, SPREAD].map((offset) => atCoarseness(picture, model, coarseness + offset)),
      ...models.map((each) => atCoarseness(picture, each, coarseness)),
    ]);
    const slopes = WEIGHTS.map(
      ([metric]) =>
        Math.log(fine.bytes / coarse.bytes) / (lossOf(coarse, metric) - lossOf(fine, metric)),
    );
    const costOf = (score: Score, i: number): number =>
      Math.log(score.bytes) + slopes[i] * lossOf(score, WEIGHTS[i][0]);
    for (const [at, score] of scores.entries())
      for (const [i, [, weight]] of WEIGHTS.entries()) costs[at] += weight * costOf(score, i);
    const shares = WEIGHTS.map(
      ([metric], i) =>
        `${metric} ${Math.exp(costOf(scores[0], i) - costOf(standard, i)).toFixed(3)}`,
    );
    console.log(
      `quality ${quality}: coarseness ${coarseness.toFixed(2)}; size over standard by ${shares.join(', ')}`,
    );
  }
  return trials.reduce((result, { path, nudge }, i) => {
    const [lower, higher] = costs.slice(1 + 2 * i);
    // To the low point of the parabola through the three costs, but not beyond what was tried.
    const bend = Math.max(lower + higher - 2 * costs[0], Math.abs(lower - higher) / 2, 1e-4);
    return moved(result, path, (stride * nudge * (lower - higher)) / (2 * bend));
  }, model);
}

let model: Model = JSON.parse(readFileSync(MODEL, 'utf8'));
const save = (): void => writeFileSync(MODEL, `${JSON.stringify(model)}\n`);
const sweeps = Number(values.sweeps);
for (let done = 0; done < sweeps; done++) {
  // Later strides are shorter, so that the result is a mean over several mosaics.
  model = await sweep(model, 0.7 - (0.45 * done) / sweeps);
  save();
}
const picture = drawMosaic(10, 8);
// Twice, because each fit looks only near the last one.
for (let round = 0; round < 2 && subsampling === '4:2:0'; round++) {
  const fitted: number[][] = [];
  for (const quality of FITTED_QUALITIES) {
    const coarseness = await fit(picture, model, quality);
    fitted.push([quality, Number(coarseness.toFixed(2))]);
  }
  model.qualities = [[1, COARSEST], ...fitted, [100, FINEST]];
  save();
}
