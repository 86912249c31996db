import {
  abortable,
  CodecError,
  isSourceFailure,
  profileFits,
  scaleResolution,
} from '@jpeg-restart/core/internal';
import { disposable, Stopwatch } from '@jpeg-restart/workers/internal';
import { colorCountOf } from './directory/page-info.js';
import type { Settings, TiffImage, TiffReadOptions, TiffSamples } from './options.js';
import { createPlan } from './plan/plan.js';
import { arrayTypeOf } from './plan/sample-types.js';
import type { StoredPage } from './plan/stored-page.js';
import { Reading } from './reading.js';
import { runReading } from './schedule/strategy.js';

/** Even those of presses have only a few megabytes. */
const MAX_PROFILE_BYTES = 16 << 20;

export async function readImage(
  page: StoredPage,
  settings: Settings,
): Promise<TiffImage<TiffReadOptions>> {
  const reading = await begin(page, settings);
  const icc = await readProfile(reading);
  await runReading(reading);
  const report = await reading.finish();
  const { region, result } = reading.plan;
  const { buffer, byteOffset, length } = reading.canvas.bytes;
  const data =
    result.bits === 8 ? new Uint8ClampedArray(buffer, byteOffset, length) : samplesOf(reading);
  const { orientation, resolution } = page.info;
  const { transposes } = reading.plan.orientation;
  const image = {
    width: region.width,
    height: region.height,
    format: settings.format,
    data,
    ...(settings.depth === 'native' && { bitsPerSample: result.bits }),
    ...(icc && { icc }),
    ...(!settings.autoOrient && orientation > 1 && { orientation }),
    ...(resolution && { resolution: scaleResolution(resolution, 1, transposes) }),
    ...report,
  };
  return disposable(image, !settings.into) as TiffImage<TiffReadOptions>;
}

export async function readSamples(
  page: StoredPage,
  settings: Settings,
): Promise<TiffSamples<ArrayBufferLike>> {
  const reading = await begin(page, settings);
  await runReading(reading);
  const report = await reading.finish();
  const { width, height } = reading.plan.region;
  const { samplesPerPixel, bitsPerSample, sampleFormat } = page.info;
  const data = samplesOf(reading);
  const samples = { width, height, samplesPerPixel, bitsPerSample, sampleFormat, data, ...report };
  return disposable(samples, !settings.into);
}

async function begin(page: StoredPage, settings: Settings): Promise<Reading> {
  const clock = new Stopwatch(settings.onStats !== undefined);
  return new Reading(page, settings, await createPlan(page, settings), clock);
}

function samplesOf({ plan, canvas }: Reading): TiffSamples<ArrayBufferLike>['data'] {
  const { buffer, byteOffset, length } = canvas.bytes;
  const Samples = arrayTypeOf(plan.result);
  return new Samples(buffer, byteOffset, length / Samples.BYTES_PER_ELEMENT);
}

async function readProfile({ page, settings, warnings }: Reading): Promise<Uint8Array | undefined> {
  const { info, tags, source } = page;
  if (!tags.has('ICCProfile') || tags.countOf('ICCProfile') > MAX_PROFILE_BYTES) return undefined;
  try {
    const icc = await tags.readBytes('ICCProfile', 0, Infinity, abortable(source, settings.signal));
    const colors = info.photometric === 'palette' ? 3 : colorCountOf(info);
    const isLab = info.photometric.endsWith('lab');
    return icc && !isLab && profileFits(icc, colors, settings.format ?? 'rgba')
      ? icc.slice()
      : undefined;
  } catch (error) {
    if (!(error instanceof CodecError && error.code === 'truncated') || isSourceFailure(error))
      throw error;
    warnings.push({ code: 'broken-metadata', message: error.message, offset: error.offset ?? 0 });
    return undefined;
  }
}
