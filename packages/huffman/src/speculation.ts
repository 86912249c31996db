import { BitReader, type Chunk } from '@jpeg-restart/bitstream/internal';
import {
  type EntryPoint,
  MAX_SCAN_COMPONENTS,
  type Scan,
  type Steps,
} from '@jpeg-restart/core/internal';
import { MAX_BLOCK_BYTES } from './codes.js';
import { MAX_SKIMMED_BLOCKS, skimLoop } from './sequential/skim-loop.js';

/** A part of a sequential scan's segment, cut at any two bytes. It holds the MCUs that begin in those bytes. */
export interface Piece {
  /**
   * Where reading begins. From a true entry point the result is right. From any earlier byte it
   * is right if the reader has fallen into step by `begin`, as those of Huffman codes soon do.
   */
  from: Pick<EntryPoint, 'byteOffset' | 'bitOffset'>;
  begin: number;
  end: number;
  /** The bytes from `from` to `probeReach` past `end`. */
  chunk: Chunk;
}

/** What a piece holds, if its first checkpoint proves to be a true entry point. */
export interface Probe {
  /** The piece's start, places within it, and its end. MCU numbers and predictors count from 0 at the start. */
  checkpoints: EntryPoint[];
  /** False if a wrong code or the end of the data stopped it; the piece's end is then missing. */
  isWhole: boolean;
}

const BATCHES_PER_STEP = 256;

/** How far past its end a piece's last MCU can reach, if every byte of it is stuffed. */
export function probeReach(scan: Scan): number {
  return 2 * MAX_BLOCK_BYTES * scan.mcuComponents.length;
}

/** Skims a piece without knowing its place in the image, and notes a checkpoint at least every `spacing` MCUs. */
export function* probePiece(scan: Scan, piece: Piece, spacing: number): Steps<Probe> {
  const bits = new BitReader();
  const loop = skimLoop();
  const { length } = scan.mcuComponents;
  const predictors = new Int16Array(MAX_SCAN_COMPONENTS);
  const saved = predictors.slice();
  const skim = (mcus: number): boolean =>
    loop.skim(bits, mcus * length, predictors) === mcus * length;
  const prepare = (): void => bits.prepare(MAX_SKIMMED_BLOCKS * MAX_BLOCK_BYTES);
  const checkpoints: EntryPoint[] = [];
  let mcu = 0;
  const note = (): number =>
    checkpoints.push({
      byteOffset: bits.byteOffset(),
      bitOffset: bits.position & 7,
      mcu,
      predictors: [...predictors],
    });

  loop.bind(scan);
  bits.seek(piece.chunk, piece.from.byteOffset, piece.from.bitOffset);
  for (prepare(); !bits.hasReached(piece.begin) && !bits.isOverrun; prepare())
    if (!skim(1)) bits.position++;
  predictors.fill(0);
  note();

  let isWhole = !bits.isOverrun;
  let count = Math.min(spacing, Math.floor(MAX_SKIMMED_BLOCKS / length));
  for (let batch = 1; isWhole && !bits.hasReached(piece.end); batch++) {
    if (batch % BATCHES_PER_STEP === 0) {
      yield;
      loop.bind(scan);
    }
    if (mcu + count > checkpoints[checkpoints.length - 1].mcu + spacing) note();
    prepare();
    const { position } = bits;
    for (let i = 0; i < MAX_SCAN_COMPONENTS; i++) saved[i] = predictors[i];
    // Both neighbours must find the same boundary: the first MCU to begin at or after the cut.
    if (skim(count) && (count === 1 || !bits.hasReached(piece.end))) mcu += count;
    else {
      bits.position = position;
      predictors.set(saved);
      isWhole = count > 1;
      count = 1;
    }
  }
  if (mcu > checkpoints[checkpoints.length - 1].mcu) note();
  bits.release();
  return { checkpoints, isWhole };
}

/** A probe's checkpoints as true entry points, or undefined if it did not begin at `start`. */
export function resolveProbe({ checkpoints }: Probe, start: EntryPoint): EntryPoint[] | undefined {
  const [first] = checkpoints;
  if (first.byteOffset !== start.byteOffset || first.bitOffset !== start.bitOffset)
    return undefined;
  return checkpoints.map(({ byteOffset, bitOffset, mcu, predictors }) => ({
    byteOffset,
    bitOffset,
    mcu: start.mcu + mcu,
    predictors: (predictors as number[]).map(
      (value, i) => ((value + start.predictors[i]) << 16) >> 16,
    ),
  }));
}
