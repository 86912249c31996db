// The messages between the calling thread and a worker, and what both sides do with a call.
import { type CodecErrorCode, isShared, type Steps } from '@jpeg-restart/core/internal';
import type { Transfers } from './program.js';

export type SessionFactory = (setup: never, ...needs: never[]) => object;

/** What a worker's global object has, beside the platform's own. */
export interface WorkerScope {
  /** The platform's prelude sets these two. */
  workerPort?: MessagePort;
  runScript(script: number, source: string | undefined): void;
  serveScript(createSession: SessionFactory): void;
}

export interface Load {
  script: number;
  /** Absent if the worker was started with it. */
  source: string | undefined;
}

export interface Call {
  session: number;
  /** With a session's first call: its program's scripts, and its setup. */
  open: { scripts: number[]; setup: unknown } | undefined;
  method: PropertyKey;
  input: unknown;
  /** Buffers that are handed over, and come back with the reply. */
  lent: ArrayBuffer[];
}

/** A number closes that session, and gets no reply. */
export type Request = Load | Call | number;

/** A worker's first message is an empty reply, which says that it has started. */
export interface Reply {
  output?: unknown;
  lent?: ArrayBuffer[];
  error?: unknown;
  /** Cloning would lose the class and its fields. */
  codecError?: { code: CodecErrorCode; message: string; offset: number | undefined };
}

export function transfersOf(value: unknown, lent: ArrayBuffer[]): ArrayBuffer[] {
  return lent
    .concat((value as Transfers | undefined)?.transfer ?? [])
    .filter((each) => !isShared(each));
}

export function isSteps(value: unknown): value is Steps<unknown> {
  return (value as Steps<unknown> | undefined)?.[Symbol.toStringTag as never] === 'Generator';
}

export function* callMethod(session: object, method: PropertyKey, input: unknown): Steps<unknown> {
  const output = (session as Record<PropertyKey, (input: unknown) => unknown>)[method](input);
  return isSteps(output) ? yield* output : output;
}

export function closeSession(session: object | undefined): void {
  (session as { close?(): void } | undefined)?.close?.();
}
