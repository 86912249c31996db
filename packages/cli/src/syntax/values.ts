import type { Region, Size } from '@jpeg-restart/core/internal';
import type { RestartInterval } from '@jpeg-restart/jpeg-transcode';
import { InvalidArgumentError } from 'commander';
import type { Shard } from '../files/selection.js';
import { outputName } from '../files/standard-streams.js';

export const FILE_FORMATS = ['png', 'ppm', 'pgm', 'pnm', 'raw'] as const;

type Parser<Value> = (text: string) => Value;

/** Makes a parser of whole numbers. `wanted` ends the sentence "It takes…". */
function wholeNumber(min: number, max: number, wanted: string): Parser<number> {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It takes ${wanted}.`);
  };
}

/** Opened by its name, standard output would be taken for the file that it is redirected to. */
export const parseOutput: Parser<string> = (text) =>
  text === '/dev/stdout' ? '-' : outputName(text);

export const parseJobs: Parser<number> = wholeNumber(1, 256, 'a number from 1 to 256');
export const parseQuality: Parser<number> = wholeNumber(1, 100, 'a whole number from 1 to 100');
export const parsePage: Parser<number> = wholeNumber(0, 1e9, 'a number; the first page is 0');
export const parsePort: Parser<number> = wholeNumber(
  0,
  65_535,
  'a number up to 65535, or 0 for any free port',
);

export function parseInterval(text: string): RestartInterval {
  return readInterval(text, 'auto');
}

export function parseIntervalOrNone(text: string): RestartInterval {
  return text === '0' || text === 'none' ? 0 : readInterval(text, 'auto, 0 for none');
}

function readInterval(text: string, words: string): RestartInterval {
  if (text === 'auto') return text;
  const [, digits, rows] = /^(\d+)\s*(rows?)?$/i.exec(text) ?? [];
  const count = Number(digits);
  if (!(count >= 1 && count <= 65_535))
    throw new InvalidArgumentError(`It takes ${words}, or 1 to 65535 MCUs (8) or rows (2rows).`);
  return rows ? { rows: count } : count;
}

export function parseShard(text: string): Shard {
  const [index, count] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  if (!(count >= 1 && index <= count))
    throw new InvalidArgumentError('It takes i/n, with i from 1 to n or from 0 to n-1.');
  return { index, count };
}

export function parseSubsampling(text: string): string {
  const [, ...digits] = /^(4):?(\d):?(\d)$/.exec(text) ?? [];
  const name = digits.join(':') || text.toLowerCase().replace('grey', 'gray');
  if (!['4:4:4', '4:2:2', '4:4:0', '4:2:0', 'gray'].includes(name))
    throw new InvalidArgumentError('It takes 4:4:4, 4:2:2, 4:4:0, 4:2:0 or gray.');
  return name;
}

export function parseColor(text: string): number[] {
  const named = new Map([
    ['white', 'ffffff'],
    ['black', '000000'],
  ]).get(text.toLowerCase());
  const digits = named ?? text.replace(/^#/, '').replace(/^(.)(.)(.)$/, '$1$1$2$2$3$3');
  if (!/^[\da-f]{6}$/i.test(digits))
    throw new InvalidArgumentError('It takes white, black or RRGGBB.');
  return [...Buffer.from(digits, 'hex')];
}

export function parseScale(text: string): number {
  const [over, under = 1] = text.split('/').map(Number);
  if (![1, 1 / 2, 1 / 4, 1 / 8].includes(over / under))
    throw new InvalidArgumentError('It takes 1, 1/2, 1/4 or 1/8.');
  return over / under;
}

export function parseRegion(text: string): Region {
  const [x, y, width, height] =
    /^(\d+), *(\d+), *(\d+), *(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (!(width * height > 0)) throw new InvalidArgumentError('It takes X,Y,WIDTH,HEIGHT in pixels.');
  return { x, y, width, height };
}

export function parseFps(text: string): number {
  const [, over, under = '1'] = /^(\d*\.?\d+)(?:\/(\d+))?$/.exec(text) ?? [];
  const fps = Number(over) / Number(under);
  if (!(fps >= 0.001 && fps <= 1e6))
    throw new InvalidArgumentError('It takes frames a second, such as 30, 0.5 or 30000/1001.');
  return fps;
}

export function parseSize(text: string): Size {
  const [width, height] = /^(\d+) *[x×*] *(\d+)$/i.exec(text)?.slice(1).map(Number) ?? [];
  if (![width, height].every((side) => side >= 1 && side <= 65_500))
    throw new InvalidArgumentError('It takes WIDTHxHEIGHT in pixels, such as 1920x1080.');
  return { width, height };
}
