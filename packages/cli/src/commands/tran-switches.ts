import type { InsertOptions } from '@jpeg-restart/jpeg-transcode';
import { UsageError } from '../usage-error.js';

export const TRAN_HELP = `Usage: jpeg-restart tran [switches] [file]

Stands in for jpegtran. It reads standard input unless a file is named, and writes standard output.

  -restart N       a restart marker every N rows of MCUs, or with NB every N MCUs
  -optimize        optimal Huffman tables
  -progressive     a progressive file; otherwise the result is baseline
  -copy WHAT       none, comments (the default), icc, or all, which also keeps trailers
  -outfile FILE    write FILE, which may be the input

Exit status: 0 done, 1 nothing was written, 2 done with a warning.

Example:
  jpeg-restart tran -copy all -optimize -restart 1 -outfile out.jpg in.jpg`;

export interface TranRequest {
  input: string | undefined;
  output: string | undefined;
  options: InsertOptions;
}

/** As in jpegtran, a word may be cut short down to `least` letters, and its case does not count. */
function abbreviates(text: string, word: string, least: number = 1): boolean {
  return text.length >= least && word.startsWith(text.toLowerCase());
}

/** Reads jpegtran's command line, which no argument library can: it has one dash and abbreviations. */
export function parseSwitches(args: string[]): TranRequest {
  const options: InsertOptions = {
    restartInterval: 0,
    progressive: false,
    metadata: 'comments',
    keepOrientation: false,
    force: true,
  };
  const left = [...args];
  let output: string | undefined;
  while (left[0]?.startsWith('-') && left[0] !== '-') {
    const flag = left.shift() as string;
    const is = (word: string, least?: number): boolean => abbreviates(flag.slice(1), word, least);
    const value = (): string => {
      if (left.length === 0) throw new UsageError(`${flag} needs a value`);
      return left.shift() as string;
    };
    if (is('optimize') || is('optimise')) options.optimize = true;
    else if (is('progressive')) options.progressive = true;
    else if (is('outfile', 4)) output = value();
    else if (is('restart')) options.restartInterval = parseRestart(value());
    else if (is('copy')) options.metadata = parseCopy(value());
    else throw new UsageError(`the switch ${flag} is not supported`);
  }
  if (left.length > 1)
    throw new UsageError(
      `only one file can be named, after the switches, but ${left[1]} follows it`,
    );
  return {
    input: left[0] === '-' ? undefined : left[0],
    output: output === '-' ? undefined : output,
    options,
  };
}

function parseRestart(text: string): InsertOptions['restartInterval'] {
  const [, digits, unit] = /^\s*\+?(\d+)(b?)/i.exec(text) ?? [];
  const count = Number(digits);
  if (!(count <= 65_535))
    throw new UsageError(`-restart takes a number from 0 to 65535, got ${text}`);
  return unit || count === 0 ? count : { rows: count };
}

function parseCopy(text: string): InsertOptions['metadata'] {
  const choice = (['none', 'comments', 'icc', 'all'] as const).find((word) =>
    abbreviates(text, word),
  );
  if (!choice) throw new UsageError(`-copy takes none, comments, icc or all, got ${text}`);
  return choice;
}
