import {
  byteLengthOf,
  type Canvas,
  copyCanvas,
  keepLayout,
  offsetIn,
  type RowRange,
} from '@jpeg-restart/core/internal';
import type { Address, Workspace } from '@jpeg-restart/dct/internal';
import type { Stopwatch } from '@jpeg-restart/workers/internal';
import type { Plan, Surface } from '../plan/plan.js';
import { outputOfRows } from '../plan/rows.js';
import { Converter } from './color.js';
import type { ComponentLines } from './component-lines.js';
import { createUpsampler, type Upsampler } from './upsample.js';

/** Small enough to leave the cache to the coefficients, large enough to hide the call that copies it. */
const TILE_BYTES = 65_536;

/** Transposed, a tile's rows become columns, and each output row costs a call: so they are many. */
export const TRANSPOSED_TILE_ROWS = 256;
const MAX_TRANSPOSED_TILE_BYTES = 8 << 20;

/** Turns lines of samples into one surface's pixels, a tile at a time, and copies them out. */
export class SurfaceWriter {
  readonly surface: Surface;
  private readonly plan: Plan;
  private readonly workspace: Workspace;
  private readonly clock: Stopwatch;
  private readonly upsamplers: Upsampler[];
  private readonly converter: Converter;
  private readonly rowBytes: number;
  private readonly tileRows: number;
  private readonly tileSpace: Address;
  /** Where rows wait to be mirrored or transposed into the tile; 0 if they need neither. */
  private readonly strip: Address = 0;

  private target: Canvas | undefined;
  /** The stored rows that are still to write, and those of the current tile. */
  private rows: RowRange;
  private tile: RowRange;
  private tileAddress: Address = 0;

  constructor(
    plan: Plan,
    surface: Surface,
    lines: (ComponentLines | undefined)[],
    workspace: Workspace,
    clock: Stopwatch,
  ) {
    this.surface = surface;
    this.plan = plan;
    this.workspace = workspace;
    this.clock = clock;
    this.rows = this.tile = { start: 0, end: 0 };
    this.upsamplers = surface.inputs.map((input) =>
      createUpsampler(plan, surface, input, lines[input.component] as ComponentLines, workspace),
    );
    this.converter = new Converter(plan, surface, workspace);
    const { flipsX, flipsY, transposes } = plan.orientation;
    const rowBytes = surface.clip.width * surface.pixelBytes;
    const tileRows = transposes
      ? Math.min(TRANSPOSED_TILE_ROWS, MAX_TRANSPOSED_TILE_BYTES / rowBytes)
      : TILE_BYTES / rowBytes;
    this.rowBytes = rowBytes;
    this.tileRows = Math.min(surface.clip.height, Math.ceil(tileRows)) | 0;
    this.tileSpace = workspace.allocate(this.tileRows * rowBytes + 8);
    if (flipsX || flipsY || transposes)
      this.strip = workspace.allocate((surface.mcuHeight + 1) * rowBytes);
  }

  /** Names the stored rows that the next calls to `write` are to put in `target`. */
  begin(rows: RowRange, target: Canvas): void {
    this.target = target;
    this.rows = { start: rows.start, end: rows.end };
    this.tile = { start: 0, end: 0 };
  }

  /** Writes the rows that are left above row `limit`, while the lines hold MCU row `row`. */
  write(row: number, limit: number): void {
    const { rows, upsamplers, converter, rowBytes } = this;
    while (rows.start < Math.min(limit, rows.end)) {
      if (rows.start >= this.tile.end) this.beginTile();
      const { start } = rows;
      const end = Math.min(limit, this.tile.end);
      let out = this.strip || this.tileAddress + (start - this.tile.start) * rowBytes;
      for (let y = start; y < end; y++, out += rowBytes) {
        for (let i = 0; i < upsamplers.length; i++) converter.rows[i] = upsamplers[i](y, row);
        converter.convert(out);
      }
      if (this.strip) this.reorient(start, end);
      rows.start = end;
      this.clock.lap('color');
      if (end === this.tile.end) this.endTile();
    }
  }

  close(): void {
    keepLayout(this.converter);
    keepLayout(this);
  }

  private beginTile(): void {
    const { rows } = this;
    const target = this.target as Canvas;
    this.tile = { start: rows.start, end: Math.min(rows.end, rows.start + this.tileRows) };
    // V8 copies into shared memory byte by byte unless both sides are aligned alike.
    const { x, y } = outputOfRows(this.plan, this.surface, this.tile);
    this.tileAddress = this.tileSpace + ((target.bytes.byteOffset + offsetIn(target, x, y)) % 8);
  }

  private endTile(): void {
    const { pixelBytes } = this.surface;
    const region = outputOfRows(this.plan, this.surface, this.tile);
    const bytes = new Uint8Array(
      this.workspace.buffer(),
      this.tileAddress,
      byteLengthOf(region, pixelBytes),
    );
    copyCanvas({ region, pixelBytes, bytes }, this.target as Canvas);
    this.clock.lap('copy');
  }

  /** Moves stored rows from the strip to their place in the tile. */
  private reorient(start: number, end: number): void {
    const { clip, pixelBytes } = this.surface;
    const { tile } = this;
    this.workspace.reorient(
      this.strip,
      clip.width,
      end - start,
      pixelBytes,
      this.plan.orientation,
      this.tileAddress,
      start - tile.start,
      tile.end - tile.start,
    );
  }
}
