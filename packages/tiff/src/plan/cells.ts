import {
  type ByteRange,
  type ByteSource,
  enforceLimit,
  errorAt,
  formatCount,
  intersect,
  type Region,
  type Size,
  type Warning,
  warningAt,
} from '@jpeg-restart/core/internal';
import type { Rows } from '../compression/rows.js';
import type { Tag } from '../directory/tag-names.js';
import { rawBytes } from './coding.js';
import type { Plan } from './plan.js';
import type { StoredPage } from './stored-page.js';

/** A strip or a tile of one plane. Its range lies inside the file, and is empty if it has no data. */
export interface TiffChunk extends ByteRange {
  /** Why some or all of its bytes are not there. */
  lack: 'sparse' | 'unlisted' | 'cut-off' | undefined;
  /** Once it has been fetched. */
  bytes: Uint8Array | undefined;
  /** Once it has been decompressed ahead of its rendering. */
  rows: Rows | undefined;
}

/** A place in the page's grid, with a chunk for each plane that is read. */
export interface Cell {
  /** The pixel of the page that its chunks begin with. */
  x: number;
  y: number;
  /** The part that is wanted. */
  area: Region;
  /** Its part of the page, if all of that is to be read: damage shows only some way after it begins. */
  checked?: Size | undefined;
  chunks: TiffChunk[];
}

const CELL_MEMORY_BYTES = 300;
/** With `partial`, this many chunks may be missing from the tables. */
const MAX_UNLISTED = 100_000;
/** An uncompressed chunk is read in parts of about this size. */
const PART_BYTES = 256 << 10;
/** Offsets inside a chunk are 32-bit integers. */
const MAX_CHUNK_BYTES = 2 ** 31 - 2 ** 16;

/** The cells that the clip touches, row by row. It reads only their part of the page's tables. */
export async function listCells(
  page: StoredPage,
  plan: Plan,
  source: ByteSource,
  warn: (warning: Warning) => void,
): Promise<Cell[]> {
  const { info, tags } = page;
  const { chunkWidth, chunkHeight } = info;
  const { clip, planes } = plan;
  const across = Math.ceil(info.width / chunkWidth);
  const perPlane = across * Math.ceil(info.height / chunkHeight);
  const [left, right] = [clip.x, clip.x + clip.width - 1].map((x) => Math.floor(x / chunkWidth));
  const [top, bottom] = [clip.y, clip.y + clip.height - 1].map((y) => Math.floor(y / chunkHeight));
  const count = (right - left + 1) * (bottom - top + 1) * planes.length;

  // libtiff takes either pair of tags for either layout.
  const offsetsTag = tags.has('TileOffsets') ? 'TileOffsets' : 'StripOffsets';
  const countsTag = tags.has('TileByteCounts') ? 'TileByteCounts' : 'StripByteCounts';
  const listed = tags.countOf(offsetsTag);
  if (listed === 0 || count > listed + (plan.partial ? MAX_UNLISTED : 0)) {
    const all = formatCount(perPlane * (info.isPlanar ? info.samplesPerPixel : 1));
    const cause = `the page lists ${formatCount(listed)} of its ${all} ${chunkName(page)}s`;
    throw errorAt('corrupt', cause, tags.offset);
  }
  enforceLimit(plan.limits, 'maxMemoryBytes', count * CELL_MEMORY_BYTES, 'bytes of memory');

  const { compression, jpeg } = plan.coding;
  // Deflate and Zstandard are always read whole. A page of one chunk would cost too much.
  const mayHideDamage = jpeg !== undefined || compression === 'lzw' || compression === 'packbits';
  const readsToEnd = mayHideDamage && perPlane > 1 && !plan.partial;
  const cells: Cell[] = [];
  const rows = Array.from({ length: bottom - top + 1 }, (_, i) => top + i);
  // One read takes in the rest of each row of cells, unless that is most of it.
  const runs = across - (right - left) > 512 ? rows.map((row) => [row]) : [rows];
  for (const run of runs) {
    const first = run[0] * across + left;
    const end = (run.at(-1) as number) * across + right + 1;
    const read = (tag: Tag, plane: number): Promise<ArrayLike<number> | undefined> =>
      tags.readNumbers(tag, plane * perPlane + first, plane * perPlane + end, source);
    const tables = await Promise.all(
      planes.map((plane) => Promise.all([read(offsetsTag, plane), read(countsTag, plane)])),
    );
    for (const row of run) {
      for (let column = left; column <= right; column++) {
        const [x, y] = [column * chunkWidth, row * chunkHeight];
        const at = row * across + column - first;
        const width = Math.min(chunkWidth, info.width - x);
        const height = Math.min(chunkHeight, info.height - y);
        cells.push({
          x,
          y,
          area: intersect({ x, y, width: chunkWidth, height: chunkHeight }, clip) as Region,
          checked: readsToEnd ? { width, height } : undefined,
          chunks: tables.map(([offsets, counts]) => statedChunk(offsets?.[at], counts?.[at])),
        });
      }
    }
  }
  if (cells.some(({ chunks }) => chunks.some(({ start, lack }) => start === 0 && !lack)))
    warn(warningAt('broken-directory', `a ${chunkName(page)} begins in the header`, tags.offset));
  const correct = compression === 'none' ? sizeUncompressed : sizeCompressed;
  const sized = correct(cells, plan, page, () => {
    const cause = `a ${chunkName(page)}'s byte count is missing or too small`;
    warn(warningAt('byte-counts', cause, tags.offset));
  });
  for (const { chunks } of sized) for (const chunk of chunks) cutToFile(chunk, source.size);
  return sized;
}

