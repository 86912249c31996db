import { execFileSync } from 'node:child_process';
import type { EncodeOptions } from '@jpeg-restart/jpeg-encoder';
import { beside, type Contender, race } from '../race.js';
import { mean } from '../statistics.js';
import type { Table } from '../table.js';
import type { Style } from '../timed/portable.js';
import type { Bench } from './suite.js';

/** The addon cannot write progressive files, so libjpeg-turbo's own benchmark times itself. */
function progressiveNative({ inputs, settings }: Bench): Contender {
  const ppms = inputs.ppms();
  return async () => {
    const files = await ppms();
    const seconds = settings.milliseconds / 1000 / files.length;
    const switches = `90 -rgb -subsamp 420 -progressive -componly -nowrite -warmup ${seconds} -benchtime ${seconds}`;
    const times = files.map(({ path }) => {
      const report = execFileSync('tjbench', [path, ...switches.split(' ')], { encoding: 'utf8' });
      return 1000 / Number(/Frame rate:\s*([\d.]+)/.exec(report)?.[1]);
    });
    return { ms: mean(times) };
  };
}

export function encode(bench: Bench): Promise<Table> {
  const { inputs, run, settings } = bench;
  const ours = (options: EncodeOptions & Style): Contender =>
    run.inNode('encode', inputs.pixels, { quality: 90, ...options });
  const standard = ours({});
  const rows = [
    beside('`encodeSync`, fixed tables', ours({ sync: true, optimize: false }), [
      'native',
      run.inNode('encodeNative', inputs.pixels, { quality: 90 }),
    ]),
    beside('`encode`', standard, [
      'sharp',
      run.inNode('encodeSharp', inputs.pixels, { quality: 90 }),
    ]),
    beside('`encode`, perceptual', ours({ tuning: 'perceptual' }), [
      'our standard tuning',
      standard,
    ]),
    beside('`encode`, progressive', ours({ progressive: true }), [
      'native',
      progressiveNative(bench),
    ]),
  ];
  return race('Encoding RGB at quality 90 and 4:2:0', rows, settings);
}
