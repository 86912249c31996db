/** A PPM or PGM of gradients, hard edges and fine noise, which exercises every frequency and the clamps. */
export function testPicture(
  width: number,
  height: number,
  channels: number = 3,
  bits: number = 8,
): Buffer {
  const max = 2 ** bits - 1;
  const bytesPerSample = bits > 8 ? 2 : 1;
  const data = Buffer.alloc(width * height * channels * bytesPerSample);
  for (let i = 0; i < width * height * channels; i++) {
    const [x, y, channel] = [
      Math.floor(i / channels) % width,
      Math.floor(i / channels / width),
      i % channels,
    ];
    const wave = 0.5 + 0.45 * Math.sin(x / (5 + 3 * channel) + (y * y) / 300);
    const noise = ((Math.imul(i, 0x9e3779b1) >>> 24) / 255 - 0.5) * (y % 16 < 8 ? 0.02 : 0.3);
    const isInStripe = (x + 2 * y) % 29 < 4;
    const value = isInStripe
      ? (x >> 3) % 3 === channel
        ? 1
        : 0
      : Math.min(1, Math.max(0, wave + noise));
    data.writeUIntBE(Math.round(value * max), i * bytesPerSample, bytesPerSample);
  }
  return Buffer.concat([
    Buffer.from(`P${channels === 1 ? 5 : 6}\n${width} ${height}\n${max}\n`),
    data,
  ]);
}
