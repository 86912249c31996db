import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { decodeSync, readHeader } from '@jpeg-restart/jpeg-decoder';
import { type EncodeOptions, encodeSync } from '@jpeg-restart/jpeg-encoder';
import { insertRestarts, removeRestarts } from '@jpeg-restart/jpeg-transcode';
import sharp, { type TiffOptions } from 'sharp';
import { toPpm } from './contents.js';
import type { Sample, Stored } from './timed/loop.js';

/** Samples on the disk. They are made when a contender first needs them. */
export type Files = () => Promise<Stored[]>;

export type TiffKind = 'LZW' | 'Deflate' | 'JPEG tiles' | 'one JPEG strip' | 'uncompressed';

const TILES = { tile: true, tileWidth: 256, tileHeight: 256 };
/** Without tiles, `tileHeight` is the rows of a strip. */
const TIFF_KINDS: Record<TiffKind, TiffOptions> = {
  LZW: { compression: 'lzw', predictor: 'horizontal', tileHeight: 16 },
  Deflate: { compression: 'deflate', predictor: 'horizontal', ...TILES },
  'JPEG tiles': { compression: 'jpeg', quality: 85, ...TILES },
  'one JPEG strip': { compression: 'jpeg', quality: 85, tileHeight: 32_768 },
  uncompressed: { compression: 'none', tileHeight: 16 },
};

/** The benchmark's files, all made from a folder's camera JPEGs and its first four PNG photos. */
export class Inputs {
  readonly cameraNames: string[];
  readonly pngPaths: string[];
  /** The folder's baseline JPEGs of 8 to 16 megapixels, without markers. */
  readonly camera: Files;
  readonly marked: Files;
  /** Their pixels. */
  readonly pixels: Files;
  /** Where the files are kept, and contenders may write. */
  readonly scratch: string;
  private readonly tiffs = new Map<TiffKind, Files>();

  constructor(folder: string, scratch: string) {
    const named = (pattern: RegExp): string[] =>
      readdirSync(folder)
        .filter((name) => pattern.test(name))
        .sort()
        .map((name) => join(folder, name));
    const photos = named(/\.jpe?g$/i).flatMap((path) => {
      const { width, height, progressive } = readHeader(readFileSync(path));
      const megapixels = Math.round((width * height) / 1e6);
      return !progressive && megapixels >= 8 && megapixels <= 16 ? [{ path, width, height }] : [];
    });
    this.pngPaths = named(/\.png$/i);
    if (photos.length === 0 || this.pngPaths.length < 4)
      throw new Error(
        `${folder} must hold baseline JPEGs of 8 to 16 megapixels and four PNG photos`,
      );
    this.scratch = scratch;
    this.cameraNames = photos.map(({ path }) => basename(path));
    this.camera = this.map(
      async () => photos,
      ({ data }) => removeRestarts(data, { force: true }),
    );
    this.marked = this.withMarkers(this.camera);
    this.pixels = this.map(
      this.camera,
      ({ data }) => decodeSync(data, { format: 'rgb', autoOrient: false }).data,
    );
  }

  store(make: () => Promise<Sample[]>, extension: string = ''): Files {
    let stored: Promise<Stored[]> | undefined;
    const write = ({ width, height, data }: Sample): Stored => {
      const path = join(this.scratch, randomUUID() + extension);
      writeFileSync(path, data);
      return { path, width, height };
    };
    return () => (stored ??= make().then((samples) => samples.map(write)));
  }

  /** The same images in other bytes. */
  map(
    files: Files,
    convert: (sample: Sample<Buffer>) => ArrayBufferView | Promise<ArrayBufferView>,
    extension?: string,
  ): Files {
    return this.store(async () => {
      const samples = (await files()).map(async ({ path, ...size }) => {
        const { buffer, byteOffset, byteLength } = await convert({
          ...size,
          data: readFileSync(path),
        });
        return { ...size, data: new Uint8Array(buffer, byteOffset, byteLength) };
      });
      return Promise.all(samples);
    }, extension);
  }

  withMarkers(jpegs: Files): Files {
    return this.map(jpegs, ({ data }) => insertRestarts(data, { force: true }));
  }

  /** At quality 90 and 4:2:0, without markers, unless the options differ. */
  encoded(pixels: Files, options: EncodeOptions = {}): Files {
    return this.map(pixels, (sample) =>
      encodeSync({ ...sample, format: 'rgb' }, { quality: 90, restartInterval: 0, ...options }),
    );
  }

  ppms(): Files {
    return this.map(this.pixels, toPpm, '.ppm');
  }

  /** Written by libtiff, from the camera files' pixels unless others are given. */
  tiff(kind: TiffKind, pixels?: Files): Files {
    if (!pixels) {
      const files = this.tiffs.get(kind) ?? this.tiff(kind, this.pixels);
      this.tiffs.set(kind, files);
      return files;
    }
    return this.map(pixels, ({ data, ...size }) =>
      sharp(data, { raw: { ...size, channels: 3 } })
        .tiff(TIFF_KINDS[kind])
        .toBuffer(),
    );
  }

  /** Pixels of these sizes, each from the next PNG, which is cropped or repeated to fit. */
  photos(...sizes: [width: number, height: number][]): Files {
    const fit = async ([width, height]: number[], i: number): Promise<Sample> => {
      const { data: photo, info } = await sharp(this.pngPaths[i % 4])
        .removeAlpha()
        .raw()
        .toBuffer({ resolveWithObject: true });
      const [left, top] = [info.width - width, info.height - height].map((n) =>
        Math.max(0, n >> 1),
      );
      const data = Buffer.alloc(3 * width * height);
      for (let y = 0; y < height; y++) {
        const start = 3 * (((top + y) % info.height) * info.width + left);
        const row = photo.subarray(start, start + 3 * Math.min(width, info.width));
        data.fill(row, 3 * y * width, 3 * (y + 1) * width);
      }
      return { width, height, data };
    };
    return this.store(() => Promise.all(sizes.map(fit)));
  }

  /** Each of the four PNGs at one size. */
  four(width: number, height: number): Files {
    return this.photos(...Array(4).fill([width, height]));
  }
}
