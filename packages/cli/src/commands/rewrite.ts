import { dirname } from 'node:path';
import { isJpeg } from '@jpeg-restart/jpeg-syntax/internal';
import type { InsertOptions, RestartInterval } from '@jpeg-restart/jpeg-transcode';
import { ChangedMeanwhile, commit, syncFolder, TargetExists } from '../files/commit.js';
import { type DestinationRules, Destinations } from '../files/destinations.js';
import { inFolder, type Path, textOf, toPath } from '../files/path.js';
import { isFolder, readFileHead } from '../files/read.js';
import { readRoots } from '../files/selection.js';
import { isStreamOutput, readInput, writeOutput } from '../files/standard-streams.js';
import { Leftovers } from '../files/temporary.js';
import type { Found } from '../files/walk.js';
import { describeError, type Outcome } from '../report/outcome.js';
import { Reporter } from '../report/reporter.js';
import { changedMeanwhile, checkRewrite, EXISTS, rewriteBytes } from '../tasks/rewrite.js';
import { UsageError } from '../usage-error.js';
import { type BatchOptions, type Call, FILE_PROGRAM, runBatch } from './batch.js';

interface RewriteFlags extends BatchOptions {
  inPlace?: boolean;
  interval: RestartInterval;
  optimize?: boolean;
  baseline?: boolean;
  progressive?: boolean;
  force?: boolean;
  overwrite?: boolean;
}

const DESTINATION_RULES: DestinationRules = {
  isTaken: (path) => isJpeg(readFileHead(path)),
  rename: (name) => name,
  advice: 'use --in-place to change the files',
};

/** `insert` and `remove`. Returns the exit status. */
export async function runRewrite(names: string[], flags: RewriteFlags): Promise<number> {
  const { out, force = false, dryRun = false, overwrite = false } = flags;
  if (!out && !flags.inPlace) {
    throw new UsageError(
      'say where the results go: --out DIR for copies, or --in-place to change the files',
    );
  }
  const options: InsertOptions = {
    restartInterval: flags.interval,
    optimize: flags.optimize,
    progressive: flags.progressive || (flags.baseline ? false : 'keep'),
    force,
    limits: force ? { maxPixels: Infinity, maxScans: Infinity } : undefined,
  };
  if (out && isStreamOutput(out)) return rewriteToStream(names, out, flags, options);
  if (names.includes('-'))
    throw new UsageError('standard input has no name to be saved under; use --out -');

  const roots = await readRoots(names, flags);
  const destinations = out
    ? new Destinations(toPath(out), roots, DESTINATION_RULES, dryRun)
    : undefined;
  const leftovers = new Leftovers();
  const changedFolders = new Set<Path>();

  async function handle(found: Found, call: Call): Promise<Outcome> {
    const destination = destinations?.claim(found);
    if (typeof destination === 'object') return destination;
    if (!dryRun) leftovers.clear(destination ?? found.real);
    const prepared = await call('rewrite', {
      found,
      destination,
      options,
      isDryRun: dryRun,
      overwrites: overwrite,
    });
    const outcome = { ...prepared.outcome };
    if (out && outcome.bytesAfter !== undefined)
      outcome.output = textOf(inFolder(toPath(out), found.relative));
    if (!prepared.commit) return outcome;
    try {
      outcome.warning = await commit(prepared.commit);
      changedFolders.add(dirname(prepared.commit.target));
      return outcome;
    } catch (error) {
      if (error instanceof ChangedMeanwhile) return changedMeanwhile(true);
      return error instanceof TargetExists ? EXISTS : describeError(error);
    }
  }

  return runBatch({
    program: FILE_PROGRAM,
    roots,
    walkOptions: destinations?.walkOptions ?? { entersNamedLibraries: force },
    options: flags,
    reporter: new Reporter('rewrite', flags),
    handle,
    async finish(): Promise<void> {
      for (const folder of changedFolders) await syncFolder(folder);
    },
  });
}

async function rewriteToStream(
  names: string[],
  out: string,
  flags: RewriteFlags,
  options: InsertOptions,
): Promise<number> {
  if (names.length !== 1 || isFolder(names[0]) || flags.filesFrom || flags.json)
    throw new UsageError(`--out ${out} takes exactly one file, and no --json`);
  if (out === '-' && process.stdout.isTTY)
    throw new UsageError('--out - would write a JPEG to the terminal; redirect it');
  const reporter = new Reporter('rewrite', flags);
  const [name] = names;
  try {
    const bytes = await readInput(name);
    const { outcome, parts } = rewriteBytes(bytes, options, false);
    const result = Buffer.concat(parts);
    checkRewrite(bytes, result, outcome, options);
    if (outcome.status === 'skipped') reporter.report(name, { ...outcome, output: out });
    if (!flags.dryRun) await writeOutput(result, out);
  } catch (error) {
    reporter.report(name, describeError(error));
  }
  return reporter.exitStatus;
}
