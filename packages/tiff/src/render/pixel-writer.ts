import {
  byteLengthOf,
  type Canvas,
  copyCanvas,
  offsetIn,
  type Region,
  toOutput,
} from '@jpeg-restart/core/internal';
import type { Address, UnpackingKernels, Workspace } from '@jpeg-restart/dct/internal';
import type { Stopwatch } from '@jpeg-restart/workers/internal';
import type { Plan } from '../plan/plan.js';

/** Small enough to stay in the cache, large enough to hide the call that copies it. */
const TILE_BYTES = 65_536;
/** Transposed, a tile's rows become columns, and each output row costs a call: so they are many. */
export const TRANSPOSED_TILE_ROWS = 128;
const MAX_TRANSPOSED_TILE_BYTES = 4 << 20;

/** Collects finished rows that lie below each other, and copies them out in their orientation. */
export class PixelWriter {
  readonly isOriented: boolean;
  target: Canvas | undefined;
  private readonly plan: Plan;
  private readonly workspace: Workspace<UnpackingKernels>;
  private readonly clock: Stopwatch;
  private readonly capacity: number;
  private readonly space: Address;
  private readonly turnedSpace: Address;
  /** The stored pixels that are waiting, and where. */
  private held: Region = { x: 0, y: 0, width: 0, height: 0 };
  private address: Address = 0;

  constructor(plan: Plan, workspace: Workspace<UnpackingKernels>, clock: Stopwatch) {
    const { flipsX, flipsY, transposes } = plan.orientation;
    const rowBytes = Math.min(plan.clip.width, plan.coding.chunkWidth) * plan.pixelBytes;
    const tileBytes = transposes
      ? Math.min(TRANSPOSED_TILE_ROWS * rowBytes, MAX_TRANSPOSED_TILE_BYTES)
      : TILE_BYTES;
    this.plan = plan;
    this.workspace = workspace;
    this.clock = clock;
    this.isOriented = flipsX || flipsY || transposes;
    this.capacity = Math.max(rowBytes, Math.min(tileBytes, rowBytes * plan.clip.height));
    this.space = workspace.allocate(this.capacity + 8);
    this.turnedSpace = this.isOriented ? workspace.allocate(this.capacity + 8) : 0;
  }

  /** Where to put a row of the page. */
  reserve(x: number, y: number, width: number): Address {
    const rowBytes = width * this.plan.pixelBytes;
    let { held } = this;
    const isNext = x === held.x && y === held.y + held.height && width === held.width;
    if (!isNext || (held.height + 1) * rowBytes > this.capacity) {
      this.flush();
      held = this.held = { x, y, width, height: 0 };
      this.address = this.isOriented ? this.space : this.alignedIn(this.space, held);
    }
    return this.address + rowBytes * held.height++;
  }

  flush(): void {
    const { held, plan } = this;
    if (held.height === 0) return;
    const { pixelBytes } = plan;
    const region = toOutput(held, plan.page, plan.orientation);
    const address = this.isOriented ? this.reorient(region) : this.address;
    this.clock.lap('convert');
    const bytes = new Uint8Array(
      this.workspace.buffer(),
      address,
      byteLengthOf(region, pixelBytes),
    );
    copyCanvas({ region, pixelBytes, bytes }, this.target as Canvas);
    this.held = { x: 0, y: 0, width: 0, height: 0 };
    this.clock.lap('copy');
  }

  /** V8 copies into shared memory byte by byte unless both sides are aligned alike. */
  private alignedIn(space: Address, { x, y }: Region): Address {
    const target = this.target as Canvas;
    return space + ((target.bytes.byteOffset + offsetIn(target, x, y)) % 8);
  }

  private reorient(region: Region): Address {
    const { width, height } = this.held;
    const { orientation, pixelBytes } = this.plan;
    const address = this.alignedIn(this.turnedSpace, region);
    this.workspace.reorient(
      this.address,
      width,
      height,
      pixelBytes,
      orientation,
      address,
      0,
      height,
    );
    return address;
  }
}
