import { setTimeout as sleep } from 'node:timers/promises';
import type { WebGpuBackend } from '@jpeg-restart/gpu-webgpu';
import {
  decode,
  decodeBatch,
  decodeToGpu,
  type Raster,
  type Stats,
} from '@jpeg-restart/jpeg-decoder';
import { type EncodeOptions, encode } from '@jpeg-restart/jpeg-encoder';
import { median } from '../statistics.js';
import type { Table } from '../table.js';
import { joulesOf, timeNvjpeg } from './nvidia.js';
import { race, type Timing } from './race.js';

export interface Bench {
  gpu: WebGpuBackend;
  timing: Timing;
}

type Row = Table['rows'][number];

const SAMPLINGS = ['4:4:4', '4:2:0'] as const;
const MARKERS = { 'no markers': 0, 'automatic markers': 'auto', 'a marker every MCU': 1 } as const;
const KERNEL_STAGES = ['markers', 'synchronise', 'transform', 'count', 'entropy', 'color', 'stuff'];

export function tiled(photo: Raster, width: number, height: number): Raster {
  const data = Buffer.alloc(4 * width * height);
  for (let y = 0; y < height; y++) {
    const start = 4 * (y % photo.height) * photo.width;
    data.fill(
      new Uint8Array(photo.data.buffer, start, 4 * Math.min(width, photo.width)),
      4 * y * width,
      4 * (y + 1) * width,
    );
  }
  return {
    width,
    height,
    format: 'rgba',
    data: new Uint8ClampedArray(data.buffer, data.byteOffset, data.length),
  };
}

/** The medians of the GPU's own timestamps. Their sum is the time without copies. */
async function stagesOf(
  call: (onStats: (stats: Stats) => void) => Promise<unknown>,
  { rounds }: Timing,
): Promise<Row> {
  const runs: Stats[] = [];
  for (let round = 0; round < rounds; round++) await call((stats) => runs.push(stats));
  const stages = KERNEL_STAGES.filter((stage) => stage in runs[0].stages).map(
    (stage) => [stage, median(runs.map(({ stages: all }) => all[stage]))] as const,
  );
  return {
    ran: runs[0].backend,
    ...Object.fromEntries(stages),
    'without copies': stages.reduce((sum, [, ms]) => sum + ms, 0),
  };
}

const present = (fields: Record<string, number | undefined>): Row =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Row;

export async function decoding({ gpu, timing }: Bench, image: Raster): Promise<Table> {
  const rows: Row[] = [];
  for (const subsampling of SAMPLINGS) {
    for (const [markers, restartInterval] of Object.entries(MARKERS)) {
      const jpeg = await encode(image, {
        quality: 90,
        subsampling,
        restartInterval,
        optimize: false,
      });
      const toGpu = async (onStats?: (stats: Stats) => void): Promise<void> =>
        (
          await decodeToGpu(jpeg, { gpu, backend: 'gpu', target: 'buffer', onStats })
        ).buffer.destroy();
      const ms = await race(
        {
          'to a buffer': () => toGpu(),
          'to memory': () => decode(jpeg, { gpu, backend: 'gpu' }),
          CPU: () => decode(jpeg),
        },
        timing,
      );
      const more = { nvJPEG: await timeNvjpeg(jpeg, 'decode'), joules: await joulesOf(toGpu) };
      rows.push({
        input: `${subsampling}, ${markers}`,
        ...(await stagesOf(toGpu, timing)),
        ...ms,
        ...present(more),
      });
    }
  }
  return { title: `Decoding ${image.width}×${image.height}, in ms`, rows };
}

