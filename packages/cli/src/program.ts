import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { TRAN_HELP } from './commands/tran-switches.js';
import { expandPattern } from './files/patterns.js';
import { describeError } from './report/outcome.js';
import { plural, printError, safeLine } from './report/text.js';
import { addArchiveCommands } from './syntax/archives.js';
import { addImageCommands } from './syntax/images.js';
import { examples, type SetStatus } from './syntax/options.js';
import { addVideoCommands } from './syntax/video.js';
import { UsageError } from './usage-error.js';

/** Does for a command's files what a shell of Linux or macOS would have done. */
async function expandArguments(command: Command): Promise<void> {
  const expand = async (argument: string | string[]): Promise<string | string[]> => {
    if (Array.isArray(argument)) return (await Promise.all(argument.map(expandPattern))).flat();
    const names = await expandPattern(argument);
    if (names.length > 1)
      throw new UsageError(`${argument} matches ${plural(names.length, 'file')}; name one`);
    return names[0];
  };
  command.processedArgs = await Promise.all(command.processedArgs.map(expand));
}

function createProgram(setStatus: SetStatus): Command {
  const program = new Command('jpeg-restart')
    .description('Losslessly adds restart markers to JPEG files, so that they decode in parallel.')
    .version(version)
    .exitOverride()
    .configureOutput({
      outputError: (text, write) => write(text.trimEnd().split('\n').map(safeLine).join('')),
    })
    .showHelpAfterError('Add --help to see the options.')
    .addHelpText(
      'after',
      examples(
        'jpeg-restart insert photos --out prepared',
        'jpeg-restart verify photos prepared',
        'jpeg-restart inspect IMG_0412.JPG',
      ),
    )
    .addHelpText('afterAll', '\nExit status: 0 done, 1 some file failed, 2 wrong usage.');

  if (process.platform === 'win32')
    program.hook('preAction', (_, command) => expandArguments(command));

  // Each action imports its command when it runs, so that none waits for another's codecs to load.
  for (const add of [addArchiveCommands, addImageCommands, addVideoCommands])
    add(program, setStatus);

  // Listed for the help only: its switches follow jpegtran's rules.
  program.command('tran').description('stand in for jpegtran in scripts').helpInformation = () =>
    TRAN_HELP;
  return program;
}

/** Runs any command line but that of `tran`, and returns its exit status. */
export async function runProgram(args: string[]): Promise<number> {
  let status = 0;
  try {
    await createProgram((result) => {
      status = result;
    }).parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    printError(`error: ${describeError(error).message}`);
    return error instanceof UsageError ? 2 : 1;
  }
}
