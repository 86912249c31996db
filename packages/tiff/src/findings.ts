import {
  addWarning,
  intersect,
  type Region,
  type Warning,
  warningAt,
} from '@jpeg-restart/core/internal';
import type { Rows } from './compression/rows.js';
import type { Cell, TiffChunk } from './plan/cells.js';

/** Wanted pixels that a chunk fails to give. */
export interface Loss {
  /** As stored. */
  area: Region;
  code: 'truncated' | 'corrupt';
  /** It completes a sentence about the chunk. */
  cause: string;
  offset: number;
  /** Whether the pixels hold what could be saved of them. */
  isPainted: boolean;
}

/** What a task has to say beside its pixels. */
export interface Findings {
  losses: Loss[];
  warnings: Warning[];
  stages: Record<string, number>;
}

const CAUSES = { unlisted: 'has no offset', 'cut-off': 'reaches past the end of the file' };

/** Adds what is wrong with a decompressed chunk, as far as its cell is wanted. */
export function noteRows(
  { losses, warnings }: Findings,
  { area: wanted }: Cell,
  { lack, start: offset }: TiffChunk,
  rows: Rows | undefined,
): void {
  for (const { code, message } of rows?.warnings ?? [])
    addWarning(warnings, warningAt(code, `in a JPEG chunk, ${message}`, offset));
  if (!rows?.damage) return;
  const { ranOut, isPainted } = rows.damage;
  const isLacking = ranOut && lack !== undefined && lack !== 'sparse';
  const cause = isLacking ? CAUSES[lack] : rows.damage.cause;
  const code = isLacking && lack === 'cut-off' ? 'truncated' : 'corrupt';
  for (const { start, end } of rows.damage.rows) {
    const area = intersect({ ...wanted, y: start, height: end - start }, wanted);
    if (area) losses.push({ area, code, cause, offset, isPainted });
  }
}
