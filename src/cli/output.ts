import { writeFileSync } from 'node:fs';
import { isatty } from 'node:tty';
import { AgentLintError, reasonOf } from '../core/errors.js';
import { reachesFailingLevel } from '../core/policy.js';
import type { Failure, ScanResult } from '../core/result.js';
import { Sanitiser } from '../report/sanitiser.js';

export const EXIT = { passed: 0, findings: 1, couldNotRun: 2 } as const;

export function exitStatusOf(results: readonly ScanResult[], failures: readonly Failure[]): number {
  const isUnfinished = (result: ScanResult): boolean => !result.passed && !reachesFailingLevel(result);
  if (failures.length > 0 || results.some(isUnfinished)) return EXIT.couldNotRun;
  return results.every((result) => result.passed) ? EXIT.passed : EXIT.findings;
}

export function usesColour(output?: string): boolean {
  return output === undefined && isatty(1) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** To `file`, or to standard output. A reader that has gone away is no failure; a full disk is. */
export async function writeOutput(text: string, file?: string): Promise<void> {
  try {
    if (file !== undefined) return writeFileSync(file, text);
    await new Promise<void>((resolve, reject) => {
      process.stdout.once('error', reject);
      process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
    throw new AgentLintError(`cannot write ${file ?? 'the report'}: ${reasonOf(error)}`);
  }
}

/** One line that is safe to print, for anything thrown. */
export function describeFailure(error: unknown): string {
  const message = error instanceof AgentLintError ? error.message : `internal error: ${reasonOf(error)}`;
  return new Sanitiser().remark(message);
}

export function printFailure(error: unknown): void {
  process.stderr.write(`agent-lint: ${describeFailure(error)}\n`);
}
