import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readHeader } from '@jpeg-restart/jpeg-decoder';
import { insertRestarts } from '@jpeg-restart/jpeg-transcode';
import { type Inputs, withMarkers, withoutMarkers } from '../inputs.js';
import { race, type Timing } from '../measure.js';
import { CLI, peakMebibytes, withFolder } from '../processes.js';
import { type Table, withMeans } from '../table.js';

export function insert(inputs: Inputs, timing: Timing): Promise<Table[]> {
  return withFolder(async (folder) => {
    const [input, output] = [join(folder, 'in.jpg'), join(folder, 'out.jpg')];
    const rows: Table['rows'] = [];
    for (const sample of [
      ...inputs.camera.map(withoutMarkers),
      ...inputs.frames('2K', '4K', '8K'),
    ]) {
      const { name, jpeg } = sample;
      const prepared = withMarkers(sample).jpeg;
      const args = [
        '-copy',
        'all',
        '-restart',
        `${readHeader(prepared).restartInterval}B`,
        '-outfile',
        output,
        input,
      ];
      writeFileSync(input, jpeg);
      const { start, ...ms } = await race(
        {
          insertRestarts: () => insertRestarts(jpeg),
          jpegtran: () => execFileSync('jpegtran', args),
          // Starting any program from this large process takes a while, which is not jpegtran's fault.
          start: () => execFileSync('true'),
        },
        timing,
      );
      ms.jpegtran -= start;
      const growth = (file: Uint8Array): number => (100 * file.length) / jpeg.length - 100;
      rows.push({
        input: name,
        ...ms,
        '× jpegtran': ms.jpegtran / ms.insertRestarts,
        'growth, %': growth(prepared),
        'optimised, %': growth(insertRestarts(jpeg, { optimize: true })),
      });
    }
    return [withMeans({ title: 'Inserting on one thread, in ms', rows })];
  });
}

const PHOTOS = 200;

export function archive(inputs: Inputs): Promise<Table[]> {
  return withFolder(async (folder) => {
    const [photos, out] = [join(folder, 'photos'), join(folder, 'out')];
    mkdirSync(photos);
    for (let i = 0; i < PHOTOS; i++)
      writeFileSync(join(photos, `${i}.jpg`), inputs.camera[i % inputs.camera.length].jpeg);
    const reset = (): void => {
      rmSync(out, { recursive: true, force: true });
      mkdirSync(out);
      // Otherwise one contender's fsync would wait for what another left unwritten.
      execFileSync('sync');
    };
    const command = (...args: string[]): unknown =>
      execFileSync(process.execPath, [CLI, 'insert', '--quiet', ...args]);
    const timing = { rounds: 3, warmUps: 0 };
    const rows: Table['rows'] = [];
    for (const optimize of [[], ['-optimize']]) {
      const script = `ls | xargs -P2 -I{} jpegtran -copy all ${optimize} -restart 5B -outfile ../out/{} {}`;
      const flags = optimize.map((flag) => `-${flag}`);
      const ms = await race(
        {
          ours: {
            before: reset,
            run: () => command(photos, '--out', out, '--jobs', '2', ...flags),
          },
          other: { before: reset, run: () => execFileSync('sh', ['-c', script], { cwd: photos }) },
        },
        timing,
      );
      rows.push({
        work: ['insert --out', ...flags].join(' '),
        time: ms.ours / 1000,
        beside: 'xargs -P2 jpegtran',
        'its time': ms.other / 1000,
        '×': ms.other / ms.ours,
      });
    }
    const copy = (): void => {
      cpSync(photos, out, { recursive: true });
      execFileSync('sync');
    };
    const inPlace = (): unknown => command(out, '--in-place');
    const ms = await race(
      {
        first: { before: copy, run: inPlace },
        second: { before: () => execFileSync('sync'), run: inPlace },
      },
      timing,
    );
    rows.push({
      work: 'insert --in-place again',
      time: ms.second / 1000,
      beside: 'the first run',
      'its time': ms.first / 1000,
      '×': ms.first / ms.second,
    });
    return [{ title: `${PHOTOS} camera photos through the command, in seconds`, rows }];
  });
}

export async function manyFiles(inputs: Inputs): Promise<Table[]> {
  const jpeg = inputs.encode(128, 128, '4:2:0');
  const rows: Table['rows'] = [];
  for (const count of [10_000, 100_000]) {
    await withFolder(async (folder) => {
      for (let i = 0; i < count; i++) writeFileSync(join(folder, `${i}.jpg`), jpeg);
      execFileSync('sync');
      const start = performance.now();
      const peak = peakMebibytes(CLI, 'insert', folder, '--in-place');
      rows.push({
        files: count.toLocaleString('en'),
        'ms a file': (performance.now() - start) / count,
        'peak, MiB': peak,
      });
    });
  }
  return [{ title: 'Small files in one folder, in place', rows }];
}