export async function encoding({ gpu, timing }: Bench, image: Raster): Promise<Table> {
  const rows: Row[] = [];
  const { width, height } = image;
  const buffer = await gpu.upload(image, 'buffer');
  const kinds: [string, EncodeOptions][] = [
    ...Object.entries(MARKERS).map(([name, restartInterval]): [string, EncodeOptions] => [
      name,
      { restartInterval, optimize: false },
    ]),
    ['optimised', {}],
    ['progressive', { progressive: true }],
  ];
  for (const subsampling of SAMPLINGS) {
    for (const [name, kind] of kinds) {
      const options = { ...kind, quality: 90, subsampling };
      const fromGpu = (onStats?: (stats: Stats) => void): Promise<Uint8Array> =>
        encode(
          { width, height, buffer: buffer as GPUBuffer },
          { ...options, gpu, backend: 'gpu', onStats },
        );
      const ms = await race(
        {
          'from a buffer': () => fromGpu(),
          'from memory': () => encode(image, { ...options, gpu, backend: 'gpu' }),
          CPU: () => encode(image, options),
        },
        timing,
      );
      // torchvision writes only baseline 4:4:4 without markers.
      const isLikeNvjpeg = subsampling === '4:4:4' && kind.restartInterval === 0;
      const more = {
        nvJPEG: isLikeNvjpeg ? await timeNvjpeg(await fromGpu(), 'encode') : undefined,
        joules: await joulesOf(fromGpu),
      };
      rows.push({
        input: `${subsampling}, ${name}`,
        ...(await stagesOf(fromGpu, timing)),
        ...ms,
        ...present(more),
      });
    }
  }
  buffer.destroy();
  return { title: `Encoding ${width}×${height}, in ms`, rows };
}

export async function batches({ gpu, timing }: Bench, image: Raster): Promise<Table> {
  const rows: Row[] = [];
  for (const [markers, restartInterval] of Object.entries(MARKERS)) {
    const files: Uint8Array[] = new Array(256).fill(
      await encode(image, { quality: 90, restartInterval }),
    );
    const ms = await race(
      {
        'one batch': () => decodeBatch(files, { gpu, backend: 'gpu' }),
        'a call each': () =>
          Promise.all(files.map((file) => decode(file, { gpu, backend: 'gpu' }))),
        CPU: () => decodeBatch(files),
      },
      timing,
    );
    rows.push({
      input: markers,
      ...Object.fromEntries(
        Object.entries(ms).map(([name, each]) => [name, (1000 * files.length) / each]),
      ),
    });
  }
  return { title: `Decoding many ${image.width}×${image.height} images, in images a second`, rows };
}

/** Requests arrive evenly, at multiples of the rate that the CPU can serve one after another. */
export async function load({ gpu, timing }: Bench, image: Raster): Promise<Table> {
  const rows: Row[] = [];
  const jpeg = await encode(image, { quality: 90 });
  const calls = {
    decode: (backend: 'cpu' | 'gpu') => decode(jpeg, { gpu, backend }),
    'progressive encode': (backend: 'cpu' | 'gpu') =>
      encode(image, { progressive: true, gpu, backend }),
  };
  for (const [work, call] of Object.entries(calls)) {
    const { alone } = await race({ alone: () => call('cpu') }, timing);
    for (const pace of [0.5, 1, 2, 4]) {
      const row: Row = { work, 'requests a second': (1000 * pace) / alone };
      for (const backend of ['cpu', 'gpu'] as const) {
        const start = performance.now();
        const latencies = await Promise.all(
          Array.from({ length: 10 * timing.rounds }, async (_, i) => {
            const due = (i * alone) / pace;
            await sleep(due);
            // A timer that fires late counts as waiting, but one may also fire early.
            const arrival = Math.min(performance.now(), start + due);
            await call(backend);
            return performance.now() - arrival;
          }),
        );
        latencies.sort((a, b) => a - b);
        row[`${backend} mean`] = latencies.reduce((sum, each) => sum + each) / latencies.length;
        row[`${backend} p95`] = latencies[Math.ceil(0.95 * latencies.length) - 1];
      }
      rows.push(row);
    }
  }
  return { title: `Latency under load at ${image.width}×${image.height}, in ms`, rows };
}
