import { fstatSync, lstatSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { compareRewrite, rewrite } from '@jpeg-restart/jpeg-transcode';
import { realPath, toPath } from '../files/path.js';
import { isWritable } from '../files/read.js';
import { readInput, writeOutput } from '../files/standard-streams.js';
import { Leftovers } from '../files/temporary.js';
import { commit, writeTemporary } from '../files/write.js';
import { describeError } from '../report/outcome.js';
import { printError } from '../report/text.js';
import { ANY_SIZE } from '../tasks/examine.js';
import { parseSwitches, TRAN_HELP, type TranRequest } from './tran-switches.js';

/** jpegtran takes these in silence. */
const HARMLESS = ['fill-bytes', 'stray-marker'];

/** `tran`. Returns jpegtran's exit status: 0, 1 for an error or wrong usage, and 2 for a warning. */
export async function runTran(args: string[]): Promise<number> {
  if (args[0] === '--help') {
    console.log(TRAN_HELP);
    return 0;
  }
  const say = (text: string): void => printError(`jpeg-restart tran: ${text}`);
  let request: TranRequest;
  try {
    request = parseSwitches(args);
  } catch (error) {
    say(`${describeError(error).message}. See jpeg-restart tran --help.`);
    return 1;
  }

  const { input, output, options } = request;
  let name = input ?? 'standard input';
  try {
    const bytes = await readInput(input ?? '-');
    const { parts = [bytes], warnings } = rewrite(bytes, { ...options, limits: ANY_SIZE });
    const result = Buffer.concat(parts);
    const differences = compareRewrite(bytes, result, { limits: ANY_SIZE });
    if (
      options.metadata === 'all' ? differences.length > 0 : differences.includes('coefficients')
    ) {
      throw new Error('the result did not read back right');
    }
    const notable = warnings.filter(({ code }) => !HARMLESS.includes(code));
    for (const { message } of notable) say(`${name}: ${message}`);
    name = output ?? 'standard output';
    await (output === undefined ? writeOutput(result) : replaceFile(output, result, input));
    return notable.length > 0 ? 2 : 0;
  } catch (error) {
    say(`${name}: ${describeError(error).message}. Nothing was written.`);
    return 1;
  }
}

/** Has the effect of writing into the file, but where a rename can do that, never leaves a part of it. */
async function replaceFile(name: string, bytes: Buffer, input: string | undefined): Promise<void> {
  const status = statSync(name, { bigint: true, throwIfNoEntry: false });
  const isDanglingLink = !status && lstatSync(name, { throwIfNoEntry: false }) !== undefined;
  // A rename would cut off whoever else holds the file: a descriptor, or another name.
  const isShared = /^\/(dev\/(std|fd\/)|proc\/)/.test(name) || (status && status.nlink > 1n);
  const source =
    input === undefined ? fstatSync(0, { bigint: true }) : statSync(input, { bigint: true });
  // The input may be the only copy, which a failed write into it would destroy.
  const isInput = status?.dev === source.dev && status.ino === source.ino;
  if (isDanglingLink || (isShared && !isInput) || (status && !status.isFile()))
    return writeFile(name, bytes);
  const target = status ? realPath(toPath(name)) : toPath(name);
  // A read-only file or a missing folder then fails, as it does with jpegtran.
  if ((!isInput && !isWritable(dirname(target))) || (status && !isWritable(target)))
    return writeFile(name, bytes);
  new Leftovers().clear(target);
  const temporary = writeTemporary(target, status && target, [bytes]);
  await commit({
    temporary,
    target,
    model: status && { path: target, status },
    keepsTimes: false,
    overwrites: true,
  });
}
