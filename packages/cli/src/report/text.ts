import { formatCount } from '@jpeg-restart/core/internal';

/** Controls, line breaks and the marks that reverse the direction of text. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

const escaped = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** One line that a terminal shows as it is. In JSON, the escapes mean the same as what they replace. */
export function safeLine(text: string): string {
  return `${text.replace(UNSAFE, escaped)}\n`;
}

export function printError(line: string): void {
  process.stderr.write(safeLine(line));
}

export function formatBytes(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, Math.abs(bytes))) / 3));
  return power === 0 ? `${bytes} B` : `${(bytes / 1000 ** power).toFixed(1)} ${'kMGT'[power - 1]}B`;
}

export function formatGrowth(before: number, after: number): string {
  const percent = before === 0 ? 0 : (100 * (after - before)) / before;
  return `${formatBytes(before)} → ${formatBytes(after)} (${percent < 0 ? '' : '+'}${percent.toFixed(1)} %)`;
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}
