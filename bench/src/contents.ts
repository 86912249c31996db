// RGB pictures, and some that are unlike the photos that the codecs were tuned on.
import sharp from 'sharp';

export interface Picture {
  width: number;
  height: number;
  format: 'rgb';
  data: Buffer;
}

export function toPpm({ width, height, data }: Omit<Picture, 'format'>): Buffer {
  return Buffer.concat([Buffer.from(`P6\n${width} ${height}\n255\n`), data]);
}

function seeded(): (most: number) => number {
  let seed = 1;
  return (most) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % most;
  };
}

/** Lines of shapes that are about as intricate as letters, as an SVG. `pitch` is a line's height. */
export function lettering(
  width: number,
  height: number,
  pitch: number,
  behind: string = '',
): Buffer {
  const random = seeded();
  const point = (x: number, y: number): string =>
    `${x + (random(20) * pitch) / 50} ${y + (random(32) * pitch) / 50}`;
  let path = '';
  for (let y = 0.07 * height; y < 0.93 * height; y += pitch) {
    for (let x = 0.1 * width; x < 0.9 * width; x += 0.48 * pitch)
      if (random(6) > 0) path += `M${point(x, y)}C${[0, 1, 2].map(() => point(x, y))}`;
  }
  const strokes = `<path d="${path}" fill="none" stroke="#000" stroke-width="${pitch / 12.5}"/>`;
  const paper = '<rect width="100%" height="100%" fill="#fff"/>';
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${paper}${behind}${strokes}</svg>`,
  );
}

const WINDOWS =
  '<rect width="100%" height="6%" fill="#2455c3"/><rect y="6%" width="22%" height="94%" fill="#e4e8f0"/><rect x="60%" y="50%" width="35%" height="40%" fill="#ffd9a0"/>';

export async function unusualPictures(
  width: number,
  height: number,
): Promise<Record<string, Picture>> {
  const random = seeded();
  const drawn = (svg: Buffer): Promise<Buffer> => sharp(svg).removeAlpha().raw().toBuffer();
  const contents = {
    screenshot: await drawn(lettering(width, height, 18, WINDOWS)),
    scan: (await drawn(lettering(width, height, 40))).map((value) => 0.85 * value + random(12)),
    noise: Buffer.alloc(3 * width * height).map(() => random(256)),
    flat: Buffer.alloc(3 * width * height, Buffer.of(40, 90, 200)),
  };
  return Object.fromEntries(
    Object.entries(contents).map(([name, data]) => [
      name,
      { width, height, format: 'rgb', data: data as Buffer },
    ]),
  );
}
