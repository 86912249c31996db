import {
  addressSpaceShares,
  CodecError,
  keepLayout,
  type Orientation,
} from '@jpeg-restart/core/internal';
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
/** For a memory that all of a thread's work may come to share, and that then cannot grow. */
const SHARED_PAGES = 16_384;
const MAX_SPARE_HEAPS = 3;
/** WASM memory never shrinks, so one that an unusual image made larger than this is dropped. */
const MAX_SPARE_BYTES = 48 << 20;

/** A WASM memory. All the modules come from one build, so they agree on its first page. */
interface Heap {
  memory: WebAssembly.Memory;
  kernels: Partial<Record<KernelModule['name'], unknown>>;
  /** The workspaces in it, from the lowest up. */
  users: Workspace<unknown>[];
}

const heaps: Heap[] = [];
let isAddressSpaceFull = false;

/** One that is free if possible. Each takes up to 10 GB of address space, which `ulimit -v` may not leave. */
function findHeap(): Heap {
  const free = heaps.find(({ users }) => users.length === 0);
  isAddressSpaceFull ||= !free && heaps.length > addressSpaceShares();
  if (free || (isAddressSpaceFull && heaps[0])) return free ?? heaps[0];
  try {
    const pages = addressSpaceShares() < Infinity ? SHARED_PAGES : ROOMY_PAGES;
    const memory = new WebAssembly.Memory({ initial: IS_UNTOUCHED_MEMORY_FREE ? pages : 1 });
    return heaps[heaps.push({ memory, kernels: {}, users: [] }) - 1];
  } catch {
    isAddressSpaceFull = true;
    if (heaps[0]) return heaps[0];
    throw noRoomError();
  }
}

function noRoomError(): CodecError {
  return new CodecError('limit', 'the process has no address space left for a WebAssembly memory');
}

/** Makes sure that this thread has a memory, before other threads take the address space. */
export function reserveMemory(): void {
  if (heaps.length === 0) findHeap();
}

/** The kernels with memory of their own, for one piece of work. */
export class Workspace<Kernels = DecodingKernels> {
  readonly kernels: Kernels;
  private readonly heap: Heap;
  private readonly start: Address;
  private top: Address;
  private held: ArrayBuffer;

  private constructor({ name, code }: KernelModule<Kernels>) {
    const heap = findHeap();
    const { memory, users } = heap;
    heap.kernels[name] ??= new WebAssembly.Instance(code, { env: { memory } }).exports;
    this.kernels = heap.kernels[name] as Kernels;
    this.heap = heap;
    this.held = memory.buffer;
    // In a heap that is in use, it takes the largest gap.
    const startOf = (gap: number): Address => users[gap - 1]?.top ?? START;
    const sizeOf = (gap: number): number =>
      (users[gap]?.start ?? this.held.byteLength) - startOf(gap);
    const gap = users.reduce((best, _, i) => (sizeOf(i + 1) > sizeOf(best) ? i + 1 : best), 0);
    this.start = this.top = startOf(gap);
    users.splice(gap, 0, this);
  }

  /** Takes one of this thread's spare memories, or makes one. Allocate all that is needed at once. */
  static lease<Kernels>(module: KernelModule<Kernels>): Workspace<Kernels> {
    return new Workspace(module);
  }

  /** Reserves aligned bytes with a margin on either side. They hold whatever was there before. */
  allocate(byteLength: number): Address {
    const { users } = this.heap;
    const address = this.top;
    this.top += (byteLength + 2 * ROW_MARGIN_BYTES - 1) & -ROW_MARGIN_BYTES;
    // Growing would detach the views of the others.
    if (
      users.length > 1 &&
      this.top > (users[users.indexOf(this) + 1]?.start ?? this.held.byteLength)
    ) {
      this.release();
      throw noRoomError();
    }
    return address;
  }

  /** The memory, grown to hold all that was allocated. Growing detaches earlier views. */
  buffer(): ArrayBuffer {
    const missing = this.top - this.held.byteLength;
    if (missing > 0) {
      this.heap.memory.grow(Math.ceil(missing / PAGE_BYTES));
      this.held = this.heap.memory.buffer;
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
    const { heap } = this;
    heap.users = heap.users.filter((user) => user !== this);
    const isSpare = this.top <= MAX_SPARE_BYTES && heaps.length <= MAX_SPARE_HEAPS;
    if (heap.users.length === 0 && !isSpare && !isAddressSpaceFull)
      heaps.splice(heaps.indexOf(heap), 1);
    keepLayout(this);
  }
}
