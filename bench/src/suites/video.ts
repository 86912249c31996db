import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { encodeSync } from '@jpeg-restart/jpeg-encoder';
import type { Files, Inputs } from '../inputs.js';
import { beside, type Contender, race } from '../race.js';
import { mean } from '../statistics.js';
import type { Table } from '../table.js';
import type { Bench } from './suite.js';

/** The length of a stream. */
export const FRAMES = 200;

/** The pictures of 1080p that come round again in a stream, as pixels and as JPEGs. */
export function framesOf(inputs: Inputs): [pictures: Files, jpegs: Files] {
  const pictures = inputs.four(1920, 1080);
  return [pictures, inputs.encoded(pictures, { quality: 85, restartInterval: 'auto' })];
}

export function video({ inputs, run, settings }: Bench): Promise<Table> {
  const [pictures, jpegs] = framesOf(inputs);
  const [ours, theirs] = ['ours.avi', 'ffmpeg.avi'].map((name) => join(inputs.scratch, name));
  const ffmpeg = run.inShell(
    `ffmpeg -v error -stream_loop ${FRAMES / 4 - 1} -f rawvideo -pix_fmt rgb24 -s 1920x1080 -i frames.rgb \\
      -c:v mjpeg -q:v 3 -pix_fmt yuvj420p -huffman optimal -y ffmpeg.avi`,
    pictures,
    { calls: FRAMES, before: 'cat "$@" >frames.rgb' },
  );
  /** The lowest quality that reaches the size of ffmpeg's file. */
  const findQuality = async (): Promise<number> => {
    await ffmpeg();
    const images = (await pictures()).map(({ path, ...size }) => ({
      ...size,
      format: 'rgb' as const,
      data: readFileSync(path),
    }));
    const sizeAt = (quality: number): number =>
      FRAMES * mean(images.map((image) => encodeSync(image, { quality }).length));
    let quality = 70;
    while (sizeAt(quality) < statSync(theirs).size) quality++;
    return quality;
  };
  let quality: number | undefined;
  const recording: Contender = async () => {
    quality ??= await findQuality();
    // As a whole process, since ffmpeg is timed as one.
    const options = { frames: FRAMES, quality, avi: ours };
    const start = performance.now();
    await run.inNode('encodeFrames', pictures, options, { milliseconds: 0 })();
    return { ms: (performance.now() - start) / FRAMES };
  };
  const rows = [
    beside('recording an AVI of equal size', recording, ['ffmpeg', ffmpeg]),
    beside(
      '`decodeFrames`, without `release`',
      run.inNode('decodeFrames', jpegs, { frames: FRAMES }),
      ['our one thread', run.inNode('decode', jpegs, { sync: true, format: 'rgb' })],
    ),
  ];
  return race(`Motion JPEG: ${FRAMES} frames of 1080p, in ms a frame`, rows, settings);
}
