import { formatCount } from '@jpeg-restart/core/internal';
import type { ReportOptions } from './reporter.js';
import { formatBytes, plural, safeLine } from './text.js';

const REFRESH_MILLISECONDS = 250;

/** Counts the frames that pass, shows their rate on a terminal, and reports it at the end. */
export class FrameMeter {
  frames = 0;
  private bytes = 0;
  private readonly options: ReportOptions;
  private readonly results: NodeJS.WriteStream;
  private readonly startedAt = performance.now();
  private readonly timer: NodeJS.Timeout | undefined;

  constructor(options: ReportOptions, results: NodeJS.WriteStream) {
    this.options = options;
    this.results = results;
    if (process.stderr.isTTY && !options.quiet)
      this.timer = setInterval(
        () => process.stderr.write(`\r${this.describe()}\x1b[K`),
        REFRESH_MILLISECONDS,
      ).unref();
  }

  /** A frame counts once the next is asked for, when it has been written. */
  async *watch(frames: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array, void> {
    for await (const frame of frames) {
      yield frame;
      this.frames++;
      this.bytes += frame.length;
    }
  }

  /** Makes way for a line of text. */
  stop(): void {
    clearInterval(this.timer);
    if (this.timer) process.stderr.write('\r\x1b[K');
  }

  report(output: string, facts: Record<string, number>): void {
    const { frames, bytes, options, results } = this;
    this.stop();
    const summary = {
      output,
      frames,
      frameBytes: bytes,
      ...facts,
      framesPerSecond: this.perSecond(),
    };
    const warned = facts.warned ? `; ${formatCount(facts.warned)} with warnings` : '';
    if (options.json) results.write(safeLine(JSON.stringify({ summary })));
    else if (!options.quiet) results.write(safeLine(`${output}: ${this.describe()}${warned}`));
  }

  private perSecond(): number {
    return Number(((1000 * this.frames) / (performance.now() - this.startedAt)).toPrecision(3));
  }

  private describe(): string {
    return `${plural(this.frames, 'frame')}, ${formatBytes(this.bytes)}, at ${this.perSecond()} frames a second`;
  }
}
