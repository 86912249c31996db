/// <reference types="@webgpu/types" />

import {
  checkInteger,
  checkKeys,
  checkType,
  type GpuBackend,
  type GpuDecodeJob,
  type GpuDecodeResult,
  type GpuEncodeJob,
  type GpuEncodeResult,
  GpuError,
  type GpuPixels,
  type GpuTargetKind,
  type GpuWork,
  onAbort,
  type Raster,
  type Scan,
} from '@jpeg-restart/core/internal';
import { ADVICE, findGpu } from '#platform';
import { BufferPool } from './buffer-pool.js';
import { type Crossovers, DEFAULT_CROSSOVERS, measureCrossovers } from './crossovers.js';
import { decodeGroup } from './decode/decode-group.js';
import { groupJobs } from './decode/groups.js';
import { DECODE_MODULES, type DecodeKernel } from './decode/kernels.js';
import { encodeScan, tokenizeScans } from './encode/encode-job.js';
import { ENCODE_MODULES, type EncodeKernel } from './encode/kernels.js';
import { compileKernels, type Dispatch } from './kernels.js';
import { download, type Resource, upload } from './resources.js';
import { Work } from './work.js';

/** How to make a backend. */
export interface GpuOptions {
  /** The caller's device. Default: one of its own, on the fastest adapter, with the largest limits. */
  device?: GPUDevice;
  /** The largest working buffer. A larger image goes in bands. Default 128 MiB, WebGPU's own limit. */
  maxBufferBytes?: number;
}

/** A GPU for the codecs' `gpu` option. */
export interface WebGpuBackend
  extends GpuBackend<{ texture: GPUTexture; buffer: GPUBuffer }>,
    Disposable {
  readonly device: GPUDevice;
  /** From which sizes `backend: 'auto'` takes the GPU. Set it to reuse an earlier calibration. */
  crossovers: Crossovers;
  /** Measures the crossovers on this device, with images of up to `maxSide` (default 2,048) pixels a side. */
  calibrate(options?: { maxSide?: number }): Promise<Crossovers>;
  /** Frees its buffers, and the device if that is its own. */
  dispose(): void;
}

const DEFAULT_BUFFER_BYTES = 128 << 20;
/** One being uploaded, one being computed and one being read back. More would only take memory. */
const MAX_JOBS = 3;

/** Makes a backend for a device. It throws, and says what to install, if there is no GPU. */
export async function createGpuBackend(options: GpuOptions = {}): Promise<WebGpuBackend> {
  checkKeys('options', options, ['device', 'maxBufferBytes']);
  const given = options.device;
  checkType(
    'device',
    given,
    given === undefined || typeof given?.createBuffer === 'function',
    'a GPUDevice',
  );
  const wanted = checkInteger(
    'maxBufferBytes',
    options.maxBufferBytes ?? DEFAULT_BUFFER_BYTES,
    1 << 16,
    1 << 28,
  );
  const { device, gpu } = given ? { device: given, gpu: undefined } : await requestDevice();
  const { maxStorageBufferBindingSize, maxBufferSize } = device.limits;
  const pool = new BufferPool(
    device,
    Math.min(wanted, maxStorageBufferBindingSize, maxBufferSize) & -256,
  );
  return new Backend(device, pool, gpu);
}

async function requestDevice(): Promise<{ device: GPUDevice; gpu: GPU }> {
  const missing = (cause?: unknown): never => {
    throw new Error(`no GPU was found: ${ADVICE}`, { cause });
  };
  const gpu = (await findGpu().catch(missing)) ?? missing();
  const adapter = (await gpu.requestAdapter({ powerPreference: 'high-performance' })) ?? missing();
  const { maxBufferSize, maxStorageBufferBindingSize, maxTextureDimension2D } = adapter.limits;
  const requiredLimits = { maxBufferSize, maxStorageBufferBindingSize, maxTextureDimension2D };
  const requiredFeatures = (['timestamp-query'] as const).filter((name) =>
    adapter.features.has(name),
  );
  return { device: await adapter.requestDevice({ requiredLimits, requiredFeatures }), gpu };
}

