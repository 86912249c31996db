import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type EncodeOptions, encode, encodeSync } from '@jpeg-restart/jpeg-encoder';
import sharp from 'sharp';
import type { Inputs } from '../inputs.js';
import { race, type Timing } from '../measure.js';
import { encodeJpegJs, encodeNative, encodeSharp, type Picture, toPpm } from '../peers.js';
import { withFolder } from '../processes.js';
import { type Table, withMeans } from '../table.js';

const SIZES = ['2K', '4K', '8K'] as const;

export async function encodeBaseline(inputs: Inputs, timing: Timing): Promise<Table[]> {
  const fixed: Table['rows'] = [];
  const optimised: Table['rows'] = [];
  for (const size of SIZES) {
    const picture = inputs.framePixels(size);
    for (const subsampling of ['4:4:4', '4:2:0'] as const) {
      const input = `${size} ${subsampling}`;
      const options: EncodeOptions = { quality: 90, subsampling };
      const plain = await race(
        {
          encodeSync: () => encodeSync(picture, { ...options, optimize: false }),
          encode: () => encode(picture, { ...options, optimize: false }),
          'no markers': () => encode(picture, { ...options, optimize: false, restartInterval: 0 }),
          native: () => encodeNative(picture, 90, subsampling),
        },
        timing,
      );
      fixed.push({
        input,
        ...plain,
        '× native: encodeSync': plain.native / plain.encodeSync,
        '× native: encode': plain.native / plain.encode,
      });
      const best = await race(
        {
          encodeSync: () => encodeSync(picture, options),
          encode: () => encode(picture, options),
          perceptual: () => encode(picture, { ...options, tuning: 'perceptual' }),
          sharp: () => encodeSharp(picture, 90, subsampling),
        },
        timing,
      );
      optimised.push({
        input,
        ...best,
        '× sharp: encode': best.sharp / best.encode,
        'perceptual over standard': best.perceptual / best.encode,
      });
    }
  }
  return [
    withMeans({ title: 'Encoding with fixed tables, in ms', rows: fixed }),
    withMeans({ title: 'Encoding with optimised tables, in ms', rows: optimised }),
  ];
}

/** The addon cannot write progressive files, so libjpeg-turbo's own benchmark gives the milliseconds. */
function progressiveNative(picture: Picture, quality: number): Promise<number> {
  return withFolder(async (folder) => {
    const path = join(folder, 'frame.ppm');
    writeFileSync(path, toPpm(picture));
    const switches = '-rgb -subsamp 420 -progressive -componly -nowrite -benchtime 2'.split(' ');
    const report = execFileSync('tjbench', [path, String(quality), ...switches], {
      encoding: 'utf8',
    });
    return 1000 / Number(/Frame rate:\s*([\d.]+)/.exec(report)?.[1]);
  });
}

export async function encodeProgressive(inputs: Inputs, timing: Timing): Promise<Table[]> {
  const rows: Table['rows'] = [];
  const options: EncodeOptions = { quality: 75, progressive: true };
  for (const input of SIZES) {
    const picture = inputs.framePixels(input);
    const ms = await race(
      {
        encodeSync: () => encodeSync(picture, options),
        encode: () => encode(picture, options),
        'no markers': () => encode(picture, { ...options, restartInterval: 0 }),
        perceptual: () => encode(picture, { ...options, tuning: 'perceptual' }),
      },
      timing,
    );
    const native = await progressiveNative(picture, 75);
    rows.push({
      input,
      ...ms,
      native,
      '× native: encode': native / ms.encode,
      'perceptual over standard': ms.perceptual / ms.encode,
    });
  }
  return [withMeans({ title: 'Progressive encoding, in ms', rows })];
}

export async function encodeSmall(inputs: Inputs, timing: Timing): Promise<Table[]> {
  const rows: Table['rows'] = [];
  for (const side of [64, 128, 256, 512]) {
    const raw = { width: side, height: side, channels: 3 } as const;
    const data = await sharp(inputs.pixels(side, side).data, { raw })
      .ensureAlpha()
      .raw()
      .toBuffer();
    const picture: Picture = { width: side, height: side, format: 'rgba', data };
    const likeJpegJs: EncodeOptions = { quality: 90, subsampling: '4:4:4', optimize: false };
    const ms = await race(
      {
        encodeSync: () => encodeSync(picture, likeJpegJs),
        encode: () => encode(picture, likeJpegJs),
        default: () => encode(picture, { quality: 90 }),
        native: () => encodeNative(picture, 90, '4:4:4'),
        'jpeg-js': () => encodeJpegJs(picture, 90),
      },
      { ...timing, repeats: 16_384 / side, warmUps: 4 },
    );
    rows.push({ input: `${side}×${side}`, ...ms, '× jpeg-js: encode': ms['jpeg-js'] / ms.encode });
  }
  return [withMeans({ title: 'Encoding small images, in ms', rows })];
}
