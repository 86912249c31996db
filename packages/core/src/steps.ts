/** Work that pauses every fraction of a millisecond, so that its thread can do other things. */
export type Steps<Result> = Generator<void, Result, void>;

/** Does all the steps at once. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
