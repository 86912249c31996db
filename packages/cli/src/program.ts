import { FORMATS } from '@jpeg-restart/core';
import { Command, CommanderError, Option } from 'commander';
import { version } from '../package.json';
import {
  FILE_FORMATS,
  parseColor,
  parseFps,
  parseInterval,
  parseIntervalOrNone,
  parseJobs,
  parsePage,
  parsePort,
  parseQuality,
  parseRegion,
  parseScale,
  parseShard,
  parseSize,
  parseSubsampling,
} from './commands/arguments.js';
import { withBackend } from './commands/backend.js';
import { runInspect, runVerify } from './commands/examine.js';
import { runRewrite } from './commands/rewrite.js';
import { runTran } from './commands/tran.js';
import { TRAN_HELP } from './commands/tran-switches.js';
import { UsageError } from './commands/usage.js';
import { describeError } from './report/outcome.js';
import { safeLine } from './report/text.js';

const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;

const backendOption = (): Option =>
  new Option('--backend <kind>', 'gpu needs the package webgpu')
    .choices(['auto', 'cpu', 'gpu'])
    .default('auto');

const pageOption = (): Option =>
  new Option('--page <n>', 'which page of a TIFF; the first is 0').argParser(parsePage);

function withReportOptions(command: Command): Command {
  return command
    .option('--shard <i/n>', 'do only part i of n, counted from 1 or from 0', parseShard)
    .option('-j, --jobs <n>', 'files to work on at once (default: one for each core)', parseJobs)
    .option('--json', 'print one JSON object a line')
    .option('-q, --quiet', 'print only failures');
}

function withFiles(command: Command): Command {
  return withReportOptions(
    command
      .argument('[files or folders...]', 'put -- before a name that begins with a dash')
      .option('--files-from <file>', 'also take names from a file, one a line; - is standard input')
      .option('-0, --null', 'the names in that file end with NUL'),
  );
}

