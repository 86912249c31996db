import {
  type DecodeOptions,
  type DecodeStats,
  decode,
  decodeSync,
  readHeader,
} from '@jpeg-restart/jpeg-decoder';
import { insertRestarts } from '@jpeg-restart/jpeg-transcode';
import { type Inputs, type Sample, withMarkers, withoutMarkers } from '../inputs.js';
import { median, race, type Timing } from '../measure.js';
import { decodeJpegJs, decodeNative, decodeSharp, wasmPeers } from '../peers.js';
import { type Table, withMeans } from '../table.js';

/** No peer turns the image, so neither do we. */
export const AS_STORED: { autoOrient: false } = { autoOrient: false };

function sharedBufferFor(jpeg: Buffer): SharedArrayBuffer {
  const { width, height } = readHeader(jpeg);
  return new SharedArrayBuffer(4 * width * height);
}

function ourCalls(jpeg: Buffer): Record<'decodeSync' | 'decode' | 'shared', () => unknown> {
  const into = sharedBufferFor(jpeg);
  return {
    decodeSync: () => decodeSync(jpeg, AS_STORED),
    decode: () => decode(jpeg, AS_STORED),
    shared: () => decode(jpeg, { ...AS_STORED, into }),
  };
}

export async function withRestarts(inputs: Inputs, timing: Timing): Promise<Table[]> {
  const times: Table['rows'] = [];
  const ratios: Table['rows'] = [];
  for (const { name, jpeg } of [...inputs.camera, ...inputs.frames('2K', '4K', '8K')].map(
    withMarkers,
  )) {
    const peers = {
      native: () => decodeNative(jpeg),
      sharp: () => decodeSharp(jpeg),
      ...wasmPeers(jpeg),
      'jpeg-js': () => decodeJpegJs(jpeg),
    };
    const ms = await race({ ...ourCalls(jpeg), ...peers }, timing);
    times.push({ input: name, ...ms });
    ratios.push({
      input: name,
      '× native: decodeSync': ms.native / ms.decodeSync,
      '× best WASM: decodeSync': Math.min(ms.jSquash, ms.cwasm, ms.Cornerstone) / ms.decodeSync,
      '× native: decode': ms.native / ms.decode,
      '× sharp: decode': ms.sharp / ms.decode,
      '× native: shared': ms.native / ms.shared,
    });
  }
  return [
    { title: 'With restart markers, in ms', rows: times },
    withMeans({ title: 'With restart markers, as ratios', rows: ratios }),
  ];
}

async function besideNative(title: string, samples: Sample[], timing: Timing): Promise<Table> {
  const rows: Table['rows'] = [];
  for (const { name, jpeg } of samples) {
    const ms = await race({ ...ourCalls(jpeg), native: () => decodeNative(jpeg) }, timing);
    rows.push({
      input: name,
      ...ms,
      '× our one thread': ms.decodeSync / ms.decode,
      '× native': ms.native / ms.decode,
    });
  }
  return withMeans({ title, rows });
}

export async function withoutRestarts(inputs: Inputs, timing: Timing): Promise<Table[]> {
  const samples = [...inputs.camera.map(withoutMarkers), ...inputs.frames('4K', '8K')];
  return [await besideNative('Without restart markers, in ms', samples, timing)];
}

export async function progressive(inputs: Inputs, timing: Timing): Promise<Table[]> {
  const samples = [
    ...inputs.progressive,
    ...[inputs.camera[0], ...inputs.frames('4K')].map(({ name, jpeg }) => ({
      name,
      jpeg: Buffer.from(
        insertRestarts(jpeg, { progressive: true, restartInterval: 0, force: true }),
      ),
    })),
  ];
  return [
    await besideNative('Progressive, without restart markers, in ms', samples, timing),
    await besideNative(
      'Progressive, with restart markers, in ms',
      samples.map(withMarkers),
      timing,
    ),
  ];
}

/** What `onStats` reports, as medians. */
async function stagesOf(
  jpeg: Buffer,
  options: DecodeOptions,
  { rounds }: Timing,
): Promise<Record<string, number>> {
  const runs: Record<string, number>[] = [];
  for (let i = 0; i < rounds + 2; i++)
    await decode(jpeg, {
      ...AS_STORED,
      ...options,
      onStats: (stats: DecodeStats) => runs.push(stats.stages),
    });
  return Object.fromEntries(
    Object.keys(runs[0]).map((stage) => [
      stage,
      median(runs.slice(2).map((run) => run[stage] ?? 0)),
    ]),
  );
}

export async function stages(inputs: Inputs, timing: Timing): Promise<Table[]> {
  const rows: Table['rows'] = [];
  for (const sample of [...inputs.frames('4K'), inputs.frame('8K', '4:2:0')]) {
    for (const [kind, { jpeg }] of Object.entries({
      markers: withMarkers(sample),
      'no markers': sample,
    })) {
      const { entropy, transform, color, copy, serial } = await stagesOf(
        jpeg,
        { into: sharedBufferFor(jpeg) },
        timing,
      );
      const { gather } = await stagesOf(jpeg, {}, timing);
      const share = (100 * serial) / (entropy + transform + color + copy + serial);
      rows.push({
        input: `${sample.name}, ${kind}`,
        entropy,
        transform,
        color,
        copy,
        serial,
        'serial, %': share,
        'gather, default call': gather,
      });
    }
  }
  return [{ title: 'Where the time goes, in ms of all threads together', rows }];
}
