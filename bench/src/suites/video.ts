import { execFileSync } from 'node:child_process';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeSync } from '@jpeg-restart/jpeg-decoder';
import { type EncodeOptions, encodeSync } from '@jpeg-restart/jpeg-encoder';
import { decodeFrames, encodeFrames, fileSink, writeMjpeg } from '@jpeg-restart/mjpeg';
import type { Inputs } from '../inputs.js';
import { drain, race, type Timing } from '../measure.js';
import type { Picture } from '../peers.js';
import { peakOfScript, withFolder } from '../processes.js';
import type { Table } from '../table.js';

const FRAMES = 500;
/** Different pictures, which come round again. */
const PICTURES = 20;
const [WIDTH, HEIGHT] = [1920, 1080];

/** A pan down the mosaic. */
function pan(inputs: Inputs): Picture[] {
  const { data } = inputs.pixels(WIDTH, 2 * HEIGHT);
  return Array.from({ length: PICTURES }, (_, i) => {
    const start = 3 * WIDTH * 53 * i;
    return {
      width: WIDTH,
      height: HEIGHT,
      format: 'rgb',
      data: data.subarray(start, start + 3 * WIDTH * HEIGHT),
    };
  });
}

function* looped<Frame>(frames: Frame[]): Generator<Frame> {
  for (let i = 0; i < FRAMES; i++) yield frames[i % frames.length];
}

export function video(inputs: Inputs, timing: Timing): Promise<Table[]> {
  return withFolder((folder) => measure(inputs, timing, folder));
}

async function measure(inputs: Inputs, { rounds }: Timing, folder: string): Promise<Table[]> {
  const timing = { rounds, warmUps: 1 };
  const pictures = pan(inputs);
  const [raw, ours, theirs] = ['frames.rgb', 'ours.avi', 'ffmpeg.avi'].map((name) =>
    join(folder, name),
  );
  writeFileSync(raw, Buffer.concat(pictures.map(({ data }) => data)));
  const rows: Table['rows'] = [];
  for (const optimize of [true, false]) {
    const input = [
      '-stream_loop',
      String(FRAMES / PICTURES - 1),
      '-f',
      'rawvideo',
      '-pix_fmt',
      'rgb24',
      '-s',
      `${WIDTH}x${HEIGHT}`,
      '-i',
      raw,
    ];
    const output = [
      '-c:v',
      'mjpeg',
      '-q:v',
      '3',
      '-pix_fmt',
      'yuvj420p',
      '-huffman',
      optimize ? 'optimal' : 'default',
      '-y',
      theirs,
    ];
    const ffmpeg = (): unknown => execFileSync('ffmpeg', ['-v', 'error', ...input, ...output]);
    ffmpeg();
    const sizeAt = (options: EncodeOptions): number =>
      pictures.reduce(
        (sum, picture) => sum + (encodeSync(picture, options).length * FRAMES) / PICTURES,
        0,
      );
    const options = { quality: 70, optimize };
    while (sizeAt(options) < statSync(theirs).size) options.quality++;
    const ms = await race(
      {
        encodeSync: () => {
          for (const picture of looped(pictures)) encodeSync(picture, options);
        },
        encodeFrames: () => drain(encodeFrames(looped(pictures), options)),
        'to an AVI': () =>
          writeMjpeg(encodeFrames(looped(pictures), options), fileSink(ours, { overwrite: true })),
        ffmpeg,
      },
      timing,
    );
    rows.push({
      tables: optimize ? 'optimal' : 'fixed',
      quality: String(options.quality),
      'size over ffmpeg': statSync(ours).size / statSync(theirs).size,
      ...ms,
      '× our one thread': ms.encodeSync / ms.encodeFrames,
      '× ffmpeg': ms.ffmpeg / ms['to an AVI'],
    });
  }

  const jpegs = pictures.map((picture) => encodeSync(picture));
  const ms = await race(
    {
      decodeSync: () => {
        for (const jpeg of looped(jpegs)) decodeSync(jpeg, { format: 'rgb' });
      },
      decodeFrames: () => drain(decodeFrames(looped(jpegs), { format: 'rgb' })),
      reuseMemory: () => drain(decodeFrames(looped(jpegs), { format: 'rgb', reuseMemory: true })),
    },
    timing,
  );
  const peakAt = (count: number): number =>
    peakOfScript(`import { encodeFrames, fileSink, writeMjpeg } from '@jpeg-restart/mjpeg';
      const data = Buffer.alloc(${pictures[0].data.length}), fs = process.getBuiltinModule('fs');
      fs.readSync(fs.openSync(${JSON.stringify(raw)}), data);
      function* camera() { for (let i = 0; i < ${count}; i++) yield { width: ${WIDTH}, height: ${HEIGHT}, format: 'rgb', data }; }
      await writeMjpeg(encodeFrames(camera()), fileSink(${JSON.stringify(ours)}, { overwrite: true }));`);
  const [few, many] = [FRAMES, 10 * FRAMES].map(peakAt);
  return [
    {
      title: 'Peak memory of a recording, in MiB',
      rows: [{ '500 frames': few, '5,000 frames': many, 'growth, %': 100 * (many / few - 1) }],
    },
    { title: 'Encoding 500 frames of 1080p, in ms', rows },
    {
      title: 'Decoding them, in ms',
      rows: [
        {
          format: 'rgb',
          ...ms,
          '× our one thread': ms.decodeSync / ms.decodeFrames,
          'the same, reused': ms.decodeSync / ms.reuseMemory,
        },
      ],
    },
  ];
}
