import { keepLayout } from '@jpeg-restart/core/internal';
import { peek } from './bit-reader.js';
import { ffBytes, firstFlaggedByte } from './marker-search.js';

/** The most that `BitWriter.reserve` can promise. */
export const MAX_RESERVED_BYTES = 32_768;

const RST0 = 0xffd0;
const FIRST_PAGE_BYTES = 8192;
const MAX_PAGE_BYTES = 1 << 20;
const STAGE_BYTES = 2 * MAX_RESERVED_BYTES;
const NO_PAGE = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(0));

/** A stretch of a scan that was written without knowing at which bit it begins. */
export interface BitPart {
  /** The bits before its first marker. They are not stuffed, since they have yet to be shifted. */
  lead: Uint8Array<ArrayBuffer>[];
  leadBitCount: number;
  /** The finished bytes after those. */
  body: Uint8Array<ArrayBuffer>[];
  /** The bits after the last whole byte of the body. */
  tail: number;
  tailBitCount: number;
  /** The markers from the scan's start to the part's end. */
  restarts: number;
}

const MAX_SPARE_STAGES = 16;

const spareStages: DataView[] = [];

/**
 * Writes entropy-coded data. Bits gather in a stage, and are stuffed in bulk on their way to the
 * output, which is a list of pages so that growing copies nothing.
 */
export class BitWriter {
  /** The stage. A hot loop may write here itself, as `write` does, after a `reserve`. */
  readonly view: DataView;
  /** The next bit in the stage. The rest of its byte is zero. */
  position = 0;

  private readonly pages: Uint8Array<ArrayBuffer>[];
  private page: DataView<ArrayBuffer>;
  /** The bytes of the page that are not in `pages` yet. */
  private pageStart = 0;
  private pageLength = 0;
  private restarts: number;
  private isInLead: boolean;
  private lead: Uint8Array<ArrayBuffer>[];
  private leadBitCount = 0;

  /** With `restartsBefore`, it writes a later part of a scan, which has that many markers before it. */
  constructor(restartsBefore?: number) {
    this.view = spareStages.pop() ?? new DataView(new ArrayBuffer(STAGE_BYTES + 16));
    this.pages = [];
    this.page = NO_PAGE;
    this.lead = [];
    this.restarts = restartsBefore ?? 0;
    this.isInLead = restartsBefore !== undefined;
    this.view.setInt32(0, 0);
  }

  /** Makes room in the stage for `byteCount` more bytes. */
  reserve(byteCount: number): void {
    if ((this.position >>> 3) + byteCount > STAGE_BYTES) this.stuff();
  }

  /** Appends the low `bitCount` bits, from 1 to 24. The caller has reserved room. */
  write(bits: number, bitCount: number): void {
    const { view, position } = this;
    const pending = view.getUint8(position >>> 3) << 24;
    view.setInt32(position >>> 3, pending | ((bits << (32 - bitCount)) >>> (position & 7)));
    this.position = position + bitCount;
  }

  /** Appends the bits from `start` to `end` of a reader's window, at most `MAX_RESERVED_BYTES`. */
  copy(source: DataView, start: number, end: number): void {
    this.reserve(((end - start) >>> 3) + 1);
    let from = start;
    const head = Math.min(-this.position & 7, end - from);
    if (head > 0) this.write(peek(source, from) >>> (32 - head), head);
    from += head;
    if (from === end) return;
    // The stage is now at a byte boundary, so whole words move with one shift.
    const { view } = this;
    const shift = from & 7;
    let to = this.position >>> 3;
    let at = from >>> 3;
    this.position += end - from;
    for (const last = this.position >>> 3; to <= last; to += 4, at += 4) {
      view.setInt32(to, (source.getInt32(at) << shift) | (source.getUint8(at + 4) >>> (8 - shift)));
    }
    const last = this.position >>> 3;
    view.setUint8(last, view.getUint8(last) & (0xff00 >> (this.position & 7)));
  }

