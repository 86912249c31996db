import { extname } from 'node:path';
import { FORMATS, type GpuCallOptions } from '@jpeg-restart/core';
import {
  type DecodeOptions,
  decode,
  type NativeRaster,
  readHeader,
} from '@jpeg-restart/jpeg-decoder';
import { writePng } from '../images/png.js';
import { writePnm } from '../images/pnm.js';
import type { ReportOptions } from '../report/reporter.js';
import { FILE_FORMATS } from './arguments.js';
import { type Converted, convertOne } from './convert-one.js';
import { UsageError } from './usage.js';

export interface DecodeFlags
  extends ReportOptions,
    Pick<DecodeOptions, 'scale' | 'region' | 'autoOrient' | 'partial'> {
  out: string;
  format?: (typeof FILE_FORMATS)[number];
  pixelFormat?: DecodeOptions['format'];
  jobs?: number;
  overwrite?: boolean;
}

/** `decode`. Returns the exit status. */
export async function runDecode(
  name: string,
  flags: DecodeFlags,
  backend: GpuCallOptions,
): Promise<number> {
  const { out, scale, region, autoOrient, partial, jobs } = flags;
  const extension = extname(out).slice(1).toLowerCase();
  const pixelFormat = flags.pixelFormat ?? FORMATS.find((each) => each === extension);
  const format =
    flags.format ??
    FILE_FORMATS.find((each) => each === extension) ??
    (pixelFormat ? 'raw' : out === '-' ? 'pnm' : undefined);
  if (!format)
    throw new UsageError(
      `--out ${out} does not say what to write; end it with .png, .ppm, .pgm or .raw, or give --format`,
    );
  if (format !== 'raw' && flags.pixelFormat)
    throw new UsageError('--pixel-format is for raw output only');

  return convertOne(name, out, flags, async (bytes): Promise<Converted> => {
    const isGray = format === 'pgm' || (format !== 'ppm' && readHeader(bytes).componentCount === 1);
    const image = (await decode(bytes, {
      ...(format === 'raw'
        ? { format: pixelFormat }
        : { format: isGray ? 'gray' : 'rgb', depth: 'native' }),
      scale,
      region,
      autoOrient,
      partial,
      threads: jobs,
      ...backend,
    })) as Awaited<ReturnType<typeof decode>> & NativeRaster;
    const { width, height, data, warnings } = image;
    const write = format === 'png' ? writePng : writePnm;
    return {
      parts:
        format === 'raw'
          ? [new Uint8Array(data.buffer, data.byteOffset, data.byteLength)]
          : write(image),
      image: { width, height, format: image.format },
      warning: warnings.map(({ message }) => message).join('; ') || undefined,
    };
  });
}
