import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, decodeSync, openJpeg, readHeader } from '@jpeg-restart/jpeg-decoder';
import { type Inputs, withMarkers } from '../inputs.js';
import { median, race, type Timing } from '../measure.js';
import { decodeNative, decodeSharp, wasmPeers } from '../peers.js';
import { runScript, withFolder } from '../processes.js';
import { type Table, withMeans } from '../table.js';
import { AS_STORED } from './decode.js';

export async function scaled(inputs: Inputs, timing: Timing): Promise<Table[]> {
  const rows: Table['rows'] = [];
  for (const { name, jpeg } of inputs.camera) {
    const width = Math.floor(readHeader(jpeg).width / 8);
    const ms = await race(
      {
        decode: () => decode(jpeg, { ...AS_STORED, scale: 1 / 8 }),
        sharp: () => decodeSharp(jpeg, width),
      },
      timing,
    );
    rows.push({ input: name, ...ms, '× sharp': ms.sharp / ms.decode });
  }
  return [withMeans({ title: 'At 1/8 scale, in ms', rows })];
}

export async function large(inputs: Inputs, timing: Timing): Promise<Table[]> {
  const rows: Table['rows'] = [];
  const plain = [inputs.frame('4K', '4:2:0'), inputs.frame('16K', '4:2:0')];
  for (const [kind, [small, big]] of Object.entries({
    markers: plain.map(withMarkers),
    'no markers': plain,
  })) {
    const file = await openJpeg(big.jpeg);
    const index = await file.saveIndex();
    const into = new SharedArrayBuffer(4 * file.header.width * file.header.height);
    let place = 0;
    const readRegion = (): unknown => {
      place++;
      return file.read({
        region: { x: (place * 3301) % 14_800, y: (place * 1709) % 8100, width: 512, height: 512 },
      });
    };
    const ms = await race(
      {
        '4K': () => decode(small.jpeg),
        '16K': () => decode(big.jpeg),
        '4K shared': () => decode(small.jpeg, { into }),
        '16K shared': () => decode(big.jpeg, { into }),
      },
      timing,
    );
    const { region } = await race({ region: readRegion }, { ...timing, repeats: 20 });
    rows.push({
      input: `4:2:0, ${kind}`,
      ...ms,
      'time a pixel, 16K over 4K': ms['16K'] / ms['4K'] / 16,
      'the same, shared': ms['16K shared'] / ms['4K shared'] / 16,
      '512×512 region': region,
      '× full decode': ms['16K'] / region,
      'index, % of the file': (100 * index.length) / big.jpeg.length,
    });
  }
  return [{ title: '16K frames, in ms', rows }];
}

export async function small(inputs: Inputs, timing: Timing): Promise<Table[]> {
  const rows: Table['rows'] = [];
  for (const side of [64, 128, 256, 512]) {
    const jpeg = inputs.encode(side, side, '4:2:0');
    const calls = {
      decodeSync: () => decodeSync(jpeg),
      decode: () => decode(jpeg),
      native: () => decodeNative(jpeg),
    };
    const { jSquash, cwasm, Cornerstone, ...ms } = await race(
      { ...calls, ...wasmPeers(jpeg) },
      { ...timing, repeats: 32_768 / side, warmUps: 4 },
    );
    const wasm = Math.min(jSquash, cwasm, Cornerstone);
    rows.push({
      input: `${side}×${side}`,
      ...ms,
      'best WASM': wasm,
      '× best WASM: decodeSync': wasm / ms.decodeSync,
      'decode over decodeSync': ms.decode / ms.decodeSync,
    });
  }
  return [withMeans({ title: 'Small images, 4:2:0, in ms', rows })];
}

export function firstImage(inputs: Inputs, { rounds }: Timing): Promise<Table[]> {
  return withFolder(async (folder) => {
    const path = join(folder, 'photo.jpg');
    const time = (work: string): number =>
      Number(
        runScript(`const bytes = process.getBuiltinModule('fs').readFileSync(${JSON.stringify(path)});
          const start = performance.now(); ${work}; console.log(performance.now() - start)`),
      );
    const rows = inputs.camera.map(({ name, jpeg }) => {
      writeFileSync(path, jpeg);
      const runs = Array.from({ length: rounds }, () => [
        time(
          "await (await import('@jpeg-restart/jpeg-decoder')).decode(bytes, { autoOrient: false })",
        ),
        time(
          "await (await import('sharp')).default(bytes, { ignoreIcc: true }).ensureAlpha().raw().toBuffer()",
        ),
      ]);
      const [ours, sharp] = [0, 1].map((i) => median(runs.map((run) => run[i])));
      return { input: name, decode: ours, sharp, '× sharp': sharp / ours };
    });
    return [
      withMeans({ title: 'A new process, from the import to the first pixels, in ms', rows }),
    ];
  });
}
