// The chunks that the calling thread has decompressed by others, before it renders them.
import {
  allocateImage,
  CodecError,
  isSourceFailure,
  offsetIn,
  toBytes,
} from '@jpeg-restart/core/internal';
import { type DecodeOptions, decode } from '@jpeg-restart/jpeg-decoder';
import { reverseBits, toRows } from '../compression/decompress.js';
import { jpegFailure, jpegRows, prepareJpegCall } from '../compression/jpeg.js';
import { lostFrom, noRows } from '../compression/rows.js';
import type { ChunkCodec } from '../options.js';
import { sizeNeeded } from '../plan/cells.js';
import type { Reading } from '../reading.js';
import type { Predecoder } from './run-batches.js';

/** The options with which the JPEG decoder works for a read, on the read's threads. */
export function jpegCallOptions({ settings, stats, clock }: Reading): DecodeOptions {
  const { threads, signal, limits, partial } = settings;
  const onStats: DecodeOptions['onStats'] = ({ threads: used, entryPoints, stages }) => {
    const { total: _, serial: __, ...parts } = stages;
    clock.add(parts);
    stats.threads = Math.max(stats.threads, used);
    stats.entryPoints = entryPoints;
    if (used > 1) stats.parallelism = 'inside-chunks';
  };
  return { threads, signal, limits, partial, onStats: settings.onStats && onStats };
}

/** Decodes each JPEG on all threads, and straight into the output if its rows are the result's. */
export function jpegOnThreads(reading: Reading): Predecoder {
  const { plan } = reading;
  const isTurned = Object.values(plan.orientation).includes(true);
  const isResult = !plan.display && plan.planes.length === 1 && plan.result.numbersPerPixel !== 2;
  return async (cell, chunk) => {
    const { x, y, width, height } = cell.area;
    const needed = sizeNeeded(cell);
    const endsWithArea =
      cell.x + needed.width === x + width && cell.y + needed.height === y + height;
    const isDirect = isResult && !isTurned && width === plan.region.width && endsWithArea;
    const inOutput = (byteLength: number): Uint8Array =>
      reading.canvas.bytes.subarray(offsetIn(reading.canvas, x, y)).subarray(0, byteLength);
    try {
      const call = prepareJpegCall(
        plan,
        cell,
        chunk.bytes as Uint8Array,
        isDirect ? inOutput : allocateImage,
      );
      const image = await decode(call.stream, { ...call.options, ...jpegCallOptions(reading) });
      const rows = jpegRows(plan, cell, call, image);
      return isDirect ? { ...rows, bytes: new Uint8Array(0) } : rows;
    } catch (error) {
      return jpegFailure(cell, error);
    }
  };
}

/** Calls the caller's codec. Whatever it throws counts as damage, unless it says 'unsupported' or 'limit'. */
export function pluggedIn({ page, plan: { coding } }: Reading): Predecoder {
  const { info, tags } = page;
  const { samplesPerPixel, chunkWidth: width } = coding;
  return async (cell, chunk) => {
    const stored = chunk.bytes as Uint8Array;
    const height = info.isTiled
      ? info.chunkHeight
      : Math.min(info.chunkHeight, info.height - cell.y);
    let made: Awaited<ReturnType<ChunkCodec>>;
    try {
      // It gets a copy, since libraries tend to take a view's whole buffer, or to work in place.
      const bytes = coding.reversesBits ? reverseBits(stored) : stored.slice();
      made = await (page.codec as ChunkCodec)(bytes, {
        width,
        height,
        samplesPerPixel,
        page: { ...info, tags },
      });
    } catch (error) {
      if (isSourceFailure(error)) throw error;
      if (error instanceof CodecError && ['unsupported', 'limit'].includes(error.code)) throw error;
      const cause = `is refused by its codec: ${error instanceof Error ? error.message : error}`;
      return noRows(lostFrom(cell.y, cause, chunk.lack === 'cut-off'));
    }
    // A codec may reuse its memory for the next chunk.
    const raw = toBytes(made as Uint8Array, 'what a codec returns').slice();
    const size = (made as Partial<Uint8Array>).BYTES_PER_ELEMENT ?? 1;
    for (let at = 0; size > 1 && !coding.isLittleEndian && at < raw.length; at += size)
      raw.subarray(at, at + size).reverse();
    return toRows(coding, cell, raw);
  };
}
