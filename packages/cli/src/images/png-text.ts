import { isUtf8 } from 'node:buffer';
import { inflateSync } from 'node:zlib';
import { hasText, splitResources, withoutExifSignature } from '@jpeg-restart/jpeg-syntax/internal';
import type { FileMetadata } from './kept-metadata.js';

/** For all of a file's text together. */
const MAX_TEXT_BYTES = 256 << 20;
const XMP_SIGNATURE = 'http://ns.adobe.com/xap/1.0/\0';

/** The keyword and the UTF-8 text of a tEXt, zTXt or iTXt chunk (PNG 11.3.3). */
function readText(type: string, chunk: Buffer, room: number): [keyword: string, text: Buffer] {
  const after = (from: number): number => chunk.indexOf(0, from) + 1 || chunk.length;
  const start = after(0);
  const keyword = chunk.toString('latin1', 0, start).replace('\0', '');
  // iTXt has a flag and a method, and then a language and a translated keyword.
  const stored = chunk.subarray(
    type === 'iTXt' ? after(after(start + 2)) : start + Number(type === 'zTXt'),
  );
  const isCompressed = type === 'zTXt' || (type === 'iTXt' && chunk[start] === 1);
  const text = isCompressed ? inflateSync(stored, { maxOutputLength: room }) : stored;
  const isLatin1 = type !== 'iTXt' && !isUtf8(text);
  return [keyword, isLatin1 ? Buffer.from(text.toString('latin1')) : text];
}

/** ImageMagick and ExifTool keep a JPEG's segments as a name, a length and lines of hex digits. */
function readRawProfile(text: Buffer): Buffer {
  const [, length, digits = ''] = /^\n?[^\n]*\n *(\d+)\s(.*)/s.exec(text.toString('latin1')) ?? [];
  const bytes = Buffer.from(digits.replace(/\s+/g, ''), 'hex');
  if (bytes.length !== Number(length)) throw new Error('it does not have its length');
  return bytes;
}

/** The metadata in a PNG's chunks. Plain text becomes comments, after its keyword. */
export function pngMetadata(chunks: Map<string, Buffer[]>): FileMetadata {
  const comments: Buffer[] = [];
  const exif = chunks.get('eXIf')?.[0];
  const metadata: FileMetadata['metadata'] = { exif: exif && withoutExifSignature(exif), comments };
  const lost = new Set<string>();
  let room = MAX_TEXT_BYTES;

  function take(keyword: string, text: Buffer): void {
    const kind = /^Raw profile type (.*)/.exec(keyword)?.[1].toLowerCase();
    const bytes = kind === undefined ? text : readRawProfile(text);
    if (keyword === 'XML:com.adobe.xmp' || kind === 'xmp') metadata.xmp ??= bytes;
    else if (kind === undefined)
      comments.push(
        keyword.toLowerCase() === 'comment'
          ? text
          : Buffer.concat([Buffer.from(`${keyword}: `), text]),
      );
    else if (hasText(bytes, XMP_SIGNATURE)) metadata.xmp ??= bytes.subarray(XMP_SIGNATURE.length);
    else if (kind === 'exif' || kind === 'app1') metadata.exif ??= withoutExifSignature(bytes);
    else if (hasText(bytes, '8BIM')) {
      const { iptc, photoshop } = splitResources(bytes);
      metadata.iptc ??= iptc;
      metadata.photoshop ??= photoshop;
    } else if (kind === 'iptc') metadata.iptc ??= bytes;
    else lost.add(`its "${keyword.slice(0, 79)}"`);
  }

  for (const type of ['tEXt', 'zTXt', 'iTXt']) {
    for (const chunk of chunks.get(type) ?? []) {
      try {
        const [keyword, text] = readText(type, chunk, room);
        room -= text.length;
        take(keyword, text);
      } catch (error) {
        lost.add('its damaged or oversized text');
        // Each further chunk could take as long again to be found too large.
        if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') room = 1;
      }
    }
  }
  return { metadata, lost: [...lost] };
}
