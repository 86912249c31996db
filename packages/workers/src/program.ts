import type { Steps } from '@jpeg-restart/core/internal';
import type { WorkerScope } from './protocol.js';

/**
 * A session's methods. Each takes one value and returns one, and both must survive cloning. One that
 * takes long should be a generator: on the calling thread, the event loop then runs where it yields.
 * One that returns a promise holds up the next call until it settles. If there is a method `close`,
 * it is called when the job ends.
 */
export type Methods<Session> = { [Name in keyof Session]: (input: never) => unknown };

/**
 * What a call of a method gives.
 * @typeParam Method - One of a session's methods.
 */
export type OutputOf<Method extends (input: never) => unknown> =
  ReturnType<Method> extends Steps<infer Output> ? Output : Awaited<ReturnType<Method>>;

/** Code that runs on every lane: in a worker, or on the calling thread. */
export interface Program<Session extends Methods<Session>, Setup = undefined> {
  /** A whole script that calls `serve`. A worker loads it when it first needs it. */
  source: string;
  /** Other programs. Each thread gets a session of each of them too, so that one task can use several. */
  needs?: Program<object>[];
  /** The same function that the script passes to `serve`. It is called once for each job and thread. */
  createSession(setup: Setup, ...needs: never[]): Session;
}

/** An input or output with this field hands those buffers over instead of copying them. */
export interface Transfers {
  /** Shared ones among them are passed over. */
  transfer?: ArrayBuffer[];
}

/** Every script that is known, by its number. */
export const scripts: string[] = [];

/** The numbers of a program's script and of those that it needs. */
export function scriptsOf({
  source,
  needs = [],
}: Pick<Program<object>, 'source' | 'needs'>): number[] {
  return [{ source }, ...needs].map((each) => {
    const known = scripts.indexOf(each.source);
    return known < 0 ? scripts.push(each.source) - 1 : known;
  });
}

/**
 * Makes a program known before its first job. A browser's worker can run only the scripts that were
 * known when it started, and is otherwise replaced. Mark the call as pure, for bundlers.
 */
export function defineProgram<Session extends Methods<Session>, Setup = undefined>(
  program: Program<Session, Setup>,
): Program<Session, Setup> {
  scriptsOf(program);
  return program;
}

/** Tells a worker how to make this script's sessions. Call it once in a program's script. */
export function serve<Session extends Methods<Session>, Setup = undefined>(
  createSession: Program<Session, Setup>['createSession'],
): void {
  (globalThis as unknown as WorkerScope).serveScript(createSession);
}
