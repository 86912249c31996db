import { CodecError, isShared } from '@jpeg-restart/core/internal';
import { CAN_LOAD_LATER, startThread, type Thread } from '#platform';
import { scripts } from './program.js';
import { type Call, type Load, type Reply, transfersOf } from './protocol.js';
import runtime from './worker.js?inline';

/** One worker, as the calling thread sees it. Its replies come in the order of the requests. */
export class PooledWorker {
  private thread: Thread | undefined;
  private failure: Error | undefined;
  private readonly pending: { resolve(reply: Reply): void; reject(error: unknown): void }[] = [];
  /** For each script that it has been sent: true once it runs there. */
  private readonly loads = new Map<number, Promise<unknown> | true>();
  private readonly knownScripts = CAN_LOAD_LATER ? Infinity : scripts.length;
  private readonly onStop: () => void;

  /** `onStop` is called if it fails to start, dies or is stopped. Neither is called at once. */
  constructor(onStart: () => void, onStop: () => void) {
    this.onStop = onStop;
    this.pending.push({ resolve: onStart, reject: () => {} });
    try {
      this.thread = startThread(
        runtime,
        scripts,
        (reply) => this.receive(reply as Reply),
        (cause) => this.stop(cause),
      );
    } catch (cause) {
      queueMicrotask(() => this.stop(cause));
    }
  }

  canLoad(script: number): boolean {
    return script < this.knownScripts;
  }

  hasLoaded(script: number): boolean {
    return this.loads.get(script) === true;
  }

  async load(script: number): Promise<void> {
    const source = CAN_LOAD_LATER ? scripts[script] : undefined;
    const load = this.loads.get(script) ?? this.request({ script, source }, []);
    this.loads.set(script, load);
    try {
      await load;
      this.loads.set(script, true);
    } catch (error) {
      this.loads.delete(script);
      throw error;
    }
  }

  /** The buffers in `call.lent` are replaced by those that come back, unless they are shared. */
  async call(call: Call): Promise<unknown> {
    const lent = call.lent.filter((buffer) => !isShared(buffer));
    const { output, lent: back = [] } = await this.request(
      { ...call, lent },
      transfersOf(call.input, lent),
    );
    if (lent.length > 0) call.lent.splice(0, Infinity, ...back);
    return output;
  }

  close(session: number): void {
    this.thread?.post(session, []);
  }

  /** Whether it keeps the process alive. */
  hold(isHeld: boolean): void {
    this.thread?.hold(isHeld);
  }

  stop(cause?: unknown): void {
    if (this.failure) return;
    this.failure = new Error('a worker thread died', { cause });
    this.thread?.stop();
    this.thread = undefined;
    for (const { reject } of this.pending.splice(0)) reject(this.failure);
    this.onStop();
  }

  private request(request: Load | Call, transfer: ArrayBuffer[]): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (!this.thread) throw this.failure;
      this.thread.post(request, transfer);
      this.pending.push({ resolve, reject });
    });
  }

  private receive(reply: Reply): void {
    const { codecError: error } = reply;
    const request = this.pending.shift();
    if (error) request?.reject(new CodecError(error.code, error.message, error.offset));
    else if ('error' in reply) request?.reject(reply.error);
    else request?.resolve(reply);
  }
}
