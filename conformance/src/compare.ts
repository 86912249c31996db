/** Any decoded image. */
export interface Image {
  width: number;
  height: number;
  data: ArrayLike<number> & ArrayBufferView;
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
  const bytes = ({ data }: Image): Buffer =>
    Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  if (bytes(actual).equals(bytes(expected))) return;
  const channels = actual.data.length / actual.width / actual.height;
  for (let i = 0; i < actual.data.length; i++) {
    if (Math.abs(actual.data[i] - expected.data[i]) <= tolerance) continue;
    const pixel = Math.floor(i / channels);
    const place = `${pixel % actual.width},${Math.floor(pixel / actual.width)}`;
    throw new Error(`${what}: ${actual.data[i]}, not ${expected.data[i]}, at ${place}`);
  }
}
