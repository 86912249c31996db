// From a row as a chunk holds it to numbers in a typed array.
import type { Address } from '@jpeg-restart/dct/internal';
import type { Coding } from '../plan/coding.js';
import { arrayTypeOf, pixelBytesOf, type SampleLayout } from '../plan/sample-types.js';
import { type Bench, numbersIn, type Stage, shuffle } from './stages.js';

/** `one` is what a set bit becomes if samples have only one. */
export function sampleStages(coding: Coding, one: number, bench: Bench): Stage[] {
  const { samples, predictor, samplesPerPixel } = coding;
  const { bits, kind, numbersPerPixel } = samples;
  const size = bits / 8;
  const stages: Stage[] = [];
  // libtiff keeps any other size in the order of its bits.
  const isWord = [16, 24, 32, 64].includes(bits);
  if (isWord && !coding.isLittleEndian && predictor !== 3) {
    const places = Array.from({ length: size }, (_, i) => size - 1 - i);
    stages.push(shuffle(bench, size, places, [], numbersPerPixel));
  }
  if (predictor === 2)
    stages.push(accumulate(bench, (bits * numbersPerPixel) / samplesPerPixel, samplesPerPixel));
  if (predictor === 3) {
    const undo = accumulate(bench, 8, numbersPerPixel);
    stages.push(
      (from, _, out) => undo(from, size * coding.chunkWidth, out),
      joinBytes(bench, coding),
    );
  }
  if (kind === 'float' && bits < 32) stages.push(widenFloats(bench, samples));
  else if (bits === 1) {
    const { spreadBits } = bench.kernels;
    const value = kind === 'int' ? 255 : one;
    stages.push((from, width, out) => spreadBits(from, width * numbersPerPixel, value, out));
  } else if (bits === 24 || (bits !== 8 && !isWord)) stages.push(unpack(bench, samples));
  return stages;
}

/** TIFF 6.0 section 14. */
function accumulate(bench: Bench, bits: number, stride: number): Stage {
  const pixelBytes = (bits / 8) * stride;
  const kernel = bench.kernels.accumulate;
  if (bits <= 16 && pixelBytes <= 16)
    return (from, width, out) => kernel(bits > 8, from, width * pixelBytes, pixelBytes, out);
  const [numbers, shift] = numbersIn(bench, arrayTypeOf({ bits, kind: 'uint' }));
  return (from, width, out) => {
    const [row, to] = [from >> shift, out >> shift];
    numbers.copyWithin(to, row, row + stride);
    for (let i = stride, end = width * stride; i < end; i++)
      numbers[to + i] = numbers[row + i] + numbers[to + i - stride];
  };
}

/** Adobe's Technical Note 3: a row holds the highest byte of each float first, then the next of each. */
function joinBytes(bench: Bench, { samples, chunkWidth }: Coding): Stage {
  const size = samples.bits / 8;
  const { numbersPerPixel } = samples;
  const gap = chunkWidth * numbersPerPixel;
  const { interleave } = bench.kernels;
  if (size === 4) {
    return (from, width, out) =>
      interleave(
        false,
        from + 3 * gap,
        from + 2 * gap,
        from + gap,
        from,
        width * numbersPerPixel,
        4,
        out,
      );
  }
  const bytes = new Uint8Array(bench.buffer);
  return (from, width, out) => {
    for (let byte = 0, count = width * numbersPerPixel; byte < size; byte++) {
      const row = from + (size - 1 - byte) * gap;
      for (let i = 0; i < count; i++) bytes[out + size * i + byte] = bytes[row + i];
    }
  };
}

/** Floats of 16 bits have 5 for the exponent, and those of 24 have 7 (Technical Note 3). */
function widenFloats({ buffer }: Bench, { bits, numbersPerPixel }: SampleLayout): Stage {
  const view = new DataView(buffer);
  const [size, fractionBits] = [bits / 8, bits === 16 ? 10 : 16];
  const top = (1 << (bits - 1 - fractionBits)) - 1;
  const unit = 2 ** (1 - (top >> 1) - fractionBits);
  return (from, width, out) => {
    for (let i = 0, count = width * numbersPerPixel; i < count; i++) {
      const word = view.getInt32(from + size * i, true);
      const sign = (word >> (bits - 1)) << 31;
      const exponent = (word >> fractionBits) & top;
      const fraction = word & ((1 << fractionBits) - 1);
      const wide = exponent === top ? 255 : exponent - (top >> 1) + 127;
      if (exponent === 0) view.setFloat32(out + 4 * i, (sign ? -unit : unit) * fraction, true);
      else
        view.setInt32(out + 4 * i, sign | (wide << 23) | (fraction << (23 - fractionBits)), true);
    }
  };
}

/** Integers that do not fill their typed array. */
function unpack(bench: Bench, samples: SampleLayout): Stage {
  const { bits, kind, numbersPerPixel } = samples;
  const view = new DataView(bench.buffer);
  const [numbers, shift] = numbersIn(bench, arrayTypeOf(samples));
  const isSigned = kind === 'int';
  if (bits > 25) {
    const cut = isSigned ? BigInt.asIntN : BigInt.asUintN;
    return (from, width, out) => {
      for (let i = 0; i < width * numbersPerPixel; i++) {
        const at = from + Math.floor((i * bits) / 8);
        const word = (view.getBigUint64(at) << 8n) | BigInt(view.getUint8(at + 8));
        const value = cut(bits, word >> BigInt(72 - bits - ((i * bits) % 8)));
        numbers[(out >> shift) + i] = (bits > 32 ? value : Number(value)) as number;
      }
    };
  }
  return (from, width, out) => {
    const end = (out >> shift) + width * numbersPerPixel;
    for (let to = out >> shift, at = from, bit = 0; to < end; to++) {
      const word = bits === 24 ? view.getInt32(at, true) << 8 : view.getInt32(at) << bit;
      numbers[to] = isSigned ? word >> (32 - bits) : word >>> (32 - bits);
      at += (bit + bits) >> 3;
      bit = (bit + bits) & 7;
    }
  };
}

/** Makes a row of pixels from a row of each plane. */
export function interleavePlanes(
  bench: Bench,
  samples: SampleLayout,
  planes: number,
): (rows: Address[], width: number, out: Address) => void {
  const size = pixelBytesOf(samples);
  const { interleave } = bench.kernels;
  if (size <= 2 && (planes === 3 || planes === 4)) {
    return (rows, width, out) =>
      interleave(size === 2, rows[0], rows[1], rows[2], rows[planes - 1], width, planes, out);
  }
  const [words, shift] = numbersIn(
    bench,
    arrayTypeOf({ bits: Math.min(32, 8 * size), kind: 'uint' }),
  );
  const count = size >> shift;
  return (rows, width, out) => {
    for (let place = 0, step = planes * count; place < step; place++) {
      const from = (rows[Math.floor(place / count)] >> shift) + (place % count);
      const to = (out >> shift) + place;
      for (let x = 0; x < width; x++) words[to + step * x] = words[from + count * x];
    }
  };
}
