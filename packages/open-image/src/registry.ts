import {
  abortable,
  CHANNELS,
  CodecError,
  checkBoolean,
  checkCallOptions,
  checkChoice,
  checkInteger,
  checkKeys,
  checkReadOptions,
  checkType,
  describeFormat,
  enforceLimit,
  formatOf,
  isBytes,
  isSourceFailure,
  notThisFormat,
  READ_OPTION_KEYS,
  resolveLimits,
  type Source,
  toByteSource,
} from '@jpeg-restart/core/internal';
import { disposable } from '@jpeg-restart/workers/internal';
import { ADVICE, PLATFORM_DECODERS } from '#platform';
import { BUILT_IN } from './built-in.js';
import {
  FALLBACK_PRIORITY,
  type ImageDecoder,
  type OpenedImage,
  type OpenImageOptions,
} from './decoder.js';

/** A set of decoders. */
export interface Registry {
  /** Adds a decoder, and returns the registry. */
  register(decoder: ImageDecoder): Registry;
  /** Decodes a file with the best decoder that matches it, or the next if that one cannot. */
  openImage<const Options extends OpenImageOptions = Record<never, never>>(
    source: Source | Promise<Source>,
    options?: Options & OpenImageOptions,
  ): Promise<OpenedImage<Options>>;
}

const HEAD_BYTES = 512;

/** A registry with JPEG, TIFF and the platform's decoder, apart from that of `openImage`. */
export function createRegistry(): Registry {
  let decoders = [...BUILT_IN, ...PLATFORM_DECODERS];
  const registry: Registry = {
    register(decoder): Registry {
      checkDecoder(decoder);
      decoders = [decoder, ...decoders.filter(({ name }) => name !== decoder.name)];
      decoders.sort((a, b) => (b.priority ?? 0) - (a.priority ?? 0) || 0);
      return registry;
    },
    openImage: async (source, options) =>
      decodeWith(decoders, await source, options ?? {}) as never,
  };
  return registry;
}

const shared = /* @__PURE__ */ createRegistry();

/** Decodes any image with the decoder that its first bytes call for, whatever its name. */
export function openImage<const Options extends OpenImageOptions = Record<never, never>>(
  source: Source | Promise<Source>,
  options?: Options & OpenImageOptions,
): Promise<OpenedImage<Options>> {
  return shared.openImage<Options>(source, options);
}

/** Adds a decoder to those of `openImage`. */
export function register(decoder: ImageDecoder): void {
  shared.register(decoder);
}

async function decodeWith(
  decoders: ImageDecoder[],
  input: Source,
  options: OpenImageOptions,
): Promise<unknown> {
  checkOptions(options);
  const limits = resolveLimits(options.limits);
  const source = abortable(toByteSource(input), options.signal);
  const head = await source.read(0, Math.min(HEAD_BYTES, source.size));
  let bytes: Uint8Array | undefined;
  let refusal: CodecError | undefined;
  for (const decoder of source.size > 0 ? decoders : []) {
    if (!decoder.matches(head)) continue;
    const isFallback = (decoder.priority ?? 0) <= FALLBACK_PRIORITY;
    try {
      let image: Awaited<ReturnType<ImageDecoder['decode']>>;
      if (decoder.decodeSource && !isBytes(input))
        image = await decoder.decodeSource(source, options);
      else {
        if (!isBytes(input)) enforceLimit(limits, 'maxMemoryBytes', source.size, 'bytes of memory');
        bytes ??= await source.read(0, source.size);
        image = await decoder.decode(bytes, options);
      }
      // Only memory that one of our decoders has marked as its own is ever taken back.
      return disposable({ ...image, warnings: image.warnings ?? [] }, false);
    } catch (error) {
      if (!(error instanceof CodecError) || isSourceFailure(error)) throw error;
      // A fallback cannot tell damage from what it lacks, so a decoder's own refusal says more.
      if (isFallback && refusal && error.code === 'corrupt') continue;
      if (error.code !== 'unsupported' && error.code !== 'unknown-format') throw error;
      if (!isFallback || (options.format === 'cmyk' && formatOf(head))) refusal ??= error;
    }
  }
  const description = describeFormat(head, options.name ?? (input as { name?: string }).name);
  if (refusal || !description) throw refusal ?? notThisFormat('an image of any known format', head);
  throw new CodecError('unsupported', `${description}; ${ADVICE}`);
}

function checkOptions(options: OpenImageOptions): void {
  checkKeys('options', options, [...READ_OPTION_KEYS, 'scale', 'page', 'name']);
  const { format = 'rgba', depth = 8, scale = 1, page = 0, name = '' } = options;
  checkChoice('format', format, Object.keys(CHANNELS));
  checkChoice('depth', depth, [8, 'native']);
  checkChoice('scale', scale, [1, 1 / 2, 1 / 4, 1 / 8]);
  checkInteger('page', page, 0, Infinity);
  checkType('name', name, typeof name === 'string', 'a string');
  for (const key of ['autoOrient', 'partial'] as const) checkBoolean(key, options[key] ?? false);
  checkReadOptions(options);
  checkCallOptions(options);
}

function checkDecoder(decoder: ImageDecoder): void {
  checkType('decoder', decoder, typeof decoder === 'object' && decoder !== null, 'an object');
  const { name, priority = 0, matches, decode } = decoder;
  checkType('decoder.name', name, typeof name === 'string', 'a string');
  checkType(
    'decoder.priority',
    priority,
    typeof priority === 'number' && !Number.isNaN(priority),
    'a number',
  );
  checkType('decoder.matches', matches, typeof matches === 'function', 'a function');
  checkType('decoder.decode', decode, typeof decode === 'function', 'a function');
}
