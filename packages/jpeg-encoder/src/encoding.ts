import type { BitPart } from '@jpeg-restart/bitstream/internal';
import type { Band } from '@jpeg-restart/core/internal';
import { concatenate, finish, keepLayout, type Scan } from '@jpeg-restart/core/internal';
import type { EncodingKernels, KernelModule } from '@jpeg-restart/dct/internal';
import { TokenCounter, type TokenEdges, TokenPacker } from '@jpeg-restart/huffman/internal';
import { ScanJoiner } from '@jpeg-restart/jpeg-coefficients/internal';
import { EOI, Preamble } from '@jpeg-restart/jpeg-syntax/internal';
import { Stopwatch } from '@jpeg-restart/workers/internal';
import { BandCoder, type BandResult } from './band/band-coder.js';
import type { Pixels } from './image.js';
import type { Settings } from './options.js';
import type { Plan } from './plan/plan.js';

/** Holds what bands give until those above them have given theirs. */
class InOrder<Value> {
  private readonly waiting = new Map<number, [endRow: number, value: Value]>();
  private row = 0;

  /** Returns the values that are now due. */
  add({ firstRow, endRow }: Band, value: Value): Value[] {
    const due: Value[] = [];
    this.waiting.set(firstRow, [endRow, value]);
    for (let next = this.waiting.get(this.row); next; next = this.waiting.get(this.row)) {
      this.waiting.delete(this.row);
      this.row = next[0];
      due.push(next[1]);
    }
    return due;
  }
}

/** What the plan does not hold of a call's settings. */
type Calling = Partial<Pick<Settings, 'threads' | 'signal' | 'onStats'>>;

/** One encode, from its plan to its file, however its bands are run. */
export class Encoding {
  readonly plan: Plan;
  readonly settings: Calling;
  /** All that comes before the first scan's own segments. */
  readonly start: Uint8Array[];
  readonly clock: Stopwatch;
  /** The most threads that have worked on it at once. */
  threads = 1;
  private readonly joiners: ScanJoiner[];
  private readonly edges = new InOrder<TokenEdges[]>();
  private readonly parts = new InOrder<BitPart[]>();
  /** For each scan, the segments before its data that have not been given out. */
  private readonly headers: Uint8Array[][];
  private packers: TokenPacker[] = [];

  constructor(plan: Plan, settings: Calling, start: Uint8Array[]) {
    const { frame, scans } = plan;
    this.plan = plan;
    this.settings = settings;
    this.start = start;
    this.clock = new Stopwatch(plan.isTimed);
    this.headers = scans.map(() => []);
    this.headers[0].push(...start);
    this.joiners = scans.map((scan) => new ScanJoiner(frame, scan));
    if (!plan.optimizes) this.useTables(scans);
    this.clock.lap('plan');
  }

  /** Codes the whole image on this thread. */
  runHere(pixels: Pixels, module: KernelModule<EncodingKernels>): Uint8Array<ArrayBuffer> {
    const band = { firstRow: 0, endRow: this.plan.frame.mcuRows };
    const coder = new BandCoder(this.plan, module);
    try {
      this.addBand(band, finish(coder.band({ firstRow: 0, endRow: band.endRow, pixels })));
      if (this.plan.optimizes) {
        coder.useTables(this.chooseTables([coder.takeCounts()]));
        this.addPacked(band, finish(coder.pack(0)));
      }
      this.clock.add(coder.clock.take());
    } finally {
      coder.close();
    }
    return this.finish();
  }

  /** Takes in a band's result, in any order. */
  addBand(band: Band, result: BandResult): void {
    this.clock.resume();
    for (const edges of this.edges.add(band, result.edges))
      for (const [place, joiner] of this.joiners.entries()) joiner.addEdges(edges[place]);
    this.clock.lap('join');
    if (result.parts) this.addPacked(band, result.parts);
  }

  addPacked(band: Band, parts: BitPart[]): void {
    this.clock.resume();
    for (const due of this.parts.add(band, parts))
      for (const [place, joiner] of this.joiners.entries())
        joiner.addBits(this.packers[place], due[place]);
    this.clock.lap('join');
  }

  /** Once all bands are in: the scans with their optimal tables, given each thread's counts. */
  chooseTables(counts: Uint32Array[][]): Scan[] {
    this.clock.resume();
    const scans = this.plan.scans.map((scan, place) => {
      const counter = new TokenCounter();
      for (const each of counts) counter.add(each[place]);
      this.joiners[place].endEdges();
      this.joiners[place].countSeams(counter);
      return counter.withOptimalTables(scan);
    });
    this.useTables(scans);
    this.clock.lap('tables');
    return scans;
  }

  /** Takes out the bytes so far of a file with one scan and fixed tables. */
  drain(): Uint8Array<ArrayBuffer> {
    return concatenate([...this.headers[0].splice(0), ...this.joiners[0].drain()]);
  }

  /** The file, or what has not been drained. */
  finish(): Uint8Array<ArrayBuffer> {
    const { plan, clock, packers } = this;
    clock.resume();
    const parts = this.joiners.flatMap((joiner, place) => {
      if (!plan.optimizes) joiner.endEdges();
      return this.headers[place].concat(joiner.finish(packers[place]));
    });
    parts.push(Uint8Array.of(0xff, EOI));
    return this.report(concatenate(parts));
  }

  /** Reports the stats of a finished file. It is the last use of this object. */
  report(file: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
    const { clock, threads } = this;
    clock.lap('finish');
    this.settings.onStats?.({
      backend: 'cpu',
      threads,
      stages: { ...clock.take(), total: clock.elapsed() },
    });
    for (const part of [this.edges, this]) keepLayout(part);
    return file;
  }

  private useTables(scans: Scan[]): void {
    const preamble = new Preamble();
    for (const [place, scan] of scans.entries())
      this.headers[place].push(...preamble.all(this.plan.frame, scan));
    this.packers = scans.map((scan) => new TokenPacker(scan));
  }
}
