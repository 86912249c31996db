import type { ImageInput, Metadata } from '@jpeg-restart/jpeg-encoder';
import {
  COM,
  hasText,
  headerOf,
  type Jpeg,
  nameOtherMetadata,
  needsExif,
  readTrailer,
  type TrailerPart,
  withoutAttachments,
  writeExif,
  writeXmp,
} from '@jpeg-restart/jpeg-syntax/internal';

/** A file's metadata, and what it has that a new JPEG cannot. */
export interface FileMetadata {
  metadata: Omit<Metadata, 'xmp'> & { xmp?: Uint8Array | undefined };
  /** Each as the object of a sentence, such as `its video`. */
  lost: string[];
}

const holds = (bytes: Uint8Array | undefined, text: string): boolean =>
  bytes !== undefined && Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(text);

export function jpegMetadata(jpeg: Jpeg, bytes: Uint8Array): FileMetadata {
  const { exif, xmp, iptc, photoshop } = headerOf(jpeg);
  // As bytes, since they may be in any encoding, or no text at all.
  const comments = jpeg.segments
    .filter(({ marker }) => marker === COM)
    .map(({ payload }) => payload);
  const lost = [...nameAttachments(jpeg, bytes), ...nameOtherMetadata(jpeg.segments)];
  if (holds(xmp, ':HasExtendedXMP')) lost.push('its incomplete extended XMP');
  return { metadata: { exif, xmp, iptc, photoshop, comments }, lost };
}

/** Ultra HDR's, Apple's and ISO 21496's names, one of which a gain map has among its own metadata. */
const GAIN_MAP_SIGNS = ['hdr-gain-map', 'hdrgainmap', 'HDRGainMap', 'urn:iso:std:iso:ts:21496'];

/** Names what follows a JPEG's image. */
export function nameAttachments(jpeg: Jpeg, bytes: Uint8Array): string[] {
  const isAnnounced = holds(bytes.subarray(0, jpeg.scans[0].dataStart), 'GainMap');
  const nameOf = ({ kind, start, end }: TrailerPart): string | string[] => {
    const part = bytes.subarray(start, end);
    if (kind === 'padding') return [];
    if (kind === 'video' || (kind === 'samsung' && holds(part, 'MotionPhoto_Data')))
      return 'its video';
    if (kind !== 'mpf-image' && kind !== 'xmp-item') return 'the data after its image';
    return isAnnounced || GAIN_MAP_SIGNS.some((sign) => holds(part, sign))
      ? 'its gain map'
      : 'its further images';
  };
  return [...new Set(readTrailer(jpeg, bytes).flatMap(nameOf))];
}

export function describeLoss(lost: string[]): string | undefined {
  if (lost.length === 0) return undefined;
  const list = [lost.slice(0, -1).join(', '), lost.at(-1)].filter(Boolean).join(' and ');
  return `${list} could not be kept`;
}

/** Leaves out what the encoder would refuse, so that it does not cost the picture. */
export function fitToJpeg({ metadata, lost }: FileMetadata, image: ImageInput): FileMetadata {
  const geometry = { orientation: image.orientation ?? 1, resolution: image.resolution };
  const addsResolution = needsExif(image.format === 'cmyk' ? 'cmyk' : 'ycbcr', image.resolution);
  const fitted = { ...metadata, xmp: metadata.xmp && withoutAttachments(metadata.xmp) };
  const unfit: string[] = [];
  const { exif, xmp } = fitted;
  if (exif && !canWrite(() => writeExif('exif', exif, geometry, addsResolution))) {
    const isTiff = hasText(exif, 'II*\0') || hasText(exif, 'MM\0*');
    unfit.push(`its ${isTiff && exif.length >= 8 ? 'oversized' : 'broken'} Exif`);
    fitted.exif = undefined;
  }
  if (xmp && !canWrite(() => writeXmp('xmp', xmp, geometry))) {
    unfit.push('its malformed XMP');
    fitted.xmp = undefined;
  }
  return { metadata: fitted, lost: [...lost, ...unfit] };
}

function canWrite(write: () => unknown): boolean {
  try {
    write();
    return true;
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}
