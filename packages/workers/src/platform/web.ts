/** A running worker. */
export interface Thread {
  post(message: unknown, transfer: ArrayBuffer[]): void;
  /** Whether it keeps the process alive. */
  hold(isHeld: boolean): void;
  stop(): void;
}

/** A page's content security policy may forbid a worker any further script, and `eval` too. */
export const CAN_LOAD_LATER: boolean = false;

/** Starts a worker that can run these scripts. `onFailure` is called if it fails to start, or dies. */
export function startThread(
  runtime: string,
  scripts: string[],
  onMessage: (message: unknown) => void,
  onFailure: (cause: unknown) => void,
): Thread {
  const functions = scripts.map((source) => `() => {${source}\n}`);
  const prelude = `globalThis.runScript = ((all) => (script) => all[script]())([${functions}]);`;
  const url = URL.createObjectURL(new Blob([prelude, runtime], { type: 'text/javascript' }));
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

/** Memory to lend to a worker. */
export function allocateLendable(byteLength: number): ArrayBuffer {
  return new ArrayBuffer(byteLength);
}
