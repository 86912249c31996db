import type { Scan, Stats, Steps } from '@jpeg-restart/core';
import type { EncodingKernels, KernelModule } from '@jpeg-restart/dct';
import { Encoding } from '../encoding.js';
import type { Plan } from '../plan/plan.js';
import { BandCoder, type BandResult, type BandTask, type Packed } from './band-coder.js';

interface Setup {
  plan: Plan;
  module: KernelModule<EncodingKernels>;
}

interface WholeTask extends Setup, BandTask {
  start: Uint8Array[];
}

interface WholeResult extends Pick<BandResult, 'stages' | 'lent' | 'transfer'> {
  file: Uint8Array<ArrayBuffer>;
}

/** A lane's `BandCoder`, for one encode after another. */
export class EncodeSession {
  #coder: BandCoder | undefined;

  begin({ plan, module }: Setup): void {
    this.#coder = new BandCoder(plan, module);
  }

  band(task: BandTask): Steps<BandResult> {
    return (this.#coder as BandCoder).band(task);
  }

  /** Does an encode from its beginning to its end. */
  whole({ plan, start, module, pixels, transfer: lent = [] }: WholeTask): WholeResult {
    let stages: WholeResult['stages'] = {};
    const onStats = ({ stages: { total: _, ...parts } }: Stats): void => {
      stages = parts;
    };
    const file = new Encoding(plan, { onStats }, start).runHere(pixels, module);
    return { file, stages, lent, transfer: lent };
  }

  takeCounts(): Uint32Array[] {
    return (this.#coder as BandCoder).takeCounts();
  }

  useTables(scans: Scan[]): void {
    (this.#coder as BandCoder).useTables(scans);
  }

  pack(firstRow: number): Steps<Packed> {
    return (this.#coder as BandCoder).pack(firstRow);
  }

  end(): void {
    this.#coder?.close();
    this.#coder = undefined;
  }
}
