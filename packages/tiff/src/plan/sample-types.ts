import type { SampleFormat } from '../directory/page-info.js';
import type { SampleArray } from '../options.js';

/** What rows of samples hold. */
export interface SampleLayout {
  /** Of one number: a complex sample is two of them. */
  bits: number;
  kind: 'uint' | 'int' | 'float';
  numbersPerPixel: number;
}

export interface ArrayType {
  new (buffer: ArrayBufferLike, byteOffset?: number, length?: number): SampleArray;
  BYTES_PER_ELEMENT: number;
}

const ARRAY_TYPES = {
  uint: [Uint8Array, Uint16Array, Uint32Array, BigUint64Array],
  int: [Int8Array, Int16Array, Int32Array, BigInt64Array],
  float: [Float32Array, Float64Array],
};

export function layoutOf(bits: number, format: SampleFormat, samples: number): SampleLayout {
  const halves = format.startsWith('complex') ? 2 : 1;
  const kind = format.replace('complex-', '') as SampleLayout['kind'];
  return { bits: bits / halves, kind, numbersPerPixel: samples * halves };
}

/** The smallest typed array that holds such numbers exactly. */
export function arrayTypeOf({ bits, kind }: Pick<SampleLayout, 'bits' | 'kind'>): ArrayType {
  const types = ARRAY_TYPES[kind] as ArrayType[];
  return types.find((type) => 8 * type.BYTES_PER_ELEMENT >= bits) as ArrayType;
}

/** The bytes of a pixel in such an array. */
export function pixelBytesOf(layout: SampleLayout): number {
  return arrayTypeOf(layout).BYTES_PER_ELEMENT * layout.numbersPerPixel;
}

/** The bytes of a row as a file packs it. */
export function packedBytes({ bits, numbersPerPixel }: SampleLayout, width: number): number {
  return Math.ceil((width * numbersPerPixel * bits) / 8);
}
