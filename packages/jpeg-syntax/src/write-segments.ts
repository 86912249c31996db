import { concatenate, type Frame, formatCount, type Scan } from '@jpeg-restart/core/internal';
import { DHT, DQT, DRI, SOF0, SOF1, SOF2, SOS } from './markers.js';
import type { HuffmanDefinition } from './tables.js';

/** What a segment can hold after its length field. */
export const MAX_PAYLOAD_BYTES = 65_533;

/** Throws a `RangeError` that names the bytes if they are more than `most`. */
export function checkLength(name: string, { length }: Uint8Array, most: number): void {
  if (length <= most) return;
  throw new RangeError(
    `${name} may have ${formatCount(most)} bytes in a JPEG, got ${formatCount(length)}`,
  );
}

export const word = (value: number): number[] => [value >> 8, value & 255];

/** A marker, its length field and its payload. */
export function writeSegment(marker: number, payload: ArrayLike<number>): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(4 + payload.length);
  bytes.set([0xff, marker, ...word(2 + payload.length)]);
  bytes.set(payload, 4);
  return bytes;
}

/** A DRI segment. */
export function writeRestartInterval(interval: number): Uint8Array<ArrayBuffer> {
  return writeSegment(DRI, word(interval));
}

/** One DHT segment with all these tables. */
export function writeHuffmanTables(
  definitions: readonly HuffmanDefinition[],
): Uint8Array<ArrayBuffer> {
  return writeSegment(
    DHT,
    concatenate(
      definitions.flatMap(({ selector, table }) => [
        Uint8Array.of(selector),
        table.counts,
        table.symbols,
      ]),
    ),
  );
}

/** An SOS segment. */
export function writeScanHeader(frame: Frame, scan: Scan): Uint8Array<ArrayBuffer> {
  const { components, spectralStart, spectralEnd, approximationHigh, approximationLow } = scan;
  return writeSegment(SOS, [
    components.length,
    ...components.flatMap(({ index, dcTableId, acTableId }) => [
      frame.components[index].id,
      16 * dcTableId + acTableId,
    ]),
    spectralStart,
    spectralEnd,
    16 * approximationHigh + approximationLow,
  ]);
}

/** The DQT and SOF segments of a Huffman-coded DCT frame. It is baseline if it can be. */
export function writeFrame(frame: Frame): Uint8Array<ArrayBuffer>[] {
  const tables: Uint16Array[] = [];
  const components = frame.components.flatMap((component) => {
    // A component that no scan names has only zeros to multiply.
    const steps = component.quantization ?? new Uint16Array(64).fill(1);
    // One id may have stood for several tables in turn, and then the later ones need others.
    let id = component.quantizationId & 3;
    while (tables[id]?.some((step, k) => step !== steps[k])) id = (id + 1) & 3;
    tables[id] = steps;
    return [component.id, 16 * component.horizontalFactor + component.verticalFactor, id];
  });
  const isWide = (steps: Uint16Array): boolean => steps.some((step) => step > 255);
  const isBaseline = frame.bitsPerSample === 8 && !tables.some(isWide);
  const marker = frame.process === 'progressive' ? SOF2 : isBaseline ? SOF0 : SOF1;
  return [
    ...tables.flatMap((steps, id) =>
      writeSegment(DQT, isWide(steps) ? [16 + id, ...[...steps].flatMap(word)] : [id, ...steps]),
    ),
    writeSegment(marker, [
      frame.bitsPerSample,
      ...word(frame.height),
      ...word(frame.width),
      frame.components.length,
      ...components,
    ]),
  ];
}
