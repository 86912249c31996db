import { BitReader, type Chunk, peek } from '@jpeg-restart/bitstream/internal';
import {
  type BlockTarget,
  type EntryPoint,
  keepLayout,
  MAX_SCAN_COMPONENTS,
  type McuDecoder,
  type Scan,
  type ScanIndex,
} from '@jpeg-restart/core/internal';
import { entryAt, findEntry } from './scan-index.js';

/** What it takes to read a part of a scan. */
export interface ScanData {
  /** The entry points in that part, with one at or before it, and the next one after it. */
  index: ScanIndex;
  /** The bytes from each entry point that is used to the next, in file order. */
  chunks: Chunk[];
}

/** MCUs of a scan that could not be read. */
export interface Loss {
  firstMcu: number;
  endMcu: number;
  /** The byte where the damage was found. */
  offset: number;
  /** Whether the scan's data ended there, rather than being wrong. */
  ranOut: boolean;
  /** Set if zeros overwrote the segment's end. They read as valid, so they may begin anywhere in it. */
  isHole?: boolean;
}

const LONGEST_CODE_BITS = 16;

/** MCUs that are read only to be checked go to `discarded`, so many at a time. */
const DISCARDED_MCUS = 32;
let discarded: BlockTarget | undefined;

/**
 * Reads a scan's MCUs from any place, across restart markers. Damage costs the rest of its segment,
 * and is recorded, never thrown.
 */
export class ScanReader {
  /** In the order in which they were read; adjacent ones with one cause are joined. */
  losses: Loss[] = [];
  /** The first byte, other than fill, that was left over at the end of a segment. */
  unreadOffset: number | undefined;

  private readonly scan: Scan;
  private readonly bits: BitReader;
  private readonly decoder: McuDecoder;
  private readonly entryPredictors: Int16Array;
  private data: ScanData;
  /** The next MCU, or -1 before the first read. */
  private mcu = -1;
  private segmentEnd = -1;
  /** The last entry point that was used. */
  private entry = -1;
  /** Set from a damaged MCU to the end of its segment. */
  private damage: Pick<Loss, 'offset' | 'ranOut'> | undefined;

  constructor(scan: Scan, data: ScanData, createDecoder: (bits: BitReader) => McuDecoder) {
    this.bits = new BitReader();
    this.entryPredictors = new Int16Array(MAX_SCAN_COMPONENTS);
    this.scan = scan;
    this.data = data;
    this.decoder = createDecoder(this.bits);
  }

  /** Replaces the index and bytes. The next read begins at an entry point of the new index. */
  load(data: ScanData): void {
    this.data = data;
    this.mcu = this.segmentEnd = this.entry = -1;
  }

  /**
   * Reads the MCUs from `firstMcu` to `endMcu`, all in one line. `lineAt` is the place in
   * `target.blocks` of that line's first block. MCUs on the way from the last entry point are
   * decoded into the same line, so only a sequential scan may begin away from one.
   */
  read(firstMcu: number, endMcu: number, target: BlockTarget, lineAt: number): void {
    const { mcusPerLine } = this.scan;
    if (firstMcu !== this.mcu) {
      const { index } = this.data;
      const entry = findEntry(index, firstMcu);
      if (this.mcu > firstMcu || this.mcu < index.mcus[entry]) this.enter(entry);
      while (this.mcu < firstMcu) {
        const lineEnd = this.mcu - (this.mcu % mcusPerLine) + mcusPerLine;
        this.advance(Math.min(firstMcu, lineEnd), target, lineAt, false);
      }
    }
    this.advance(endMcu, target, lineAt, true);
  }

  /**
   * Reads the rest of a sequential scan's segment, unless that reaches `nextMcu`, which is to be read
   * next. Damage shows only some way after it begins, and often only at the marker.
   */
  finishSegment(nextMcu: number): void {
    const { scan, segmentEnd, data } = this;
    if (!scan.restartInterval || this.damage || this.mcu === segmentEnd || segmentEnd > nextMcu)
      return;
    // An entry point inside a segment was found by reading up to it.
    const last = findEntry(data.index, segmentEnd - 1);
    if (data.index.mcus[last] > this.mcu) this.enter(last);
    discarded ??= {
      coefficients: new Int16Array(640 * DISCARDED_MCUS),
      blocks: new Int32Array(10 * DISCARDED_MCUS).map((_, block) => block),
      nonzero: new Int32Array(0),
    };
    while (this.mcu < segmentEnd) {
      const lineAt = -(this.mcu % scan.mcusPerLine) * scan.mcuComponents.length;
      this.advance(Math.min(segmentEnd, this.mcu + DISCARDED_MCUS), discarded, lineAt, true);
    }
  }

