import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Inputs } from '../inputs.js';
import { race, type Timing } from '../measure.js';
import { CLI, runScript, withFolder } from '../processes.js';
import type { Table } from '../table.js';
import { byRatio, jpegCases, SIZES } from './cases.js';

const NAMES = ['photo', 'screenshot', 'noise', 'rotated', 'progressive'];

/** The least that a script around the quickest WASM peer must do: from a file to a file, unchecked. */
const peerScripts = (
  jpeg: string,
  raw: string,
  out: string,
  size: string,
): Record<string, string> => ({
  decode: `import fs from 'node:fs'; import turbo from '@cwasm/jpeg-turbo';
    fs.writeFileSync(${JSON.stringify(out)}, turbo.decode(fs.readFileSync(${JSON.stringify(jpeg)})).data);`,
  encode: `import fs from 'node:fs'; import encode, { init } from '@jsquash/jpeg/encode.js';
    await init(new WebAssembly.Module(fs.readFileSync(new URL(import.meta.resolve('@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm')))));
    const image = { ${size}, data: fs.readFileSync(${JSON.stringify(raw)}) };
    const jpeg = await encode(image, { quality: 85, baseline: true, progressive: false, optimize_coding: false });
    fs.writeFileSync(${JSON.stringify(out)}, new Uint8Array(jpeg));`,
});

export function command(inputs: Inputs, { rounds }: Timing): Promise<Table[]> {
  return withFolder(async (folder) => {
    const [jpeg, raw, ppm, out] = ['in.jpg', 'in.raw', 'in.ppm', 'out'].map((name) =>
      join(folder, name),
    );
    const run = (...args: string[]): unknown =>
      execFileSync(process.execPath, [CLI, ...args, '--overwrite', '--quiet']);
    const rows: Table['rows'] = [];
    for (const [width, height] of [...SIZES, [15_360, 8640]]) {
      for (const [name, bytes] of await jpegCases(inputs, width, height)) {
        if (!NAMES.includes(name)) continue;
        writeFileSync(jpeg, bytes);
        const scripts = peerScripts(jpeg, raw, out, `width: ${width}, height: ${height}`);
        const time = async (kind: string, args: string[], native: string[]): Promise<void> => {
          const ms = await race(
            {
              command: () => run(kind, ...args),
              'WASM script': () => runScript(scripts[kind]),
              native: () => execFileSync(native[0], ['-outfile', out, ...native.slice(1)]),
            },
            { rounds, warmUps: 1 },
          );
          rows.push({
            case: `${kind} ${width}×${height} ${name}`,
            ...ms,
            '× it': ms['WASM script'] / ms.command,
          });
        };
        await time('decode', [jpeg, '--out', raw, '--format', 'raw'], ['djpeg', jpeg]);
        if (name === 'rotated' || name === 'progressive' || width > 4000) continue;
        run('decode', jpeg, '--out', ppm);
        await time(
          'encode',
          [ppm, '--out', `${out}.jpg`],
          ['cjpeg', '-quality', '85', '-optimize', ppm],
        );
      }
    }
    return byRatio('The command beside a script around a WASM peer, in ms', rows);
  });
}
