import { existsSync, lstatSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { ByteSource } from '@jpeg-restart/core/internal';
import { syncFolder, TargetExists } from '../files/commit.js';
import { isTheInput } from '../files/identity.js';
import { inFolder, type Path, raw, realPathOfNew, toPath } from '../files/path.js';
import { isFolder } from '../files/read.js';
import { isStreamOutput, openInput, writeOutput } from '../files/standard-streams.js';
import { Leftovers } from '../files/temporary.js';
import { saveChecked } from '../files/write.js';
import { describeError, type Outcome, TAKEN } from '../report/outcome.js';
import { Reporter, type ReportOptions } from '../report/reporter.js';
import { UsageError } from '../usage-error.js';

/** A file in parts, and what to say of it. */
export interface Converted extends Omit<Outcome, 'status'> {
  parts: Uint8Array[];
}

/** Makes one file of another, and reports on it. Either may be `-`. Returns the exit status. */
export async function convertOne(
  input: string,
  output: string,
  flags: ReportOptions & { overwrite?: boolean },
  convert: (source: ByteSource) => Promise<Converted>,
): Promise<number> {
  const isPiped = output === '-';
  if (isPiped && flags.json) throw new UsageError('--out - leaves no room for --json');
  if (isPiped && process.stdout.isTTY)
    throw new UsageError('--out - would write an image to the terminal; redirect it');
  if (isFolder(output)) throw new UsageError(`${output} is a folder; name a file`);
  const target = isStreamOutput(output) ? undefined : targetOf(output);
  if (target && isTheInput(target, input))
    throw new UsageError(`${output} is also the input; name another file or folder`);
  const run = async (): Promise<Outcome> => {
    const isTaken = target && lstatSync(raw(target), { throwIfNoEntry: false });
    if (isTaken && !flags.overwrite) return TAKEN;
    const source = await openInput(input);
    const { parts, ...notes } = await convert(source);
    if (target) {
      const warning = await save(target, parts, flags.overwrite === true);
      if (warning) notes.warning = notes.warning ? `${notes.warning}; ${warning}` : warning;
    } else await writeOutput(Buffer.concat(parts), output);
    const bytesAfter = parts.reduce((sum, { length }) => sum + length, 0);
    return { status: 'written', output, bytesBefore: source.size, bytesAfter, ...notes };
  };
  const reporter = new Reporter('convert', flags);
  reporter.report(
    input,
    await run().catch((error) => (error instanceof TargetExists ? TAKEN : describeError(error))),
  );
  return reporter.exitStatus;
}

/** A link to a file stays, and that file is replaced. One that leads nowhere is replaced itself. */
function targetOf(name: string): Path {
  const path = toPath(name);
  if (existsSync(name)) return realPathOfNew(path);
  return inFolder(realPathOfNew(dirname(path)), basename(path));
}

async function save(
  target: Path,
  parts: Uint8Array[],
  overwrites: boolean,
): Promise<string | undefined> {
  new Leftovers().clear(target);
  const warning = await saveChecked(target, parts, overwrites);
  await syncFolder(dirname(target));
  return warning;
}
