import { CodecError } from '@jpeg-restart/core';
import { idleTimer, startThread, type Thread } from '#platform';
import { type Reply, type Request, transfersOf } from './protocol.js';

/** A worker takes about 40 ms to start, and 10 MB to keep. */
const IDLE_MILLISECONDS = 10_000;

/** The idle workers of each script, with the most recently used last. */
const idle = new Map<string, PooledWorker[]>();

/** One worker, which serves one job at a time and then waits for the next. */
export class PooledWorker {
  /** Whether it started. */
  readonly started: Promise<boolean>;
  isStarted = false;
  private readonly source: string;
  private thread: Thread | undefined;
  private readonly pending: { resolve(output: unknown): void; reject(error: unknown): void }[] = [];
  private failure: Error | undefined;
  private cancelRetirement: (() => void) | undefined;

  private constructor(source: string) {
    this.source = source;
    this.started = new Promise<boolean>((resolve) => {
      this.pending.push({
        resolve: () => {
          this.isStarted = true;
          resolve(true);
        },
        reject: () => resolve(false),
      });
    });
    try {
      this.thread = startThread(
        source,
        (reply) => this.receive(reply as Reply),
        (cause) => this.stop(cause),
      );
    } catch (cause) {
      this.stop(cause);
    }
  }

  /** Takes an idle worker that runs this script, or starts one. */
  static take(source: string): PooledWorker {
    const worker = idle.get(source)?.pop() ?? new PooledWorker(source);
    worker.cancelRetirement?.();
    worker.thread?.hold(true);
    return worker;
  }

  call(request: Request): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (!this.thread) throw this.failure;
      this.thread.post(request, transfersOf(request.input));
      this.pending.push({ resolve, reject });
    });
  }

  /** Returns the worker to the pool, where it does not keep the process alive. */
  release(): void {
    if (!this.thread) return;
    this.thread.hold(false);
    idle.set(this.source, [...(idle.get(this.source) ?? []), this]);
    this.cancelRetirement = idleTimer(() => this.stop(undefined), IDLE_MILLISECONDS);
  }

  private receive({ output, error, codecError }: Reply): void {
    const call = this.pending.shift();
    if (codecError)
      call?.reject(new CodecError(codecError.code, codecError.message, codecError.offset));
    else if (error !== undefined) call?.reject(error);
    else call?.resolve(output);
  }

  private stop(cause: unknown): void {
    if (this.failure) return;
    this.failure = new Error('a worker thread died', { cause });
    this.cancelRetirement?.();
    this.thread?.stop();
    this.thread = undefined;
    idle.set(this.source, idle.get(this.source)?.filter((worker) => worker !== this) ?? []);
    for (const call of this.pending.splice(0)) call.reject(this.failure);
  }
}
