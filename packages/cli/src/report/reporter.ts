import { formatCount } from '@jpeg-restart/core/internal';
import { describeInspection, describeTiff } from './inspections.js';
import type { Outcome, Status } from './outcome.js';
import type { Progress } from './progress.js';
import { formatBytes, formatGrowth, plural, safeLine } from './text.js';

export interface ReportOptions {
  json?: boolean;
  quiet?: boolean;
  dryRun?: boolean;
  out?: string;
}

type Command = 'rewrite' | 'convert' | 'inspect' | 'verify';

/** The counts that each command's summary gives. */
const SUMMARIES: Record<Command, Status[]> = {
  rewrite: ['changed', 'unchanged', 'skipped', 'failed'],
  convert: ['written', 'failed'],
  inspect: ['inspected', 'failed'],
  verify: ['same', 'different', 'failed'],
};

/** Prints each file's outcome, and then the totals: results to standard output, trouble to standard error. */
export class Reporter {
  progress: Progress | undefined;
  private readonly command: Command;
  private readonly options: ReportOptions;
  private readonly counts: Partial<Record<Status, number>> = {};
  /** Ignored entries, by reason. */
  private readonly ignored: Record<string, number> = {};
  private ready = 0;
  /** The files that were read with warnings. */
  private warned = 0;
  private bytesBefore = 0;
  private bytesAfter = 0;

  constructor(command: Command, options: ReportOptions) {
    this.command = command;
    this.options = options;
  }

  get exitStatus(): number {
    return this.counts.failed || this.counts.different ? 1 : 0;
  }

  countOf(status: Status): number {
    return this.counts[status] ?? 0;
  }

  report(file: string, outcome: Outcome): void {
    const { status, reason = '', isNotable, inspection, tiff, ...rest } = outcome;
    this.counts[status] = (this.counts[status] ?? 0) + 1;
    if (status === 'ignored') this.ignored[reason] = (this.ignored[reason] ?? 0) + 1;
    if (
      inspection?.ready ||
      tiff?.pages.every(({ chunks, compression }) => chunks > 1 || compression === 'none')
    )
      this.ready++;
    if ((inspection ?? tiff ?? outcome).warnings?.length) this.warned++;
    if (status === 'changed' || status === 'written') {
      this.bytesBefore += outcome.bytesBefore ?? 0;
      this.bytesAfter += outcome.bytesAfter ?? 0;
    }
    const { json, quiet } = this.options;
    const trouble = this.describeTrouble(outcome);
    if (trouble && (status === 'failed' || !(quiet || json)))
      this.print(process.stderr, `${file}: ${trouble}`);
    if (json) {
      if (status !== 'ignored' || isNotable) {
        this.print(
          process.stdout,
          JSON.stringify({ file, status, reason: outcome.reason, ...rest, ...inspection, ...tiff }),
        );
      }
    } else if (!quiet || status === 'different') {
      for (const line of this.describeResult(file, outcome)) this.print(process.stdout, line);
    }
    this.progress?.advance();
  }

  summarize(isInterrupted: boolean): void {
    const { command, options, counts, ignored, bytesBefore, bytesAfter, ready, warned } = this;
    const totals = SUMMARIES[command].map((status) => [status, counts[status] ?? 0] as const);
    if (isInterrupted)
      this.print(process.stderr, 'Stopped early. Run the same command again to finish.');
    if (options.json) {
      const figures =
        command === 'rewrite' || command === 'convert' ? { bytesBefore, bytesAfter } : {};
      const summary = {
        ...Object.fromEntries(totals),
        ignored: counts.ignored ?? 0,
        warned: command === 'convert' ? warned : warned || undefined,
        ...figures,
      };
      // One file's description is the whole of its report.
      if (command !== 'inspect')
        this.print(
          process.stdout,
          JSON.stringify({
            summary,
            dryRun: options.dryRun,
            interrupted: isInterrupted || undefined,
          }),
        );
      return;
    }
    if (options.quiet) return;
    const sentences = [
      totals.map(([status, count]) => `${formatCount(count)} ${status}`).join(', '),
    ];
    if (warned > 0) sentences.push(`${formatCount(warned)} with warnings`);
    if (command === 'inspect') sentences.push(`${formatCount(ready)} ready for parallel decoding`);
    if (counts.changed)
      sentences.push(`Size of those changed: ${formatGrowth(bytesBefore, bytesAfter)}`);
    if (counts.written) sentences.push(`Size: ${formatGrowth(bytesBefore, bytesAfter)}`);
    const otherFiles = ignored['not-jpeg'] ?? ignored['unknown-format'];
    const others = [
      otherFiles && plural(otherFiles, 'other file'),
      ignored.link && plural(ignored.link, 'link'),
      ignored.folder && plural(ignored.folder, 'hidden or library folder'),
    ].filter(Boolean);
    if (others.length > 0)
      sentences.push(
        `${options.out && command === 'rewrite' ? 'Not copied' : 'Passed over'}: ${others.join(', ')}`,
      );
    if (options.dryRun) sentences.push('This was a dry run: nothing was written');
    this.print(process.stdout, `${sentences.join('. ')}.`);
  }

  private describeTrouble({
    status,
    message,
    warning,
    isForceable,
    isNotable,
    output,
  }: Outcome): string | undefined {
    if (status === 'failed')
      return `${message}.${this.command === 'rewrite' ? ' The file was left unchanged.' : ''}`;
    if (status === 'skipped') {
      const copied = output ? ' It was copied as it is.' : '';
      return `skipped: ${message}.${copied}${isForceable ? ' Use --force to change it anyway.' : ''}`;
    }
    return isNotable ? `passed over: ${message}.` : warning && `${warning}.`;
  }

  private describeResult(file: string, outcome: Outcome): string[] {
    const { status, message, bytesBefore = 0, bytesAfter = 0, inspection, tiff } = outcome;
    if (tiff) return [file, ...describeTiff(tiff, bytesBefore)];
    if (inspection) return [file, ...describeInspection(inspection, bytesBefore)];
    if (status === 'changed') return [`${file}: ${formatGrowth(bytesBefore, bytesAfter)}`];
    if (status === 'written' && outcome.output !== '-') {
      const { image } = outcome;
      const what = image ? `${image.width}×${image.height} ${image.format}, ` : '';
      return [`${file} → ${outcome.output}: ${what}${formatBytes(bytesAfter)}`];
    }
    return status === 'different' ? [`${file}: ${message}`] : [];
  }

  private print(stream: NodeJS.WriteStream, line: string): void {
    this.progress?.clear();
    stream.write(safeLine(line));
  }
}
