// What libtiff's own tools make of one page of a file.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runTool, type ToolRun, toolOutput } from './reference-tools.js';

/** A page's samples pixel by pixel, each as the unsigned number that its bits make. */
export interface StoredPage {
  width: number;
  height: number;
  samplesPerPixel: number;
  bits: number;
  /** How many samples are known. */
  count: number;
  sampleAt(index: number): number | bigint;
}

export function libtiffVersion(): string {
  return toolOutput('tiffinfo', ['-h']).toString().split('\n')[0];
}

/** Runs `work` with the path of a file that holds these bytes, in a folder of its own. */
export function withFile<Result>(bytes: Uint8Array, work: (path: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), 'libtiff-'));
  try {
    writeFileSync(join(folder, 'page.tif'), bytes);
    return work(join(folder, 'page.tif'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A copy of a file whose only page is the directory at `offset`. */
export function isolatePage(file: Uint8Array, offset: number): Uint8Array {
  const copy = Buffer.from(file);
  const view = new DataView(copy.buffer, copy.byteOffset, copy.length);
  const isLittle = copy[0] === 0x49;
  if (copy[2] + copy[3] === 42) {
    view.setUint32(4, offset, isLittle);
    copy
      .subarray(offset + 2 + 12 * view.getUint16(offset, isLittle))
      .subarray(0, 4)
      .fill(0);
  } else {
    view.setBigUint64(8, BigInt(offset), isLittle);
    copy
      .subarray(offset + 8 + 20 * Number(view.getBigUint64(offset, isLittle)))
      .subarray(0, 8)
      .fill(0);
  }
  return copy;
}

/** The tools go on after an error, and may then still exit with 0. */
function hasFailed({ status, message }: ToolRun): boolean {
  return status !== 0 || message.split('\n').some((line) => line && !line.includes('Warning'));
}

/** How many pages libtiff finds in the main chain, or nothing if it cannot open the file. */
export function countPages(file: Uint8Array): number | undefined {
  const run = withFile(file, (path) => runTool('tiffinfo', [path]));
  return hasFailed(run)
    ? undefined
    : run.output.toString('latin1').match(/^=== TIFF directory/gm)?.length;
}

/** The pixels of `tiff2rgba`, with premultiplied alpha, if it accepts the page. */
export function displayedPixels(page: Uint8Array): Uint8Array | undefined {
  return withFile(page, (path) => {
    if (hasFailed(runTool('tiff2rgba', ['-c', 'none', path, `${path}.rgba`]))) return undefined;
    // It keeps the page's fill order.
    toolOutput('tiffcp', ['-m', '0', '-f', 'msb2lsb', `${path}.rgba`, path]);
    const result = readFileSync(path);
    const strips = toolOutput('tiffinfo', ['-s', path])
      .toString()
      .matchAll(/^ +\d+: \[ *(\d+), +(\d+)\]$/gm);
    return Buffer.concat([...strips].map(([, at, count]) => result.subarray(+at, +at + +count)));
  });
}

/** The samples that `tiffinfo -d` prints, if it can read the page. */
export function storedSamples(page: Uint8Array): StoredPage | undefined {
  const run = withFile(page, (path) => runTool('tiffinfo', ['-d', path]));
  if (hasFailed(run)) return undefined;
  const text = run.output.toString('latin1');
  const field = (name: string, otherwise: number): number =>
    Number(new RegExp(`\\b${name}: (\\d+)`).exec(text)?.[1] ?? otherwise);
  const [width, height] = [field('Image Width', 0), field('Image Length', 0)];
  const bits = field('Bits/Sample', 1);
  // This one is printed in hexadecimal.
  const samplesPerPixel = Number.parseInt(/Samples\/Pixel: (\w+)/.exec(text)?.[1] ?? '1', 16);
  const chunkWidth = field('Tile Width', width);
  const chunkHeight = field('Tile Length', Math.min(height, field('Rows/Strip', height)));
  const isPlanar = text.includes('Planar Configuration: separate');
  const [across, down] = text.includes('Interpretation: YCbCr')
    ? (/Subsampling: (\d), (\d)/.exec(text)?.slice(1).map(Number) ?? [2, 2])
    : [1, 1];

  // The chunks of all planes at one place are printed together.
  const chunks = chunksIn(text);
  const [planes, perPixel] = isPlanar ? [samplesPerPixel, 1] : [1, samplesPerPixel];
  const rowBits = 8 * Math.ceil((chunkWidth * perPixel * bits) / 8);
  const sampleAt = (i: number): number | bigint => {
    const [pixel, sample] = [Math.floor(i / samplesPerPixel), i % samplesPerPixel];
    const [pageX, pageY] = [pixel % width, Math.floor(pixel / width)];
    const [x, y] = [pageX % chunkWidth, pageY % chunkHeight];
    const cell =
      Math.floor(pageY / chunkHeight) * Math.ceil(width / chunkWidth) +
      Math.floor(pageX / chunkWidth);
    const chunk = chunks[cell * planes + (sample % planes)];
    if (across * down === 1)
      return bitsAt(chunk, y * rowBits + (x * perPixel + (sample % perPixel)) * bits, bits);
    const block = Math.floor(y / down) * Math.ceil(chunkWidth / across) + Math.floor(x / across);
    const place = sample > 0 ? across * down + sample - 1 : (y % down) * across + (x % across);
    return bitsAt(chunk, 8 * (block * (across * down + 2) + place), 8);
  };
  // The tool cuts off a last row of blocks that the page does not fill.
  const count = width * (height - (height % down)) * samplesPerPixel;
  return { width, height, samplesPerPixel, bits, count, sampleAt };
}

function chunksIn(text: string): Buffer[] {
  const dumps = text.split(/^(?:Strip \d+|Tile \([\d,]+\)):\n/m).slice(1);
  return dumps.map((dump) => Buffer.from(dump.replace(/\s/g, ''), 'hex'));
}

/** libtiff gives whole words in this machine's byte order, and other sizes from the highest bit on. */
function bitsAt(chunk: Buffer, bit: number, bits: number): number | bigint {
  const at = bit >> 3;
  if (bits === 64) return chunk.readBigUInt64LE(at);
  if ([8, 16, 24, 32].includes(bits)) return chunk.readUIntLE(at, bits / 8);
  const length = ((bit & 7) + bits + 7) >> 3;
  if (length <= 6)
    return Math.floor(chunk.readUIntBE(at, length) / 2 ** (-(bit + bits) & 7)) % 2 ** bits;
  return BigInt.asUintN(
    bits,
    BigInt(`0x${chunk.toString('hex', at, at + length)}`) >> BigInt(-(bit + bits) & 7),
  );
}
