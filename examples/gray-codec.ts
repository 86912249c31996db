// A gray baseline encoder and decoder, made of only the four lowest codec packages.

import { type BitReader, BitWriter } from '@jpeg-restart/bitstream';
import {
  COEFFICIENT_SLOTS,
  decodingKernels,
  encodingKernels,
  QUANTIZER_BYTES,
  Workspace,
} from '@jpeg-restart/dct';
import * as huffman from '@jpeg-restart/huffman';
import * as syntax from '@jpeg-restart/jpeg-syntax';

export interface Gray {
  /** Both are multiples of 8. */
  width: number;
  height: number;
  data: Uint8Array;
}

/** Memory for a row of blocks, as coefficients and as samples. */
function rowSpace(workspace: Workspace<unknown>, count: number) {
  const [blocks, samples, masks, table] = [128 * count, 128 * count, 8 * count, 128].map((size) =>
    workspace.allocate(size),
  );
  const quantizer = workspace.allocate(QUANTIZER_BYTES);
  const memory = workspace.buffer();
  const row = {
    coefficients: new Int16Array(memory, blocks, 64 * count),
    blocks: Int32Array.from({ length: count }, (_, block) => block),
    nonzero: new Int32Array(memory, masks, 2 * count),
  };
  return { blocks, samples, masks, table, quantizer, memory, row };
}

/** Quantises every coefficient by `step`. */
export function encodeGray({ width, height, data }: Gray, step: number): Uint8Array {
  const quantization = new Uint16Array(64).fill(step);
  const component = {
    id: 1,
    horizontalFactor: 1,
    verticalFactor: 1,
    quantizationId: 0,
    quantization,
    blocksPerLine: 0,
    blockLines: 0,
  };
  const frame = syntax.createFrame({
    process: 'sequential',
    coding: 'huffman',
    bitsPerSample: 8,
    width,
    height,
    colorSpace: 'gray',
    components: [component],
  });
  const scan = syntax.createScan(frame, [0], [0, 63, 0, 0]);
  scan.components[0].dcTable = huffman.STANDARD_DC_TABLES[0];
  scan.components[0].acTable = huffman.STANDARD_AC_TABLES[0];
  const workspace = Workspace.lease(encodingKernels());
  const { kernels } = workspace;
  const { blocks, samples, masks, table, quantizer, memory, row } = rowSpace(workspace, width / 8);
  new Uint16Array(memory, table, 64).fill(8 * step);
  kernels.prepareQuantizer(table, quantizer);

  const [writer, packer] = [new BitWriter(), new huffman.TokenPacker(scan)];
  const tokens = new huffman.TokenStream((page, length) => {
    packer.pack(writer, page, length);
    return false;
  });
  const tokenizer = new huffman.Tokenizer(frame, scan, tokens);
  for (let y = 0; y < height; y += 8) {
    new Int16Array(memory, samples).set(data.subarray(y * width, (y + 8) * width));
    kernels.forwardDct(samples, 2 * width, width / 8, quantizer, 0, blocks, masks);
    tokenizer.write(width / 8, row);
  }
  tokenizer.finish();
  tokens.close();
  workspace.release();
  const header = [
    Uint8Array.of(0xff, syntax.SOI),
    ...syntax.writeFrame(frame),
    ...new syntax.Preamble().all(frame, scan),
  ];
  return Uint8Array.from(
    [...header, ...writer.finish(), [0xff, syntax.EOI]].flatMap((part) => [...part]),
  );
}

/** Reads such a file, which has no restart markers. */
export function decodeGray(bytes: Uint8Array): Gray {
  const {
    frame,
    scans: [scan],
  } = syntax.parseJpeg(bytes);
  const { width, height } = frame;
  const workspace = Workspace.lease(decodingKernels());
  const { blocks, samples, table, memory, row } = rowSpace(workspace, width / 8);
  const steps = new Uint16Array(memory, table, 64);
  for (const [k, step] of frame.components[0].quantization?.entries() ?? [])
    steps[COEFFICIENT_SLOTS[k]] = step;

  const index = huffman.indexRestarts(scan, { offsets: [], numbers: [] }, []);
  const reader = new huffman.ScanReader(
    scan,
    { index, chunks: [{ origin: 0, bytes }] },
    (bits: BitReader) => huffman.createHuffmanDecoder(frame, scan, bits),
  );
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y += 8) {
    row.coefficients.fill(0);
    reader.read((y * width) / 64, ((y + 8) * width) / 64, row, 0);
    workspace.kernels.inverseDct(false, 8, blocks, 128, width / 8, table, samples, 8, width);
    data.set(new Uint8Array(memory, samples, 8 * width), y * width);
  }
  reader.close();
  workspace.release();
  return { width, height, data };
}
