import { type CodecError, formatOf, notThisFormat } from '@jpeg-restart/core';
import { decode, readHeader } from '@jpeg-restart/jpeg-decoder';
import type { EncodeOptions, ImageInput } from '@jpeg-restart/jpeg-encoder';
import { exifOrientation, hasText, withoutAttachments } from '@jpeg-restart/jpeg-syntax';
import { readPng } from './png.js';
import { readPnm } from './pnm.js';
import { checkOnlyPage, openPage } from './tiff.js';

export interface EncodeRequest {
  options: EncodeOptions;
  /** Whether to carry Exif and XMP over. The profile and the orientation always are. */
  keepsMetadata: boolean;
  page?: number;
  /** Whether to turn the pixels, and make RGB of inks. */
  isForVideo?: boolean;
}

/** A file's pixels, and what its JPEG is to keep of the rest. */
interface Original {
  image: ImageInput;
  /** Whether its colours are gray, though it has alpha. */
  isGray?: boolean;
  exif?: Uint8Array;
  xmp?: Uint8Array;
  warning?: string;
}

type Reader = (bytes: Buffer, request: EncodeRequest) => Original | Promise<Original>;

const READERS: Record<string, Reader | undefined> = {
  JPEG: fromJpeg,
  TIFF: fromTiff,
  PNG: fromPng,
  'PPM or PGM': (bytes) => ({ image: readPnm(bytes) }),
};

export function isImage(head: Uint8Array): boolean {
  return READERS[formatOf(head) ?? ''] !== undefined;
}

export function notAnImage(head: Uint8Array): CodecError {
  return notThisFormat('a PNG, PPM, PGM, TIFF or JPEG file', head);
}

/** The arguments of `encode` for a file of any format that the command reads. */
export async function readForEncoding(
  bytes: Buffer,
  request: EncodeRequest,
): Promise<Pick<Original, 'image' | 'warning'> & { options: EncodeOptions }> {
  const format = formatOf(bytes) ?? '';
  const read = READERS[format];
  if (!read) throw notAnImage(bytes);
  if (format !== 'TIFF') checkOnlyPage(request.page);
  const { image, isGray, exif, xmp, warning } = await read(bytes, request);
  const options = { ...request.options };
  const [red, green, blue] = options.background ?? [];
  if (isGray && red === green && green === blue) options.subsampling = 'gray';
  if (request.keepsMetadata)
    options.metadata = { exif: ifReadable(exif), xmp: xmp && withoutAttachments(xmp) };
  return { image, options, warning };
}

/** Exif without a TIFF header holds nothing that any program could read. */
function ifReadable(exif: Uint8Array | undefined): Uint8Array | undefined {
  return exif && exif.length >= 8 && (hasText(exif, 'II*\0') || hasText(exif, 'MM\0*'))
    ? exif
    : undefined;
}

async function fromJpeg(
  bytes: Buffer,
  { options, isForVideo = false }: EncodeRequest,
): Promise<Original> {
  const { componentCount, exif, xmp } = readHeader(bytes);
  const keepsInks = componentCount === 4 && options.subsampling !== 'gray' && !isForVideo;
  const format = componentCount === 1 ? 'gray' : keepsInks ? 'cmyk' : 'rgb';
  return {
    image: await decode(bytes, { format, autoOrient: isForVideo, threads: options.threads }),
    exif,
    xmp,
  };
}

async function fromTiff(bytes: Buffer, request: EncodeRequest): Promise<Original> {
  const { threads, subsampling } = request.options;
  const { isForVideo = false } = request;
  const { page, isGray, note } = await openPage(bytes, request.page);
  const keepsInks = page.photometric === 'cmyk' && subsampling !== 'gray' && !isForVideo;
  const format = page.alpha ? 'rgba' : isGray ? 'gray' : keepsInks ? 'cmyk' : 'rgb';
  const image = await page.read({ format, autoOrient: isForVideo, threads });
  const xmp = request.keepsMetadata ? await page.tags.read('XMP') : undefined;
  const losesExif = request.keepsMetadata && page.tags.has('ExifIFD');
  const notes = [note, losesExif && 'the Exif of a TIFF is not carried over'];
  return {
    image,
    isGray,
    xmp: typeof xmp === 'string' ? Buffer.from(xmp) : xmp instanceof Uint8Array ? xmp : undefined,
    warning: notes.filter(Boolean).join('; ') || undefined,
  };
}

function fromPng(bytes: Buffer): Original {
  const { isGray, exif, ...image } = readPng(bytes);
  return {
    image: { ...image, orientation: exif && exifOrientation(exif).orientation },
    isGray,
    exif,
  };
}
