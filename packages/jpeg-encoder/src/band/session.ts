import type { BitPart } from '@jpeg-restart/bitstream/internal';
import type { Scan, Stats, Steps } from '@jpeg-restart/core/internal';
import type { EncodingKernels, KernelModule } from '@jpeg-restart/dct/internal';
import { Encoding } from '../encoding.js';
import type { Pixels } from '../image.js';
import type { Plan } from '../plan/plan.js';
import { BandCoder, type BandResult, type BandTask } from './band-coder.js';

export interface Setup {
  plan: Plan;
  module: KernelModule<EncodingKernels>;
}

type Timed = Pick<Stats, 'stages'>;

/** What a lane does for an encode. */
export class EncodeSession {
  readonly #setup: Setup;
  #coder: BandCoder | undefined;

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  band(task: BandTask): Steps<BandResult & Timed> {
    this.#coder ??= new BandCoder(this.#setup.plan, this.#setup.module);
    return this.#timed(this.#coder.band(task));
  }

  /** Does an encode from its beginning to its end. */
  whole({
    start,
    pixels,
  }: {
    start: Uint8Array[];
    pixels: Pixels;
  }): { file: Uint8Array<ArrayBuffer> } & Timed {
    const { plan, module } = this.#setup;
    let stages: Timed['stages'] = {};
    const onStats = ({ stages: { total: _, ...parts } }: Stats): void => {
      stages = parts;
    };
    const file = new Encoding(plan, { onStats }, start).runHere(pixels, module);
    return { file, stages };
  }

  takeCounts(): Uint32Array[] {
    return (this.#coder as BandCoder).takeCounts();
  }

  /** Packs some of this lane's bands, named by their first rows. The first task brings the tables. */
  pack({
    firstRows,
    scans,
  }: {
    firstRows: number[];
    scans: Scan[] | undefined;
  }): Steps<{ parts: BitPart[][] } & Timed> {
    const coder = this.#coder as BandCoder;
    if (scans) coder.useTables(scans);
    function* packAll(): Steps<{ parts: BitPart[][] }> {
      const parts: BitPart[][] = [];
      for (const firstRow of firstRows) parts.push(yield* coder.pack(firstRow));
      return { parts };
    }
    return this.#timed(packAll());
  }

  close(): void {
    this.#coder?.close();
  }

  *#timed<Result>(steps: Steps<Result>): Steps<Result & Timed> {
    return { ...(yield* steps), stages: (this.#coder as BandCoder).clock.take() };
  }
}
