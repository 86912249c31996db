import { type EncodeOptions, encodeSync } from '@jpeg-restart/jpeg-encoder';
import type { Picture } from '../contents.js';
import {
  interpolate,
  loadPhoto,
  lossOf,
  type Metric,
  type Score,
  scoreAll,
} from '../perceptual/metrics.js';
import { encodeCjpeg, encodeJpegli, type Sampling } from '../perceptual/peers.js';
import { plotCurves } from '../perceptual/plot.js';
import { geometricMean } from '../statistics.js';
import type { Table } from '../table.js';
import type { Bench } from './suite.js';

const QUALITIES = [60, 70, 80, 90, 95];
/** Wider, so that each of our files has a peer's on either side. */
const PEER_QUALITIES = [40, ...QUALITIES, 98];

type Encoder = (photo: Picture, quality: number) => Uint8Array;

/** For each photo and each quality. */
async function scoresOf(
  photos: Picture[],
  qualities: number[],
  encoder: Encoder,
): Promise<Score[][]> {
  const scores: Score[][] = [];
  for (const photo of photos)
    scores.push(
      await scoreAll(
        photo,
        qualities.map((quality) => () => encoder(photo, quality)),
      ),
    );
  return scores;
}

/** How much larger our files of one quality are than the peer's that look the same, in percent. */
function sizeBeside(ours: Score[][], peer: Score[][], place: number, metric: Metric): number {
  const ratios = ours.map((scores, photo) => {
    const all = peer[photo].map((score) => [lossOf(score, metric), Math.log(score.bytes)]);
    // Only the files that no smaller one beats count. Beyond the best of them, its size stands in.
    const curve = all.filter(
      ([loss, size]) => !all.some((other) => other[0] <= loss && other[1] < size),
    );
    const loss = Math.max(lossOf(scores[place], metric), Math.min(...curve.map(([each]) => each)));
    return (
      scores[place].bytes / Math.exp(curve.length > 1 ? interpolate(curve, loss) : curve[0][1])
    );
  });
  return 100 * (geometricMean(ratios) - 1);
}

const meanOf = (scores: Score[][], place: number, field: keyof Score): number =>
  geometricMean(scores.map((each) => each[place][field]));

const tuned =
  (options: EncodeOptions): Encoder =>
  (photo, quality) =>
    encodeSync(photo, { quality, tuning: 'perceptual', restartInterval: 0, ...options });

async function compare(
  photos: Picture[],
  subsampling: Sampling,
  peers: Record<string, Encoder>,
): Promise<{ table: Table; scores: Record<string, Score[][]> }> {
  const scores: Record<string, Score[][]> = {};
  for (const [name, encoder] of Object.entries(peers))
    scores[name] = await scoresOf(photos, PEER_QUALITIES, encoder);
  const ours = await scoresOf(photos, QUALITIES, tuned({ subsampling }));
  const metrics = {
    Butteraugli: 'butteraugli',
    'its maximum': 'worst',
    'SSIMULACRA 2': 'ssimulacra',
  } as const;
  const rowOf = (quality: string, places: number[]): Table['rows'][number] => ({
    quality,
    ...Object.fromEntries(
      Object.entries(scores).flatMap(([name, peer]) =>
        Object.entries(metrics).map(([label, metric]) => [
          `${name}: ${label}`,
          places.reduce((sum, place) => sum + sizeBeside(ours, peer, place, metric), 0) /
            places.length,
        ]),
      ),
    ),
  });
  const rows = [
    ...QUALITIES.map((quality, place) => rowOf(String(quality), [place])),
    rowOf('mean', [...QUALITIES.keys()]),
  ];
  const title = `Perceptual ${subsampling}: size beside a peer's file of equal score, in %`;
  return { table: { title, rows }, scores: { ...scores, perceptual: ours } };
}

export async function perceptual({ inputs }: Bench): Promise<Table[]> {
  const photos = await Promise.all(inputs.pngPaths.map((path) => loadPhoto(path)));
  const cjpeg =
    (sampling: Sampling): Encoder =>
    (photo, quality) =>
      encodeCjpeg(photo, quality, sampling);
  const { table, scores } = await compare(photos, '4:2:0', {
    cjpeg: cjpeg('4:2:0'),
    jpegli: encodeJpegli,
  });
  const full = await compare(photos, '4:4:4', { cjpeg: cjpeg('4:4:4') });

  const rows = QUALITIES.map((quality, place) => {
    const growth = (options: EncodeOptions): number =>
      100 *
      (geometricMean(photos.map((photo) => tuned(options)(photo, quality).length)) /
        meanOf(scores.perceptual, place, 'bytes') -
        1);
    return {
      quality: String(quality),
      'Butteraugli: standard': meanOf(scores.cjpeg, place + 1, 'butteraugli'),
      'Butteraugli: perceptual': meanOf(scores.perceptual, place, 'butteraugli'),
      'SSIMULACRA 2: standard': meanOf(scores.cjpeg, place + 1, 'ssimulacra'),
      'SSIMULACRA 2: perceptual': meanOf(scores.perceptual, place, 'ssimulacra'),
      'size, %':
        100 *
        (meanOf(scores.perceptual, place, 'bytes') / meanOf(scores.cjpeg, place + 1, 'bytes') - 1),
      'markers, %': growth({ restartInterval: 'auto' }),
      'progressive, %': growth({ progressive: true }),
    };
  });
  const pixels = geometricMean(photos.map(({ width, height }) => width * height));
  const curves = Object.entries(scores).map(([name, all]) => [
    name === 'cjpeg' ? 'cjpeg -optimize' : name,
    all[0].map((_, place) => ({
      bitsPerPixel: (8 * meanOf(all, place, 'bytes')) / pixels,
      butteraugli: meanOf(all, place, 'butteraugli'),
      ssimulacra: meanOf(all, place, 'ssimulacra'),
    })),
  ]);
  return [
    { ...table, plot: plotCurves(Object.fromEntries(curves)) },
    full.table,
    { title: 'The two tunings at the same quality, 4:2:0', rows },
  ];
}
