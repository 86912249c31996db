import { BitWriter } from '@jpeg-restart/bitstream/internal';
import {
  concatenate,
  type GpuBackend,
  type GpuEncodeJob,
  type Scan,
  type Steps,
} from '@jpeg-restart/core/internal';
import {
  recyclePage,
  TokenCounter,
  Tokenizer,
  TokenPacker,
  TokenStream,
} from '@jpeg-restart/huffman/internal';
import type { CodedScan } from '@jpeg-restart/jpeg-coefficients/internal';
import { EOI, Preamble } from '@jpeg-restart/jpeg-syntax/internal';
import { runInSteps, Stopwatch } from '@jpeg-restart/workers/internal';
import type { Settings } from '../options.js';
import { fileStart, type Look } from '../plan/metadata.js';
import type { Plan } from '../plan/plan.js';

type Source = GpuEncodeJob['source'];

const TOKENS_PER_STEP = 65_536;
const DENSITY_SAMPLES = 256;
/** An image is dense if neighbouring samples differ by more than this on average. */
const SIMPLE_DIFFERENCE = 6;

/** The rule of `backend`. */
export function wantsGpu(
  { frame, planes }: Plan,
  { gpu, backend }: Settings,
  source: Source,
): boolean {
  if (!gpu || backend !== 'auto') return backend === 'gpu';
  if ('resource' in source) return !gpu.isSoftware;
  const [{ bytes }] = source;
  const { channels } = planes[0];
  let differences = 0;
  for (let i = 0; i < DENSITY_SAMPLES; i++) {
    const at = channels * Math.floor((i * (bytes.length / channels - 1)) / DENSITY_SAMPLES);
    differences += Math.abs(bytes[at] - bytes[at + channels]);
  }
  return gpu.prefers({
    kind: frame.process === 'progressive' ? 'progressive encode' : 'encode',
    pixels: frame.width * frame.height,
    isDense: differences > SIMPLE_DIFFERENCE * DENSITY_SAMPLES,
  });
}

/** A baseline scan is coded wholly on the GPU. Of others, and of one too large for it, the GPU makes the tokens. */
export async function encodeOnGpu(
  plan: Plan,
  settings: Settings,
  look: Look,
  source: Source,
): Promise<Uint8Array<ArrayBuffer>> {
  const gpu = settings.gpu as GpuBackend;
  const clock = new Stopwatch(plan.isTimed);
  const start = fileStart(plan, settings, look);
  const job = { ...plan, source, signal: settings.signal };
  clock.lap('plan');
  const whole =
    plan.frame.process === 'sequential'
      ? await codeOnGpu(gpu, job, plan.optimizes, clock)
      : undefined;
  const coded = whole ?? (await packHere(gpu, job, plan.optimizes, clock));
  settings.signal?.throwIfAborted();
  const preamble = new Preamble();
  const scans = coded.flatMap(({ scan, data }) => [...preamble.all(plan.frame, scan), ...data]);
  const file = concatenate([...start, ...scans, Uint8Array.of(0xff, EOI)]);
  clock.lap('finish');
  settings.onStats?.({
    backend: whole ? 'gpu' : 'hybrid',
    threads: 1,
    stages: { ...clock.take(), total: clock.elapsed() },
  });
  return file;
}

async function codeOnGpu(
  gpu: GpuBackend,
  job: GpuEncodeJob,
  optimizes: boolean,
  clock: Stopwatch,
): Promise<CodedScan[] | undefined> {
  let [scan] = job.scans;
  const chooseTables = (counts: Uint32Array): Scan => {
    const counter = new TokenCounter();
    counter.add(counts);
    scan = counter.withOptimalTables(scan);
    return scan;
  };
  const { data, stages } = await gpu.encode(job, optimizes ? chooseTables : undefined);
  clock.lap('gpu');
  clock.add(stages);
  return data && [{ scan, data: [data] }];
}

async function packHere(
  gpu: GpuBackend,
  job: GpuEncodeJob,
  optimizes: boolean,
  clock: Stopwatch,
): Promise<CodedScan[]> {
  const scans = job.scans.map((scan) => {
    const counter = new TokenCounter();
    const pages: [tokens: Int32Array, length: number][] = [];
    const stream = new TokenStream((tokens, length) => {
      counter.count(tokens, length);
      pages.push([tokens, length]);
      return true;
    });
    return { scan, counter, pages, stream, tokenizer: new Tokenizer(job.frame, scan, stream) };
  });
  function* joinRuns(band: Int32Array[]): Steps<void> {
    for (const [place, tokens] of band.entries()) {
      for (let at = 0; at < tokens.length; yield)
        at = scans[place].tokenizer.copy(tokens, at, Math.min(tokens.length, at + TOKENS_PER_STEP));
    }
  }
  function* pack(): Steps<CodedScan[]> {
    const coded: CodedScan[] = [];
    for (const { scan: planned, counter, pages, stream, tokenizer } of scans) {
      tokenizer.finish();
      stream.close();
      const scan = optimizes ? counter.withOptimalTables(planned) : planned;
      const [packer, writer] = [new TokenPacker(scan), new BitWriter()];
      for (const [tokens, length] of pages) {
        packer.pack(writer, tokens, length);
        recyclePage(tokens);
        yield;
        job.signal?.throwIfAborted();
      }
      packer.close();
      coded.push({ scan, data: writer.finish() });
    }
    return coded;
  }
  const stages = await gpu.tokenize(job, (band) => {
    clock.lap('gpu');
    return runInSteps(clock.time('join', joinRuns(band)));
  });
  clock.add(stages);
  return runInSteps(clock.time('pack', pack()));
}
