import type { FileDecoder } from '@jpeg-restart/jpeg-decoder/internal';
import { inflate } from '#platform';
import { type Cell, rowsNeeded } from '../plan/cells.js';
import { type Coding, rawBytes } from '../plan/coding.js';
import type { Plan } from '../plan/plan.js';
import { packedBytes } from '../plan/sample-types.js';
import { decodeCcitt } from './ccitt.js';
import { decodeJpegChunk } from './jpeg.js';
import { decodeLzw } from './lzw.js';
import { decodePackBits } from './packbits.js';
import { type Damage, lostFrom, noRows, type Rows, type Scratch } from './rows.js';
import { decodeZstandard } from './zstandard.js';

const ENDS_EARLY = 'ends too soon';
const TOO_LARGE = 'inflates beyond its size';

/** Decompresses a chunk as far as its cell needs. Bad data is reported in the result. Only a page of JPEGs has `jpeg`. */
export function decompress(
  plan: Plan,
  cell: Cell,
  stored: Uint8Array,
  scratch: Scratch,
  jpeg: FileDecoder | undefined,
): Rows {
  const { coding } = plan;
  if (stored.length === 0) return noRows(lostFrom(cell.y, ENDS_EARLY, true));
  if (coding.jpeg) return decodeJpegChunk(plan, cell, stored, scratch, jpeg as FileDecoder);
  const input = coding.reversesBits ? reverseBits(stored) : stored;
  const rows = rowsNeeded(cell);
  const wanted = rawBytes(coding, rows);
  switch (coding.compression) {
    case 'none':
      return toRows(coding, cell, input);
    case 'packbits': {
      const out = scratch(wanted);
      return toRows(coding, cell, out.subarray(0, decodePackBits(input, out)));
    }
    case 'lzw': {
      const out = scratch(wanted);
      const count = decodeLzw(input, out);
      if (count >= 0) return toRows(coding, cell, out.subarray(0, count));
      return toRows(coding, cell, out.subarray(0, ~count), 'has an impossible LZW code');
    }
    case 'deflate':
    case 'zstandard':
      return decompressWhole(coding, cell, input, scratch);
    default: {
      const out = scratch(wanted);
      const { compression, isTwoDimensional, chunkWidth: width } = coding;
      const { lost, ranOut } = decodeCcitt(input, out, {
        compression,
        isTwoDimensional,
        width,
        rows,
      });
      const damage: Damage = {
        rows: lost.map(({ start, end }) => ({ start: cell.y + start, end: cell.y + end })),
        cause: ranOut ? ENDS_EARLY : 'has an impossible CCITT code',
        ranOut,
        isPainted: false,
      };
      return { ...toRows(coding, cell, out), damage: lost.length > 0 ? damage : undefined };
    }
  }
}

/** For the schemes whose libraries cannot stop at a row. */
function decompressWhole(coding: Coding, cell: Cell, input: Uint8Array, scratch: Scratch): Rows {
  const capacity = rawBytes(coding, coding.maxRows);
  let bytes: Uint8Array | undefined;
  try {
    bytes =
      coding.compression === 'deflate'
        ? inflate(input, capacity)
        : decodeZstandard(input, capacity, scratch);
  } catch (error) {
    return noRows(lostFrom(cell.y, `cannot be inflated: ${(error as Error).message}`, false));
  }
  return bytes ? toRows(coding, cell, bytes) : noRows(lostFrom(cell.y, TOO_LARGE, false));
}

/** Takes the whole rows of what a chunk decompressed to. `fault` is why there is no more. */
export function toRows(coding: Coding, cell: Cell, raw: Uint8Array, fault?: string): Rows {
  const { block, chunkWidth } = coding;
  const step = block?.[1] ?? 1;
  const needed = rowsNeeded(cell);
  const rows = Math.min(needed, step * Math.floor(raw.length / rawBytes(coding, step)));
  // Damage that shows below the wanted rows may have begun in them.
  const firstLost = Math.min(cell.y + rows, cell.area.y + cell.area.height - 1);
  return {
    bytes: block ? expandBlocks(raw, block, chunkWidth, rows) : raw,
    rowBytes: packedBytes(coding.samples, chunkWidth),
    x: cell.x,
    y: cell.y,
    damage: rows < needed ? lostFrom(firstLost, fault ?? ENDS_EARLY, !fault) : undefined,
    warnings: undefined,
  };
}

/** TIFF 6.0 section 21: a block is its luma samples, then Cb and Cr. Each pixel gets all three. */
function expandBlocks(
  raw: Uint8Array,
  [across, down]: [number, number],
  width: number,
  height: number,
): Uint8Array {
  const out = new Uint8Array(3 * width * height);
  const lumas = across * down;
  const blockRowBytes = Math.ceil(width / across) * (lumas + 2);
  for (let y = 0, to = 0; y < height; y++) {
    let block = Math.floor(y / down) * blockRowBytes;
    const line = (y % down) * across;
    for (let x = 0; x < width; block += lumas + 2) {
      for (let i = 0; i < across && x < width; i++, x++) {
        out[to++] = raw[block + line + i];
        out[to++] = raw[block + lumas];
        out[to++] = raw[block + lumas + 1];
      }
    }
  }
  return out;
}

export function reverseBits(bytes: Uint8Array): Uint8Array {
  const reversed = new Uint8Array(bytes.length);
  for (let i = 0; i < bytes.length; i++) {
    const nibbles = (bytes[i] >> 4) | (bytes[i] << 4);
    const pairs = ((nibbles & 0xcc) >> 2) | ((nibbles & 0x33) << 2);
    reversed[i] = ((pairs & 0xaa) >> 1) | ((pairs & 0x55) << 1);
  }
  return reversed;
}
