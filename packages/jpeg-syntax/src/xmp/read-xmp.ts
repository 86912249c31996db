import { viewOf } from '@jpeg-restart/bitstream/internal';
import { concatenate } from '@jpeg-restart/core/internal';
import { bytesOf, textOf } from '../latin1.js';
import { hasText, isApplication, type MarkerSegment } from '../markers.js';
import { findXmp } from '../metadata.js';

// XMP part 3, 1.1.3.1: what one segment cannot hold is a second packet, the extension. It is cut into
// chunks, each of which begins with the extension's name, its length and the chunk's offset.

export const EXTENSION_SIGNATURE = 'http://ns.adobe.com/xmp/extension/\0';
/** The signature, a name of 32 characters and two numbers. */
export const EXTENSION_HEADER_BYTES = 75;
export const RDF_END = '</rdf:RDF';

const MENTION =
  /\s\w+:HasExtendedXMP\s*=\s*["'](\w{32})["']|<\w+:HasExtendedXMP>\s*(\w{32})\s*<[^<>]*>/;
/** The elements around a packet's descriptions lie this near to its ends. */
const WRAPPER_BYTES = 8192;

/** The XMP packet, with the properties of its extension in it. If that is not whole, its mention stays. */
export function readXmp(segments: MarkerSegment[]): Uint8Array<ArrayBuffer> | undefined {
  const packet = findXmp(segments);
  const chunks = segments
    .filter((segment) => isApplication(segment, 1, EXTENSION_SIGNATURE))
    .map(({ payload }) => payload);
  if (!packet || chunks.length === 0) return packet?.slice();
  const text = textOf(packet);
  const [mention, asAttribute, asElement] = MENTION.exec(text) ?? [];
  const extension = mention && joinChunks(chunks, asAttribute ?? asElement);
  return (extension && merge(text.replace(mention, ''), extension)) || packet.slice();
}

function joinChunks(all: Uint8Array[], name: string): Uint8Array | undefined {
  const chunks = all
    .filter((chunk) => chunk.length >= EXTENSION_HEADER_BYTES)
    .filter((chunk) => hasText(chunk, name, EXTENSION_SIGNATURE.length))
    .map((chunk) => ({
      total: viewOf(chunk).getUint32(EXTENSION_HEADER_BYTES - 8),
      offset: viewOf(chunk).getUint32(EXTENSION_HEADER_BYTES - 4),
      data: chunk.subarray(EXTENSION_HEADER_BYTES),
    }))
    .sort((a, b) => a.offset - b.offset);
  const extension = concatenate(chunks.map(({ data }) => data));
  return extension.length === chunks[0]?.total ? extension : undefined;
}

function merge(main: string, extension: Uint8Array): Uint8Array<ArrayBuffer> | undefined {
  const head = /^.*?<rdf:RDF[^<>]*>/s.exec(textOf(extension.subarray(0, WRAPPER_BYTES)))?.[0];
  const tail = textOf(extension.subarray(-WRAPPER_BYTES));
  const [end, place] = [tail, main].map((text) => text.lastIndexOf(RDF_END));
  if (!head || end < 0 || place < 0) return undefined;
  // The descriptions may use namespaces that only the elements around them declare.
  const start = main.slice(0, place).replace(/<rdf:RDF[^<>]*/, (tag) => {
    const declared = [...head.matchAll(/\s(xmlns:(?!x\b)[\w.-]+)\s*=\s*(["']).*?\2/g)];
    const lacking = declared.filter(([, name]) => !tag.split(/[\s=]/).includes(name));
    return tag + lacking.map(([attribute]) => attribute).join('');
  });
  const descriptions = extension.subarray(head.length, end - tail.length);
  return concatenate([bytesOf(start), descriptions, bytesOf(main.slice(place))]);
}
