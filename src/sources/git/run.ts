import { spawnSync } from 'node:child_process';
import { AgentLintError, reasonOf } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { type GitCommand, type GitRepository, gitCommand } from './command.js';

export interface GitOptions {
  readonly input?: string | Buffer;
  readonly maxBytes?: number;
}

export interface GitResult {
  readonly ok: boolean;
  readonly stdout: Buffer;
  /** Git was stopped at `maxBytes`, and `stdout` holds at least that much. */
  readonly truncated: boolean;
  /** What git gave as the reason for failing. */
  readonly complaint: string;
}

const PROGRESS_OR_ADVICE = /^(?:hint|warning|remote|Receiving objects|Resolving deltas|Unpacking objects):/i;
const WORK_TREE_READERS = new Set(['diff', 'diff-files', 'diff-index', 'status']);

export function startFailure(error: unknown): AgentLintError {
  const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
  return new AgentLintError(`git could not be started: ${isMissing ? 'it is not on the PATH' : reasonOf(error)}`);
}

/** Git explains a failure on its first line that is neither progress nor advice. */
export function complaintIn(stderr: string): string {
  const lines = stderr.split(/[\r\n]/).filter((line) => line.trim() !== '');
  const reason = lines.find((line) => !PROGRESS_OR_ADVICE.test(line)) ?? lines[0] ?? 'git gave no reason';
  return reason.replace(/^(?:fatal|error): /, '').slice(0, 300);
}

/** Comparing with the work tree runs each `filter` that the attributes name, and git has no switch for them all. */
function withoutFilters(repository: GitRepository, args: readonly string[]): readonly string[] {
  const [verb = '', ...rest] = args;
  if (!WORK_TREE_READERS.has(verb)) return args;
  const plain = verb === 'status' ? args : [verb, '--no-ext-diff', '--no-textconv', ...rest];
  if (rest.includes('--cached')) return plain;
  const { stdout } = tryGit(repository, ['config', '-z', '--name-only', '--get-regexp', '^filter\\.']);
  return [...splitRecords(stdout).map((key) => `--config-env=${key}=AGENT_LINT_EMPTY`), ...plain];
}

export function queryCommand(repository: GitRepository, args: readonly string[]): GitCommand {
  return gitCommand(repository, withoutFilters(repository, args), { AGENT_LINT_EMPTY: '' });
}

/** Runs git and returns even if it fails. Throws only if it cannot be started or takes too long. */
export function tryGit(repository: GitRepository, args: readonly string[], options: GitOptions = {}): GitResult {
  const { input, maxBytes = LIMITS.gitOutputBytes } = options;
  const command = queryCommand(repository, args);
  const { error, status, stdout, stderr } = spawnSync('git', command.args, {
    ...command.options,
    input,
    maxBuffer: maxBytes,
    timeout: LIMITS.gitMilliseconds,
    killSignal: 'SIGKILL',
  });
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (code === 'ETIMEDOUT')
    throw new AgentLintError(`git ${args[0]} took more than ${LIMITS.gitMilliseconds / 1000} seconds`);
  if (error && code !== 'ENOBUFS' && code !== 'EPIPE') throw startFailure(error);
  const truncated = code === 'ENOBUFS';
  const complaint = truncated ? `it printed more than ${maxBytes} bytes` : complaintIn(stderr.toString());
  return { ok: status === 0 && !truncated, stdout, truncated, complaint };
}

/** Runs git and returns what it printed. Any failure is an `AgentLintError`. */
export function runGit(repository: GitRepository, args: readonly string[], options?: GitOptions): Buffer {
  const { ok, stdout, complaint } = tryGit(repository, args, options);
  if (!ok) throw new AgentLintError(`git ${args[0]} failed: ${complaint}`);
  return stdout;
}

/** The records that git prints under `-z`. */
export function splitRecords(output: Buffer): string[] {
  return output.toString().split('\0').slice(0, -1);
}

/** The full id of the commit that `revision` names, if the repository has it. */
export function resolveCommit(repository: GitRepository, revision: string): string | undefined {
  if (revision.startsWith('-') || revision.includes('\0')) return undefined;
  const { ok, stdout } = tryGit(repository, ['rev-parse', '--verify', '--quiet', `${revision}^{commit}`]);
  return ok ? stdout.toString().trim() : undefined;
}

/** Whether git would take `ref` as one name, and not as an option, a refspec or a pattern. */
export function isRefName(ref: string): boolean {
  return ref !== '' && !/^[-+]|[\p{Cc} :*?[\\^~]|\.\.|@\{/u.test(ref);
}
