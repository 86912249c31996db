import { lstatSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { ByteSource } from '@jpeg-restart/core';
import { realPath, toPath } from '../files/path.js';
import { isDeviceOrPipe, isFolder } from '../files/read.js';
import { openInput, writeOutput } from '../files/standard-streams.js';
import { Leftovers } from '../files/temporary.js';
import { saveChecked, syncFolder, TargetExists } from '../files/write.js';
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
  const run = async (): Promise<Outcome> => {
    const isStream = !isPiped && isDeviceOrPipe(output);
    const isTaken = !isPiped && !isStream && lstatSync(output, { throwIfNoEntry: false });
    if (isTaken && !flags.overwrite) return TAKEN;
    const source = await openInput(input);
    const { parts, ...notes } = await convert(source);
    if (isPiped) await writeOutput(Buffer.concat(parts));
    else if (isStream) await writeFile(output, parts);
    else await save(output, parts, flags.overwrite === true);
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

async function save(name: string, parts: Uint8Array[], overwrites: boolean): Promise<void> {
  const target = statSync(name, { throwIfNoEntry: false }) ? realPath(toPath(name)) : toPath(name);
  new Leftovers().clear(target);
  await saveChecked(target, parts, overwrites);
  await syncFolder(dirname(target));
}
