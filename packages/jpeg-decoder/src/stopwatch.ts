/** Adds up milliseconds by stage. Unless it is on, it does not read the clock. */
export class Stopwatch {
  private stages: Record<string, number> = {};
  private last = 0;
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
    this.stages[stage] = (this.stages[stage] ?? 0) + now - this.last;
    this.last = now;
  }

  /** Adds another thread's times. */
  add(stages: Record<string, number>): void {
    for (const stage in stages) this.stages[stage] = (this.stages[stage] ?? 0) + stages[stage];
  }

  /** The times so far. It then starts again from none. */
  take(): Record<string, number> {
    const { stages } = this;
    this.stages = {};
    return stages;
  }
}
