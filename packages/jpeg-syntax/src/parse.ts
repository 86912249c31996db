import { findMarkers } from '@jpeg-restart/bitstream/internal';
import {
  addWarning,
  type ByteSource,
  CodecError,
  DEFAULT_LIMITS,
  enforceLimit,
  errorAt,
  type Frame,
  formatCount,
  type Limits,
  notThisFormat,
  type Scan,
  type Warning,
  warningAt,
} from '@jpeg-restart/core/internal';
import { colorSpaceOf, readFrame, setHeight } from './frame.js';
import * as markers from './markers.js';
import {
  advanceProgression,
  emptyProgression,
  isComplete,
  type Progression,
} from './progression.js';
import { readScan, scanGeometry } from './scan.js';
import { NO_MARKERS, type RestartMarkers, type Walk, walkScanData } from './scan-data.js';
import { applyTableSegment, emptyTables, type Tables } from './tables.js';

/** The structure of a JPEG file. */
export interface Jpeg {
  frame: Frame;
  scans: Scan[];
  /** For each scan, the restart markers in it. */
  restartMarkers: RestartMarkers[];
  /** Every segment between the start and end markers, in file order. */
  segments: markers.MarkerSegment[];
  progression: Progression;
  /** The file's size. */
  size: number;
  /** The offset after the end marker. Absent if the file has none. */
  end?: number;
  warnings: Warning[];
  /** Set when scans are missing, because the file ends or breaks after its first one. */
  damage?: CodecError;
}

/** How much of a file to read. */
export interface ParseOptions {
  limits?: Limits;
  /** Stop at the first scan's header, unless the height comes after that scan. */
  headerOnly?: boolean;
  /** Each scan's `dataEnd`, from an earlier parse. The scans' data is then not read. */
  scanEnds?: ArrayLike<number>;
}

/** Offsets are kept in 32 bits, as are those inside MPF and Exif. */
const MAX_FILE_BYTES = 0xffff_ffff;
const HEADER_READ_BYTES = 4096;
/** Even a 16 MB profile or depth map needs only a few hundred. */
const MAX_SEGMENTS = 100_000;

/** Reads the structure of a JPEG in memory. It decodes nothing. */
export function parseJpeg(bytes: Uint8Array, options: ParseOptions = {}): Jpeg {
  const walk = walkFile(bytes.length, options);
  let step = walk.next();
  while (!step.done) step = walk.next(bytes.subarray(step.value.offset));
  return step.value;
}

/** Like `parseJpeg`, but it holds only a small part of the scans' data at a time. */
export async function parseJpegSource(
  source: ByteSource,
  options: ParseOptions = {},
): Promise<Jpeg> {
  const walk = walkFile(source.size, options);
  let origin = 0;
  let held: Uint8Array = new Uint8Array(0);
  let step = walk.next();
  while (!step.done) {
    const { offset, length } = step.value;
    const left = Math.max(0, source.size - offset);
    if (offset < origin || offset + Math.min(length, left) > origin + held.length) {
      origin = offset;
      held = await source.read(offset, Math.min(left, Math.max(length, HEADER_READ_BYTES)));
    }
    step = walk.next(held.subarray(offset - origin));
  }
  return step.value;
}

/** What is known part-way through a file. */
interface State extends Omit<Jpeg, 'frame' | 'damage'> {
  frame?: Frame;
  tables: Tables;
}

function* walkFile(size: number, options: ParseOptions): Walk<Jpeg> {
  checkSignature(yield { offset: 0, length: 32 }, size);
  // With every field from the start: V8 would drop a later layout, and this code, at each collection.
  const state: State = {
    frame: undefined,
    scans: [],
    restartMarkers: [],
    segments: [],
    progression: [],
    size,
    end: undefined,
    warnings: [],
    tables: emptyTables(),
  };
  let fault: CodecError | undefined;
  try {
    yield* walkSegments(state, options);
  } catch (error) {
    // Once a scan is there, part of the picture is too.
    if (!(error instanceof CodecError) || error.code === 'limit' || !state.scans[0]) throw error;
    fault = error;
  }
  const { frame, scans, restartMarkers, segments, progression, end, warnings } = state;
  if (!frame || !scans[0]) throw errorAt('corrupt', 'the file holds no image', (end ?? size) - 2);

  let damage: CodecError | undefined;
  if (fault && isComplete(progression)) {
    const offset = fault.offset ?? size;
    addWarning(warnings, warningAt('no-end-marker', 'the image has no end marker', offset));
  } else if (fault) {
    damage = fault;
  } else if (end !== undefined && progression.some(([dc]) => dc < 0)) {
    const cause = 'the image ends before each colour component has had a scan';
    if (frame.process !== 'progressive') damage = errorAt('truncated', cause, end - 2);
    else addWarning(warnings, warningAt('progression', cause, end - 2));
  }
  return { frame, scans, restartMarkers, segments, progression, size, end, warnings, damage };
}

function checkSignature(head: Uint8Array, size: number): void {
  if (size > MAX_FILE_BYTES) {
    throw new CodecError('limit', `a JPEG may have at most ${formatCount(MAX_FILE_BYTES)} bytes`);
  }
  if (!markers.isJpeg(head)) throw notThisFormat('a JPEG file', head);
}

