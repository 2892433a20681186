import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, fstatSync, openSync, readSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LIMITS } from '../../core/limits.js';
import type { GitCommand, GitRepository } from './command.js';
import { queryCommand, runGit } from './run.js';

/** Git writes to a file without a name, since a pipe would hold it up until this process was free to read. */
async function outputOf({ args, options }: GitCommand): Promise<Buffer | undefined> {
  const path = join(tmpdir(), `agent-lint-${randomUUID()}`);
  const file = openSync(path, 'wx+', 0o600);
  try {
    unlinkSync(path);
    const limits = { timeout: LIMITS.gitMilliseconds, killSignal: 'SIGKILL' } as const;
    const [status] = await once(
      spawn('git', args, { ...options, ...limits, stdio: ['ignore', file, 'ignore'] }),
      'exit',
    );
    const { size } = fstatSync(file);
    if (status !== 0 || size > LIMITS.gitOutputBytes) return undefined;
    const output = Buffer.allocUnsafe(size);
    return readSync(file, output, 0, size, 0) === size ? output : undefined;
  } finally {
    closeSync(file);
  }
}

/** `runGit`, while this process does other work. Call the result for the output; a failure is thrown only then. */
export function startGit(repository: GitRepository, args: readonly string[]): () => Promise<Buffer> {
  const output = outputOf(queryCommand(repository, args)).catch(() => undefined);
  // A second try needs no temporary folder, and gives git's reason in the usual words.
  return async () => (await output) ?? runGit(repository, args);
}
