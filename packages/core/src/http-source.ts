import { checkInteger, checkKeys } from './checks.js';
import { CodecError, errorAt, formatCount } from './errors.js';
import { type ByteRange, inParallel, mergeRanges } from './ranges.js';
import { type ByteSource, changedError, concatenate } from './source.js';

/** How to ask for a file. `signal` stops all of the source's requests, now and later. */
export interface HttpOptions extends Pick<RequestInit, 'headers' | 'credentials' | 'signal'> {
  /** The most to hold of a file whose server ignores `Range`. Default 2 GiB. */
  maxWholeBytes?: number;
}

/** The first request also brings the header of most files. */
const HEAD_BYTES = 8192;
/** Fetching this much needlessly takes less time than a request does. */
const MAX_GAP_BYTES = 4096;
/** Replies in a row that bring no new byte. */
const MAX_EMPTY_REPLIES = 3;

/**
 * A file on a web server, fetched by ranges. Neighbouring reads that begin together share a request.
 * If the file changes, reads throw: they never mix two versions.
 */
export async function httpSource(
  url: string | URL,
  options: HttpOptions = {},
): Promise<ByteSource> {
  checkKeys('options', options, ['headers', 'credentials', 'signal', 'maxWholeBytes']);
  const file = new RemoteFile(url, options);
  await file.open();
  let waiting: (ByteRange & { resolve(bytes: Uint8Array): void; reject(error: unknown): void })[] =
    [];
  const flush = (): void => {
    const reads = waiting;
    waiting = [];
    void inParallel(mergeRanges(reads, MAX_GAP_BYTES), async (span) => {
      const reply = file.read(span);
      for (const { start, end, resolve, reject } of span.members.map((member) => reads[member]))
        reply.then(
          (bytes) => resolve(bytes.subarray(start - span.start, end - span.start)),
          reject,
        );
      await reply.catch(() => {});
    });
  };
  return {
    size: file.size,
    name: file.name,
    read: (start, length) =>
      new Promise((resolve, reject) => {
        const end = Math.max(start, Math.min(file.size, start + length));
        if (waiting.push({ start, end, resolve, reject }) === 1) queueMicrotask(flush);
      }),
  };
}

/** `fetch` throws a `TypeError` for a connection that breaks, which is worth another try. */
function noBytes(error: unknown): number {
  if (error instanceof TypeError) return 0;
  throw error;
}

/** One version of a file on a server (RFC 9110, section 14). */
class RemoteFile {
  size: number = Number.NaN;
  private readonly url: string | URL;
  private readonly init: RequestInit;
  private readonly maxWholeBytes: number;
  /** Without the query, which may be a secret. */
  readonly name: string;
  /** The file's first bytes: all of them, once the server has ignored a range. */
  private held: Uint8Array = new Uint8Array(0);
  private whole: Promise<void> | undefined;
  private readonly validators = new Map<string, string>();

