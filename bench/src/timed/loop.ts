// The files of this folder run inside a contender's own process. Each call imports what it needs
// itself, so that the process holds no other contender's code.
import { type Figures, mean, summarize } from '../statistics.js';

/** A file, or RGB pixels, with the size of its image. */
export interface Sample<Bytes extends Uint8Array = Uint8Array> {
  width: number;
  height: number;
  data: Bytes;
}

/** A sample on the disk. */
export interface Stored extends Omit<Sample, 'data'> {
  path: string;
}

/** Works through the samples once, and gives the number of calls or frames. */
export type Pass = () => Promise<number>;

/** Sets a contender up. What its passes give to `report` is averaged, as further figures. */
export type Call<Options = object, Bytes extends Uint8Array = Uint8Array> = (
  samples: Sample<Bytes>[],
  options: Options,
  report: (figures: Figures) => void,
) => Promise<Pass>;

/** What a process is asked to do. */
export interface Turn {
  call: string;
  options: object;
  files: Stored[];
  /** It warms up for this long, and is timed for as long again. 0 times the imports and one pass. */
  milliseconds: number;
}

export function each<Item>(items: Item[], call: (item: Item) => unknown): Pass {
  return async () => {
    for (const item of items) await call(item);
    return items.length;
  };
}

/** Runs whole passes back to back, with no pause and no forced collection, for the mean time a call. */
export async function timePasses(pass: Pass, milliseconds: number): Promise<number> {
  const start = performance.now();
  let calls = 0;
  do calls += await pass();
  while (performance.now() - start < milliseconds);
  return (performance.now() - start) / calls;
}

export async function takeTurn(
  calls: object,
  { call, options, milliseconds }: Turn,
  samples: Sample[],
): Promise<Figures> {
  const reports: Figures[] = [];
  const start = performance.now();
  const setUp = (calls as Record<string, Call>)[call];
  const pass = await setUp(samples, options, (figures) => reports.push(figures));
  await timePasses(pass, milliseconds);
  if (milliseconds === 0) return { ms: performance.now() - start, ...summarize(reports, mean) };
  reports.length = 0;
  const ms = await timePasses(pass, milliseconds);
  return { ms, ...summarize(reports, mean) };
}
