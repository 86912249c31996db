// What only the calling thread can do, and the speed-up that this leaves for many cores.
import { type Row, race } from '../race.js';
import type { Figures } from '../statistics.js';
import type { Cells, Table } from '../table.js';
import type { Bench } from './suite.js';

const CORES = 16;
const SERIAL_ENCODING = ['plan', 'dispatch', 'tables', 'join', 'finish'];

/** Amdahl's law. The work is that of one thread, so what threads add to it is not counted. */
function cellsOf(oneThread: Figures, serial: number, copies: number): Cells {
  const alone = serial + copies;
  return {
    'One thread, ms': oneThread.ms,
    'Serial, ms': serial,
    'Copies and page faults, ms': copies,
    [`Limit on ${CORES} cores`]: oneThread.ms / (alone + (oneThread.ms - alone) / CORES),
  };
}

export function serial({ inputs, run, settings }: Bench): Promise<Table> {
  const decodes = (['fresh', 'released', 'shared'] as const).flatMap((output) => {
    const oneThread = run.inNode('decode', inputs.camera, { stages: true, output, sync: true });
    return Object.entries({ with: inputs.marked, without: inputs.camera }).map(
      ([markers, files]): Row => ({
        work: `\`decode\` ${markers} markers, ${output} output`,
        contenders: [oneThread, run.inNode('decode', files, { stages: true, output })],
        // With many workers the calling thread gathers the whole of an output that is not shared. That
        // is one thread's `copy`, of which the `gather` on this machine is only the workers' part.
        cells: (one, { serial, gather = 0 }) => ({
          ...cellsOf(one, serial, output === 'shared' ? gather : Math.max(one.copy, gather)),
          'Of those, `gather` here': gather,
        }),
      }),
    );
  });
  const oneThread = run.inNode('encode', inputs.pixels, { quality: 90, sync: true });
  const encodes = [false, true].map(
    (shared): Row => ({
      work: `\`encode\`, ${shared ? 'shared' : 'plain'} input`,
      contenders: [
        oneThread,
        run.inNode('encode', inputs.pixels, { quality: 90, stages: true, shared }),
      ],
      // Here it copies only the rows that workers take, and with many workers it would copy all.
      cells: (one, { copy = 0, threads, ...stages }) =>
        cellsOf(
          one,
          SERIAL_ENCODING.reduce((sum, stage) => sum + (stages[stage] ?? 0), 0),
          copy && (copy * threads) / (threads - 1),
        ),
    }),
  );
  return race('What only the calling thread can do', [...decodes, ...encodes], settings);
}
