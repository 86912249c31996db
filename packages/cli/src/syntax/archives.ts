import { type Command, Option } from 'commander';
import { examples, pageOption, type SetStatus, withBatchOptions, withFiles } from './options.js';
import { parseInterval, parseOutput } from './values.js';

function withRewriteOptions(command: Command): Command {
  return withFiles(
    command
      .option('-o, --out <dir>', 'write copies to this folder; - is standard output', parseOutput)
      .addOption(
        new Option(
          '--in-place',
          'replace the files, each in one step, after checking the result',
        ).conflicts('out'),
      )
      .option('--optimize', 'build optimal Huffman tables, which makes most files smaller')
      .addOption(
        new Option('--baseline', 'convert to one sequential scan').conflicts('progressive'),
      )
      .option('--progressive', 'convert to progressive')
      .option(
        '--force',
        'also change files with an unknown trailer, content credentials or signs of damage',
      )
      .addOption(
        new Option('--overwrite', 'with --out, replace different files that are there').conflicts(
          'inPlace',
        ),
      )
      .option('-n, --dry-run', 'do everything but write'),
  );
}

export function addArchiveCommands(program: Command, setStatus: SetStatus): void {
  withRewriteOptions(
    program
      .command('insert')
      .description('add restart markers; no coefficient or metadata changes')
      .option(
        '--interval <N|Nrows>',
        'MCUs, or rows of them, between markers',
        parseInterval,
        'auto',
      ),
  )
    .addHelpText(
      'after',
      examples(
        'jpeg-restart insert photos --out prepared',
        'jpeg-restart insert photos --in-place --optimize --dry-run',
        'jpeg-restart insert IMG_0412.JPG --in-place --interval 1rows',
        "find photos -name '*.jpg' -print0 | jpeg-restart insert --files-from - -0 --in-place",
      ),
    )
    .action(async (names, flags) => {
      const { runRewrite } = await import('../commands/rewrite.js');
      setStatus(await runRewrite(names, flags));
    });

  withRewriteOptions(program.command('remove').description('take all restart markers out again'))
    .addHelpText('after', examples('jpeg-restart remove prepared --in-place'))
    .action(async (names, flags) => {
      const { runRewrite } = await import('../commands/rewrite.js');
      setStatus(await runRewrite(names, { ...flags, interval: 0 }));
    });

  withFiles(
    program
      .command('inspect')
      .description('describe JPEGs and TIFFs, and whether they are ready for parallel decoding')
      .addOption(pageOption()),
  )
    .addHelpText(
      'after',
      examples('jpeg-restart inspect IMG_0412.JPG', 'jpeg-restart inspect photos --json'),
    )
    .action(async (names, flags) => {
      const { runInspect } = await import('../commands/examine.js');
      setStatus(await runInspect(names, flags));
    });

  withBatchOptions(
    program
      .command('verify')
      .description('compare coefficients, metadata and trailers')
      .argument('<original>', 'a file or a folder')
      .argument('<rewritten>', 'its counterpart'),
  )
    .addHelpText('after', examples('jpeg-restart verify photos prepared'))
    .action(async (original, rewritten, flags) => {
      const { runVerify } = await import('../commands/examine.js');
      setStatus(await runVerify(original, rewritten, flags));
    });
}
