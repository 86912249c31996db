import { geometricMean } from './measure.js';

/** One suite's results. A column whose name begins with × holds ratios. */
export interface Table {
  title: string;
  rows: Record<string, string | number>[];
  /** An SVG. */
  plot?: string;
}

/** Adds a row with the geometric mean of each column of ratios. */
export function withMeans({ title, rows }: Table): Table {
  const [label, ...columns] = Object.keys(rows[0]);
  const means = columns
    .filter((column) => column.startsWith('×'))
    .map((column) => [column, geometricMean(rows.map((row) => Number(row[column])))]);
  return { title, rows: [...rows, { [label]: 'geometric mean', ...Object.fromEntries(means) }] };
}

export function toMarkdown({ title, rows }: Table): string {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const cell = (value: string | number = ''): string =>
    typeof value === 'string' ? value : value >= 100 ? value.toFixed(0) : value.toPrecision(3);
  const lines = [
    columns,
    columns.map((_, i) => (i === 0 ? '---' : '---:')),
    ...rows.map((row) => columns.map((column) => cell(row[column]))),
  ];
  return `### ${title}\n\n${lines.map((line) => `| ${line.join(' | ')} |\n`).join('')}`;
}
