import type { Remarks } from './outcome.js';
import type { ReportOptions } from './reporter.js';
import { printError, safeLine } from './text.js';

/** Some cameras leave the same oddity in every frame, which would drown the frames that are lost. */
const MAX_NAMED = 10;

/** Names the frames of a recording that are damaged or odd, and counts them. */
export class FrameWarnings {
  /** The frames that had warnings. */
  count = 0;
  /** Whether a file went in that lacks some of its pixels. */
  hasDamagedFile = false;
  private readonly options: ReportOptions;
  private readonly named = new Map<string, number>();

  constructor(options: ReportOptions) {
    this.options = options;
  }

  /** `file` is `-` for standard input. `frame` counts the input's frames from 0. */
  report(file: string, frame: number, { warning, warnings }: Remarks): void {
    if (!warning) return;
    const isLost = warnings?.some(({ code }) => code === 'pixels-lost');
    const fails = isLost && file !== '-';
    this.count += Number(warnings !== undefined);
    this.hasDamagedFile ||= fails === true;
    const { json, quiet } = this.options;
    if (json) {
      const line = { file, frame, status: 'warning', warning, warnings };
      process.stdout.write(safeLine(JSON.stringify(line)));
    }
    if (!fails && (json || quiet)) return;
    if (file !== '-') {
      printError(`${file}: ${warning}.${fails ? ' It is in the video as it is.' : ''}`);
      return;
    }
    const kind = String(warnings?.map(({ code }) => code));
    const times = isLost ? 0 : (this.named.get(kind) ?? 0) + 1;
    this.named.set(kind, times);
    const last = times === MAX_NAMED ? ' Further frames like it are only counted.' : '';
    if (times <= MAX_NAMED) printError(`-: frame ${frame}: ${warning}.${last}`);
  }
}
