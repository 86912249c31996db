import sharp from 'sharp';

const [WIDTH, HEIGHT] = [3840, 2160];

/** An ordinary 4K JPEG without markers, as a camera would save it: hills under a sky, with grain. */
export function makeSample(): Promise<Buffer> {
  const pixels = new Uint8ClampedArray(3 * WIDTH * HEIGHT);
  const ridge = (x: number, hill: number): number =>
    HEIGHT *
    (0.4 +
      0.13 * hill +
      0.06 * Math.sin(x / (310 + 90 * hill) + 2 * hill) +
      0.008 * Math.sin(x / 37 + hill));
  const ridges = Array.from({ length: WIDTH }, (_, x) =>
    [0, 1, 2, 3].map((hill) => ridge(x, hill)),
  );
  let seed = 1;
  for (let y = 0, at = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const hill = ridges[x].findLastIndex((top) => y > top);
      seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) | 0;
      const grain = (seed / 2 ** 31) * (hill < 0 ? 2 : 4 + 3 * hill);
      pixels[at++] = grain + (hill < 0 ? 90 + y / 7 : 110 - 22 * hill);
      pixels[at++] = grain + (hill < 0 ? 140 + y / 14 : 135 - 14 * hill);
      pixels[at++] = grain + (hill < 0 ? 225 - y / 20 : 140 - 33 * hill);
    }
  }
  return sharp(pixels, { raw: { width: WIDTH, height: HEIGHT, channels: 3 } })
    .jpeg({ quality: 90 })
    .toBuffer();
}
