// How every suite measures: contenders take turns over a few rounds, each turn in a new process.
import { type Figures, median, summarize } from './statistics.js';
import type { Cells, Table } from './table.js';

/** Takes one turn. Its figures include `ms`, the mean time of a call. */
export type Contender = () => Promise<Figures>;

export type Peer = [name: string, contender: Contender];

export interface Settings {
  /** The Node that contenders run on. */
  node: string;
  rounds: number;
  /** How long a contender warms up in each turn, and how long it is then timed. */
  milliseconds: number;
  /** Picks rows by their `work`. */
  rows: RegExp;
}

/** A line of a table. Rows that hold the same contender share its turns. */
export interface Row {
  work: string;
  contenders: Contender[];
  /** From each contender's figures, as medians over the rounds. */
  cells(...figures: Figures[]): Cells;
}

export async function race(
  title: string,
  all: Row[],
  { rounds, rows: wanted }: Pick<Settings, 'rounds' | 'rows'>,
): Promise<Table> {
  const rows = all.filter(({ work }) => wanted.test(work));
  const contenders = new Set(rows.flatMap((row) => row.contenders));
  const turns = new Map([...contenders].map((contender) => [contender, [] as Figures[]]));
  for (let round = 0; round < rounds; round++)
    for (const [contender, figures] of turns) figures.push(await contender());
  const mediansOf = (contender: Contender): Figures =>
    summarize(turns.get(contender) ?? [], median);
  return {
    title,
    rows: rows.map((row) => ({ Work: row.work, ...row.cells(...row.contenders.map(mediansOf)) })),
  };
}

/** The usual row. Its ratio is above 1 where ours is faster. */
export function beside(
  work: string,
  ours: Contender,
  [name, peer]: Peer,
  more: (ours: Figures, theirs: Figures) => Cells = () => ({}),
): Row {
  return {
    work,
    contenders: [ours, peer],
    cells: (our, their) => ({
      ms: our.ms,
      Beside: name,
      'Its ms': their.ms,
      Ratio: their.ms / our.ms,
      ...more(our, their),
    }),
  };
}
