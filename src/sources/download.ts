import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { AgentLintError } from '../core/errors.js';
import { LIMITS, MB } from '../core/limits.js';
import type { GitCommand } from './git/command.js';
import type { Scratch } from './git/scratch.js';

export const DOWNLOAD_LIMITS = {
  bytes: LIMITS.downloadBytes,
  seconds: LIMITS.downloadMilliseconds / 1000,
  silentSeconds: LIMITS.silentMilliseconds / 1000,
};
export type DownloadLimits = typeof DOWNLOAD_LIMITS;

export interface Downloader extends GitCommand {
  readonly program: string;
  /** The folder whose growth is the download. */
  readonly folder: string;
}

const POLL_MILLISECONDS = 200;
const KEPT_STDERR_CHARS = 8000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A process in a session of its own has no terminal, so ssh cannot ask for a password or about a host key. */
export const HAS_SESSIONS = process.platform !== 'win32';

function bytesIn(folder: string): number {
  try {
    return readdirSync(folder, { withFileTypes: true }).reduce((sum, entry) => {
      const path = join(folder, entry.name);
      return sum + (entry.isDirectory() ? bytesIn(path) : (statSync(path, { throwIfNoEntry: false })?.size ?? 0));
    }, 0);
  } catch {
    // Clients remove their temporary folders as they go.
    return 0;
  }
}

/** Ends a program together with the transport and unpacker that it started. */
function stop(child: ChildProcess): void {
  try {
    if (HAS_SESSIONS && child.pid) process.kill(-child.pid, 'SIGKILL');
    else child.kill('SIGKILL');
  } catch {
    // It has ended already.
  }
  child.stdout?.destroy();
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

/** Runs a program that fetches into `scratch`, and throws at a limit. */
export async function download(
  { program, args, options, folder }: Downloader,
  scratch: Scratch,
  limits: DownloadLimits,
): Promise<{ ok: boolean; stdout: string; stderr: string }> {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'], detached: HAS_SESSIONS });

  const startedAt = Date.now();
  let [heardAt, bytes, stdout, stderr] = [startedAt, 0, '', ''];
  let abandoned: string | undefined;
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    if (stdout.length < LIMITS.windowBytes) stdout += text;
  });
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    heardAt = Date.now();
    stderr += text;
    // Half a line of progress would pass for a reason.
    if (stderr.length > KEPT_STDERR_CHARS) stderr = stderr.slice(-KEPT_STDERR_CHARS).replace(/^[^\r\n]*[\r\n]/, '');
  });
  const limitReached = (): string | undefined => {
    const now = Date.now();
    const size = bytesIn(folder);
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
    const [status] = await once(child, 'close');
    abandoned ??= limitReached();
    if (abandoned) throw new AgentLintError(abandoned);
    return { ok: status === 0, stdout, stderr };
  } finally {
    clearInterval(watch);
    release();
  }
}
