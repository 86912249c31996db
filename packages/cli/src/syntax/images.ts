import { FORMATS } from '@jpeg-restart/core/internal';
import { type Command, Option } from 'commander';
import { withBackend } from '../commands/backend.js';
import {
  backendOption,
  examples,
  jobsOption,
  pageOption,
  type SetStatus,
  withEncoderOptions,
  withFiles,
  withResultOptions,
} from './options.js';
import {
  FILE_FORMATS,
  parseColor,
  parseIntervalOrNone,
  parseOutput,
  parseRegion,
  parseScale,
} from './values.js';

export function addImageCommands(program: Command, setStatus: SetStatus): void {
  const encode = withEncoderOptions(program.command('encode'))
    .description('make JPEGs of PNG, PPM, PGM, TIFF or JPEG files')
    .requiredOption(
      '-o, --out <file|dir>',
      'a .jpg file or a folder; - is standard output',
      parseOutput,
    )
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
    .option('--keep-metadata', 'keep Exif with its location, XMP, IPTC and comments')
    .addOption(pageOption())
    .addOption(backendOption())
    .option('--overwrite', 'replace files that are there');
  withFiles(encode)
    .addHelpText(
      'after',
      examples(
        'jpeg-restart encode scan.png --out scan.jpg --quality 90',
        'jpeg-restart encode renders --out web --tuning perceptual --progressive',
      ),
    )
    .action(async (names, flags) => {
      const { runEncode } = await import('../commands/encode.js');
      setStatus(await withBackend(flags.backend, (backend) => runEncode(names, flags, backend)));
    });

  const decode = program
    .command('decode')
    .description('make a PNG, PPM, PGM or raw pixels of a JPEG or a TIFF')
    .argument('<image>', 'a JPEG or TIFF file; - is standard input')
    .requiredOption(
      '-o, --out <file>',
      'its extension says what to write; - is standard output',
      parseOutput,
    )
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
    .addOption(jobsOption());
  withResultOptions(decode)
    .addHelpText(
      'after',
      examples(
        'jpeg-restart decode IMG_0412.JPG --out small.png --scale 1/4',
        'jpeg-restart decode fax.tif --page 2 --out third.png',
        'jpeg-restart decode map.jpg --out part.ppm --region 4000,3000,512,512',
      ),
    )
    .action(async (name, flags) => {
      const { runDecode } = await import('../commands/decode.js');
      setStatus(await withBackend(flags.backend, (backend) => runDecode(name, flags, backend)));
    });
}
