import { CodecError, formatCount, type Warning } from '@jpeg-restart/core/internal';
import {
  findAbsoluteOffset,
  findContentCredentials,
  imageEnd,
  type Jpeg,
  readTrailer,
} from '@jpeg-restart/jpeg-syntax/internal';
import type { Settings } from './options.js';

/** Why a file that can be read was not rewritten. */
export type RefusalReason =
  | 'lossless'
  | 'arithmetic'
  | 'unknown-trailer'
  | 'absolute-offset'
  | 'content-credentials'
  | 'signs-of-damage';

/** The file can be read, but rewriting it could lose something. `force` overrides all but two reasons. */
export class RewriteRefused extends CodecError {
  readonly reason: RefusalReason;

  constructor(reason: RefusalReason, message: string, offset?: number) {
    super(reason === 'signs-of-damage' ? 'corrupt' : 'unsupported', message, offset);
    this.reason = reason;
  }

  /** Whether `force` would rewrite the file. */
  get isForceable(): boolean {
    return this.reason !== 'lossless' && this.reason !== 'arithmetic';
  }
}

/** Why these options cannot rewrite this kind of file at all. */
export function kindRefusal(
  { frame }: Jpeg,
  { progressive }: Settings,
): RewriteRefused | undefined {
  if (frame.process === 'lossless')
    return new RewriteRefused('lossless', 'a lossless JPEG has no DCT coefficients to rewrite');
  if (frame.coding === 'huffman' || progressive !== 'keep') return undefined;
  return new RewriteRefused(
    'arithmetic',
    'the file is arithmetic-coded, and can only be converted to baseline or progressive',
  );
}

/** What a change to the image's bytes would break in the rest of the file. */
export function contentRefusal(jpeg: Jpeg, bytes: Uint8Array): RewriteRefused | undefined {
  const credentials = findContentCredentials(jpeg.segments);
  if (credentials) {
    return new RewriteRefused(
      'content-credentials',
      'the file has C2PA content credentials, whose signature a rewrite would break',
      credentials.start,
    );
  }
  const trailer = readTrailer(jpeg, bytes);
  const pointer = findAbsoluteOffset(jpeg, trailer);
  if (pointer) {
    return new RewriteRefused(
      'absolute-offset',
      'its Exif or XMP points past the end marker, at data that a rewrite would move',
      pointer.start,
    );
  }
  const unknown = trailer.find(({ kind }) => kind === 'unknown');
  if (!unknown) return undefined;
  const size = formatCount(unknown.end - unknown.start);
  return new RewriteRefused(
    'unknown-trailer',
    `an unknown trailer of ${size} bytes follows the image, and might not survive a move`,
    unknown.start,
  );
}

/** The evidence of damage, found so far, that a rewrite would erase. */
export function damageRefusal(jpeg: Jpeg, bytes: Uint8Array): RewriteRefused | undefined {
  const sign =
    jpeg.warnings.find(({ code }) => code === 'unread-bytes' || code === 'marker-number') ??
    zeroedTail(jpeg, bytes);
  return (
    sign &&
    new RewriteRefused('signs-of-damage', `${sign.message}; a rewrite would hide that`, sign.offset)
  );
}

/** A crash or a bad copy leaves zeros in place of a file's end, and they read as valid blocks. */
function zeroedTail(jpeg: Jpeg, bytes: Uint8Array): Omit<Warning, 'code'> | undefined {
  if (jpeg.end !== undefined) return undefined;
  const end = imageEnd(jpeg);
  const offset = bytes.subarray(0, end).findLastIndex(Boolean) + 1;
  // Zeros that only replace the end marker, or follow an FF, have cost nothing.
  if (end - offset <= 3) return undefined;
  return {
    message: `the image ends in ${formatCount(end - offset)} zeros, and has no end marker`,
    offset,
  };
}
