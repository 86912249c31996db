import {
  type CodecError,
  formatOf,
  notThisFormat,
  type Warning,
} from '@jpeg-restart/core/internal';
import { decode, readHeader } from '@jpeg-restart/jpeg-decoder';
import type { EncodeOptions, ImageInput } from '@jpeg-restart/jpeg-encoder';
import { parseJpeg } from '@jpeg-restart/jpeg-syntax/internal';
import { type Remarks, remarksOf } from '../report/outcome.js';
import { describeLoss, type FileMetadata, fitToJpeg, jpegMetadata } from './kept-metadata.js';
import { readPng } from './png.js';
import { pngMetadata } from './png-text.js';
import { readPnm } from './pnm.js';
import { checkOnlyPage, openPage } from './tiff.js';

export interface EncodeRequest {
  options: EncodeOptions;
  /** Whether to carry all metadata over. The profile, the orientation and the resolution always are. */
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
  /** Read only if it is to be kept. */
  kept?: FileMetadata | undefined;
  /** The decoder's. */
  warnings?: Warning[];
  notes?: (string | undefined)[];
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
): Promise<Remarks & { image: ImageInput; options: EncodeOptions }> {
  const format = formatOf(bytes) ?? '';
  const read = READERS[format];
  if (!read) throw notAnImage(bytes);
  if (format !== 'TIFF') checkOnlyPage(request.page);
  const { image, isGray, kept, warnings = [], notes = [] } = await read(bytes, request);
  const options = { ...request.options };
  const [red, green, blue] = options.background ?? [];
  if (isGray && red === green && green === blue) options.subsampling = 'gray';
  const { metadata, lost = [] } = kept ? fitToJpeg(kept, image) : {};
  return {
    image,
    options: { ...options, metadata },
    ...remarksOf(warnings, ...notes, describeLoss(lost)),
  };
}

async function fromJpeg(
  bytes: Buffer,
  { options, keepsMetadata, isForVideo = false }: EncodeRequest,
): Promise<Original> {
  const { componentCount } = readHeader(bytes);
  const keepsInks = componentCount === 4 && options.subsampling !== 'gray' && !isForVideo;
  const format = componentCount === 1 ? 'gray' : keepsInks ? 'cmyk' : 'rgb';
  const image = await decode(bytes, { format, autoOrient: isForVideo, threads: options.threads });
  const kept = keepsMetadata ? jpegMetadata(parseJpeg(bytes), bytes) : undefined;
  return { image, kept, warnings: image.warnings };
}

async function fromTiff(bytes: Buffer, request: EncodeRequest): Promise<Original> {
  const { threads, subsampling } = request.options;
  const { isForVideo = false } = request;
  const { page, isGray, note } = await openPage(bytes, request.page);
  const keepsInks = page.photometric === 'cmyk' && subsampling !== 'gray' && !isForVideo;
  const format = page.alpha ? 'rgba' : isGray ? 'gray' : keepsInks ? 'cmyk' : 'rgb';
  const image = await page.read({ format, autoOrient: isForVideo, threads });
  const original = { image, isGray, warnings: image.warnings, notes: [note] };
  if (!request.keepsMetadata) return original;
  const { warnings, ...metadata } = await page.readMetadata();
  const notes = [note, ...warnings.map(({ message }) => message)];
  return { ...original, kept: { metadata, lost: [] }, notes };
}

function fromPng(bytes: Buffer, { keepsMetadata }: EncodeRequest): Original {
  const { isGray, chunks, ...image } = readPng(bytes);
  return { image, isGray, kept: keepsMetadata ? pngMetadata(chunks) : undefined };
}
