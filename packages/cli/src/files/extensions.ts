import { formatOf } from '@jpeg-restart/core/internal';
import type { Path } from './path.js';

export function hasJpegExtension(path: Path): boolean {
  return /\.(jpe?g|jpe|jfif?|jif)$/i.test(path);
}

/** Those of the other images that are read. */
const IMAGE_EXTENSION: RegExp = /(?<=[^\\/])\.(png|p[gpn]m|tiff?)$/i;

export function hasImageExtension(path: Path): boolean {
  return hasJpegExtension(path) || IMAGE_EXTENSION.test(path);
}

/** The name of the JPEG that is made of an image. */
export function jpegName(path: Path): Path {
  return hasJpegExtension(path) ? path : `${path.replace(IMAGE_EXTENSION, '')}.jpg`;
}

/** Most raw formats are TIFFs whose first page is only a thumbnail. */
export function isCameraRaw(path: Path, head: Buffer): boolean {
  return (
    formatOf(head) === 'TIFF' &&
    /\.(3fr|arw|cr2|dcr|dng|erf|iiq|k25|kdc|mef|mos|nef|nrw|pef|rwl|sr[2fw])$/i.test(path)
  );
}
