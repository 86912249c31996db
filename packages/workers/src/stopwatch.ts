import type { Steps } from '@jpeg-restart/core/internal';

/** Adds up milliseconds by stage. Unless it is on, it does not read the clock. */
export class Stopwatch {
  // An object's layouts would die with it, and take along the machine code of every timed loop.
  private stages: Map<string, number> | undefined;
  /** Not a whole number even at first, so that all stopwatches have one layout. */
  private last = Number.NaN;
  private readonly first: number;
  private readonly isOn: boolean;

  constructor(isOn: boolean) {
    this.isOn = isOn;
    this.resume();
    this.first = this.last;
  }

  /** From its creation to the last lap. */
  elapsed(): number {
    return this.last - this.first;
  }

  /** Leaves out the time since the last lap. */
  resume(): void {
    if (this.isOn) this.last = performance.now();
  }

  /** Gives the time since the last lap to a stage. */
  lap(stage: string): void {
    if (!this.isOn) return;
    const now = performance.now();
    this.credit(stage, now - this.last);
    this.last = now;
  }

  /** Gives the time of the steps to a stage, without the pauses between them. */
  *time<Result>(stage: string, steps: Steps<Result>): Steps<Result> {
    for (; ; yield) {
      this.resume();
      const step = steps.next();
      this.lap(stage);
      if (step.done) return step.value;
    }
  }

  /** Adds another thread's times. */
  add(stages: Record<string, number>): void {
    for (const stage in stages) this.credit(stage, stages[stage]);
  }

  /** The times so far. It then starts again from none. */
  take(): Record<string, number> {
    const { stages } = this;
    this.stages = undefined;
    return stages ? Object.fromEntries(stages) : {};
  }

  private credit(stage: string, milliseconds: number): void {
    this.stages ??= new Map();
    this.stages.set(stage, (this.stages.get(stage) ?? 0) + milliseconds);
  }
}