  /** Ends the segment and writes the next restart marker. */
  restart(): void {
    this.endSegment();
    this.page.setUint16(this.pageLength, RST0 + (this.restarts++ & 7));
    this.pageLength += 2;
  }

  /** Ends the segment and returns all that was written. The writer must not be used afterwards. */
  finish(): Uint8Array<ArrayBuffer>[] {
    this.endSegment();
    const pages = this.drain();
    this.release();
    return pages;
  }

  /** Like `finish`, but leaves the segment open, for another writer to `append`. */
  finishPart(): BitPart {
    if (this.isInLead) this.endLead();
    const body = this.drain();
    const { lead, leadBitCount, restarts, position: tailBitCount } = this;
    const tail = this.view.getUint8(0) >> (8 - tailBitCount);
    this.release();
    return { lead, leadBitCount, body, tail, tailBitCount, restarts };
  }

  /** Goes on with the next part of the scan. */
  append({ lead, leadBitCount, body, tail, tailBitCount, restarts }: BitPart): void {
    let left = leadBitCount;
    for (const { buffer, byteOffset, length } of lead) {
      const source = new DataView(buffer, byteOffset);
      const end = Math.min(8 * length, left);
      const step = 8 * (MAX_RESERVED_BYTES - 1);
      for (let at = 0; at < end; at += step) this.copy(source, at, Math.min(end, at + step));
      left -= end;
    }
    if (body.length > 0) {
      this.endSegment();
      this.closePage();
      this.pages.push(...body);
    }
    if (tailBitCount > 0) this.write(tail, tailBitCount);
    this.restarts = restarts;
  }

  /** Takes out all the whole bytes so far. */
  drain(): Uint8Array<ArrayBuffer>[] {
    this.stuff();
    this.closePage();
    return this.pages.splice(0);
  }

  private release(): void {
    if (spareStages.length < MAX_SPARE_STAGES) spareStages.push(this.view);
    keepLayout(this);
  }

  private endLead(): void {
    const padding = -this.position & 7;
    this.position += padding;
    this.lead = this.drain();
    this.leadBitCount = 8 * this.lead.reduce((sum, { length }) => sum + length, 0) - padding;
    this.view.setUint8(0, 0);
    this.isInLead = false;
  }

  private endSegment(): void {
    if (this.isInLead) this.endLead();
    // T.81 F.1.2.3: a segment is padded to a whole byte with 1-bits.
    if (this.position & 7) this.write(0xff, -this.position & 7);
    this.stuff();
  }

  private closePage(): void {
    const { pageStart, pageLength } = this;
    if (pageLength > pageStart)
      this.pages.push(new Uint8Array(this.page.buffer, pageStart, pageLength - pageStart));
    this.pageStart = pageLength;
  }

  /** Moves the stage's whole bytes to the output, with a zero after each 0xFF. */
  private stuff(): void {
    const { view } = this;
    const length = this.position >>> 3;
    const worstCase = 2 * length + 8;
    if (this.pageLength + worstCase > this.page.byteLength) {
      const size = Math.min(MAX_PAGE_BYTES, Math.max(FIRST_PAGE_BYTES, 4 * this.page.byteLength));
      this.closePage();
      this.page = new DataView(new ArrayBuffer(Math.max(size, worstCase)));
      this.pageStart = this.pageLength = 0;
    }
    const { page } = this;
    let from = 0;
    let to = this.pageLength;
    if (this.isInLead) {
      new Uint8Array(page.buffer).set(new Uint8Array(view.buffer, 0, length), to);
      from = length;
      to += length;
    }
    while (from < length) {
      const word = view.getInt32(from, true);
      page.setInt32(to, word, true);
      const flags = ffBytes(word);
      if (flags === 0) {
        from += 4;
        to += 4;
        continue;
      }
      const through = firstFlaggedByte(flags) + 1;
      from += through;
      to += through;
      if (from <= length) page.setUint8(to++, 0);
    }
    this.pageLength = to - (from - length);
    view.setUint8(0, view.getUint8(length));
    this.position &= 7;
  }
}
