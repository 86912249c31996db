type Samples = Uint8Array | Uint8ClampedArray | Uint16Array;

/** Stretches samples whose greatest is `from` to a greatest of `to`, rounded. */
export function rescale(samples: Samples, from: number, to: 255 | 65_535): Samples {
  const sampleBytes = to > 255 ? 2 : 1;
  if (from === to && samples.BYTES_PER_ELEMENT === sampleBytes) return samples;
  const scaled = new (to > 255 ? Uint16Array : Uint8Array)(samples.length);
  for (let i = 0; i < samples.length; i++)
    scaled[i] = (Math.min(samples[i], from) * to) / from + 0.5;
  return scaled;
}
