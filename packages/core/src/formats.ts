import { CodecError } from './errors.js';

/** Each format's name, how its files begin, and the extensions that they go by. */
const FORMATS: [name: string, signature: RegExp, extensions: string][] = [
  ['JPEG', /^\xff\xd8/, 'jpg jpeg jpe jfif jif mpo'],
  ['TIFF', /^(II[*+]\0|MM\0[*+])/, 'tif tiff btf svs dng cr2 nef arw'],
  ['PNG', /^\x89PNG/, 'png apng'],
  ['GIF', /^GIF8/, 'gif'],
  ['WebP', /^RIFF....WEBP/s, 'webp'],
  ['AVI', /^RIFF....AVI /s, 'avi'],
  ['AVIF', /^....ftyp(avi[fs]|mif1(....){1,4}avif)/s, 'avif'],
  ['HEIC', /^....ftyp(he[iv][cxms]|m[is]f1)/s, 'heic heif hif'],
  ['Canon CR3', /^....ftypcrx /s, 'cr3'],
  ['MP4', /^....ftyp/s, 'mp4 mov m4v'],
  ['JPEG XL', /^(\xff\n|\0\0\0\fJXL )/, 'jxl'],
  ['JPEG 2000', /^(\xff\x4f\xff\x51|\0\0\0\fjP {2})/, 'jp2 jpx j2k'],
  ['BMP', /^BM/, 'bmp'],
  ['Photoshop', /^8BPS/, 'psd psb'],
  ['PDF', /^%PDF/, 'pdf'],
  ['PPM or PGM', /^P[2356][\s#]/, 'ppm pgm pnm'],
  ['HTML', /^\s*<(!doctype html|html)/i, 'html htm'],
  ['SVG', /^\s*(<\?xml.*)?<(!doctype )?svg/is, 'svg'],
];

/** Names a file's format by its first bytes. 32 are enough for all but SVG. */
export function formatOf(head: Uint8Array): string | undefined {
  const text = String.fromCharCode(...head.subarray(0, 512));
  return FORMATS.find(([, signature]) => signature.test(text))?.[0];
}

/** Says what a file is, such as "this is HEIC, though named .jpg". Nothing if its format is unknown. */
export function describeFormat(head: Uint8Array, fileName: string = ''): string | undefined {
  const format = formatOf(head);
  const extension = /\.(\w+)$/.exec(fileName)?.[1] ?? '';
  const named = FORMATS.find(([, , list]) => list.split(' ').includes(extension.toLowerCase()));
  const isMisnamed = named && named[0] !== format;
  return format && `this is ${format}${isMisnamed ? `, though named .${extension}` : ''}`;
}

/** The error for a file that is not `kind`, such as "a TIFF file". */
export function notThisFormat(kind: string, head: Uint8Array): CodecError {
  const start = Array.from(head.subarray(0, 4), (byte) => byte.toString(16).padStart(2, '0'));
  const format = formatOf(head);
  const cause =
    head.length === 0 ? 'is empty' : format ? `is ${format}` : `begins with ${start.join(' ')}`;
  return new CodecError('unknown-format', `this is not ${kind}: it ${cause}`, 0);
}
