import { checkChoice, checkType } from '../options/checks.js';
import type { PixelFormat, PlanarFormat, Raster, Region } from './raster.js';
import type { BlockPlane, Frame, Scan } from './scan-layout.js';

/** A file's only scan, of which nothing has been read. */
export interface CodedBlocks {
  scan: Scan;
  /** From the scan's first byte to the end of the file. */
  bytes: Uint8Array;
}

/** Blocks that the CPU decodes. */
export interface DecodedBlocks {
  /** An MCU row, valid until the next call. Rows are asked for once each, from the top. */
  readRow(row: number): Int16Array | Promise<Int16Array>;
}

/** A part of an 8-bit DCT image to make pixels of, at full scale. */
export interface GpuDecodeJob {
  frame: Frame;
  blocks: CodedBlocks | DecodedBlocks;
  /** For each component: where its blocks lie in an MCU row. */
  planes: BlockPlane[];
  /** For each component that the format uses: along which axes the triangle filter doubles it. */
  filters: { filtersX: boolean; filtersY: boolean }[];
  /** The part that is wanted, as stored, and the MCUs that it depends on. */
  clip: Region;
  window: { firstRow: number; endRow: number; firstColumn: number; endColumn: number };
  orientation: { flipsX: boolean; flipsY: boolean; transposes: boolean };
  format: PixelFormat;
  /** Memory to copy the pixels to, or what to leave them in. */
  target: Uint8Array | GpuTargetKind;
  signal: AbortSignal | undefined;
  isTimed: boolean;
}

/** What holds pixels on a GPU. */
export type GpuTargetKind = 'texture' | 'buffer';

/** What a GPU has done. */
export interface GpuDecodeResult<Resource> {
  /** Absent if the job's target was memory. */
  resource: Resource | undefined;
  /** Where its entry points came from, if it decoded a scan. */
  entryPoints: 'restart' | 'speculation' | undefined;
  /** Milliseconds on the GPU. */
  stages: Record<string, number>;
}

/** Packed pixels in a texture or a buffer. */
export interface GpuPixels {
  resource: unknown;
  stride: number;
}

/** An image to code. The encoder's plan says what the fields mean. */
export interface GpuEncodeJob {
  frame: Frame;
  scans: Scan[];
  format: PixelFormat | PlanarFormat;
  planes: { width: number; height: number; channels: number; across: number; down: number }[];
  source: { bytes: Uint8Array; stride: number }[] | GpuPixels;
  background: number;
  quantizers: { divisors: ArrayLike<number>; zones: Int16Array | undefined }[];
  masking: number[] | undefined;
  signal: AbortSignal | undefined;
  isTimed: boolean;
}

/** A baseline scan that a GPU has coded. */
export interface GpuEncodeResult {
  /** Absent if it is too large for the GPU's buffers. */
  data: Uint8Array | undefined;
  stages: Record<string, number>;
}

/** The kinds of work whose costs differ. */
export type GpuWorkKind = 'decode' | 'decode without markers' | 'encode' | 'progressive encode';

/** Work that begins and ends in memory. */
export interface GpuWork {
  kind: GpuWorkKind;
  pixels: number;
  /** Whether the image has many coefficients that are not zero. */
  isDense: boolean;
}

/** A GPU, as the codecs see it. `Resources` has the types of its textures and buffers. */
export interface GpuBackend<
  Resources extends Record<GpuTargetKind, unknown> = Record<GpuTargetKind, unknown>,
> {
  /** Never set. It lets a result have the right type. */
  readonly resources?: Resources;
  /** Whether the CPU only imitates a GPU. */
  readonly isSoftware: boolean;
  /** Whether it would be faster than the CPU just now. */
  prefers(work: GpuWork): boolean;
  /**
   * Decodes images, the small ones together. It gives nothing for `CodedBlocks` that it cannot vouch
   * for, which the CPU must then read.
   */
  decode(jobs: GpuDecodeJob[]): Promise<(GpuDecodeResult<Resources[GpuTargetKind]> | undefined)[]>;
  /** Codes a baseline scan, with its own tables or those that `chooseTables` gives for its symbols. */
  encode(
    job: GpuEncodeJob,
    chooseTables: ((counts: Uint32Array) => Scan) | undefined,
  ): Promise<GpuEncodeResult>;
  /** Makes each scan's tokens, band by band, without joining runs of blocks. Returns its stages. */
  tokenize(
    job: GpuEncodeJob,
    consume: (tokens: Int32Array[]) => Promise<void>,
  ): Promise<Record<string, number>>;
  /** Copies pixels to memory, without padding. */
  download(pixels: GpuPixels, rowBytes: number, height: number): Promise<Uint8Array>;
  /** Copies pixels of four channels to the GPU. */
  upload(image: Raster, kind: GpuTargetKind): Promise<Resources[GpuTargetKind]>;
}

/** The options of a call that can use a GPU. */
export interface GpuCallOptions {
  /** From `createGpuBackend`. */
  gpu?: GpuBackend;
  /** Default `'auto'`. `'gpu'` throws rather than fall back. */
  backend?: 'auto' | 'cpu' | 'gpu';
}

/** Checks `gpu` and `backend`, and returns the latter. */
export function checkGpuOptions({ gpu, backend = 'auto' }: GpuCallOptions): 'auto' | 'cpu' | 'gpu' {
  checkChoice('backend', backend, ['auto', 'cpu', 'gpu']);
  const isRight = gpu === undefined ? backend !== 'gpu' : typeof gpu?.prefers === 'function';
  checkType('gpu', gpu, isRight, 'the result of createGpuBackend');
  return backend;
}

/** Throws if a function that runs on the CPU only is told to use the GPU. */
export function refuseGpu({ backend }: GpuCallOptions, name: string): void {
  if (backend === 'gpu') throw new RangeError(`backend cannot be 'gpu' for ${name}`);
}

/** The GPU has been lost, has run out of memory, or has been disposed. The input is not at fault. */
export class GpuError extends Error {
  override readonly name: string = 'GpuError';
}

/** Under `'auto'`, gives nothing where only the GPU cannot do the work, so that the CPU can. */
export function unlessGpuFails<Result>(
  task: Promise<Result>,
  { backend }: GpuCallOptions,
): Promise<Result | undefined> {
  return task.catch((error) => {
    if (backend !== 'gpu' && (error instanceof GpuError || error?.code === 'limit'))
      return undefined;
    throw error;
  });
}
