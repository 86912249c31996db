import type { Address, UnpackingKernels } from '@jpeg-restart/dct/internal';

/** Turns the first `width` pixels of a row into another row. It may change the first one too. */
export type Stage = (from: Address, width: number, out: Address) => void;

/** The memory that stages work in. It does not grow while they exist. */
export interface Bench {
  kernels: UnpackingKernels;
  buffer: ArrayBuffer;
  /** Two rows, which the stages of a chain write in turn. */
  rows: [Address, Address];
  /** Room for `MAX_PATTERNS`. */
  nextPattern: Address;
}

export const MAX_PATTERNS = 4;
export const PATTERN_BYTES = 32;
/** In a shuffle's places: a byte that is taken from nowhere. */
export const NOWHERE = 255;

export function chain(stages: Stage[], { rows }: Bench): Stage | undefined {
  if (stages.length < 2) return stages[0];
  const last = stages.length - 1;
  return (from, width, out) => {
    for (let i = 0, row = from; i <= last; i++) {
      const to = i === last ? out : rows[i & 1];
      stages[i](row, width, to);
      row = to;
    }
  };
}

/**
 * Makes each group of `inBytes` into one with a byte from each of `places`, whose bits are flipped by
 * `flips`. A pixel is `groups` of them, and neither has over 16 bytes.
 */
export function shuffle(
  bench: Bench,
  inBytes: number,
  places: number[],
  flips: number[] = [],
  groups: number = 1,
): Stage {
  const outBytes = places.length;
  const perVector = Math.floor(16 / Math.max(inBytes, outBytes));
  const address = bench.nextPattern;
  const pattern = new Uint8Array(bench.buffer, address, PATTERN_BYTES);
  bench.nextPattern += PATTERN_BYTES;
  for (let i = 0; i < 16; i++) {
    const place = places[i % outBytes];
    pattern[i] = place === NOWHERE ? NOWHERE : place + inBytes * Math.floor(i / outBytes);
    pattern[16 + i] = flips[i % outBytes] ?? 0;
  }
  const kernel = bench.kernels.shuffle;
  const [inStep, outStep] = [perVector * inBytes, perVector * outBytes];
  return (from, width, out) =>
    kernel(from, inStep, Math.ceil((width * groups) / perVector), address, out, outStep);
}

/** A view of all the memory, for loops that work on any kind of number. */
export function numbersIn(
  { buffer }: Bench,
  type: { new (buffer: ArrayBuffer): object; BYTES_PER_ELEMENT: number },
): [numbers: Uint8Array, shift: number] {
  return [new type(buffer) as Uint8Array, Math.log2(type.BYTES_PER_ELEMENT) | 0];
}
