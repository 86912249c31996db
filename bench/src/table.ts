export type Cells = Record<string, string | number>;

/** One suite's results. */
export interface Table {
  title: string;
  rows: Cells[];
  /** An SVG. */
  plot?: string;
}

export function toMarkdown({ title, rows }: Table): string {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const cell = (value: string | number = ''): string =>
    typeof value === 'string' ? value : value >= 100 ? value.toFixed(0) : value.toPrecision(3);
  const lines = [
    columns,
    columns.map((column) => (rows.some((row) => typeof row[column] === 'number') ? '---:' : '---')),
    ...rows.map((row) => columns.map((column) => cell(row[column]))),
  ];
  return `### ${title}\n\n${lines.map((line) => `| ${line.join(' | ')} |\n`).join('')}`;
}
