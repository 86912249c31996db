import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { readHeader } from '@jpeg-restart/jpeg-decoder';
import { insertRestarts, removeRestarts } from '@jpeg-restart/jpeg-transcode';
import sharp from 'sharp';
import { encodeNative, type Picture, type Sampling } from './peers.js';

export interface Sample {
  name: string;
  jpeg: Buffer;
}

export type FrameSize = '2K' | '4K' | '8K' | '16K';

const SIZES: Record<FrameSize, number[]> = {
  '2K': [1920, 1080],
  '4K': [3840, 2160],
  '8K': [7680, 4320],
  '16K': [15360, 8640],
};
const [MOSAIC_WIDTH, MOSAIC_HEIGHT] = [3840, 2160];

export function withMarkers({ name, jpeg }: Sample): Sample {
  return { name, jpeg: Buffer.from(insertRestarts(jpeg, { force: true })) };
}

export function withoutMarkers({ name, jpeg }: Sample): Sample {
  return { name, jpeg: Buffer.from(removeRestarts(jpeg, { force: true })) };
}

/** The benchmark's files: a folder's JPEGs, and frames made from a mosaic of its first four PNGs. */
export class Inputs {
  /** The folder's sequential JPEGs, as they are. */
  readonly camera: Sample[];
  readonly progressive: Sample[];
  readonly pngPaths: string[];
  private readonly mosaic: Buffer;

  private constructor(jpegs: Sample[], pngPaths: string[], mosaic: Buffer) {
    this.pngPaths = pngPaths;
    this.camera = jpegs.filter(({ jpeg }) => !readHeader(jpeg).progressive);
    this.progressive = jpegs.filter((sample) => !this.camera.includes(sample));
    this.mosaic = mosaic;
  }

  static async load(folder: string): Promise<Inputs> {
    const named = (pattern: RegExp): string[] =>
      readdirSync(folder)
        .filter((name) => pattern.test(name))
        .sort()
        .map((name) => join(folder, name));
    const [jpegs, pngs] = [named(/\.jpe?g$/i), named(/\.png$/i)];
    if (jpegs.length === 0 || pngs.length < 4)
      throw new Error(`${folder} must hold camera JPEGs and four PNG photos`);
    const [width, height] = SIZES['2K'];
    // Cropped, where the photo is large enough, because resampling would smooth it.
    const tiles = pngs.slice(0, 4).map(async (path, i) => {
      const photo = sharp(path);
      const size = await photo.metadata();
      const isLarge = size.width >= width && size.height >= height;
      const tile = isLarge
        ? photo.extract({ left: 0, top: 0, width, height })
        : photo.resize(width, height);
      return {
        input: await tile.png({ compressionLevel: 0 }).toBuffer(),
        left: (i % 2) * width,
        top: (i >> 1) * height,
      };
    });
    const mosaic = await sharp({
      create: { width: MOSAIC_WIDTH, height: MOSAIC_HEIGHT, channels: 3, background: 'black' },
    })
      .composite(await Promise.all(tiles))
      .removeAlpha()
      .raw()
      .toBuffer();
    return new Inputs(
      jpegs.map((path) => ({ name: parse(path).name, jpeg: readFileSync(path) })),
      pngs,
      mosaic,
    );
  }

  /** A frame at quality 90, without markers. 2K is the mosaic's middle; larger ones tile it. */
  frame(size: FrameSize, sampling: Sampling): Sample {
    const [width, height] = SIZES[size];
    return { name: `${size} ${sampling}`, jpeg: this.encode(width, height, sampling) };
  }

  frames(...sizes: FrameSize[]): Sample[] {
    return sizes.flatMap((size) => [this.frame(size, '4:4:4'), this.frame(size, '4:2:0')]);
  }

  /** A frame's pixels. */
  framePixels(size: FrameSize): Picture {
    const [width, height] = SIZES[size];
    return this.pixels(width, height);
  }

  /** Any size of the mosaic, from its middle if it is smaller, and tiled if it is larger. */
  pixels(width: number, height: number): Picture {
    const left = Math.max(0, (MOSAIC_WIDTH - width) >> 1);
    const top = Math.max(0, (MOSAIC_HEIGHT - height) >> 1);
    const pixels = Buffer.alloc(3 * width * height);
    for (let y = 0; y < height; y++) {
      const start = 3 * (((top + y) % MOSAIC_HEIGHT) * MOSAIC_WIDTH + left);
      pixels.fill(
        this.mosaic.subarray(start, start + 3 * Math.min(width, MOSAIC_WIDTH)),
        3 * y * width,
        3 * (y + 1) * width,
      );
    }
    return { width, height, format: 'rgb', data: pixels };
  }

  /** Those pixels at quality 90, without markers. */
  encode(width: number, height: number, sampling: Sampling): Buffer {
    return Buffer.from(encodeNative(this.pixels(width, height), 90, sampling));
  }
}
