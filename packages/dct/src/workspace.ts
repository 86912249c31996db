import type { Orientation } from '@jpeg-restart/core';
import { IS_UNTOUCHED_MEMORY_FREE } from '#platform';
import { type Address, type DecodingKernels, ROW_MARGIN_BYTES } from './kernels.js';
import type { KernelModule } from './module.js';

const PAGE_BYTES = 65_536;
/** The first page is the kernels' own. */
const START = PAGE_BYTES + ROW_MARGIN_BYTES;
/**
 * Enough for nearly any image. Growing detaches a buffer, and from then on V8 checks every access to
 * every typed array on that thread, which slows the codecs by 6 to 25 %.
 */
const ROOMY_PAGES = 384;
/** The name that wasm-pack gives a module's imports. */
const IMPORTS = './kernels_bg.js';
const MAX_SPARE_WORKSPACES = 3;
/** WASM memory never shrinks, so one that an unusual image made larger than this is dropped. */
const MAX_SPARE_BYTES = 48 << 20;

const spares: Record<KernelModule['name'], Workspace<unknown>[]> = {
  decoding: [],
  encoding: [],
  unpacking: [],
};

/** The kernels with a memory of their own, for one piece of work at a time. */
export class Workspace<Kernels = DecodingKernels> {
  readonly kernels: Kernels;
  private readonly spares: Workspace<unknown>[];
  private readonly memory: WebAssembly.Memory;
  private top: Address = START;
  private held: ArrayBuffer;

  private constructor({ name, code }: KernelModule<Kernels>) {
    const memory = new WebAssembly.Memory({ initial: IS_UNTOUCHED_MEMORY_FREE ? ROOMY_PAGES : 1 });
    this.spares = spares[name];
    this.kernels = new WebAssembly.Instance(code, { [IMPORTS]: { memory } }).exports as Kernels;
    this.memory = memory;
    this.held = memory.buffer;
  }

  /** Takes one of this thread's spare workspaces, or makes one. */
  static lease<Kernels>(module: KernelModule<Kernels>): Workspace<Kernels> {
    return (spares[module.name].pop() as Workspace<Kernels> | undefined) ?? new Workspace(module);
  }

  /** Reserves aligned bytes with a margin on either side. They hold whatever was there before. */
  allocate(byteLength: number): Address {
    const address = this.top;
    this.top += (byteLength + 2 * ROW_MARGIN_BYTES - 1) & -ROW_MARGIN_BYTES;
    return address;
  }

  /** The memory, grown to hold all that was allocated. Growing detaches earlier views. */
  buffer(): ArrayBuffer {
    const missing = this.top - this.held.byteLength;
    if (missing > 0) {
      this.memory.grow(Math.ceil(missing / PAGE_BYTES));
      this.held = this.memory.buffer;
    }
    return this.held;
  }

  /**
   * Mirrors and transposes unpadded rows into a tile. They are the rows from `firstRow` on, of the
   * `tileRows` that the tile has before it is turned.
   */
  reorient(
    this: Workspace<Pick<DecodingKernels, 'reorient'>>,
    from: Address,
    width: number,
    height: number,
    pixelBytes: number,
    { flipsX, flipsY, transposes }: Orientation,
    tile: Address,
    firstRow: number,
    tileRows: number,
  ): void {
    const xStep = transposes ? tileRows * pixelBytes : pixelBytes;
    const yStep = transposes ? pixelBytes : width * pixelBytes;
    const x = flipsX ? width - 1 : 0;
    const y = flipsY ? tileRows - 1 - firstRow : firstRow;
    const to = tile + x * xStep + y * yStep;
    this.kernels.reorient(
      from,
      width,
      height,
      pixelBytes,
      to,
      flipsX ? -xStep : xStep,
      flipsY ? -yStep : yStep,
    );
  }

  /** Hands the workspace back for reuse. */
  release(): void {
    const isSmall = this.top <= MAX_SPARE_BYTES;
    this.top = START;
    if (isSmall && this.spares.length < MAX_SPARE_WORKSPACES) this.spares.push(this);
  }
}