function withRewriteOptions(command: Command): Command {
  return withFiles(
    command
      .option('-o, --out <dir>', 'write copies to this folder; - is standard output')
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

function withEncoderOptions(command: Command): Command {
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

function createProgram(setStatus: (status: number) => void): Command {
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
    .action(async (names, flags) => setStatus(await runRewrite(names, flags)));

  withRewriteOptions(program.command('remove').description('take all restart markers out again'))
    .addHelpText('after', examples('jpeg-restart remove prepared --in-place'))
    .action(async (names, flags) => setStatus(await runRewrite(names, { ...flags, interval: 0 })));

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
    .action(async (names, flags) => setStatus(await runInspect(names, flags)));

  withReportOptions(
    program
      .command('verify')
      .description('compare coefficients, metadata and trailers')
      .argument('<original>', 'a file or a folder')
      .argument('<rewritten>', 'its counterpart'),
  )
    .addHelpText('after', examples('jpeg-restart verify photos prepared'))
    .action(async (original, rewritten, flags) =>
      setStatus(await runVerify(original, rewritten, flags)),
    );

  withFiles(
    withEncoderOptions(program.command('encode'))
      .description('make JPEGs of PNG, PPM, PGM, TIFF or JPEG files')
      .requiredOption('-o, --out <file|dir>', 'a .jpg file or a folder; - is standard output')
      .option('--progressive', 'write a progressive file')
      .option(
        '--interval <N|Nrows>',
        'MCUs, or rows of them, between markers; 0 for none',
        parseIntervalOrNone,
        'auto',
      )
      .option(
        '--background <color>',
        'what shows through transparent pixels (default: white)',
        parseColor,
      )
      .option('--keep-metadata', 'keep Exif and XMP, not only the profile and the orientation')
      .addOption(pageOption())
      .addOption(backendOption())
      .option('--overwrite', 'replace files that are there'),
  )
    .addHelpText(
      'after',
      examples(
        'jpeg-restart encode scan.png --out scan.jpg --quality 90',
        'jpeg-restart encode renders --out web --tuning perceptual --progressive',
      ),
    )
    .action(async (names, flags) => {
      // Loaded only now, like the next, to spare the other commands the time.
      const { runEncode } = await import('./commands/encode.js');
      setStatus(await withBackend(flags.backend, (backend) => runEncode(names, flags, backend)));
    });

  program
    .command('decode')
    .description('make a PNG, PPM, PGM or raw pixels of a JPEG or a TIFF')
    .argument('<image>', 'a JPEG or TIFF file; - is standard input')
    .requiredOption('-o, --out <file>', 'its extension says what to write; - is standard output')
    .addOption(
      new Option('--format <kind>', 'what to write, whatever the extension').choices(FILE_FORMATS),
    )
    .addOption(
      new Option('--pixel-format <format>', 'for raw pixels (default: rgba)').choices(FORMATS),
    )
    .option('--scale <fraction>', '1/2, 1/4 or 1/8', parseScale)
    .option('--region <X,Y,W,H>', 'a part of the turned and scaled image', parseRegion)
    .option('--no-auto-orient', 'leave the pixels as they are stored')
    .option('--partial', 'write what a damaged file still holds')
    .addOption(pageOption())
    .addOption(backendOption())
    .option('--overwrite', 'replace a file that is there')
    .option('-j, --jobs <n>', 'threads (default: one for each core)', parseJobs)
    .option('--json', 'print a JSON object')
    .option('-q, --quiet', 'print only failures')
    .addHelpText(
      'after',
      examples(
        'jpeg-restart decode IMG_0412.JPG --out small.png --scale 1/4',
        'jpeg-restart decode fax.tif --page 2 --out third.png',
        'jpeg-restart decode map.jpg --out part.ppm --region 4000,3000,512,512',
      ),
    )
    .action(async (name, flags) => {
      const { runDecode } = await import('./commands/decode.js');
      setStatus(await withBackend(flags.backend, (backend) => runDecode(name, flags, backend)));
    });

  withEncoderOptions(program.command('record'))
    .description('make a Motion JPEG video of images, or of frames on standard input')
    .argument('[images or folders...]', 'taken in natural order: frame2 before frame10')
    .requiredOption('-o, --out <file>', 'an .avi or .mjpg file; - is standard output')
    .option('--fps <n>', 'frames a second', parseFps, 25)
    .option('--size <WxH>', 'standard input has raw frames of this size, and not JPEGs', parseSize)
    .addOption(
      new Option('--pixel-format <format>', 'of the raw frames (default: rgb)').choices(FORMATS),
    )
    .option('--files-from <file>', 'also take names from a file, one a line; - is standard input')
    .option('-0, --null', 'the names in that file end with NUL')
    .addOption(backendOption())
    .option('--overwrite', 'replace a file that is there')
    .option('-j, --jobs <n>', 'threads (default: one for each core)', parseJobs)
    .option('--json', 'print a JSON object')
    .option('-q, --quiet', 'print only failures')
    .addHelpText(
      'after',
      examples(
        'jpeg-restart record timelapse --out day.avi --fps 30',
        'camera | jpeg-restart record --size 1920x1080 --pixel-format bgr --out lab.avi',
        'curl -s http://camera.local/stream | jpeg-restart record --out door.avi --fps 10',
      ),
    )
    .action(async (names, flags) => {
      const { runRecord } = await import('./commands/record.js');
      setStatus(await withBackend(flags.backend, (backend) => runRecord(names, flags, backend)));
    });

  program
    .command('extract')
    .description("save a Motion JPEG video's frames, without encoding them again")
    .argument('<video>', 'an AVI or .mjpg file; - is standard input')
    .requiredOption('-o, --out <dir>', 'the folder for frame000000.jpg and those after it')
    .option('--overwrite', 'replace files that are there')
    .option('--json', 'print a JSON object')
    .option('-q, --quiet', 'print only failures')
    .addHelpText('after', examples('jpeg-restart extract day.avi --out frames'))
    .action(async (name, flags) => {
      const { runExtract } = await import('./commands/extract.js');
      setStatus(await runExtract(name, flags));
    });

  program
    .command('view')
    .description('show images and Motion JPEG videos in the browser')
    .argument('[files or folders...]', 'more can be dropped on the page')
    .option('--port <n>', 'on 127.0.0.1 (default: any free one)', parsePort)
    .option('--no-open', 'only print the address')
    .addHelpText('after', examples('jpeg-restart view photos map.tif day.avi'))
    .action(async (names, flags) => {
      const { runView } = await import('./commands/view.js');
      setStatus(await runView(names, flags));
    });

  // Listed for the help only: its switches follow jpegtran's rules.
  program.command('tran').description('stand in for jpegtran in scripts').helpInformation = () =>
    TRAN_HELP;
  return program;
}

/** Runs a command line, and returns its exit status. */
export async function main(args: string[]): Promise<number> {
  if (args[0] === 'tran') return runTran(args.slice(1));
  let status = 0;
  try {
    await createProgram((result) => {
      status = result;
    }).parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    process.stderr.write(safeLine(`error: ${describeError(error).message}`));
    return error instanceof UsageError ? 2 : 1;
  }
}