  constructor(url: string | URL, { maxWholeBytes = 2 ** 31, ...init }: HttpOptions) {
    this.url = url;
    this.init = init;
    this.maxWholeBytes = checkInteger('maxWholeBytes', maxWholeBytes, 1, Infinity);
    this.name = String(url).replace(/[?#].*/s, '');
  }

  async open(): Promise<void> {
    const head = new Uint8Array(HEAD_BYTES);
    const length = await this.fetchInto(head, 0);
    if (!this.whole) this.held = head.subarray(0, length);
    // Another origin hides Content-Range unless its server says otherwise.
    if (Number.isNaN(this.size)) {
      const { headers } = await this.request('HEAD');
      this.size = Number(headers.get('Content-Length') ?? Number.NaN);
    }
    if (!Number.isSafeInteger(this.size)) throw new Error(`${this.name} has no stated size`);
  }

  async read({ start, end }: ByteRange): Promise<Uint8Array> {
    if (end <= this.held.length || end === start) return this.held.subarray(start, end);
    const bytes = new Uint8Array(end - start);
    for (let filled = 0, emptyReplies = 0; filled < bytes.length; ) {
      const length = this.whole
        ? 0
        : await this.fetchInto(bytes.subarray(filled), start + filled).catch(noBytes);
      if (this.whole) return this.whole.then(() => this.held.subarray(start, end));
      filled += length;
      emptyReplies = length > 0 ? 0 : emptyReplies + 1;
      if (emptyReplies === MAX_EMPTY_REPLIES)
        throw errorAt(
          'truncated',
          `the server does not send the rest of ${this.name}`,
          start + filled,
        );
    }
    return bytes;
  }

  /** Makes one request, and returns how many bytes came before its reply ended or broke off. */
  private async fetchInto(target: Uint8Array, start: number): Promise<number> {
    const response = await this.request('GET', `bytes=${start}-${start + target.length - 1}`);
    if (response.status !== 206) {
      if (this.whole) await response.body?.cancel();
      this.whole ??= this.holdWhole(response).catch((error) => {
        this.whole = undefined;
        throw error;
      });
      await this.whole;
      return 0;
    }
    const range = response.headers.get('Content-Range') ?? '';
    const [, first = start, size] = /(\d+)-\d+\/(\d+)?/.exec(range) ?? [];
    // A cache may begin at the start of one of its own blocks.
    let at = Number(first) - start;
    const reader = response.body?.getReader();
    try {
      if (size) this.checkSize(Number(size));
      if (at > 0)
        throw new Error(`the server of ${this.name} sent another range than was asked for`);
      while (reader && at < target.length) {
        const { value } = await reader.read().catch(() => ({ value: undefined }));
        if (!value) break;
        target.set(value.subarray(Math.max(0, -at), target.length - at), Math.max(0, at));
        at += value.length;
      }
    } finally {
      // Reading to the end of a whole reply keeps the connection for the next one.
      const next = at === target.length ? reader?.read() : undefined;
      Promise.resolve(next)
        .then(() => reader?.cancel())
        .catch(() => {});
    }
    this.init.signal?.throwIfAborted();
    return Math.max(0, Math.min(at, target.length));
  }

  private async holdWhole(response: Response): Promise<void> {
    // No range can be satisfied in an empty file.
    const reader = response.status === 416 ? undefined : response.body?.getReader();
    const parts: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    const next = async (): Promise<ReadableStreamReadResult<Uint8Array<ArrayBuffer>> | undefined> =>
      reader?.read().catch(() => {
        this.init.signal?.throwIfAborted();
        throw errorAt('truncated', `the reply with ${this.name} breaks off`, size);
      });
    for (let part = await next(); part?.value; part = await next()) {
      size += part.value.length;
      if (Math.max(size, Number(response.headers.get('Content-Length'))) > this.maxWholeBytes) {
        await reader?.cancel();
        const most = `maxWholeBytes allows ${formatCount(this.maxWholeBytes)}`;
        throw new CodecError('limit', `the server sends ${this.name} only whole; ${most}`);
      }
      parts.push(part.value);
    }
    this.checkSize(size);
    this.held = concatenate(parts);
  }

  private async request(method: string, range?: string): Promise<Response> {
    const headers = new Headers(this.init.headers);
    if (range) headers.set('Range', range);
    // If-Match would cost a preflight across origins, so the replies are compared instead.
    const response = await fetch(this.url, { ...this.init, method, headers });
    try {
      if (!response.ok && response.status !== 416)
        throw new Error(`the server answered ${response.status} for ${this.name}`);
      for (const name of ['ETag', 'Last-Modified']) {
        const value = response.headers.get(name)?.replace(/^W\//, '');
        if (value === undefined) continue;
        if ((this.validators.get(name) ?? value) !== value) throw changedError(this.name);
        this.validators.set(name, value);
      }
      return response;
    } catch (error) {
      await response.body?.cancel();
      throw error;
    }
  }

  private checkSize(size: number): void {
    if (Number.isNaN(this.size)) this.size = size;
    if (size !== this.size) throw changedError(this.name);
  }
}
