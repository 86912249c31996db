import { CodecError, type CodecErrorCode, finish, isShared, type Steps } from '@jpeg-restart/core';

/**
 * A session's methods. Each takes one value and returns one, and both must survive cloning. One that
 * takes long should be a generator: on the calling thread, the event loop then runs where it yields.
 * One that returns a promise holds up the next call until it settles.
 */
export type Methods<Session> = { [Name in keyof Session]: (input: never) => unknown };

/** Code that runs on every lane: in a worker, or on the calling thread. */
export interface Program<Session extends Methods<Session>> {
  /** A whole script that calls `serve`. */
  source: string;
  /** The same function that the script passes to `serve`. */
  createSession(): Session;
}

/** An input or output with this field hands those buffers over instead of copying them. */
export interface Transfers {
  transfer?: ArrayBuffer[];
}

export interface Request {
  method: PropertyKey;
  input: unknown;
}

/** A worker's first message is an empty reply, which says that it has started. */
export interface Reply {
  output?: unknown;
  error?: unknown;
  /** Cloning would lose the class and its fields. */
  codecError?: { code: CodecErrorCode; message: string; offset: number | undefined };
}

export function transfersOf(value: unknown): ArrayBuffer[] {
  return (value as Transfers | undefined)?.transfer?.filter((buffer) => !isShared(buffer)) ?? [];
}

/** What a call of this method gives. */
export type OutputOf<Method extends (input: never) => unknown> =
  ReturnType<Method> extends Steps<infer Output> ? Output : Awaited<ReturnType<Method>>;

export function* callMethod(session: object, { method, input }: Request): Steps<unknown> {
  const output = (session as Record<PropertyKey, (input: unknown) => unknown>)[method](input);
  return (output as Steps<unknown> | undefined)?.[Symbol.toStringTag as never] === 'Generator'
    ? yield* output as Steps<unknown>
    : output;
}

/** Answers a lane's calls with one session's methods, in order. Call it in the worker's script. */
export function serve<Session extends Methods<Session>>(createSession: () => Session): void {
  const scope = globalThis as { workerPort?: MessagePort };
  const port = scope.workerPort ?? (scope as MessagePort);
  const session = createSession();
  const answer = async (request: Request): Promise<void> => {
    try {
      const output = await finish(callMethod(session, request));
      port.postMessage({ output } satisfies Reply, transfersOf(output));
    } catch (error) {
      // In Node, a DOMException does not survive cloning.
      if (error instanceof DOMException)
        port.postMessage({ error: new Error(error.message) } satisfies Reply);
      else if (!(error instanceof CodecError)) port.postMessage({ error } satisfies Reply);
      else {
        const { code, message, offset } = error;
        port.postMessage({ codecError: { code, message, offset } } satisfies Reply);
      }
    }
  };
  let last = Promise.resolve();
  port.onmessage = ({ data }: MessageEvent<Request>): void => {
    last = last.then(() => answer(data));
  };
  port.postMessage({} satisfies Reply);
}
