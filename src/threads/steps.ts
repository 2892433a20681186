/** Work that pauses between its passes. */
export type Steps<Result> = Generator<void, Result, void>;

export function resultOf<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
