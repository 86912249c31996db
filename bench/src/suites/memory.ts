import { copyFileSync, mkdtempSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from '../inputs.js';
import { CLI } from '../processes.js';
import { type Row, race } from '../race.js';
import type { Figures } from '../statistics.js';
import type { Table } from '../table.js';
import type { Bench } from './suite.js';
import { framesOf } from './video.js';

const MEBIBYTE = 2 ** 20;
const AERIAL = { width: 19_200, height: 13_232 };
/** For a call that reads its file itself. */
const NO_FILES: Files = async () => [];

/** `bound` is the project's own, from the size of the file. */
function row(
  work: string,
  files: Files,
  measure: (path: string) => Promise<number> | number,
  bound?: (file: number) => number,
): Row {
  const contender = async (): Promise<Figures> => {
    const [{ path }] = await files();
    return { file: statSync(path).size / MEBIBYTE, peak: await measure(path) };
  };
  return {
    work,
    contenders: [contender],
    cells: ({ file, peak }) => ({ Peak: peak, Bound: bound?.(file) ?? '' }),
  };
}

export function memory({ inputs, run, settings }: Bench): Promise<Table> {
  const idle = run.peakOf('-e', '');
  const bothKinds = (files: Files): [string, Files][] =>
    Object.entries({ with: inputs.withMarkers(files), without: files });
  const full = { subsampling: '4:4:4' } as const;
  const frame8K = inputs.encoded(inputs.photos([7680, 4320]), full);
  const frame16K = inputs.encoded(inputs.photos([15_360, 8640]), full);
  const aerial = inputs.encoded(inputs.photos([AERIAL.width, AERIAL.height]));
  const strip = inputs.photos([AERIAL.width, 16]);
  const small = inputs.encoded(inputs.photos([128, 128]));
  const [pictures] = framesOf(inputs);
  const avi = join(inputs.scratch, 'long.avi');
  const inserting = (path: string, copies: number, ...flags: string[]): number => {
    const folder = mkdtempSync(join(inputs.scratch, 'copies-'));
    for (let i = 0; i < copies; i++) copyFileSync(path, join(folder, `${i}.jpg`));
    return run.peakOf(CLI, 'insert', folder, '--in-place', ...flags);
  };
  const rows = [
    ...bothKinds(frame8K).map(([markers, files]) =>
      row(
        `\`decode\` of 8K, ${markers} markers`,
        files,
        () => run.peakOfCall('decode', files, {}),
        (file) => idle + file + (7680 * 4320 * 4) / MEBIBYTE + 64,
      ),
    ),
    ...bothKinds(aerial).map(([markers, files]) =>
      row(
        `\`bands()\` of 254 MP, ${markers} markers`,
        files,
        (path) => run.peakOfCall('bands', NO_FILES, { path }),
        () => 200,
      ),
    ),
    row(
      '`encodeBands` of 254 MP',
      strip,
      () => run.peakOfCall('encodeBands', strip, { height: AERIAL.height }),
      () => 200,
    ),
    row(
      '`bands()` into `encodeBands`',
      aerial,
      (path) => run.peakOfCall('bands', NO_FILES, { path, encode: true }),
      () => 400,
    ),
    ...[[], ['--optimize']].map((flags) =>
      row(
        `\`${['insert', ...flags].join(' ')}\` of 16K`,
        frame16K,
        (path) => inserting(path, 1, ...flags),
        (file) => 3 * file + 100,
      ),
    ),
    row('`insert` of 10,000 small files', small, (path) => inserting(path, 10_000)),
    ...[200, 2000].map((frames) =>
      row(`recording ${frames} frames of 1080p`, pictures, () =>
        run.peakOfCall('encodeFrames', pictures, { frames, avi }),
      ),
    ),
  ];
  const title = `A process's peak memory, in MiB (an idle Node: ${idle.toFixed(0)})`;
  return race(title, rows, { ...settings, rounds: 1 });
}
