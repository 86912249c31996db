import { allocateImage, byteLengthOf, type Canvas, type Region } from '@jpeg-restart/core/internal';

/** The memory of a decode's result. */
export interface Output {
  bytes: Uint8Array;
  /** The parts of `bytes`: one, or a planar format's three. */
  parts: Canvas[];
  /** For each surface: its part, or for chroma that is still to be halved, a larger one of its own. */
  canvases: Canvas[];
}

/** What an `Output` is made from. */
export interface OutputLayout {
  byteLength: number;
  pixelBytes: number;
  partRegions: Region[];
  /** For each surface, if it needs a canvas of its own. */
  ownRegions: (Region | undefined)[];
  /** The caller's buffer. */
  into: Uint8Array | undefined;
}

/** Allocates what the caller has not given. */
export function createOutput({
  byteLength,
  pixelBytes,
  partRegions,
  ownRegions,
  into,
}: OutputLayout): Output {
  const bytes = into ?? allocateImage(byteLength);
  let at = 0;
  const parts = partRegions.map((part): Canvas => {
    const start = at;
    at += byteLengthOf(part, pixelBytes);
    return { region: part, pixelBytes, bytes: bytes.subarray(start, at) };
  });
  const canvases = ownRegions.map((own, i) =>
    own
      ? { region: own, pixelBytes, bytes: allocateImage(byteLengthOf(own, pixelBytes)) }
      : parts[i],
  );
  return { bytes, parts, canvases };
}
