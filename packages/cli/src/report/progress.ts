import type { SingleBar } from 'cli-progress';

const COUNTED_PER_TURN = 500;

/** A progress bar on the terminal. */
export class Progress {
  private readonly bar: SingleBar;
  private readonly startedAt = performance.now();
  private done = 0;
  private total = 0;
  private isCounted = false;
  private counting: NodeJS.Immediate | undefined;

  /** `files` is a second walk, which runs ahead of the work only to count it. */
  static async start(files: Iterator<unknown>): Promise<Progress> {
    const { default: library } = await import('cli-progress');
    return new Progress(library.SingleBar, files);
  }

  private constructor(Bar: typeof SingleBar, files: Iterator<unknown>) {
    this.bar = new Bar({
      format: '{bar} {value}/{total}{more} files, {rate} a second, {left} left',
      barsize: 24,
      barCompleteChar: '█',
      barIncompleteChar: '░',
      stream: process.stderr,
      clearOnComplete: true,
      forceRedraw: true,
      // Otherwise it turns the terminal's wrapping off, and a killed run would leave it so.
      linewrap: true,
    });
    this.bar.start(1, 0, this.figures());
    const count = (): void => {
      for (let i = 0; i < COUNTED_PER_TURN && !this.isCounted; i++) {
        if (files.next().done) this.isCounted = true;
        else this.total++;
      }
      this.bar.setTotal(Math.max(1, this.total));
      this.counting = this.isCounted ? undefined : setImmediate(count);
    };
    count();
  }

  advance(): void {
    this.done++;
    this.bar.update(this.done, this.figures());
  }

  /** Makes way for a line of text. The bar returns below it. */
  clear(): void {
    process.stderr.write('\r\x1b[K');
  }

  stop(): void {
    clearImmediate(this.counting);
    this.bar.stop();
  }

  private figures(): Record<string, string> {
    const rate = (1000 * this.done) / (performance.now() - this.startedAt);
    const seconds = Math.ceil(Math.max(0, this.total - this.done) / rate);
    const left =
      seconds < 100
        ? `${seconds} s`
        : seconds < 6000
          ? `${Math.ceil(seconds / 60)} min`
          : `${(seconds / 3600).toFixed(1)} h`;
    return {
      rate: rate.toFixed(rate < 10 ? 1 : 0),
      more: this.isCounted ? '' : '+',
      left: this.isCounted && rate > 0 ? left : '?',
    };
  }
}