  /** The entry point at the next MCU. There is none at the scan's end, or after damage. */
  entryPoint(): EntryPoint | undefined {
    if (this.damage) return undefined;
    const { bits, mcu } = this;
    if (mcu < this.segmentEnd) {
      const predictors = this.decoder.predictors.slice();
      return { byteOffset: bits.byteOffset(), bitOffset: bits.position & 7, mcu, predictors };
    }
    const entry = entryAt(this.data.index, findEntry(this.data.index, this.mcu));
    return entry.mcu === this.mcu ? entry : undefined;
  }

  /** Frees the reader and its decoder. */
  close(): void {
    this.bits.release();
    this.decoder.close?.();
    keepLayout(this.decoder);
    keepLayout(this);
  }

  private advance(endMcu: number, target: BlockTarget, lineAt: number, isWanted: boolean): void {
    const blocksPerMcu = this.scan.mcuComponents.length;
    const lineStart = this.mcu - (this.mcu % this.scan.mcusPerLine);
    while (this.mcu < endMcu) {
      if (this.mcu === this.segmentEnd) this.enterSegment();
      const first = this.mcu;
      const end = Math.min(endMcu, this.segmentEnd);
      const at = lineAt + (first - lineStart) * blocksPerMcu;
      const whole = this.damage ? 0 : this.decoder.decode(end - first, target, at);
      this.mcu = end;
      if (first + whole < end) {
        this.damage ??= this.locateDamage();
        // The blocks after the loss are not adjacent to those that wait.
        this.decoder.flush?.();
        if (isWanted) this.recordLoss({ firstMcu: first + whole, endMcu: end, ...this.damage });
      } else if (end === this.segmentEnd && this.endsInHole()) {
        // The last MCU only, which is the same wherever this read began.
        const offset = this.bits.byteOffset();
        if (isWanted)
          this.losses.push({ firstMcu: end - 1, endMcu: end, offset, ranOut: false, isHole: true });
      } else if (end === this.segmentEnd && this.bits.findUnreadByte()) {
        this.unreadOffset ??= this.bits.byteOffset();
      }
    }
    this.decoder.flush?.();
  }

  /** Whether zeros follow the segment in place of its marker. They read as valid blocks, so its own end is suspect. */
  private endsInHole(): boolean {
    const { bits, segmentEnd } = this;
    bits.prepare(8);
    if (bits.end - bits.position < 32 || peek(bits.view, bits.position) >>> 7 !== 0) return false;
    const { index } = this.data;
    return (
      segmentEnd < this.scan.mcuCount && index.mcus[findEntry(index, segmentEnd)] !== segmentEnd
    );
  }

  private enterSegment(): void {
    const { index } = this.data;
    const next =
      index.mcus[this.entry + 1] === this.mcu ? this.entry + 1 : findEntry(index, this.mcu);
    if (index.mcus[next] === this.mcu) {
      this.enter(next);
      return;
    }
    const ranOut = next + 1 === index.mcus.length;
    this.damage = { offset: ranOut ? this.scan.dataEnd : index.byteOffsets[next + 1] - 2, ranOut };
    this.segmentEnd = ranOut ? this.scan.mcuCount : index.mcus[next + 1];
  }

  private enter(entry: number): void {
    const { index, chunks } = this.data;
    const { restartInterval, mcuCount } = this.scan;
    const offset = index.byteOffsets[entry];
    let chunk = chunks.length - 1;
    while (chunk > 0 && chunks[chunk].origin > offset) chunk--;
    this.bits.seek(chunks[chunk], offset, index.bitOffsets[entry]);
    for (let i = 0; i < MAX_SCAN_COMPONENTS; i++) {
      this.entryPredictors[i] = index.predictors[entry * MAX_SCAN_COMPONENTS + i];
    }
    this.decoder.start(this.entryPredictors);
    this.entry = entry;
    this.mcu = index.mcus[entry];
    const interval = restartInterval || mcuCount;
    this.segmentEnd = Math.min(mcuCount, this.mcu - (this.mcu % interval) + interval);
    this.damage = undefined;
  }

  private locateDamage(): Pick<Loss, 'offset' | 'ranOut'> {
    const { bits, data } = this;
    // A code that straddles the end may look wrong only because of what lies beyond it.
    const isAtEnd = bits.position + LONGEST_CODE_BITS > bits.end;
    if (isAtEnd) bits.position = bits.end;
    const isLastSegment = data.index.mcus[data.index.mcus.length - 1] < this.segmentEnd;
    const ranOut = isAtEnd && isLastSegment;
    return { offset: ranOut ? this.scan.dataEnd : bits.byteOffset(), ranOut };
  }

  private recordLoss(loss: Loss): void {
    const last = this.losses.at(-1);
    if (last?.endMcu === loss.firstMcu && last.offset === loss.offset) last.endMcu = loss.endMcu;
    else this.losses.push(loss);
  }
}
