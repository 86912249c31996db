export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function geometricMean(values: number[]): number {
  return Math.exp(mean(values.map(Math.log)));
}

export type Figures = Record<string, number>;

/** Sums up each figure over the runs. A run that lacks a figure counts as 0. */
export function summarize(runs: Figures[], average: (values: number[]) => number): Figures {
  const names = [...new Set(runs.flatMap(Object.keys))];
  return Object.fromEntries(
    names.map((name) => [name, average(runs.map((run) => run[name] ?? 0))]),
  );
}