export function chunkName({ info }: StoredPage): string {
  return info.isTiled ? 'tile' : 'strip';
}

/** How much of a cell must be read, from its first pixel on. */
export function sizeNeeded({ x, y, area, checked, chunks }: Cell): Size {
  // Where a file is cut off, the rows before the cut are sound.
  if (checked && chunks.every(({ lack }) => lack !== 'cut-off')) return checked;
  return { width: area.x + area.width - x, height: area.y + area.height - y };
}

/** How many of a cell's rows must be decompressed. */
export function rowsNeeded(cell: Cell): number {
  return sizeNeeded(cell).height;
}

function statedChunk(offset: number | undefined, count: number = 0): TiffChunk {
  const isListed = offset !== undefined && offset >= 0 && offset < Infinity;
  const start = isListed ? Math.trunc(offset) : 0;
  const end = isListed && count > 0 ? start + Math.trunc(count) : start;
  // GDAL leaves out a chunk that has no data by giving it neither an offset nor a size.
  const lack = end > 0 ? undefined : isListed ? 'sparse' : 'unlisted';
  return { start, end, lack, bytes: undefined, rows: undefined };
}

function cutToFile(chunk: TiffChunk, size: number): void {
  if (chunk.end <= size) return;
  chunk.lack = 'cut-off';
  chunk.start = Math.min(chunk.start, size);
  chunk.end = size;
}

/** The size of an uncompressed chunk is known, so its stated one is not used. */
function sizeUncompressed(
  cells: Cell[],
  { coding, limits }: Plan,
  { source }: StoredPage,
  warn: () => void,
): Cell[] {
  const step = coding.block?.[1] ?? 1;
  // Chunks that overlap could make a small file cost any amount.
  let work = 0;
  const partRows = step * Math.ceil(PART_BYTES / rawBytes(coding, step));
  const parts: Cell[] = [];
  for (const cell of cells) {
    const { area, chunks } = cell;
    const endRow = rowsNeeded(cell);
    if (chunks.some(({ start, end, lack }) => !lack && end - start < rawBytes(coding, endRow)))
      warn();
    for (
      let row = area.y - cell.y - ((area.y - cell.y) % step), height = 0;
      row < endRow;
      row += height
    ) {
      // What the file does not hold stays in one part, however large it claims to be.
      const isHeld = chunks.some(
        ({ start, lack }) => !lack && start + rawBytes(coding, row) < source.size,
      );
      const y = cell.y + row;
      height = Math.min(isHeld ? partRows : Infinity, endRow - row);
      const [from, to] = [rawBytes(coding, row), rawBytes(coding, row + height)];
      if (isHeld) work += (to - from) * chunks.length;
      if (work > source.size) enforceLimit(limits, 'maxMemoryBytes', work, 'bytes of stored data');
      parts.push({
        x: cell.x,
        y,
        area: intersect({ ...area, y, height }, area) as Region,
        chunks: chunks.map((chunk) =>
          chunk.lack ? chunk : { ...chunk, start: chunk.start + from, end: chunk.start + to },
        ),
      });
    }
  }
  return parts;
}

/** A chunk without a size gets one that is enough. Wrong sizes cannot make the work exceed the page's. */
function sizeCompressed(cells: Cell[], plan: Plan, page: StoredPage, warn: () => void): Cell[] {
  const { coding, limits } = plan;
  const raw = rawBytes(coding, coding.maxRows);
  const chunks = cells.flatMap((cell) => cell.chunks).filter(({ lack }) => !lack);
  const needed = rawBytes(coding, page.info.chunkHeight) * chunks.length;
  enforceLimit(limits, 'maxMemoryBytes', needed, 'bytes of decompressed data');
  if (needed > MAX_CHUNK_BYTES * chunks.length) {
    const cause = `a compressed ${chunkName(page)} may hold at most ${formatCount(MAX_CHUNK_BYTES)} bytes`;
    throw errorAt('limit', cause, page.tags.offset);
  }
  const stated = chunks.reduce((sum, { start, end }) => sum + end - start, 0);
  const enough = 2 * raw + 4096;
  // The larger bound is libtiff's.
  const most = stated > page.source.size ? enough : Math.max(10 * raw + 4096, 1 << 20);
  for (const chunk of chunks) {
    if (chunk.end === chunk.start) warn();
    chunk.end = chunk.start + Math.min(chunk.end - chunk.start || enough, most, MAX_CHUNK_BYTES);
  }
  return cells;
}
