import { getSystemErrorMap } from 'node:util';
import { CodecError, type Warning } from '@jpeg-restart/core/internal';
import type { Difference, Inspection } from '@jpeg-restart/jpeg-transcode';
import type { TiffInspection } from '../images/tiff.js';

/** What became of one file. `'ignored'` is for what is no JPEG, or was not looked at. */
export type Status =
  | 'written'
  | 'changed'
  | 'unchanged'
  | 'skipped'
  | 'failed'
  | 'ignored'
  | 'inspected'
  | 'same'
  | 'different';

export interface Outcome {
  status: Status;
  /** A fixed word, for programs. */
  reason?: string;
  message?: string;
  /** The byte where a fault was found. */
  offset?: number;
  /** Whether `--force` would have changed the file. */
  isForceable?: boolean;
  /** Whether to name an ignored file. */
  isNotable?: boolean;
  /** What a copy could not keep, or what was odd about a file. */
  warning?: string;
  /** The decoder's warnings, which `warning` also gives as text. */
  warnings?: Warning[];
  output?: string;
  bytesBefore?: number;
  bytesAfter?: number;
  /** What was decoded. */
  image?: { width: number; height: number; format: string };
  inspection?: Inspection;
  tiff?: TiffInspection;
  differences?: Difference[];
}

/** What there is to say of a file that did not fail. */
export type Remarks = Pick<Outcome, 'warning' | 'warnings'>;

export function remarksOf(warnings: Warning[], ...notes: (string | undefined)[]): Remarks {
  const texts = [...warnings.map(({ message }) => message), ...notes.filter(Boolean)];
  return {
    warning: texts.join('; ') || undefined,
    warnings: warnings.length > 0 ? warnings : undefined,
  };
}

/** A failure, in words that leave the file's name to the caller. */
export function describeError(error: unknown): Outcome & { message: string } {
  if (error instanceof CodecError) {
    return { status: 'failed', reason: error.code, message: error.message, offset: error.offset };
  }
  const { errno, code, message } = error as NodeJS.ErrnoException;
  const system = errno === undefined ? undefined : getSystemErrorMap().get(errno);
  return {
    status: 'failed',
    reason: system ? code : 'error',
    message: system?.[1] ?? String(message),
  };
}

export const TAKEN: Outcome = {
  status: 'failed',
  reason: 'exists',
  message: 'a file is at its destination; use --overwrite to replace that',
};