class Backend implements WebGpuBackend {
  readonly device: GPUDevice;
  readonly isSoftware: boolean;
  crossovers: Crossovers = DEFAULT_CROSSOVERS;
  private readonly pool: BufferPool;
  /** Each is compiled on first use. */
  private decodeKernels: Promise<Dispatch<DecodeKernel>> | undefined;
  private encodeKernels: Promise<Dispatch<EncodeKernel>> | undefined;
  /** Set if the device is our own. Dawn needs it to be referenced for as long as that is used. */
  private gpu: GPU | undefined;
  /** Why no more work can be done. */
  private failure: Error | undefined;
  private jobs = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(device: GPUDevice, pool: BufferPool, gpu: GPU | undefined) {
    this.device = device;
    this.pool = pool;
    this.gpu = gpu;
    this.isSoftware = this.device.adapterInfo?.isFallbackAdapter === true;
    this.device.lost.then(({ message }) => {
      this.failure ??= new GpuError(`the GPU was lost: ${message}`);
    });
  }

  prefers({ kind, pixels, isDense }: GpuWork): boolean {
    // JSON turns Infinity into null.
    const crossover = this.crossovers[kind]?.[isDense ? 'dense' : 'simple'];
    const isFree = !this.isSoftware && !this.failure && this.jobs < MAX_JOBS;
    return isFree && pixels >= (crossover ?? Infinity);
  }

  async calibrate({ maxSide = 2048 } = {}): Promise<Crossovers> {
    this.crossovers = await measureCrossovers(
      this,
      checkInteger('maxSide', maxSide, 128, Infinity),
    );
    return this.crossovers;
  }

  async decode(jobs: GpuDecodeJob[]): Promise<(GpuDecodeResult<Resource> | undefined)[]> {
    const results = new Map<GpuDecodeJob, GpuDecodeResult<Resource> | undefined>();
    const running = groupJobs(jobs, this.pool.maxBytes).map((group) =>
      this.inTurn(group[0].job, async (work) => {
        this.decodeKernels ??= compileKernels(this.device, DECODE_MODULES);
        const done = await decodeGroup(work, await this.decodeKernels, group);
        for (const [i, { job }] of group.entries()) results.set(job, done[i]);
      }),
    );
    const failure = (await Promise.allSettled(running)).find((each) => each.status === 'rejected');
    if (!failure) return jobs.map((job) => results.get(job));
    for (const result of results.values()) result?.resource?.destroy();
    throw failure.reason;
  }

  encode(
    job: GpuEncodeJob,
    chooseTables: ((counts: Uint32Array) => Scan) | undefined,
  ): Promise<GpuEncodeResult> {
    return this.inTurn(job, async (work) => ({
      data: await encodeScan(work, await this.compileForEncoding(), job, chooseTables),
      stages: work.stages,
    }));
  }

  tokenize(
    job: GpuEncodeJob,
    consume: (tokens: Int32Array[]) => Promise<void>,
  ): Promise<Record<string, number>> {
    return this.inTurn(job, async (work) => {
      await tokenizeScans(work, await this.compileForEncoding(), job, consume);
      return work.stages;
    });
  }

  upload(image: Raster, kind: GpuTargetKind): Promise<Resource> {
    return this.inTurn({}, (work) => upload(work, image, kind));
  }

  download({ resource, stride }: GpuPixels, rowBytes: number, height: number): Promise<Uint8Array> {
    return this.inTurn({}, (work) =>
      download(work, resource as Resource, stride, rowBytes, height),
    );
  }

  dispose(): void {
    this.failure ??= new GpuError('the GPU backend has been disposed');
    if (this.jobs > 0) return;
    this.pool.clear();
    if (this.gpu) this.device.destroy();
    this.gpu = undefined;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  private compileForEncoding(): Promise<Dispatch<EncodeKernel>> {
    this.encodeKernels ??= compileKernels(this.device, ENCODE_MODULES);
    return this.encodeKernels;
  }

  private waitForPlace(signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const admit = (): void => {
        cancel();
        resolve();
      };
      this.waiting.push(admit);
      const cancel = onAbort(signal, () => {
        this.waiting.splice(this.waiting.indexOf(admit), 1);
        reject(signal?.reason);
      });
    });
  }

  private async inTurn<Result>(
    { isTimed = false, signal }: { isTimed?: boolean; signal?: AbortSignal },
    job: (work: Work) => Promise<Result>,
  ): Promise<Result> {
    if (this.jobs >= MAX_JOBS) await this.waitForPlace(signal);
    else this.jobs++;
    try {
      if (this.failure) throw this.failure;
      return await Work.run(this.device, this.pool, isTimed, job);
    } finally {
      // The next call takes over the place.
      const next = this.waiting.shift();
      if (next) next();
      else this.jobs--;
      // Calls that were under way when it was disposed or lost have finished first.
      if (this.failure) this.dispose();
    }
  }
}
