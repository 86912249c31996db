// What every worker starts with. It loads scripts, and answers their sessions' calls in order.
import { type CodecError, finish } from '@jpeg-restart/core/internal';
import {
  type Call,
  callMethod,
  closeSession,
  type Load,
  type Reply,
  type Request,
  type SessionFactory,
  transfersOf,
  type WorkerScope,
} from './protocol.js';

const LOAD_MILLISECONDS = 5000;

const scope = globalThis as unknown as WorkerScope;
const port = scope.workerPort ?? (scope as unknown as MessagePort);
const factories: SessionFactory[] = [];
/** Each session, and then those that it needs. */
const sessions = new Map<number, object[]>();

async function load({ script, source }: Load): Promise<void> {
  factories[script] = await new Promise((resolve, reject) => {
    // Every later request on this worker waits for it.
    setTimeout(reject, LOAD_MILLISECONDS, new Error('the script did not call serve'));
    scope.serveScript = resolve;
    scope.runScript(script, source);
  });
  port.postMessage({} satisfies Reply);
}

async function call({ session, open, method, input, lent }: Call): Promise<void> {
  if (open) {
    const [create, ...others] = open.scripts.map((script) => factories[script]);
    const needs = others.map((other) => other(undefined as never) as never);
    sessions.set(session, [create(open.setup as never, ...needs), ...needs]);
  }
  const output = await finish(callMethod((sessions.get(session) as object[])[0], method, input));
  port.postMessage({ output, lent } satisfies Reply, transfersOf(output, lent));
}

function close(session: number): void {
  sessions.get(session)?.forEach(closeSession);
  sessions.delete(session);
}

function fail(error: unknown): void {
  // Each script has a class of its own for it.
  const { name, code, message, offset } = Object(error) as CodecError;
  // In Node, a DOMException does not survive cloning.
  const plain = error instanceof DOMException ? new Error(message) : error;
  const reply =
    name === 'CodecError' ? { codecError: { code, message, offset } } : { error: plain };
  port.postMessage(reply satisfies Reply);
}

let last = Promise.resolve();
port.onmessage = ({ data }: MessageEvent<Request>): void => {
  last = last.then(() =>
    typeof data === 'number'
      ? close(data)
      : ('script' in data ? load(data) : call(data)).catch(fail),
  );
};
port.postMessage({} satisfies Reply);
