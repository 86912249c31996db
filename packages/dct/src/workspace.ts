import type { Orientation } from '@jpeg-restart/core';
import { type Address, type DecodingKernels, ROW_MARGIN_BYTES } from './kernels.js';
import type { KernelModule } from './module.js';

const PAGE_BYTES = 65_536;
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
  private readonly start: Address;
  private top: Address;
  private held: ArrayBuffer;

  private constructor({ name, code }: KernelModule<Kernels>) {
    const { exports } = new WebAssembly.Instance(code);
    this.spares = spares[name];
    this.kernels = exports as Kernels;
    this.memory = exports.memory as WebAssembly.Memory;
    this.start = this.top = (this.memory.buffer.byteLength + ROW_MARGIN_BYTES) | 0;
    this.held = this.memory.buffer;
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
    this.top = this.start;
    if (isSmall && this.spares.length < MAX_SPARE_WORKSPACES) this.spares.push(this);
  }
}
