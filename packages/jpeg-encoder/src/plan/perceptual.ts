import { MASKING_LEVELS } from '@jpeg-restart/dct/internal';

/** One component's steps. All are natural logarithms, at a coarseness of 0. */
export interface StepCurve {
  dc: number;
  /** At the distances from the DC that `KNOTS` lists. */
  ac: number[];
  /** Added on the diagonal, and less towards the axes. */
  diagonal: number;
  /** How fast the DC, the lowest and the highest frequencies follow the coarseness. */
  growth: number[];
}

/** Dead zones, as shares of a step. Each pair is for the lowest and the highest frequencies. */
export interface ZoneCurve {
  /** Where nothing masks errors. Plain rounding has 0.5. */
  calm: number[];
  /** What the highest level of masking adds. */
  masked: number[];
}

/** The constants of the perceptual tuning, which bench/src/perceptual/search.ts finds. */
export interface Model {
  luma: StepCurve;
  /** Cb and Cr at 4:4:4 and at 4:2:0. What is halved along one axis lies midway. */
  fullChroma: StepCurve[];
  halvedChroma: StepCurve[];
  lumaZones: ZoneCurve;
  chromaZones: ZoneCurve;
  /** The logarithm of the gain of chroma's frequencies 2, 4 and 7, along a halved axis. */
  sharpening: number[];
  /** A block's masking, from 0 to 1, as masking.rs computes it. */
  masking: { base: number; calmest: number; overall: number; brightness: number; floor: number };
  /** Pairs of a quality and the coarseness that looks like it in the standard tuning. */
  qualities: number[][];
}

const KNOTS = [1, 2, 3, 4.5, 6.5, 10];
/** More could overflow a decoder's inverse DCT. */
const MAX_GAIN = 2;

/** How far a coefficient, counted row by row, is from the DC. */
const radiusOf = (place: number): number => Math.sqrt((place >> 3) ** 2 + (place & 7) ** 2);

/** From 0 at the lowest AC frequency to 1 at the highest. */
const heightOf = (place: number): number => (radiusOf(place) - 1) / 9;

const mix = (low: number, high: number, share: number): number => low + (high - low) * share;

function interpolate(xs: number[], ys: number[], x: number): number {
  const i = Math.max(
    1,
    xs.findIndex((each) => each >= x),
  );
  return mix(ys[i - 1], ys[i], (x - xs[i - 1]) / (xs[i] - xs[i - 1]));
}

function logStep(
  { dc, ac, diagonal, growth }: StepCurve,
  place: number,
  coarseness: number,
): number {
  if (place === 0) return dc + growth[0] * coarseness;
  const slant = (2 * (place >> 3) * (place & 7)) / radiusOf(place) ** 2;
  const rate = mix(growth[1], growth[2], heightOf(place));
  return interpolate(KNOTS, ac, radiusOf(place)) + diagonal * slant + rate * coarseness;
}

/** The tables of Y, Cb and Cr, row by row. Chroma is halved along `halvedAxes`, from 0 to 2. */
export function perceptualSteps(model: Model, quality: number, halvedAxes: number): number[][] {
  const [qualities, coarsenesses] = [0, 1].map((i) => model.qualities.map((pair) => pair[i]));
  const coarseness = interpolate(qualities, coarsenesses, quality);
  const curves = [
    [model.luma, model.luma],
    ...[0, 1].map((i) => [model.fullChroma[i], model.halvedChroma[i]]),
  ];
  return curves.map(([full, halved]) =>
    Array.from({ length: 64 }, (_, place) => {
      const log = mix(
        logStep(full, place, coarseness),
        logStep(halved, place, coarseness),
        halvedAxes / 2,
      );
      return Math.max(1, Math.min(255, Math.round(Math.exp(log))));
    }),
  );
}

/** How one component's coefficients are quantised. All is row by row, and in eighths of a sample. */
export interface Quantizer {
  divisors: ArrayLike<number>;
  /** For each level of masking and each coefficient, the magnitude below which it is dropped. */
  zones: Int16Array | undefined;
}

/**
 * Averaging chroma blurs it, and so does the decoder's upsampling. Dividing by less than the step
 * that the decoder multiplies by makes up for both, along the axes that `isHalved` names.
 */
export function perceptualQuantizer(
  model: Model,
  { calm, masked }: ZoneCurve,
  steps: ArrayLike<number>,
  isHalved: [across: boolean, down: boolean],
): Quantizer {
  const boost = (frequency: number, axis: number): number =>
    isHalved[axis] ? interpolate([0, 2, 4, 7], [0, ...model.sharpening], frequency) : 0;
  const divisors = Array.from(steps, (step, place) => {
    const gain = Math.min(MAX_GAIN, Math.exp(boost(place & 7, 0) + boost(place >> 3, 1)));
    // Below 8, a quotient could have more bits than JPEG allows.
    return Math.max(8, Math.round((8 * step) / gain));
  });
  const zones = new Int16Array(64 * MASKING_LEVELS);
  for (let place = 1; place < 64; place++) {
    const least = mix(calm[0], calm[1], heightOf(place));
    const most = least + mix(masked[0], masked[1], heightOf(place));
    for (let level = 0; level < MASKING_LEVELS; level++) {
      const share = mix(least, most, level / (MASKING_LEVELS - 1));
      // A step of 1 says that nothing more may be lost, so it gets no dead zone.
      zones[64 * level + place] = Math.max(
        0,
        steps[place] > 1 ? Math.round(divisors[place] * share) : 0,
      );
    }
  }
  return { divisors, zones };
}

/** The masking model in the kernel's units. Its features are centred here, so that its weights can be searched apart. */
export function maskingWeights({ masking }: Model): number[] {
  const { base, calmest, overall, brightness, floor } = masking;
  const [logCenter, sampleCenter] = [11, 128];
  const levels = [
    65_536 * (base - logCenter * (calmest + overall) - brightness),
    256 * calmest,
    256 * overall,
    (65_536 * brightness) / sampleCenter,
  ];
  return [...levels.map((weight) => Math.round(MASKING_LEVELS * weight)), Math.ceil(2 ** floor)];
}
