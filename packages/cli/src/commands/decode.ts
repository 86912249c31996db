import { extname } from 'node:path';
import {
  type ByteSource,
  CodecError,
  type DecodeReport,
  FORMATS,
  formatOf,
  type GpuCallOptions,
  notThisFormat,
  type PixelFormat,
} from '@jpeg-restart/core/internal';
import {
  type DecodeOptions,
  decode,
  type NativeRaster,
  readHeader,
} from '@jpeg-restart/jpeg-decoder';
import type { OpenImageOptions } from '@jpeg-restart/open-image';
import { threadBudget } from '@jpeg-restart/workers/internal';
import { writePnm } from '../images/pnm.js';
import { checkOnlyPage, openPage } from '../images/tiff.js';
import { remarksOf } from '../report/outcome.js';
import type { ReportOptions } from '../report/reporter.js';
import { FILE_FORMATS } from '../syntax/values.js';
import { UsageError } from '../usage-error.js';
import { type Converted, convertOne } from './convert-one.js';

/** For about this long a new process's compiler needs a core, and a worker that takes it is a loss. */
const WARMING_PIXELS = 64_000_000;

interface DecodeFlags
  extends ReportOptions,
    Pick<DecodeOptions, 'scale' | 'region' | 'autoOrient' | 'partial'> {
  out: string;
  format?: (typeof FILE_FORMATS)[number];
  pixelFormat?: DecodeOptions['format'];
  page?: number;
  jobs?: number;
  overwrite?: boolean;
}

/** `decode`. Returns the exit status. */
export async function runDecode(
  name: string,
  flags: DecodeFlags,
  backend: GpuCallOptions,
): Promise<number> {
  const { out } = flags;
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

  return convertOne(name, out, flags, async (source): Promise<Converted> => {
    const head = await source.read(0, Math.min(32, source.size));
    const kind = formatOf(head);
    if (kind !== 'JPEG' && kind !== 'TIFF') throw notThisFormat('a JPEG or TIFF file', head);
    const [image, note] = await (kind === 'TIFF' ? fromTiff : fromJpeg)(source, {
      flags,
      format,
      pixelFormat,
      backend,
    });
    const { width, height, data, warnings } = image;
    const write = format === 'png' ? (await import('../images/png.js')).writePng : writePnm;
    return {
      parts:
        format === 'raw'
          ? [new Uint8Array(data.buffer, data.byteOffset, data.byteLength)]
          : write(image),
      image: { width, height, format: image.format },
      ...remarksOf(warnings, note),
    };
  });
}

interface DecodeRequest {
  flags: DecodeFlags;
  format: NonNullable<DecodeFlags['format']>;
  pixelFormat: DecodeFlags['pixelFormat'];
  backend: GpuCallOptions;
}

type DecodedImage = NativeRaster & DecodeReport;
type Decoded = [image: DecodedImage, note?: string];

/** `own` is the format that loses nothing of the image. */
function optionsFor(
  { flags, format, pixelFormat }: DecodeRequest,
  own: PixelFormat,
): DecodeOptions {
  const { scale, region, autoOrient, partial, jobs: threads } = flags;
  const options = { scale, region, autoOrient, partial, threads };
  if (format === 'raw') return { ...options, format: pixelFormat };
  const withoutAlpha = own === 'rgba' ? 'rgb' : own;
  const pixels = ({ pgm: 'gray', ppm: 'rgb', pnm: withoutAlpha, png: own } as const)[format];
  return { ...options, format: pixels, depth: 'native' };
}

async function fromJpeg(source: ByteSource, request: DecodeRequest): Promise<Decoded> {
  checkOnlyPage(request.flags.page);
  const bytes = await source.read(0, source.size);
  const { componentCount, width, height } = readHeader(bytes);
  const options = optionsFor(request, componentCount === 1 ? 'gray' : 'rgb');
  if (width * height < WARMING_PIXELS) options.threads ??= threadBudget() > 2 ? 'auto' : 1;
  return [(await decode(bytes, { ...options, ...request.backend })) as DecodedImage];
}

async function fromTiff(source: ByteSource, request: DecodeRequest): Promise<Decoded> {
  const { flags, pixelFormat, backend } = request;
  if (backend.gpu || pixelFormat?.startsWith('yuv'))
    throw new CodecError('unsupported', 'a TIFF is decoded neither on a GPU nor to YUV');
  const { page, isGray, note } = await openPage(source, flags.page);
  const options = optionsFor(request, page.alpha ? 'rgba' : isGray ? 'gray' : 'rgb');
  // No file that is written here holds floats.
  if (page.bitsPerSample > 16 || page.sampleFormat.endsWith('float')) options.depth = 8;
  const { openImage } = await import('@jpeg-restart/open-image');
  const image = await openImage(source, { ...(options as OpenImageOptions), page: flags.page });
  return [{ bitsPerSample: 8, ...image } as DecodedImage, note];
}
