import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { AgentLintError } from '../../core/errors.js';
import { LIMITS, MB } from '../../core/limits.js';
import { gitCommand } from './command.js';
import { startFailure } from './run.js';
import type { Scratch } from './scratch.js';

export const DOWNLOAD_LIMITS = {
  bytes: LIMITS.downloadBytes,
  seconds: LIMITS.downloadMilliseconds / 1000,
  silentSeconds: LIMITS.silentMilliseconds / 1000,
};
export type DownloadLimits = typeof DOWNLOAD_LIMITS;

const POLL_MILLISECONDS = 200;
const KEPT_STDERR_CHARS = 8000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A process in a session of its own has no terminal, so ssh cannot ask for a password or about a host key. */
const HAS_SESSIONS = process.platform !== 'win32';

function packBytes(gitDir: string): number {
  const folder = join(gitDir, 'objects', 'pack');
  const sizeOf = (name: string): number => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0;
  return readdirSync(folder).reduce((sum, name) => sum + sizeOf(name), 0);
}

/** Ends git together with the transport and unpacker that it started. */
function stop(child: ChildProcess): void {
  try {
    if (HAS_SESSIONS && child.pid) process.kill(-child.pid, 'SIGKILL');
    else child.kill('SIGKILL');
  } catch {
    // It has ended already.
  }
  child.stderr?.destroy();
}

/** Has `cleanUp` run if the process is interrupted, which then ends as it would have. Returns the way to undo that. */
function onInterrupt(cleanUp: () => void): () => void {
  const release = (): void => {
    for (const signal of SIGNALS) process.off(signal, handle);
  };
  const handle = (signal: NodeJS.Signals): void => {
    release();
    cleanUp();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, handle);
  return release;
}

/** Runs `git fetch` in the scratch repository. Returns what git said if it failed, and throws at a limit. */
export async function download(
  scratch: Scratch,
  args: readonly string[],
  limits: DownloadLimits,
): Promise<string | undefined> {
  // One pack, however few the objects, so that its size can be watched.
  const fetch = ['-c', 'fetch.unpackLimit=1', 'fetch', '--progress', '--no-tags', '--no-recurse-submodules', ...args];
  const needsBatchMode = !HAS_SESSIONS && !process.env.GIT_SSH && !process.env.GIT_SSH_COMMAND;
  const command = gitCommand(
    { gitDir: scratch.path },
    fetch,
    needsBatchMode ? { GIT_SSH_COMMAND: 'ssh -o BatchMode=yes' } : {},
  );
  const child = spawn('git', command.args, {
    ...command.options,
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: HAS_SESSIONS,
  });

  const startedAt = Date.now();
  let [heardAt, bytes, stderr] = [startedAt, 0, ''];
  let abandoned: string | undefined;
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    heardAt = Date.now();
    stderr += text;
    // Half a line of progress would pass for a reason.
    if (stderr.length > KEPT_STDERR_CHARS) stderr = stderr.slice(-KEPT_STDERR_CHARS).replace(/^[^\r\n]*[\r\n]/, '');
  });
  const limitReached = (): string | undefined => {
    const now = Date.now();
    const size = packBytes(scratch.path);
    if (size !== bytes) [bytes, heardAt] = [size, now];
    if (bytes > limits.bytes) return `the download is larger than ${limits.bytes / MB} MB`;
    if (now - startedAt > limits.seconds * 1000) return `the download took more than ${limits.seconds} seconds`;
    return now - heardAt > limits.silentSeconds * 1000
      ? `the remote was silent for ${limits.silentSeconds} seconds`
      : undefined;
  };
  const watch = setInterval(() => {
    abandoned ??= limitReached();
    if (abandoned) stop(child);
  }, POLL_MILLISECONDS);
  const release = onInterrupt(() => {
    abandoned = 'the download was interrupted';
    stop(child);
    scratch.remove();
  });

  try {
    const [status] = await once(child, 'close').catch((error: unknown) => Promise.reject(startFailure(error)));
    abandoned ??= limitReached();
    if (abandoned) throw new AgentLintError(abandoned);
    return status === 0 ? undefined : stderr;
  } finally {
    clearInterval(watch);
    release();
  }
}
