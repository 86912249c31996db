import type { GpuBackend, GpuWorkKind } from '@jpeg-restart/core/internal';

/** For each kind of work, the fewest pixels for which the GPU is faster: in a simple image, and in a dense one. */
export type Crossovers = Record<GpuWorkKind, { simple: number; dense: number }>;

const NEVER = { simple: Infinity, dense: Infinity };

/** Until a device is measured: the sizes from which a published hybrid encoder paid, on an integrated GPU. */
export const DEFAULT_CROSSOVERS: Crossovers = {
  decode: NEVER,
  'decode without markers': NEVER,
  encode: NEVER,
  'progressive encode': { simple: 512 * 512, dense: 256 * 256 },
};

interface Image {
  width: number;
  height: number;
  data: Uint8Array;
}

const SIDES = [128, 256, 512, 1024, 2048];
const ROUNDS = 3;

/** Times both processors at growing sizes. A crossover is the size from which the GPU always won. */
export async function measureCrossovers(gpu: GpuBackend, maxSide: number): Promise<Crossovers> {
  // Nothing else here needs the codecs, so a bundler can leave them in a file of their own.
  const { decode } = await import('@jpeg-restart/jpeg-decoder');
  const { encode } = await import('@jpeg-restart/jpeg-encoder');
  const crossovers = Object.fromEntries(
    Object.keys(DEFAULT_CROSSOVERS).map((kind) => [kind, { ...NEVER }]),
  ) as Crossovers;
  for (const density of ['simple', 'dense'] as const) {
    for (const side of SIDES.filter((each) => each <= maxSide)) {
      const image = testImage(side, density === 'dense' ? 40 : 3);
      const [marked, plain] = [
        await encode(image, {}),
        await encode(image, { restartInterval: 0 }),
      ];
      const calls: Record<GpuWorkKind, (options: object) => Promise<unknown>> = {
        decode: (options) => decode(marked, options),
        'decode without markers': (options) => decode(plain, options),
        encode: (options) => encode(image, options),
        'progressive encode': (options) => encode(image, { ...options, progressive: true }),
      };
      for (const kind of Object.keys(calls) as GpuWorkKind[]) {
        const wins =
          (await bestTime(() => calls[kind]({ gpu, backend: 'gpu' }))) <
          (await bestTime(() => calls[kind]({})));
        crossovers[kind][density] = wins
          ? Math.min(crossovers[kind][density], side * side)
          : Infinity;
      }
    }
  }
  return crossovers;
}

async function bestTime(call: () => Promise<unknown>): Promise<number> {
  let best = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    await call();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

/** Gradients, with noise of this strength. */
function testImage(side: number, noise: number): Image {
  const data = new Uint8Array(4 * side * side).map((_, i) =>
    i % 4 === 3
      ? 255
      : (((((i >> 2) % side) + (i % 4) * Math.floor(i / 4 / side)) / 16) % 200) +
        Math.random() * noise,
  );
  return { width: side, height: side, data };
}
