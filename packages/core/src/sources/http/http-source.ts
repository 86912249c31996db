import { checkInteger, checkKeys } from '../../options/checks.js';
import { type ByteRange, mergeRanges } from '../ranges.js';
import type { ByteSource } from '../source.js';
import { HttpClient } from './client.js';
import { RemoteFile } from './remote-file.js';

/** How to ask for a file. */
export interface HttpOptions extends Pick<RequestInit, 'headers' | 'credentials'> {
  /** Stops all of the source's requests, now and later. */
  signal?: AbortSignal | null;
  /** The most to hold of a file whose server ignores `Range`. Default 2 GiB. */
  maxWholeBytes?: number;
  /** How many times in a row a request that fails is made again. Default 5. */
  retries?: number;
  /** How long a server may send nothing before the request counts as failed. Default 15,000. */
  timeoutMilliseconds?: number;
}

const OPTION_KEYS = [
  'headers',
  'credentials',
  'signal',
  'maxWholeBytes',
  'retries',
  'timeoutMilliseconds',
];

/** Fetching this much needlessly takes less time than a request does. */
const MAX_GAP_BYTES = 4096;

/**
 * A file on a web server, fetched by ranges. Neighbouring reads that begin together share a request,
 * and one that fails is made again. If the file changes, reads throw: they never mix two versions.
 */
export async function httpSource(
  url: string | URL,
  options: HttpOptions = {},
): Promise<ByteSource> {
  checkKeys('options', options, OPTION_KEYS);
  const { maxWholeBytes = 2 ** 31, retries = 5, timeoutMilliseconds = 15_000 } = options;
  const client = new HttpClient(url, {
    headers: new Headers(options.headers),
    credentials: options.credentials,
    signal: options.signal ?? undefined,
    retries: checkInteger('retries', retries, 0, Infinity),
    timeoutMilliseconds: checkInteger('timeoutMilliseconds', timeoutMilliseconds, 1, Infinity),
  });
  const file = new RemoteFile(client, checkInteger('maxWholeBytes', maxWholeBytes, 1, Infinity));
  await file.open();
  let waiting: (ByteRange & { resolve(bytes: Uint8Array): void; reject(error: unknown): void })[] =
    [];
  const flush = (): void => {
    const reads = waiting;
    waiting = [];
    for (const span of mergeRanges(reads, MAX_GAP_BYTES)) {
      const reply = file.read(span);
      for (const { start, end, resolve, reject } of span.members.map((member) => reads[member]))
        reply.then(
          (bytes) => resolve(bytes.subarray(start - span.start, end - span.start)),
          reject,
        );
    }
  };
  return {
    size: file.size,
    name: client.name,
    read: (start, length) =>
      new Promise((resolve, reject) => {
        const end = Math.max(start, Math.min(file.size, start + length));
        if (waiting.push({ start, end, resolve, reject }) === 1) queueMicrotask(flush);
      }),
  };
}
