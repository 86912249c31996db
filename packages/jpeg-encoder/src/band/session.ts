import type { Scan, Steps } from '@jpeg-restart/core';
import type { EncodingKernels, KernelModule } from '@jpeg-restart/dct';
import type { Plan } from '../plan/plan.js';
import { BandCoder, type BandResult, type BandTask, type Packed } from './band-coder.js';

/** A lane's `BandCoder`, for one encode after another. */
export class EncodeSession {
  #coder: BandCoder | undefined;

  begin({ plan, module }: { plan: Plan; module: KernelModule<EncodingKernels> }): void {
    this.#coder = new BandCoder(plan, module);
  }

  band(task: BandTask): Steps<BandResult> {
    return (this.#coder as BandCoder).band(task);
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
