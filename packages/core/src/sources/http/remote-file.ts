import { CodecError, formatCount } from '../../errors.js';
import type { ByteRange } from '../ranges.js';
import { changedError, concatenate } from '../source.js';
import { type HttpClient, type Reply, Setback } from './client.js';
import { Version } from './version.js';

/** The first request also brings the header of most files. */
const HEAD_BYTES = 8192;
/** Larger than any file. */
const MAX_SIZE = 2 ** 50;

/** One version of a file on a server (RFC 9110, section 14). */
export class RemoteFile {
  size: number = Number.NaN;
  private readonly client: HttpClient;
  private readonly maxWholeBytes: number;
  private readonly version = new Version();
  /** The file's first bytes: all of them, once the server has ignored a range. */
  private held: Uint8Array = new Uint8Array(0);
  private whole: Promise<void> | undefined;

  constructor(client: HttpClient, maxWholeBytes: number) {
    this.client = client;
    this.maxWholeBytes = maxWholeBytes;
  }

  async open(): Promise<void> {
    const head = await this.probe(0, HEAD_BYTES);
    if (!this.whole) this.held = head;
    // Another origin hides Content-Range unless its server says otherwise.
    if (Number.isNaN(this.size)) this.checkSize(await this.findSize(head.length));
  }

  async read({ start, end }: ByteRange): Promise<Uint8Array> {
    if (end <= this.held.length || end === start) return this.held.subarray(start, end);
    const bytes = new Uint8Array(end - start);
    let filled = 0;
    while (filled < bytes.length && end > this.held.length) {
      await this.client.retrying(async () => {
        const before = filled;
        try {
          await this.fetchInto(bytes.subarray(before), start + before, (length) => {
            filled = before + length;
          });
        } catch (error) {
          if (filled === bytes.length) return;
          if (error instanceof Setback && filled > before) error.hasProgress = true;
          throw error;
        }
        if (filled === before && !this.whole) throw new Setback('sent no bytes');
      });
    }
    return filled === bytes.length ? bytes : this.held.subarray(start, end);
  }

  /** What one unbroken reply has of a range, which may reach past the end of the file. */
  private probe(start: number, length: number): Promise<Uint8Array> {
    return this.client.retrying(async () => {
      const target = new Uint8Array(length);
      let bytes = target.subarray(0, 0);
      await this.fetchInto(target, start, (filled) => {
        bytes = target.subarray(0, filled);
      });
      return bytes;
    });
  }

  /**
   * Looks for the range in which the file ends. HEAD is of no use: an address may be signed for GET
   * alone, and a reply without a range may be compressed. The length of the reply to a range that
   * covers everything is nearly always right, so one more request confirms it.
   */
  private async findSize(headBytes: number): Promise<number> {
    if (headBytes === 0) return 0;
    // A server may limit its replies, but it has shown that it sends this much.
    const length = Math.max(2, headBytes);
    let guess = headBytes < HEAD_BYTES ? headBytes : await this.lengthOfAll();
    for (let [least, most] = [headBytes, MAX_SIZE]; ;) {
      if (least === most && most < MAX_SIZE) return least;
      if (least >= most) throw this.client.failure('shows no size');
      if (most - least < length - 1) guess = least;
      else if (!(guess >= least && guess <= most)) guess = Math.ceil((least + most) / 2);
      const { length: found } = await this.probe(guess - 1, length);
      if (!Number.isNaN(this.size)) return this.size;
      if (found > 0 && found < length) return guess - 1 + found;
      if (found === 0) most = guess - 1;
      else least = guess - 1 + found;
      guess = most === MAX_SIZE ? 16 * least : Number.NaN;
    }
  }

  /** Every origin may see `Content-Length`. The body is not waited for. */
  private lengthOfAll(): Promise<number> {
    return this.client.retrying(() =>
      this.client.get({ start: 0, end: MAX_SIZE }, async ({ headers }) =>
        Math.max(HEAD_BYTES, Number(headers.get('Content-Length')) || 0),
      ),
    );
  }

  /** Makes one request, unless the file is coming whole, and tells how far `target` is filled. */
  private async fetchInto(
    target: Uint8Array,
    start: number,
    onFilled: (length: number) => void,
  ): Promise<void> {
    if (this.whole) return this.whole;
    const { name } = this.client;
    return this.client.get({ start, end: start + target.length }, async (reply) => {
      if (reply.status === 416) {
        if (start < this.size) throw changedError(name);
        return;
      }
      if (!this.version.admits(reply.headers)) throw changedError(name);
      if (reply.status !== 206) {
        this.whole ??= this.holdWhole(reply).catch((error) => {
          this.whole = undefined;
          throw error;
        });
        return this.whole;
      }
      const range = reply.headers.get('Content-Range') ?? '';
      const [, first = start, size] = /(\d+)-\d+\/(\d+)?/.exec(range) ?? [];
      if (size) this.checkSize(Number(size));
      // A cache may begin at the start of one of its own blocks.
      let at = Number(first) - start;
      if (at > 0) throw this.client.failure('sent the wrong range');
      // Reading to the end of a reply keeps the connection for the next one.
      while (at <= target.length) {
        const part = await reply.next();
        if (!part) break;
        target.set(part.subarray(Math.max(0, -at), target.length - at), Math.max(0, at));
        at += part.length;
        onFilled(Math.max(0, Math.min(at, target.length)));
      }
    });
  }

  private async holdWhole({ headers, next }: Reply): Promise<void> {
    const parts: Uint8Array[] = [];
    let size = 0;
    for (let part = await next(); part; part = await next()) {
      size += part.length;
      if (Math.max(size, Number(headers.get('Content-Length'))) > this.maxWholeBytes) {
        const most = `maxWholeBytes allows ${formatCount(this.maxWholeBytes)}`;
        throw new CodecError('limit', `the server sends ${this.client.name} only whole; ${most}`);
      }
      parts.push(part);
    }
    this.checkSize(size);
    this.held = concatenate(parts);
  }

  private checkSize(size: number): void {
    if (!Number.isSafeInteger(size)) throw this.client.failure('shows no size');
    if (Number.isNaN(this.size)) this.size = size;
    if (size !== this.size) throw changedError(this.client.name);
  }
}
