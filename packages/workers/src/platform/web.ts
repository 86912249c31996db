/** A running worker. */
export interface Thread {
  post(message: unknown, transfer: ArrayBuffer[]): void;
  /** Whether it keeps the process alive. */
  hold(isHeld: boolean): void;
  stop(): void;
}

/** Starts a worker on a script. `onFailure` is called if it fails to start, or dies. */
export function startThread(
  source: string,
  onMessage: (message: unknown) => void,
  onFailure: (cause: unknown) => void,
): Thread {
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(url);
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = worker.onmessageerror = (event: Event) => {
    event.preventDefault();
    onFailure(event);
  };
  return {
    post: (message, transfer) => worker.postMessage(message, transfer),
    hold: () => {},
    stop(): void {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}

/** The cores that this process may use. */
export function coreCount(): number {
  return globalThis.navigator?.hardwareConcurrency || 1;
}

/** Calls back in a later turn of the event loop. A timer would wait for 4 ms. */
export function nextTurn(callback: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(undefined);
}

/** Starts a timer that does not keep the process alive, and returns what cancels it. */
export function idleTimer(callback: () => void, milliseconds: number): () => void {
  const timer = setTimeout(callback, milliseconds);
  return () => clearTimeout(timer);
}

/** Memory to lend to a worker. List it under `transfer`. */
export function allocateLendable(byteLength: number): ArrayBuffer {
  return new ArrayBuffer(byteLength);
}
