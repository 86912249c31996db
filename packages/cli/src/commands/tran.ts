import { compareRewrite, rewrite } from '@jpeg-restart/jpeg-transcode';
import { replaceFile } from '../files/replace-file.js';
import { readInput, writeOutput } from '../files/standard-streams.js';
import { limitsFor } from '../images/limits.js';
import { describeError } from '../report/outcome.js';
import { printError } from '../report/text.js';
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
    const { parts = [bytes], warnings } = rewrite(bytes, { ...options, limits: limitsFor(bytes) });
    const result = Buffer.concat(parts);
    const differences = compareRewrite(bytes, result, { limits: limitsFor(bytes, result) });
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
