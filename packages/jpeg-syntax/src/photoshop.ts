import { viewOf } from '@jpeg-restart/bitstream/internal';
import { concatenate } from '@jpeg-restart/core/internal';
import { bytesOf } from './latin1.js';
import { APP0, hasText, isApplication, type MarkerSegment, uint16 } from './markers.js';
import { MAX_PAYLOAD_BYTES, writeSegment } from './write-segments.js';

// A JPEG keeps IPTC among Photoshop's image resources, which run on through its APP13 segments.

export const PHOTOSHOP_SIGNATURE = 'Photoshop 3.0\0';
const IPTC_ID = 0x0404;
/** The resolution, and copies of the profile, Exif and XMP, any of which a new file may contradict. */
const COPY_IDS = [0x03ed, 0x040f, 0x0422, 0x0424];

interface Resource {
  id: number;
  data: Uint8Array;
  /** With its header, and without its padding. */
  whole: Uint8Array;
}

/** Each has a type, an id, a name and a length. The name and the data are padded to even lengths. */
function resourcesOf(bytes: Uint8Array): Resource[] {
  const resources: Resource[] = [];
  for (let at = 0; at + 12 <= bytes.length;) {
    const start = at + 10 + ((bytes[at + 6] + 2) & ~1);
    const end = start + (start <= bytes.length ? viewOf(bytes).getUint32(start - 4) : 0);
    if (bytes[at] === 0 || end > bytes.length) break;
    const id = hasText(bytes, '8BIM', at) ? uint16(bytes, at + 4) : -1;
    resources.push({ id, data: bytes.subarray(start, end), whole: bytes.subarray(at, end) });
    at = end + (end & 1);
  }
  return resources;
}

const padded = (bytes: Uint8Array): Uint8Array[] => [bytes, new Uint8Array(bytes.length & 1)];

/** The IPTC records among Photoshop's image resources, and the other resources. */
export function splitResources(bytes: Uint8Array): {
  iptc?: Uint8Array<ArrayBuffer>;
  photoshop?: Uint8Array<ArrayBuffer>;
} {
  const resources = resourcesOf(bytes);
  const iptc = resources.filter(({ id }) => id === IPTC_ID).map(({ data }) => data);
  const others = resources.filter(({ id }) => id !== IPTC_ID).flatMap(({ whole }) => padded(whole));
  return {
    iptc: iptc.length > 0 ? concatenate(iptc) : undefined,
    photoshop: others.length > 0 ? concatenate(others) : undefined,
  };
}

/** The image resources of a file. */
export function readResources(segments: MarkerSegment[]): Uint8Array {
  return concatenate(
    segments
      .filter((segment) => isApplication(segment, 13, PHOTOSHOP_SIGNATURE))
      .map(({ payload }) => payload.subarray(PHOTOSHOP_SIGNATURE.length)),
  );
}

/** The segments of IPTC records and of other image resources. */
export function writeResources(
  iptc: Uint8Array | undefined,
  photoshop: Uint8Array = new Uint8Array(0),
): Uint8Array<ArrayBuffer>[] {
  const parts = resourcesOf(photoshop)
    .filter(({ id }) => !COPY_IDS.includes(id) && !(iptc && id === IPTC_ID))
    .flatMap(({ whole }) => padded(whole));
  if (iptc) {
    const header = bytesOf('8BIM\x04\x04\0\0\0\0\0\0');
    viewOf(header).setUint32(8, iptc.length);
    parts.unshift(header, ...padded(iptc));
  }
  const bytes = concatenate(parts);
  const room = MAX_PAYLOAD_BYTES - PHOTOSHOP_SIGNATURE.length;
  return Array.from({ length: Math.ceil(bytes.length / room) }, (_, i) =>
    writeSegment(
      APP0 + 13,
      concatenate([bytesOf(PHOTOSHOP_SIGNATURE), bytes.subarray(i * room, (i + 1) * room)]),
    ),
  );
}
