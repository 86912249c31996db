interface Waiter {
  start(): void;
  next?: Waiter;
}

/** Lets only so many tasks run at once. The others start in the order in which they came. */
export class Semaphore {
  private free: number;
  private first: Waiter | undefined;
  private last: Waiter | undefined;

  constructor(places: number) {
    this.free = places;
  }

  async run<Result>(task: () => Promise<Result>): Promise<Result> {
    if (this.free > 0) this.free--;
    else await new Promise<void>((start) => this.enqueue({ start }));
    try {
      return await task();
    } finally {
      const { first } = this;
      this.first = first?.next;
      if (first) first.start();
      else this.free++;
    }
  }

  private enqueue(waiter: Waiter): void {
    if (this.first && this.last) this.last.next = waiter;
    else this.first = waiter;
    this.last = waiter;
  }
}
