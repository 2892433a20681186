import { fstatSync, writeFileSync } from 'node:fs';
import { isatty } from 'node:tty';
import { AgentLintError, reasonOf } from '../core/errors.js';
import { hasFailed } from '../core/policy.js';
import type { Failure, ScanResult } from '../core/result.js';
import { Sanitiser } from '../report/sanitiser.js';

export const EXIT = { passed: 0, findings: 1, couldNotRun: 2 } as const;

export function exitStatusOf(results: readonly ScanResult[], failures: readonly Failure[]): number {
  const couldNotRun = (result: ScanResult): boolean =>
    (!result.passed && !hasFailed(result)) || result.inventory.pointers.some(({ problem }) => problem);
  if (failures.length > 0 || results.some(couldNotRun)) return EXIT.couldNotRun;
  return results.every((result) => result.passed) ? EXIT.passed : EXIT.findings;
}

/** The highest status of a run stands. */
export function raiseExitStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? EXIT.passed), status);
}

export function usesColour(output?: string): boolean {
  return output === undefined && isatty(1) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** All of `text`, or a rejection. A reader that has gone away is no failure; a full disk is. */
async function writeWhole(name: 'stdout' | 'stderr', text: string): Promise<void> {
  const descriptor = name === 'stdout' ? 1 : 2;
  // On a file, Node's own stream takes a short write for a whole one.
  if (fstatSync(descriptor).isFile()) return writeFileSync(descriptor, text);
  const stream = process[name];
  if (stream.listenerCount('error') === 0) stream.on('error', () => undefined);
  const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => stream.write(text, resolve));
  if (error && error.code !== 'EPIPE') throw error;
}

/** To `file`, or to standard output. */
export async function writeOutput(text: string, file?: string): Promise<void> {
  try {
    await (file === undefined ? writeWhole('stdout', text) : writeFileSync(file, text));
  } catch (error) {
    throw new AgentLintError(`cannot write ${file ?? 'the report'}: ${reasonOf(error)}`);
  }
}

/** To standard error. If that fails there is nowhere left to say so, but the exit status. */
export function writeRemark(text: string): Promise<void> {
  return writeWhole('stderr', text).catch(() => raiseExitStatus(EXIT.couldNotRun));
}

/** One line that is safe to print, for anything thrown. */
export function describeFailure(error: unknown): string {
  const message = error instanceof AgentLintError ? error.message : `internal error: ${reasonOf(error)}`;
  return new Sanitiser().remark(message);
}

/** Says why a job, or a part of one, could not be done, and makes that the exit status. */
export function printFailure(error: unknown): Promise<void> {
  raiseExitStatus(EXIT.couldNotRun);
  return writeRemark(`agent-lint: ${describeFailure(error)}\n`);
}
