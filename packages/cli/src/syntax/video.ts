import { FORMATS } from '@jpeg-restart/core/internal';
import { type Command, Option } from 'commander';
import { withBackend } from '../commands/backend.js';
import {
  backendOption,
  examples,
  jobsOption,
  type SetStatus,
  withEncoderOptions,
  withFileList,
  withResultOptions,
} from './options.js';
import { parseFps, parseOutput, parsePort, parseSize } from './values.js';

export function addVideoCommands(program: Command, setStatus: SetStatus): void {
  const record = withEncoderOptions(program.command('record'))
    .description('make a Motion JPEG video of images, or of frames on standard input')
    .argument('[images or folders...]', 'taken in natural order: frame2 before frame10')
    .requiredOption('-o, --out <file>', 'an .avi or .mjpg file; - is standard output', parseOutput)
    .option('--fps <n>', 'frames a second', parseFps, 25)
    .option('--size <WxH>', 'standard input has raw frames of this size, and not JPEGs', parseSize)
    .addOption(
      new Option('--pixel-format <format>', 'of the raw frames (default: rgb)').choices(FORMATS),
    )
    .option('--keep-metadata', "keep each frame's Exif with its location, XMP, IPTC and comments")
    .addOption(backendOption())
    .addOption(jobsOption());
  withResultOptions(withFileList(record))
    .addHelpText(
      'after',
      examples(
        'jpeg-restart record timelapse --out day.avi --fps 30',
        'camera | jpeg-restart record --size 1920x1080 --pixel-format bgr --out lab.avi',
        'curl -s http://camera.local/stream | jpeg-restart record --out door.avi --fps 10',
      ),
    )
    .action(async (names, flags) => {
      const { runRecord } = await import('../commands/record.js');
      setStatus(await withBackend(flags.backend, (backend) => runRecord(names, flags, backend)));
    });

  const extract = program
    .command('extract')
    .description("save a Motion JPEG video's frames, without encoding them again")
    .argument('<video>', 'an AVI or .mjpg file; - is standard input')
    .requiredOption('-o, --out <dir>', 'the folder for frame000000.jpg and those after it');
  withResultOptions(extract)
    .addHelpText('after', examples('jpeg-restart extract day.avi --out frames'))
    .action(async (name, flags) => {
      const { runExtract } = await import('../commands/extract.js');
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
      const { runView } = await import('../commands/view.js');
      setStatus(await runView(names, flags));
    });
}
