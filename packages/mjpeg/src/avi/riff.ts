// The chunks of Microsoft's AVI RIFF File Reference, and of OpenDML AVI File Format Extensions 1.02.
import { concatenate } from '@jpeg-restart/core/internal';

export const CHUNK_HEADER_BYTES = 8;
export const LIST_HEADER_BYTES = 12;
/** What both kinds of OpenDML index have before their entries. */
export const INDEX_HEADER_BYTES = 24;
/** A flag of the main header. */
export const HAS_INDEX = 0x10;

/** A four-character code, a 32-bit number, or bytes. */
export type Field = string | number | Uint8Array;

export function fields(values: readonly Field[]): Uint8Array {
  const bytesOf = (value: Field): Uint8Array => {
    if (typeof value === 'string')
      return Uint8Array.from(value, (character) => character.charCodeAt(0));
    return typeof value === 'number'
      ? Uint8Array.of(value, value >> 8, value >> 16, value >> 24)
      : value;
  };
  return concatenate(values.map(bytesOf));
}

/** A 64-bit number. */
export function wide(value: number): [low: number, high: number] {
  return [value % 2 ** 32, Math.floor(value / 2 ** 32)];
}

/** Many 32-bit numbers, without an object for each. */
export function numbers(count: number, valueAt: (place: number) => number): Uint8Array {
  const view = new DataView(new ArrayBuffer(4 * count));
  for (let place = 0; place < count; place++) view.setUint32(4 * place, valueAt(place), true);
  return new Uint8Array(view.buffer);
}

export function chunk(id: string, contents: readonly Field[]): Uint8Array {
  const body = fields(contents);
  return fields([id, body.length, body]);
}

/** Reads the fields of some bytes. Those past their end are zero. */
export class FieldReader {
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  code(at: number): string {
    const { bytes } = this;
    return String.fromCharCode(bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]);
  }

  number(at: number): number {
    const { bytes } = this;
    return (bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24)) >>> 0;
  }

  wide(at: number): number {
    return this.number(at) + 2 ** 32 * this.number(at + 4);
  }
}
