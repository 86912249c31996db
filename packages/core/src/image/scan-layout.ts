/** One colour component of a frame (T.81 B.2.2). In a lossless frame, a block is one sample. */
export interface Component {
  id: number;
  /** Blocks across one MCU. */
  horizontalFactor: number;
  /** Blocks down one MCU. */
  verticalFactor: number;
  /** Blocks across that hold samples, without those that only complete an MCU. */
  blocksPerLine: number;
  /** Lines of blocks that hold samples. */
  blockLines: number;
  quantizationId: number;
  /** The 64 steps in force at the component's first scan, in zigzag order. */
  quantization?: Uint16Array;
}

/** What a frame's components mean. */
export type ColorSpace = 'gray' | 'ycbcr' | 'rgb' | 'cmyk' | 'ycck' | 'unknown';

/** A JPEG image's size and sampling. */
export interface Frame {
  process: 'sequential' | 'progressive' | 'lossless';
  coding: 'huffman' | 'arithmetic';
  bitsPerSample: number;
  width: number;
  height: number;
  colorSpace: ColorSpace;
  components: Component[];
  maxHorizontalFactor: number;
  maxVerticalFactor: number;
  /** Samples along a block's side: 8, or 1 in a lossless frame. */
  blockSize: number;
  mcusPerRow: number;
  mcuRows: number;
}

/** A Huffman table as a DHT segment stores it (T.81 B.2.4.2). */
export interface HuffmanTable {
  /** How many codes have 1 bit, 2 bits, and so on up to 16. */
  counts: Uint8Array;
  /** The symbols, in the order of their codes. */
  symbols: Uint8Array;
}

/** A component's part in one scan, with the tables that were in force there. */
export interface ScanComponent {
  /** Its place in `Frame.components`. */
  index: number;
  dcTableId: number;
  acTableId: number;
  /** Absent if the file leaves it out, as Motion JPEG does: the standard's own table applies. */
  dcTable?: HuffmanTable;
  acTable?: HuffmanTable;
  /** For arithmetic coding (T.81 B.2.4.3): the DC bounds U and L in the two nibbles. */
  dcConditioning: number;
  /** For arithmetic coding: Kx. */
  acConditioning: number;
}

/** One scan's parameters and geometry (T.81 B.2.3). */
export interface Scan {
  components: ScanComponent[];
  /** The first coefficient, in zigzag order. In a lossless scan, the predictor. */
  spectralStart: number;
  spectralEnd: number;
  /** The lowest bit that an earlier scan sent, or 0 in a first scan. */
  approximationHigh: number;
  /** The lowest bit that this scan sends. In a lossless scan, the point transform. */
  approximationLow: number;
  /** MCUs between restart markers; 0 for none. */
  restartInterval: number;
  /** For each block of an MCU, its place in `components`. */
  mcuComponents: number[];
  /** This scan's MCUs across the image. With one component, an MCU is one block. */
  mcusPerLine: number;
  /** Lines of this scan's MCUs in one MCU row of the frame. */
  linesPerRow: number;
  mcuCount: number;
  /** Where the entropy-coded data begins in the file. */
  dataStart: number;
  /** Where the marker after the data is, or the file's size. */
  dataEnd: number;
  /** Whether the file ends inside the data, with no marker after it. */
  isCutOff: boolean;
}

/** A place where decoding can begin. */
export interface EntryPoint {
  byteOffset: number;
  /** The bit in that byte, from 0 (the highest) to 7. */
  bitOffset: number;
  mcu: number;
  /** The DC predictor of each scan component. A progressive AC scan has its end-of-band run here. */
  predictors: ArrayLike<number>;
}

/** A scan's entry points, sorted by MCU. */
export interface ScanIndex {
  byteOffsets: Uint32Array;
  bitOffsets: Uint8Array;
  mcus: Uint32Array;
  /** `MAX_SCAN_COMPONENTS` values for each entry point. */
  predictors: Int16Array;
}

/** The most components that a scan may have. */
export const MAX_SCAN_COMPONENTS = 4;

/** Where an entropy decoder puts its blocks. */
export interface BlockTarget {
  /** 64 values a block, placed by `COEFFICIENT_SLOTS`; one value a block in a lossless frame. */
  coefficients: Int16Array;
  /** For each block in the scan's order, its number in `coefficients`. */
  blocks: Int32Array;
  /** For progressive scans: two words a block, with a bit for each nonzero zigzag position. */
  nonzero: Int32Array;
}

/** Decodes the MCUs of one kind of scan, between restart markers. */
export interface McuDecoder {
  /** The state to store in an entry point. */
  readonly predictors: Int16Array;
  /** Starts afresh at an entry point, to which the bit reader has been moved. */
  start(predictors: ArrayLike<number>): void;
  /**
   * Decodes up to `mcuCount` MCUs of one line into the blocks from `target.blocks[at]` on.
   * Returns how many were whole; fewer than `mcuCount` means that the next one is damaged.
   */
  decode(mcuCount: number, target: BlockTarget, at: number): number;
  /** If it exists, blocks may wait in the decoder until it is called, and must then be adjacent. */
  flush?(): void;
  /** Frees what it holds. */
  close?(): void;
}

/** Where one component's blocks lie in a row buffer. All three count blocks. */
export interface BlockPlane {
  start: number;
  /** From a block to the one below it. */
  lineStride: number;
  /** From a block to the same one in the next MCU. Those within an MCU's line are adjacent. */
  mcuStride: number;
}

/** Some MCU rows of a frame: from `firstRow` up to, but without, `endRow`. */
export interface Band {
  firstRow: number;
  endRow: number;
}
