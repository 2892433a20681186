import { createContext, Script } from 'node:vm';
import { LIMITS } from '../core/limits.js';
import { lazy } from '../text/lazy.js';

export class DeadlineError extends Error {}

const runner = lazy(() => ({ script: new Script('work()'), context: createContext({}) }));

/** Starting the guard's thread costs more than parsing this much. */
const UNGUARDED_CHARS = 8192;

/** For a parser whose worst case is polynomial, so that a short text is certain to be quick. */
export function withDeadlineIfLong<T>(text: string, work: () => T): T {
  return text.length > UNGUARDED_CHARS ? withDeadline(work) : work();
}

/**
 * The last guard round a parser, behind checks of size and depth: throws when `work` overruns.
 * It counts wall time and costs about 0.1 ms a call.
 */
export function withDeadline<T>(work: () => T, milliseconds: number = LIMITS.parseMilliseconds): T {
  const { script, context } = runner();
  context.work = work;
  try {
    return script.runInContext(context, { timeout: milliseconds });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new DeadlineError(`parsing took more than ${milliseconds / 1000} s`);
  } finally {
    context.work = undefined;
  }
}
