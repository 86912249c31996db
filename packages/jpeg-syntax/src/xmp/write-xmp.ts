import { viewOf } from '@jpeg-restart/bitstream/internal';
import { concatenate, formatCount, RESOLUTION_UNITS } from '@jpeg-restart/core/internal';
import { md5 } from '@noble/hashes/legacy.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { bytesOf, textOf } from '../latin1.js';
import { APP0 } from '../markers.js';
import { XMP_SIGNATURE } from '../metadata.js';
import { type Geometry, toFraction } from '../write-exif.js';
import { MAX_PAYLOAD_BYTES, writeSegment } from '../write-segments.js';
import { findProperties, type Property, withoutProperties } from './properties.js';
import { EXTENSION_HEADER_BYTES, EXTENSION_SIGNATURE, RDF_END } from './read-xmp.js';

/** What the XMP specification lets the main packet have. */
const MAX_MAIN_BYTES = 65_502;
const NOTE_NAMESPACE = 'xmlns:xmpNote="http://ns.adobe.com/xmp/note/"';

/**
 * The segments of an XMP packet of any size. Where it gives an orientation or a resolution, those
 * become the image's. `name` is for a `RangeError`.
 */
export function writeXmp(
  name: string,
  xmp: Uint8Array,
  geometry: Geometry,
): Uint8Array<ArrayBuffer>[] {
  let packet = withGeometry(without(textOf(xmp), /:HasExtendedXMP$/), geometry);
  if (packet.length > MAX_MAIN_BYTES) packet = withoutPadding(packet);
  const [main, extension] = packet.length > MAX_MAIN_BYTES ? split(packet) : [packet, []];
  if (main.length > MAX_MAIN_BYTES) {
    throw new RangeError(
      `${name} must be an XMP packet in UTF-8 if it has over ${formatCount(MAX_MAIN_BYTES)} bytes`,
    );
  }
  return [bytesOf(XMP_SIGNATURE + main), ...extension].map((each) => writeSegment(APP0 + 1, each));
}

/** An XMP packet that announces no gain map or video, for a file that has none. */
export function withoutAttachments(xmp: Uint8Array): Uint8Array<ArrayBuffer> {
  const names = /^hdrgm:Version$|Container:Directory$|Camera:(MotionPhoto|MicroVideo)/;
  return bytesOf(without(textOf(xmp), names));
}

function without(packet: string, names: RegExp): string {
  const unwanted = findProperties(packet).filter(({ name }) => names.test(name));
  return withoutProperties(packet, unwanted);
}

function withGeometry(packet: string, { orientation, resolution }: Geometry): string {
  const declared = /xmlns:(\w+)\s*=\s*["']http:\/\/ns\.adobe\.com\/tiff\/1\.0\//.exec(packet);
  const values: Record<string, string | number | undefined> = {
    Orientation: orientation,
    XResolution: resolution && toFraction(resolution.x).join('/'),
    YResolution: resolution && toFraction(resolution.y).join('/'),
    ResolutionUnit: resolution && 1 + RESOLUTION_UNITS.indexOf(resolution.unit),
  };
  const name = `${declared?.[1] ?? 'tiff'}:(${Object.keys(values).join('|')})`;
  const field = new RegExp(
    String.raw`\b(${name}(?:\s*=\s*["']|(?:\s[^<>]{0,999})?>)\s*)(\d[\d./]*)`,
    'g',
  );
  return packet.replace(field, (_, before, key, old) => before + (values[key] ?? old));
}

/** Editors leave white space at a packet's end, so that it can grow in place. */
function withoutPadding(packet: string): string {
  const end = packet.lastIndexOf('<?xpacket end');
  return end < 0
    ? packet
    : packet.slice(0, end).replace(/(?<=>)[ \t\r\n]+$/, '') + packet.slice(end);
}

/** Moves the largest properties out, so that a program that reads no extension finds all the rest. */
function split(packet: string): [main: string, extension: Uint8Array[]] {
  const about = /\srdf:about\s*=\s*(["']).*?\1/.exec(packet)?.[0] ?? ' rdf:about=""';
  const mention = (id: string): string =>
    `<rdf:Description${about} ${NOTE_NAMESPACE} xmpNote:HasExtendedXMP="${id}"/>`;
  const moved: Property[] = [];
  let excess = packet.length + mention('').length + 32 - MAX_MAIN_BYTES;
  for (const property of findProperties(packet).sort((a, b) => b.end - b.start - a.end + a.start)) {
    if (excess <= 0) break;
    moved.push(property);
    excess -= property.end - property.start;
  }
  const main = withoutProperties(packet, moved);
  const place = main.lastIndexOf(RDF_END);
  if (excess > 0 || place < 0) return [packet, []];

  const extension = bytesOf(packetOf(packet, moved));
  const id = bytesToHex(md5(extension)).toUpperCase();
  const room = MAX_PAYLOAD_BYTES - EXTENSION_HEADER_BYTES;
  const chunks = Array.from({ length: Math.ceil(extension.length / room) }, (_, i) => {
    const header = bytesOf((EXTENSION_SIGNATURE + id).padEnd(EXTENSION_HEADER_BYTES));
    viewOf(header).setUint32(EXTENSION_HEADER_BYTES - 8, extension.length);
    viewOf(header).setUint32(EXTENSION_HEADER_BYTES - 4, i * room);
    return concatenate([header, extension.subarray(i * room, (i + 1) * room)]);
  });
  return [main.slice(0, place) + mention(id) + main.slice(place), chunks];
}

/** A packet of some properties, inside the elements that they had, which declare their namespaces. */
function packetOf(packet: string, properties: Property[]): string {
  const descriptions = new Map<Property['description'], [attributes: string, elements: string]>();
  for (const { description, isAttribute, start, end } of properties) {
    const texts = descriptions.get(description) ?? ['', ''];
    texts[isAttribute ? 0 : 1] += packet.slice(start, end);
    descriptions.set(description, texts);
  }
  const body = [...descriptions].map(
    ([{ opening }, [attributes, elements]]) =>
      `${opening}${attributes}>${elements}</rdf:Description>`,
  );
  const meta = /<x:xmpmeta\s[^<>]*>/.exec(packet)?.[0] ?? '<x:xmpmeta xmlns:x="adobe:ns:meta/">';
  return `${meta}${/<rdf:RDF[^<>]*>/.exec(packet)?.[0]}${body.join('')}</rdf:RDF></x:xmpmeta>`;
}
