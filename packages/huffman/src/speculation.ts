import { BitReader, type Chunk } from '@jpeg-restart/bitstream';
import { type EntryPoint, retire, type Scan, type Steps } from '@jpeg-restart/core';
import { MAX_BLOCK_BYTES } from './codes.js';
import { currentEntry } from './scan-reader.js';
import { STAGE_BLOCKS } from './sequential/block-loop.js';
import { SequentialDecoder } from './sequential/decoder.js';

/**
 * A stretch of a sequential scan's segment, cut at any two bytes. It holds the MCUs that begin in
 * those bytes.
 */
export interface Piece {
  /**
   * Where decoding begins. From a true entry point the result is right. From any earlier byte it
   * is right if the decoder has fallen into step by `begin`, as Huffman decoders soon do.
   */
  from: Pick<EntryPoint, 'byteOffset' | 'bitOffset'>;
  begin: number;
  end: number;
  /** The bytes from `from` to `probeReach` past `end`. */
  chunk: Chunk;
}

/** What a piece holds, if its first checkpoint proves to be a true entry point. */
export interface Probe {
  /**
   * The piece's start, a point after each keeper's worth of MCUs, and its end. MCU numbers
   * and predictors count from 0 at the start. The coefficients up to the second one are kept.
   */
  checkpoints: EntryPoint[];
  /** False if a wrong code or the end of the data stopped it; the piece's end is then missing. */
  isWhole: boolean;
}

/** Takes a probe's first blocks. Their DC coefficients lack the predictors at the piece's true start. */
export interface Keeper {
  /** How many MCUs it takes. */
  capacity: number;
  /** Room for `STAGE_BLOCKS` blocks. */
  stage: Int16Array;
  /** Takes the next blocks, which are at the start of `stage`. */
  keep(blockCount: number): void;
}

const STAGES_PER_STEP = 32;

/** How far past its end a piece's last MCU can reach, if every byte of it is stuffed. */
export function probeReach(scan: Scan): number {
  return 2 * MAX_BLOCK_BYTES * scan.mcuComponents.length;
}

/** Decodes a piece without knowing its place in the image, and hands its first MCUs to `keeper`. */
export function* probePiece(scan: Scan, piece: Piece, keeper: Keeper): Steps<Probe> {
  const bits = new BitReader();
  const decoder = new SequentialDecoder(scan, bits);
  bits.seek(piece.chunk, piece.from.byteOffset, piece.from.bitOffset);
  bits.prepare(1);
  while (!bits.hasReached(piece.begin) && !bits.isOverrun) {
    if (decoder.decodeInto(1, undefined, 0) === 0) bits.position++;
  }
  decoder.flush();
  decoder.predictors.fill(0);

  const keptMcus = keeper.capacity;
  const checkpoints = [currentEntry(bits, decoder, 0)];
  const savedPredictors = decoder.predictors.slice();
  let isWhole = !bits.isOverrun;
  let mcu = 0;
  for (let step = decoder.stageMcus, turn = 1; isWhole && !bits.hasReached(piece.end); turn++) {
    if (turn % STAGES_PER_STEP === 0) yield;
    if (mcu > 0 && mcu % keptMcus === 0 && checkpoints[checkpoints.length - 1].mcu < mcu) {
      checkpoints.push(currentEntry(bits, decoder, mcu));
    }
    const count = Math.min(step, keptMcus - (mcu % keptMcus));
    // Prepared here, so that the window does not move and the step can be taken back.
    bits.prepare(STAGE_BLOCKS * MAX_BLOCK_BYTES);
    const savedPosition = bits.position;
    for (let i = 0; i < savedPredictors.length; i++) savedPredictors[i] = decoder.predictors[i];
    const done = decoder.decodeInto(count, mcu < keptMcus ? keeper.stage : undefined, 0);
    decoder.flush();
    if (count > 1 && (done < count || bits.hasReached(piece.end))) {
      // Both neighbours must find the same boundary: the first MCU to begin at or after the cut.
      bits.position = savedPosition;
      decoder.start(savedPredictors);
      step = 1;
    } else if (done < count) {
      bits.position = savedPosition;
      isWhole = false;
    } else {
      if (mcu < keptMcus) keeper.keep(count * scan.mcuComponents.length);
      mcu += count;
    }
  }
  if (mcu > checkpoints[checkpoints.length - 1].mcu)
    checkpoints.push(currentEntry(bits, decoder, mcu));
  bits.release();
  retire(decoder);
  return { checkpoints, isWhole };
}

/** A probe's checkpoints as true entry points, or undefined if it did not begin at `start`. */
export function resolveProbe({ checkpoints }: Probe, start: EntryPoint): EntryPoint[] | undefined {
  const [first] = checkpoints;
  if (first.byteOffset !== start.byteOffset || first.bitOffset !== start.bitOffset)
    return undefined;
  return checkpoints.map((point) => ({
    ...point,
    mcu: start.mcu + point.mcu,
    predictors: Int16Array.from(point.predictors, (value, i) => value + start.predictors[i]),
  }));
}
