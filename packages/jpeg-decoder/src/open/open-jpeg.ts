import {
  abortable,
  type ByteSource,
  type Bytes,
  CALL_OPTION_KEYS,
  type CallOptions,
  checkCallOptions,
  checkKeys,
  isBytes,
  refuseGpu,
  resolveLimits,
  type Source,
  toByteSource,
  toBytes,
  unlessAborted,
} from '@jpeg-restart/core/internal';
import {
  headerOf,
  type JpegHeader,
  parseJpeg,
  parseJpegSource,
} from '@jpeg-restart/jpeg-syntax/internal';
import { inTurns, Stopwatch } from '@jpeg-restart/workers/internal';
import { Decoding } from '../decoding.js';
import { createInput, type Input, parseInTurns } from '../input.js';
import { type Decoded, type DecodeOptions, resolveOptions, type Settings } from '../options.js';
import { createPlan, type Plan } from '../plan/plan.js';
import { runDecoding } from '../schedule/strategy.js';
import { copyBands, cutBands, isQuickerWhole, unlessDamaged } from './bands.js';
import { checkedSource, pageChecksums, staleIndexError } from './checked-source.js';
import { canIndex, Indexer } from './indexer.js';
import { prefetch } from './prefetch.js';
import { checkSavedScans, readSavedIndex, writeSavedIndex } from './saved-index.js';

/** `threads`, `limits` and `onStats` become the defaults of the file's reads. */
export interface OpenOptions extends CallOptions {
  /** What `saveIndex` returned for this very file. Any other is refused. */
  index?: Bytes;
}

/** The options of `bands`: those of a read, but each band has its own memory. */
export type BandOptions = Omit<DecodeOptions, 'into'>;

/** A JPEG that keeps its entry points between reads, and fetches only the bytes that they need. */
export interface JpegFile extends AsyncDisposable {
  readonly header: JpegHeader;
  /** Decodes the image or a region of it, as `decode` does. */
  read<const Options extends DecodeOptions = Record<never, never>>(
    options?: Options & DecodeOptions,
  ): Promise<Decoded<Options>>;
  /** Yields the image or a region of it in bands from the top. `y` is a band's first row in it. */
  bands<const Options extends BandOptions = Record<never, never>>(
    options?: Options & BandOptions,
  ): AsyncGenerator<Decoded<Options> & { y: number }, void>;
  /** Reads the whole file, and returns an index with which `openJpeg` need not. */
  saveIndex(options?: Pick<CallOptions, 'signal'>): Promise<Uint8Array<ArrayBuffer>>;
  /** Frees the index. Later calls reject. */
  close(): Promise<void>;
}

/** Opens a JPEG for several reads. Without an index it reads only the header now. */
export async function openJpeg(source: Source, options: OpenOptions = {}): Promise<JpegFile> {
  checkKeys('options', options, ['index', ...CALL_OPTION_KEYS]);
  checkCallOptions(options);
  const limits = resolveLimits(options.limits);
  const file = isBytes(source) ? toBytes(source) : toByteSource(source);
  if (options.index === undefined) {
    const jpeg =
      'read' in file
        ? await parseJpegSource(abortable(file, options.signal), { headerOnly: true })
        : parseJpeg(file, { headerOnly: true });
    return new OpenFile(headerOf(jpeg), file, options, undefined);
  }

  const saved = readSavedIndex(toBytes(options.index, 'index'));
  const plain = toByteSource(file);
  if (plain.size !== saved.fileSize) throw staleIndexError();
  const checked = checkedSource(plain, saved.pageChecksums);
  if (isBytes(file)) {
    // What is in memory is checked now, once. Anything else is checked as it is fetched.
    const checksums = await pageChecksums(inTurns(plain, options.signal));
    if (checksums.some((sum, page) => sum !== saved.pageChecksums[page])) throw staleIndexError();
  }
  const jpeg = await parseJpegSource(abortable(checked, options.signal), {
    limits,
    scanEnds: saved.scans.map(({ dataEnd }) => dataEnd),
  });
  checkSavedScans(saved.scans, jpeg.scans);
  const indexes = saved.scans.map(({ index }) => index);
  const input: Input = {
    ...createInput(jpeg, isBytes(file) ? file : checked),
    indexes,
    entryPoints: 'saved',
  };
  return new OpenFile(headerOf(jpeg), file, options, { input, indexer: new Indexer(input, true) });
}

interface Structure {
  input: Input;
  indexer: Indexer;
}