function* walkSegments(state: State, options: ParseOptions): Walk<void> {
  for (let offset = 2; ;) {
    const segment = yield* nextSegment(state, offset);
    const { marker, start } = segment;
    offset = segment.end;
    if (marker === markers.EOI) {
      state.end = offset;
      return;
    }
    if (state.segments.push(segment) > MAX_SEGMENTS) {
      throw errorAt('limit', `the file has over ${formatCount(MAX_SEGMENTS)} segments`, start);
    }
    if (markers.isFrame(marker)) {
      if (state.frame) throw errorAt('corrupt', 'the image has a second frame header', start);
      state.frame = readFrame(segment);
      state.progression = emptyProgression(state.frame);
    } else if (marker === markers.SOS) {
      offset = (yield* walkScan(state, segment, options)).dataEnd;
      if (options.headerOnly) return;
    } else {
      applyTableSegment(state.tables, segment);
    }
  }
}

/** Reads the segment at `from`, or the first one after any junk there. */
function* nextSegment(state: State, from: number): Walk<markers.MarkerSegment> {
  const truncated = (): CodecError => {
    const missing = state.scans[0] ? 'last scan' : 'image data';
    return errorAt('truncated', `the file ends before its ${missing}`, state.size);
  };
  let isFill = true;
  for (let start = from; ;) {
    let bytes = yield { offset: start, length: 4 };
    if (bytes.length < 2) throw truncated();
    const marker = bytes[1];
    if (bytes[0] !== 0xff || !beginsSegment(marker)) {
      const skipped = skipJunk(bytes);
      isFill &&= bytes.subarray(0, skipped).every((byte) => byte === 0xff);
      start += skipped;
      continue;
    }
    if (start > from) {
      const kind = isFill ? 'fill' : 'junk';
      const cause = `${formatCount(start - from)} ${kind} bytes stand between two segments`;
      addWarning(state.warnings, warningAt(`${kind}-bytes`, cause, from));
    }
    if (marker === markers.SOI) throw errorAt('corrupt', 'a second image begins too soon', start);
    if (marker === markers.EOI)
      return { marker, start, end: start + 2, payload: bytes.subarray(0, 0) };
    const length = 2 + Math.max(2, markers.uint16(bytes, 2));
    if (start + length > state.size) throw truncated();
    if (bytes.length < length) bytes = yield { offset: start, length };
    return { marker, start, end: start + length, payload: bytes.subarray(4, length) };
  }
}

/** How far it is to the next marker that can begin a segment, or to the last byte at hand. */
function skipJunk(bytes: Uint8Array): number {
  const found = new Uint32Array(1);
  for (let from = 1; findMarkers(bytes, from, found) > 0; from = found[0] + 2) {
    if (beginsSegment(bytes[found[0] + 1])) return found[0];
  }
  return bytes.length - 1;
}

function beginsSegment(marker: number): boolean {
  return marker >= markers.SOF0 && marker < 0xff && !markers.isRestart(marker);
}

function* walkScan(
  state: State,
  segment: markers.MarkerSegment,
  options: ParseOptions,
): Walk<Scan> {
  const { frame, scans } = state;
  if (!frame) throw errorAt('corrupt', 'a scan comes before the frame header', segment.start);
  enforceLimit(options.limits ?? DEFAULT_LIMITS, 'maxScans', scans.length + 1, 'scans or more');
  const scan = readScan(segment, frame, state.tables, state.warnings);
  if (scans.length === 0) frame.colorSpace = colorSpaceOf(frame, state.segments);
  if (!advanceProgression(state.progression, frame, scan)) {
    const cause = 'a scan does not follow from those before it';
    if (frame.process !== 'progressive') throw errorAt('corrupt', cause, segment.start);
    addWarning(state.warnings, warningAt('progression', cause, segment.start));
  }

  let restarts: RestartMarkers = NO_MARKERS;
  if (options.scanEnds) {
    scan.dataEnd = Math.max(scan.dataStart, options.scanEnds[scans.length] ?? state.size);
  } else if (!options.headerOnly || frame.height === 0) {
    restarts = yield* walkScanData(scan, state.size);
  }
  if (restarts.foreignOffset !== undefined) {
    addWarning(
      state.warnings,
      warningAt(
        'unread-bytes',
        'a scan holds a marker that is not a restart marker',
        restarts.foreignOffset,
      ),
    );
  }
  scan.isCutOff = scan.dataEnd >= state.size;
  if (frame.height === 0) {
    // T.81 B.2.5: the DNL segment comes straight after the first scan.
    const { marker, payload, start } = yield* nextSegment(state, scan.dataEnd);
    if (marker !== markers.DNL || payload.length !== 2 || markers.uint16(payload, 0) === 0) {
      throw errorAt('corrupt', 'neither the frame header nor a DNL segment gives a height', start);
    }
    setHeight(frame, markers.uint16(payload, 0));
    Object.assign(
      scan,
      scanGeometry(
        frame,
        scan.components.map(({ index }) => index),
      ),
    );
  }
  scans.push(scan);
  state.restartMarkers.push(restarts);
  return scan;
}
