import { beside, type Contender, type Row, race } from '../race.js';
import type { Table } from '../table.js';
import type { Bench } from './suite.js';

const PHOTOS = 60;

/** Without the `sync`, one contender's would wait for what another left unwritten. */
const FILL_FOLDER = `rm -rf photos out; mkdir photos out
  for i in $(seq ${PHOTOS}); do cp "$1" photos/$i.jpg; set -- "$@" "$1"; shift; done; sync`;

export function insert({ inputs: { camera }, run, settings }: Bench): Promise<Table> {
  const onFolder = (script: string, before = FILL_FOLDER): Contender =>
    run.inShell(script, camera, { calls: PHOTOS, before });
  const kinds = [false, true].map((optimize) => ({
    optimize,
    jpegtran: `jpegtran -copy all -restart 5B ${optimize ? '-optimize' : ''}`,
  }));
  const calls = kinds.map(
    ({ optimize, jpegtran }): Row =>
      beside(
        optimize ? '`insertRestarts` with `optimize`' : '`insertRestarts`',
        run.inNode('insert', camera, { optimize }),
        ['jpegtran', run.inShell(`for file; do ${jpegtran} "$file" >/dev/null; done`, camera)],
        ({ growth }) => ({ 'Growth, %': growth }),
      ),
  );
  const commands = kinds.map(({ optimize, jpegtran }): Row => {
    const flag = optimize ? ' --optimize' : '';
    const theirs = `ls photos | xargs -P2 -I{} ${jpegtran} -outfile out/{} photos/{}`;
    return beside(
      `\`insert --out${flag}\`, ${PHOTOS} photos`,
      onFolder(`ours insert photos --out out --jobs 2${flag}`),
      ['`xargs -P2 jpegtran`', onFolder(theirs)],
    );
  });
  const inPlace = 'ours insert photos --in-place';
  const again = onFolder(inPlace, `${FILL_FOLDER}; ${inPlace}`);
  const repeated = beside('`insert --in-place` again', again, ['the first run', onFolder(inPlace)]);
  return race('Inserting markers, in ms a photo', [...calls, ...commands, repeated], settings);
}
