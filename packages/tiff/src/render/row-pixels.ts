import { type Bench, numbersIn, type Stage } from './stages.js';

/** What a row holds between two stages. */
export interface Pixels {
  /** 32 means float. */
  bits: 8 | 16 | 32;
  max: number;
  /** The numbers in a pixel. */
  stride: number;
  /** The places of the colour's numbers, and that of alpha. */
  colors: number[];
  alpha: number | undefined;
}

/** A stage, and what it makes. */
export type Step = [Stage, Pixels];

const TYPES = { 8: Uint8Array, 16: Uint16Array, 32: Float32Array };

export function numbersOf(bench: Bench, { bits }: Pixels): ReturnType<typeof numbersIn> {
  return numbersIn(bench, TYPES[bits]);
}

/** What a stage makes that writes `count` numbers of colour, and then alpha if there is any. */
export function packed(pixels: Pixels, count: number): Pixels {
  const alpha = pixels.alpha === undefined ? undefined : count;
  const colors = [...Array(count).keys()];
  return { ...pixels, stride: count + Number(alpha !== undefined), colors, alpha };
}
