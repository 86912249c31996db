import {
  addWarning,
  type BlockTarget,
  enforceLimit,
  type Limits,
} from '@jpeg-restart/core/internal';
import {
  type ScanData,
  ScanReader,
  Splicer,
  type SpliceTarget,
  segmentCount,
} from '@jpeg-restart/huffman/internal';
import {
  type Findings,
  indexScans,
  lossError,
  RowReader,
  shortageError,
  unreadWarning,
  wholeScans,
} from '@jpeg-restart/jpeg-coefficients/internal';
import { enforceScanLimit, type Jpeg, parseJpeg } from '@jpeg-restart/jpeg-syntax/internal';

type DecoderFactory = ConstructorParameters<typeof ScanReader>[2];

const NOWHERE: BlockTarget = {
  coefficients: new Int16Array(0),
  blocks: new Int32Array(0),
  nonzero: new Int32Array(0),
};

const NO_OUTPUT: SpliceTarget = { copy(): void {}, difference(): void {}, restart(): void {} };

/**
 * A file whose coefficients are to be read in full. Every way of reading it throws at the first
 * loss, and adds any sign of damage to `jpeg.warnings`.
 */
export class SourceFile {
  readonly bytes: Uint8Array;
  readonly jpeg: Jpeg;
  /** For each scan. */
  readonly data: ScanData[];

  constructor(bytes: Uint8Array, limits: Limits, jpeg: Jpeg = parseJpeg(bytes, { limits })) {
    enforceLimit(limits, 'maxPixels', jpeg.frame.width * jpeg.frame.height, 'pixels');
    const shortage = shortageError(jpeg);
    if (shortage) throw shortage;
    enforceScanLimit(jpeg, limits);
    this.bytes = bytes;
    this.jpeg = jpeg;
    this.data = wholeScans(bytes, indexScans(jpeg));
    // Reading first finds the row at which a cut-off scan ends.
    if (jpeg.damage) this.readAll();
  }

  /** Whether no restart marker is missing, and the file does not stop inside its last scan. */
  get hasEverySegment(): boolean {
    return this.jpeg.scans.every(
      (scan, place) => !scan.isCutOff && this.data[place].index.mcus.length === segmentCount(scan),
    );
  }

  /** Gives `use` a reader, and a function that reads each MCU row into it in turn. */
  withRows<Result>(use: (reader: RowReader, readRow: (row: number) => void) => Result): Result {
    const reader = new RowReader(this.jpeg.frame, this.jpeg.scans);
    try {
      reader.load(this.data);
      return use(reader, (row) => {
        reader.read(row);
        this.check(reader.takeFindings());
      });
    } finally {
      reader.close();
    }
  }

  /** Reads every coefficient, only to find any damage. */
  readAll(): void {
    const { frame, scans } = this.jpeg;
    if (frame.process === 'sequential' && frame.coding === 'huffman' && scans.length === 1) {
      // Stepping over the codes finds the same damage, and sooner.
      this.walk(0, (bits) => new Splicer(scans[0], bits, 0, NO_OUTPUT));
    } else {
      this.withRows((_, readRow) => {
        for (let row = 0; row < frame.mcuRows; row++) readRow(row);
      });
    }
    if (this.jpeg.damage) throw this.jpeg.damage;
  }

  /** Runs one scan through a decoder that keeps no blocks, for as long as `goesOn` says. */
  walk(place: number, createDecoder: DecoderFactory, goesOn: () => boolean = () => true): void {
    const scan = this.jpeg.scans[place];
    const reader = new ScanReader(scan, this.data[place], createDecoder);
    try {
      for (
        let mcu = 0;
        mcu < scan.mcuCount && reader.losses.length === 0 && goesOn();
        mcu += scan.mcusPerLine
      ) {
        reader.read(mcu, mcu + scan.mcusPerLine, NOWHERE, 0);
      }
      this.check({
        losses: reader.losses.map((loss) => ({ ...loss, scan: place })),
        unreadOffset: reader.unreadOffset,
      });
    } finally {
      reader.close();
    }
  }

  private check({ losses, unreadOffset }: Findings): void {
    if (losses.length > 0) throw lossError(this.jpeg, losses);
    if (unreadOffset !== undefined) addWarning(this.jpeg.warnings, unreadWarning(unreadOffset));
  }
}
