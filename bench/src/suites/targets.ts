// The speeds that the project holds itself to, on two cores.
import type { Files } from '../inputs.js';
import { beside, type Contender, type Peer, type Row, race } from '../race.js';
import { mean, median } from '../statistics.js';
import type { Table } from '../table.js';
import { servers } from './load.js';
import type { Bench } from './suite.js';
import { FRAMES, framesOf } from './video.js';

/** They take 30 MB. */
const LIVE_OBJECTS = 470_000;
const REUSING = { shared: 'a shared `into`', plain: 'a plain `into`', released: '`release`' };
/** One start is too short a sample for a turn. */
const STARTS = 3;

function row(work: string, ours: Contender, peer: Peer, target: number): Row {
  return beside(work, ours, peer, () => ({ Target: target }));
}

/** Native always has the files without markers, which are its best case. */
function decoding({ inputs: { camera, marked }, run }: Bench): Row[] {
  const reusing: Peer = ['native', run.inNode('decodeNative', camera, { reuse: true })];
  const fresh: Peer = ['native', run.inNode('decodeNative', camera, {})];
  const reuseRows = (markers: string, files: Files, target: number): Row[] =>
    (['shared', 'plain', 'released'] as const).map((output) =>
      row(
        `\`decode\` ${markers}, both reusing: ${REUSING[output]}`,
        run.inNode('decode', files, { output }),
        reusing,
        target,
      ),
    );
  const heap = { liveObjects: LIVE_OBJECTS };
  const crowded = run.inNode('decode', camera, {}, heap);
  const inHeap = 'default `decode` without markers, 30 MB heap';
  const sync = run.inNode('decode', camera, { sync: true, output: 'plain' });
  return [
    row('`decodeSync`, both reusing the output', sync, reusing, 1.15),
    ...reuseRows('with markers', marked, 2),
    ...reuseRows('without markers', camera, 1.75),
    row('default `decode` with markers', run.inNode('decode', marked, {}), fresh, 1.6),
    row('default `decode` without markers', run.inNode('decode', camera, {}), fresh, 1.45),
    row(inHeap, crowded, ['native', run.inNode('decodeNative', camera, {}, heap)], 1.1),
    row(
      inHeap,
      crowded,
      ['our `decodeSync`', run.inNode('decode', camera, { sync: true }, heap)],
      1,
    ),
  ];
}

function encoding({ inputs, run }: Bench): Row[] {
  const [pictures, jpegs] = framesOf(inputs);
  const oneThread = 'our one thread';
  return [
    row(
      '`encode`, fixed tables',
      run.inNode('encode', inputs.pixels, { quality: 90, optimize: false }),
      ['native', run.inNode('encodeNative', inputs.pixels, { quality: 90 })],
      1.6,
    ),
    row(
      '`encodeFrames`',
      run.inNode('encodeFrames', pictures, { frames: FRAMES }),
      [oneThread, run.inNode('encode', pictures, { sync: true })],
      1.8,
    ),
    row(
      '`decodeFrames` with released frames',
      run.inNode('decodeFrames', jpegs, { frames: FRAMES, released: true }),
      [oneThread, run.inNode('decode', jpegs, { sync: true, format: 'rgb', output: 'released' })],
      1.8,
    ),
  ];
}

function tiffs({ inputs, run }: Bench): Row[] {
  const kinds = [
    ['LZW', 2.4],
    ['Deflate', 1.4],
    ['JPEG tiles', 1.5],
  ] as const;
  return kinds.map(([kind, target]) =>
    row(
      `TIFF: ${kind}`,
      run.inNode('decodeTiff', inputs.tiff(kind), {}),
      ['sharp', run.inNode('decodeSharp', inputs.tiff(kind), { format: 'rgb' })],
      target,
    ),
  );
}

/** Each camera file has processes of its own. */
function firstPixels({ inputs, run }: Bench): Row {
  const starting =
    (call: 'decode' | 'decodeSharp'): Contender =>
    async () => {
      const times: number[] = [];
      for (const file of await inputs.camera()) {
        const start = run.inNode(call, async () => [file], {}, { milliseconds: 0 });
        const starts: number[] = [];
        while (starts.length < STARTS) starts.push((await start()).ms);
        times.push(median(starts));
      }
      return { ms: mean(times) };
    };
  const work = 'a new process, from import to first pixels';
  return row(work, starting('decode'), ['sharp', starting('decodeSharp')], 1.1);
}

export function targets(bench: Bench): Promise<Table> {
  const [ours, sharp] = servers(bench, 1000);
  const loaded = beside('a server under load', ours, ['sharp', sharp], ({ delay }) => ({
    Target: 1.5,
    'p99 delay, ms (under 20)': delay,
  }));
  const rows = [
    ...decoding(bench),
    ...encoding(bench),
    ...tiffs(bench),
    firstPixels(bench),
    loaded,
  ];
  return race('Targets', rows, bench.settings);
}
