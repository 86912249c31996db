import { dirname, extname, join, parse, sep } from 'node:path';
import type { GpuCallOptions } from '@jpeg-restart/core/internal';
import type { EncodeOptions } from '@jpeg-restart/jpeg-encoder';
import { commit, syncFolder, TargetExists } from '../files/commit.js';
import { Destinations } from '../files/destinations.js';
import { hasJpegExtension, jpegName } from '../files/extensions.js';
import { inFolder, type Path, textOf, toPath } from '../files/path.js';
import { isDeviceOrPipe, isFolder } from '../files/read.js';
import { readRoots } from '../files/selection.js';
import { Leftovers } from '../files/temporary.js';
import type { Found } from '../files/walk.js';
import type { EncodeRequest } from '../images/for-encoding.js';
import { describeError, type Outcome, TAKEN } from '../report/outcome.js';
import { Reporter } from '../report/reporter.js';
import {
  createEncodeSession,
  type EncodeSession,
  encodeBytes,
  isImageFile,
} from '../tasks/encode.js';
import { UsageError } from '../usage-error.js';
import { type BatchOptions, type Call, programOf, runBatch } from './batch.js';
import { convertOne } from './convert-one.js';

interface EncodeFlags
  extends BatchOptions,
    Pick<
      EncodeOptions,
      'quality' | 'subsampling' | 'progressive' | 'optimize' | 'tuning' | 'background'
    > {
  out: string;
  interval: EncodeOptions['restartInterval'];
  keepMetadata?: boolean;
  page?: number;
  overwrite?: boolean;
}

/** `encode`. Returns the exit status. */
export async function runEncode(
  names: string[],
  flags: EncodeFlags,
  backend: GpuCallOptions,
): Promise<number> {
  const { out, quality, subsampling, progressive, optimize, tuning, background, interval } = flags;
  const request: EncodeRequest = {
    options: {
      quality,
      subsampling,
      progressive,
      optimize,
      tuning,
      background,
      restartInterval: interval,
      threads: 1,
      ...backend,
    },
    page: flags.page,
    keepsMetadata: flags.keepMetadata === true,
  };
  const [name] = names;
  const isOne = names.length === 1 && !flags.filesFrom && !flags.shard && !isFolder(name);
  const namesFolder = isFolder(out) || out.endsWith(sep) || out.endsWith('/');
  const namesFile = out === '-' || isDeviceOrPipe(out) || (!namesFolder && hasJpegExtension(out));
  if (!namesFolder && /^\.(png|p[gpn]m|webp|gif|tiff?|avif|bmp)$/i.test(extname(out)))
    throw new UsageError(`--out ${out} is no name for a JPEG; end it with .jpg`);
  if (namesFile && !isOne)
    throw new UsageError(`--out ${out} is one file, so it takes one image; name a folder`);
  if (names.includes('-') && !namesFile)
    throw new UsageError('standard input has no name to be saved under; use --out FILE.jpg');
  if (!isOne) return encodeMany(await readRoots(names, flags), flags, request);

  const output = namesFile ? out : join(out, jpegName(parse(name).base));
  const options = { ...request.options, threads: flags.jobs };
  return convertOne(name, output, flags, async (source) => {
    const { buffer, byteOffset, length } = await source.read(0, source.size);
    return encodeBytes(Buffer.from(buffer, byteOffset, length), { ...request, options });
  });
}

/** One file on each thread, since reading a PNG cannot be shared out. */
function encodeMany(roots: Path[], flags: EncodeFlags, request: EncodeRequest): Promise<number> {
  const out = toPath(flags.out);
  const destinations = new Destinations(out, roots, {
    isTaken: isImageFile,
    rename: jpegName,
    advice: 'name another folder',
  });
  const leftovers = new Leftovers();
  const folders = new Set<Path>();

  async function handle(found: Found, call: Call<EncodeSession>): Promise<Outcome> {
    const destination = destinations.claim(found);
    if (typeof destination === 'object') return destination;
    leftovers.clear(destination);
    const task = {
      ...request,
      found,
      destination,
      overwrites: flags.overwrite === true,
    };
    const prepared = await call('encode', task);
    if (!prepared.commit) return prepared.outcome;
    try {
      const warnings = [prepared.outcome.warning, await commit(prepared.commit)];
      folders.add(dirname(destination));
      return {
        ...prepared.outcome,
        warning: warnings.filter(Boolean).join('; ') || undefined,
        output: textOf(inFolder(out, jpegName(found.relative))),
      };
    } catch (error) {
      return error instanceof TargetExists ? TAKEN : describeError(error);
    }
  }

  return runBatch({
    program: programOf('encode-worker.js', createEncodeSession),
    roots,
    walkOptions: destinations.walkOptions,
    // Only the main thread has the GPU.
    options: request.options.gpu ? { ...flags, jobs: 1 } : flags,
    reporter: new Reporter('convert', flags),
    handle,
    async finish(): Promise<void> {
      for (const folder of folders) await syncFolder(folder);
    },
  });
}
