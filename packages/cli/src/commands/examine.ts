import { inFolder, realPath, toPath } from '../files/path.js';
import { isFolder } from '../files/read.js';
import { readRoots } from '../files/selection.js';
import { readInput } from '../files/standard-streams.js';
import { describeError, type Outcome } from '../report/outcome.js';
import { Reporter } from '../report/reporter.js';
import { printError } from '../report/text.js';
import { inspectBytes, verifyBytes } from '../tasks/examine.js';
import { UsageError } from '../usage-error.js';
import { type BatchOptions, FILE_PROGRAM, runBatch } from './batch.js';

/** `inspect`. Returns the exit status. */
export async function runInspect(
  names: string[],
  options: BatchOptions & { page?: number },
): Promise<number> {
  const reporter = new Reporter('inspect', options);
  if (names.includes('-')) {
    if (names.length > 1 || options.filesFrom)
      throw new UsageError('- cannot be inspected together with other files');
    return reportOne(
      reporter,
      '-',
      readInput('-').then((bytes) => inspectBytes(bytes, options.page)),
    );
  }
  const roots = await readRoots(names, options);
  const walkOptions = { entersNamedLibraries: true };
  return runBatch({
    program: FILE_PROGRAM,
    roots,
    walkOptions,
    options,
    reporter,
    handle: (found, call) => call('inspect', { found, page: options.page }),
  });
}

/** `verify`. Returns the exit status. */
export async function runVerify(
  original: string,
  rewritten: string,
  options: BatchOptions,
): Promise<number> {
  const reporter = new Reporter('verify', options);
  if (original === '-' && rewritten === '-')
    throw new UsageError('only one of the two files can be -');
  if (isFolder(original) && !isFolder(rewritten))
    throw new UsageError(`${original} is a folder, so ${rewritten} must be one too`);
  if (original === '-' || rewritten === '-') {
    return reportOne(
      reporter,
      original,
      Promise.all([readInput(original), readInput(rewritten)]).then(([a, b]) => verifyBytes(a, b)),
    );
  }
  const target = toPath(rewritten);
  const excluded = isFolder(rewritten) ? realPath(target) : undefined;
  const status = await runBatch({
    program: FILE_PROGRAM,
    roots: [toPath(original)],
    walkOptions: { excluded, entersNamedLibraries: true },
    options,
    reporter,
    handle: (found, call) =>
      call('verify', { found, rewritten: excluded ? inFolder(target, found.relative) : target }),
  });
  // A disk that is not mounted looks like an empty folder. Only a shard may rightly be empty.
  if (status !== 0 || reporter.countOf('same') > 0 || options.shard) return status;
  printError(`${original}: there is no JPEG file to compare.`);
  return 1;
}

async function reportOne(
  reporter: Reporter,
  name: string,
  outcome: Promise<Outcome>,
): Promise<number> {
  reporter.report(name, await outcome.catch(describeError));
  reporter.summarize(false);
  return reporter.exitStatus;
}
