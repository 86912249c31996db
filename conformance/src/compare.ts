import type { Region } from '@jpeg-restart/core';

/** Any decoded image. */
export interface Image {
  width: number;
  height: number;
  data: ArrayLike<number> & ArrayBufferView;
}

export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}

/** Throws unless two images have the same size, and samples no more than `tolerance` apart. */
export function assertSamePixels(
  what: string,
  actual: Image,
  expected: Image,
  tolerance: number = 0,
): void {
  const size = ({ width, height, data }: Image): string =>
    `${width}×${height} (${data.length} samples)`;
  if (size(actual) !== size(expected))
    throw new Error(`${what}: ${size(actual)}, not ${size(expected)}`);
  if (bytesOf(actual.data).equals(bytesOf(expected.data))) return;
  const channels = actual.data.length / actual.width / actual.height;
  for (let i = 0; i < actual.data.length; i++) {
    if (Math.abs(actual.data[i] - expected.data[i]) <= tolerance) continue;
    const pixel = Math.floor(i / channels);
    const place = `${pixel % actual.width},${Math.floor(pixel / actual.width)}`;
    throw new Error(`${what}: ${actual.data[i]}, not ${expected.data[i]}, at ${place}`);
  }
}

/** A region off the image's centre, and the part of the image that it must give. */
export function sampleRegion({ width, height, data }: Image): [Region, Image] {
  const [x, y] = [Math.floor(width / 3), height >> 1];
  const region = { x, y, width: Math.ceil(width / 3), height: Math.ceil(height / 4) };
  const channels = data.length / width / height;
  const rowLength = region.width * channels;
  const Samples = data instanceof Uint16Array ? Uint16Array : Uint8Array;
  const part = new Samples(rowLength * region.height).map(
    (_, i) => data[((y + Math.floor(i / rowLength)) * width + x) * channels + (i % rowLength)],
  );
  return [region, { ...region, data: part }];
}
