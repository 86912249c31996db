import { type Command, Option } from 'commander';
import { parseJobs, parsePage, parseQuality, parseShard, parseSubsampling } from './values.js';

export type SetStatus = (status: number) => void;

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;

export const backendOption = (): Option =>
  new Option('--backend <kind>', 'gpu needs the package webgpu')
    .choices(['auto', 'cpu', 'gpu'])
    .default('auto');

export const pageOption = (): Option =>
  new Option('--page <n>', 'which page of a TIFF; the first is 0').argParser(parsePage);

export const jobsOption = (what: string = 'threads'): Option =>
  new Option('-j, --jobs <n>', `${what} (default: one for each core)`).argParser(parseJobs);

function withReportOptions(command: Command, json: string): Command {
  return command.option('--json', json).option('-q, --quiet', 'print only failures');
}

/** For a command that makes one result. */
export function withResultOptions(command: Command): Command {
  return withReportOptions(
    command.option('--overwrite', 'replace what is there'),
    'print a JSON object',
  );
}

/** For a command that goes through files, and reports on each. */
export function withBatchOptions(command: Command): Command {
  return withReportOptions(
    command
      .option('--shard <i/n>', 'do only part i of n, counted from 1 or from 0', parseShard)
      .addOption(jobsOption('files to work on at once')),
    'print one JSON object a line',
  );
}

export function withFileList(command: Command): Command {
  return command
    .option('--files-from <file>', 'also take names from a file, one a line; - is standard input')
    .option('-0, --null', 'the names in that file end with NUL');
}

export function withFiles(command: Command): Command {
  command.argument('[files or folders...]', 'put -- before a name that begins with a dash');
  return withBatchOptions(withFileList(command));
}

export function withEncoderOptions(command: Command): Command {
  return command
    .option('--quality <n>', 'from 1 to 100', parseQuality, 85)
    .addOption(
      new Option('--tuning <kind>', 'perceptual looks the same in fewer bytes')
        .choices(['standard', 'perceptual'])
        .default('standard'),
    )
    .option(
      '--subsampling <ratio>',
      '4:4:4, 4:2:2, 4:4:0, 4:2:0 or gray',
      parseSubsampling,
      '4:2:0',
    )
    .option('--optimize', 'build optimal Huffman tables', true)
    .option('--no-optimize', "take the standard's Huffman tables, which is faster");
}
