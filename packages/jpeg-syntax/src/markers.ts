// The second byte of each marker (T.81 table B.1).

/** Start of a baseline frame. The low bits of other frame markers name the process. */
export const SOF0 = 0xc0;
/** Start of an extended sequential frame. */
export const SOF1 = 0xc1;
/** Start of a progressive frame. */
export const SOF2 = 0xc2;
/** Huffman tables. */
export const DHT = 0xc4;
/** Arithmetic conditioning. */
export const DAC = 0xcc;
/** The first of the eight restart markers. */
export const RST0 = 0xd0;
/** Start of image. */
export const SOI = 0xd8;
/** End of image. */
export const EOI = 0xd9;
/** Start of scan. */
export const SOS = 0xda;
/** Quantisation tables. */
export const DQT = 0xdb;
/** The number of lines, when the frame header leaves it open. */
export const DNL = 0xdc;
/** The restart interval. */
export const DRI = 0xdd;
/** Application segments run from APP0 to APP0 + 15. */
export const APP0 = 0xe0;
/** A comment. */
export const COM = 0xfe;

const JPG = 0xc8;
const DHP = 0xde;
const SOF55 = 0xf7;

/** A marker with the bytes that belong to it. */
export interface MarkerSegment {
  marker: number;
  /** The offset of the marker's 0xFF. */
  start: number;
  end: number;
  /** What follows the length field. It may be a view of the file. */
  payload: Uint8Array;
}

/** Whether the marker is one of the eight restart markers. */
export function isRestart(marker: number): boolean {
  return (marker & 0xf8) === RST0;
}

/** Whether the marker begins a frame of any kind, supported or not. */
export function isFrame(marker: number): boolean {
  if (marker === DHP || marker === SOF55) return true;
  return (marker & 0xf0) === SOF0 && marker !== DHT && marker !== JPG && marker !== DAC;
}

/** Whether the marker begins an application segment or a comment. */
export function isMetadata(marker: number): boolean {
  return (marker & 0xf0) === APP0 || marker === COM;
}

/** Names the kind of a frame that is not supported. */
export function unsupportedFrameKind(marker: number): string | undefined {
  if (marker === SOF55) return 'JPEG-LS';
  if (marker === DHP || (marker & 4) !== 0) return 'hierarchical JPEG';
  return marker === SOF0 + 11 ? 'lossless JPEG with arithmetic coding' : undefined;
}

/** Whether `bytes` holds the ASCII `text` at `offset`. */
export function hasText(bytes: Uint8Array, text: string, offset: number = 0): boolean {
  for (let i = 0; i < text.length; i++) {
    if (bytes[offset + i] !== text.charCodeAt(i)) return false;
  }
  return true;
}

/** Whether the segment is APP`number` and its payload begins with `signature`. */
export function isApplication(segment: MarkerSegment, number: number, signature: string): boolean {
  return segment.marker === APP0 + number && hasText(segment.payload, signature);
}

/** Whether the bytes begin as a JPEG does. */
export function isJpeg(bytes: Uint8Array): boolean {
  return bytes[0] === 0xff && bytes[1] === SOI;
}

/** The big-endian 16-bit number at `offset`. */
export function uint16(bytes: Uint8Array, offset: number): number {
  return (bytes[offset] << 8) | bytes[offset + 1];
}