class OpenFile implements JpegFile {
  readonly header: JpegHeader;
  private readonly defaults: CallOptions;
  private file: Uint8Array | ByteSource | undefined;
  private structure: Structure | undefined;
  /** Calls take turns to extend what is known, each under its own signal. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    header: JpegHeader,
    file: Uint8Array | ByteSource,
    { threads, limits, onStats }: CallOptions,
    structure: Structure | undefined,
  ) {
    this.header = header;
    this.file = file;
    this.defaults = { threads, limits, onStats };
    this.structure = structure;
  }

  async read<const Options extends DecodeOptions>(options?: Options): Promise<Decoded<Options>> {
    return (await this.decode(this.resolve(options))) as unknown as Decoded<Options>;
  }

  async *bands<const Options extends BandOptions>(
    options?: Options,
  ): AsyncGenerator<Decoded<Options> & { y: number }, void> {
    const settings = this.resolve(options);
    if (settings.into) throw new TypeError("options has no field 'into' for bands");
    const { input, indexer } = await this.learn(settings, () => 0);
    const plan = createPlan(input, settings);
    const bottom = plan.region.y + plan.region.height;
    const bands = cutBands(plan);
    const whole = isQuickerWhole(plan, bands) && (await this.decode(settings).catch(unlessDamaged));
    // Damage is reported band by band.
    if (whole && !whole.missingRows && whole.warnings.length === input.jpeg.warnings.length) {
      for (const band of copyBands(whole, bands)) yield band as never;
      return;
    }
    for (const band of bands) {
      // Where each band would have to be read from the top, the rest comes as one.
      const isRest =
        !canResume(input, plan) ||
        (indexer.damagedRow < Infinity && plan.frame.process !== 'sequential');
      const region = isRest ? { ...band, height: bottom - band.y } : band;
      const image = await this.decode({ ...settings, region });
      yield Object.assign(image as unknown as Decoded<Options>, { y: region.y - plan.region.y });
      if (isRest) return;
    }
  }

  async saveIndex(options: Pick<CallOptions, 'signal'> = {}): Promise<Uint8Array<ArrayBuffer>> {
    const settings = this.resolve(options);
    const { input } = await this.learn(settings, ({ jpeg }) => jpeg.frame.mcuRows);
    const scans = input.jpeg.scans.map(({ dataEnd, components }, place) => {
      const index = input.indexes[place];
      return {
        dataEnd,
        index,
        predictorCount: index.predictors.some(Boolean) ? components.length : 0,
      };
    });
    const checksums = await pageChecksums(inTurns(input.source, settings.signal));
    return writeSavedIndex({ fileSize: input.source.size, pageChecksums: checksums, scans });
  }

  async close(): Promise<void> {
    this.file = this.structure = undefined;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  private resolve(options: DecodeOptions = {}): Settings {
    const { threads, limits, onStats } = this.defaults;
    const settings = resolveOptions(options);
    refuseGpu(settings, 'an open file');
    settings.threads ??= threads;
    settings.onStats ??= onStats;
    settings.limits = resolveLimits({ ...limits, ...options.limits });
    return settings;
  }

  private async decode(settings: Settings): Promise<Decoded<DecodeOptions>> {
    const clock = new Stopwatch(settings.onStats !== undefined);
    // A whole image is decoded faster by speculation than after a pass that indexes it.
    const { input, indexer } = await this.learn(settings, (known) =>
      settings.region ? createPlan(known, settings).window.endRow : 0,
    );
    clock.lap('parse');
    const decoding = new Decoding({ ...input }, { ...settings }, clock);
    // Below damage that no marker follows there is nothing to share out, or to fetch.
    const end = decoding.plan.window.endRow > indexer.damagedRow ? indexer.readableEnd() : Infinity;
    if (end < Infinity) decoding.settings.threads = 1;
    const chunks = input.bytes
      ? [{ origin: 0, bytes: input.bytes }]
      : await prefetch(decoding, abortable(input.source, settings.signal), end);
    clock.resume();
    return runDecoding(decoding, chunks);
  }

  /** Finds the file's scans, unless they are known, and indexes them down to an MCU row. */
  private learn(
    { signal, limits }: Settings,
    endRowFor: (input: Input) => number,
  ): Promise<Structure> {
    const turn = this.queue.then(async (): Promise<Structure> => {
      const { file } = this;
      if (!file) throw new TypeError('the file has been closed');
      let { structure } = this;
      if (!structure) {
        const jpeg = await ('read' in file
          ? parseJpegSource(inTurns(file, signal), { limits })
          : parseInTurns(file, limits, signal));
        const input = createInput(jpeg, file);
        structure = { input, indexer: new Indexer(input, false) };
        if (this.file) this.structure = structure;
      }
      await structure.indexer.extend(endRowFor(structure.input), signal);
      return structure;
    });
    this.queue = turn.catch(() => {});
    return unlessAborted(turn, signal);
  }
}

/** Whether a band of the output costs only its own share of the file. */
function canResume({ jpeg }: Input, { frame, scans, progression, orientation }: Plan): boolean {
  if (progression) return false;
  if (orientation.transposes) return canIndex(jpeg) && frame.process === 'sequential';
  return canIndex(jpeg) || scans.every(({ restartInterval }) => restartInterval > 0);
}
