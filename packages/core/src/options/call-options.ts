import { checkInteger, checkType } from './checks.js';
import type { Limits } from './limits.js';

/** What really ran. */
export interface Stats {
  backend: 'cpu' | 'gpu' | 'hybrid';
  /** The threads that did part of the work, the calling one included. */
  threads: number;
  /** Where the places to begin decoding came from. */
  entryPoints?: 'restart' | 'speculation' | 'saved' | 'none';
  /** Milliseconds, with copies listed apart. */
  stages: Record<string, number>;
}

/** The options of every codec call. */
export interface SyncCallOptions {
  limits?: Partial<Limits>;
  /** Called once, just before the call returns its result. */
  onStats?(stats: Stats): void;
}

/** The options of every async codec call. */
export interface CallOptions extends SyncCallOptions {
  /** The most threads to use, the calling one included. Default `'auto'`. */
  threads?: number | 'auto';
  /** Stops the work. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** The keys of `CallOptions`. */
export const CALL_OPTION_KEYS: readonly string[] = ['threads', 'signal', 'limits', 'onStats'];

const MAX_THREADS = 256;

/** Checks `threads`, `signal` and `onStats`, and throws if the signal has already fired. */
export function checkCallOptions({ threads = 'auto', signal, onStats }: CallOptions): void {
  if (threads !== 'auto') checkInteger("threads, unless 'auto',", threads, 1, MAX_THREADS);
  checkType(
    'onStats',
    onStats,
    onStats === undefined || typeof onStats === 'function',
    'a function',
  );
  if (signal === undefined) return;
  checkType('signal', signal, typeof signal?.throwIfAborted === 'function', 'an AbortSignal');
  signal.throwIfAborted();
}
