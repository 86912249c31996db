import {
  abortable,
  type ByteSource,
  isBytes,
  type Limits,
  type Resolution,
  type ScanIndex,
  type Source,
  type Stats,
  toByteSource,
  toBytes,
} from '@jpeg-restart/core/internal';
import { indexScans } from '@jpeg-restart/jpeg-coefficients/internal';
import {
  type Jpeg,
  leadingSegments,
  parseJpeg,
  parseJpegSource,
  readIccProfile,
  readOrientation,
  readResolution,
} from '@jpeg-restart/jpeg-syntax/internal';
import { inTurns } from '@jpeg-restart/workers/internal';

/** A file whose structure is known. */
export interface Input {
  jpeg: Jpeg;
  orientation: number;
  resolution: Resolution | undefined;
  icc: Uint8Array<ArrayBuffer> | undefined;
  /** For each scan. */
  indexes: ScanIndex[];
  /** Where the indexes came from. */
  entryPoints: NonNullable<Stats['entryPoints']>;
  source: ByteSource;
  /** The whole file, if it is in memory. */
  bytes: Uint8Array | undefined;
}

/** Adds the metadata and the restart markers to a parsed file. */
export function createInput(jpeg: Jpeg, file: Uint8Array | ByteSource): Input {
  const segments = leadingSegments(jpeg);
  const indexes = indexScans(jpeg);
  return {
    jpeg,
    orientation: readOrientation(segments, jpeg.warnings),
    resolution: readResolution(segments),
    icc: readIccProfile(segments, jpeg.warnings),
    indexes,
    entryPoints: indexes.some(({ mcus }) => mcus.length > 1) ? 'restart' : 'none',
    source: 'read' in file ? file : toByteSource(file),
    bytes: 'read' in file ? undefined : file,
  };
}

/** Searching more than this for markers would hold the calling thread for over 2 ms. */
const MAX_UNBROKEN_BYTES = 6 << 20;

/** Parses a file in memory, and gives the event loop turns if it is large. */
export function parseInTurns(
  bytes: Uint8Array,
  limits: Limits,
  signal: AbortSignal | undefined,
): Jpeg | Promise<Jpeg> {
  if (bytes.length <= MAX_UNBROKEN_BYTES) return parseJpeg(bytes, { limits });
  return parseJpegSource(inTurns(toByteSource(bytes), signal), { limits });
}

/** A whole file. */
export async function loadSource(
  source: Source,
  signal: AbortSignal | undefined,
): Promise<Uint8Array> {
  if (isBytes(source)) return toBytes(source);
  const file = abortable(toByteSource(source), signal);
  // A large file that is no JPEG is refused before it is loaded.
  await parseJpegSource(file, { headerOnly: true });
  return file.read(0, file.size);
}
