import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Inputs, type Sample, withMarkers } from '../inputs.js';
import { CLI, peakMebibytes, peakOfScript, withFolder } from '../processes.js';
import type { Table } from '../table.js';

const MEBIBYTE = 2 ** 20;

export function memory(inputs: Inputs): Promise<Table[]> {
  return withFolder(async (folder) => {
    const path = join(folder, 'frame.jpg');
    const name = JSON.stringify(path);
    const idle = peakOfScript('');
    const rows: Table['rows'] = [];
    const measure = (
      work: string,
      { jpeg }: Sample,
      peak: () => number,
      allowed: (file: number) => number,
    ): void => {
      writeFileSync(path, jpeg);
      rows.push({
        work,
        file: jpeg.length / MEBIBYTE,
        peak: peak(),
        bound: allowed(jpeg.length / MEBIBYTE),
      });
    };
    const bothKinds = (sample: Sample): [string, Sample][] => [
      ['markers', withMarkers(sample)],
      ['no markers', sample],
    ];

    for (const [kind, sample] of bothKinds(inputs.frame('8K', '4:4:4'))) {
      const script = `import { decode } from '@jpeg-restart/jpeg-decoder'; await decode(process.getBuiltinModule('fs').readFileSync(${name}))`;
      measure(
        `decode 8K, ${kind}`,
        sample,
        () => peakOfScript(script),
        (file) => idle + file + (7680 * 4320 * 4) / MEBIBYTE + 64,
      );
    }
    const aerial = { name: '', jpeg: inputs.encode(19_200, 13_232, '4:2:0') };
    for (const [kind, sample] of bothKinds(aerial)) {
      const script = `import { fileSource, openJpeg } from '@jpeg-restart/jpeg-decoder';
        for await (const band of (await openJpeg(fileSource(${name}))).bands());`;
      measure(
        `bands() of 254 MP, ${kind}`,
        sample,
        () => peakOfScript(script),
        () => 200,
      );
    }
    const encodeScript = `import { encodeBands } from '@jpeg-restart/jpeg-encoder';
      const rows = Buffer.alloc(3 * 19200 * 16).fill(process.getBuiltinModule('fs').readFileSync(${name}));
      for await (const bytes of encodeBands(new Array(13232 / 16).fill(rows), { width: 19200, height: 13232, format: 'rgb' }));`;
    const strip = { name: '', jpeg: inputs.pixels(19_200, 16).data };
    measure(
      'encodeBands of 254 MP',
      strip,
      () => peakOfScript(encodeScript),
      () => 200,
    );
    const pipeScript = `import { fileSource, openJpeg } from '@jpeg-restart/jpeg-decoder';
      import { encodeBands } from '@jpeg-restart/jpeg-encoder';
      const file = await openJpeg(fileSource(${name}));
      for await (const bytes of encodeBands(file.bands(), { width: 19200, height: 13232 }));`;
    measure(
      'bands() into encodeBands',
      aerial,
      () => peakOfScript(pipeScript),
      () => 400,
    );
    const frame = inputs.frame('16K', '4:4:4');
    for (const flags of [[], ['--optimize']]) {
      const peak = (): number => peakMebibytes(CLI, 'insert', path, '--in-place', ...flags);
      measure(['insert 16K', ...flags].join(' '), frame, peak, (file) => 3 * file + 100);
    }
    return [{ title: `Peak memory of a process, in MiB (an idle Node: ${idle.toFixed(0)})`, rows }];
  });
}
