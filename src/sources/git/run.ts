import { spawnSync } from 'node:child_process';
import { AgentLintError, reasonOf } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { type GitCommand, type GitRepository, gitCommand } from './command.js';

export interface GitOptions {
  readonly input?: string | Buffer;
  readonly maxBytes?: number;
  readonly env?: NodeJS.ProcessEnv;
}

export interface GitResult {
  readonly ok: boolean;
  /** Git refused the repository or the request, which is not the answer "no". */
  readonly isFatal: boolean;
  readonly stdout: Buffer;
  /** Git was stopped at `maxBytes`, and `stdout` holds at least that much. */
  readonly truncated: boolean;
  /** What git gave as the reason for failing. */
  readonly complaint: string;
}

export const COMMIT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;

const PROGRESS =
  /: {1,9}\d{1,3}% \(| objects: \d{1,12}(?:, .{1,60})? {0,20}$|^(?:remote: )?Total \d|^From \S|^ [*+!=-] |^remote: *$/;
const ADVICE = /^(?:hint|warning):|^Please make sure you have|^and the repository exists/i;
const MOST_REASONS = 4;
const WORK_TREE_READERS = new Set(['diff', 'diff-files', 'diff-index', 'status']);

export function startFailure(error: unknown): AgentLintError {
  const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
  return new AgentLintError(`git could not be started: ${isMissing ? 'it is not on the PATH' : reasonOf(error)}`);
}

/** Git, the transport and the remote may each give a part of the reason. */
export function complaintIn(stderr: string): string {
  const lines = stderr.split(/[\r\n]/).filter((line) => line.trim() !== '' && !PROGRESS.test(line));
  const reasons = lines.filter((line) => !ADVICE.test(line));
  const clauses = (reasons.length > 0 ? reasons : lines).map((line) => line.replace(/^(?:fatal|error): /, '').trim());
  return [...new Set(clauses)].slice(0, MOST_REASONS).join(' ').slice(0, 600) || 'git gave no reason';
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

export function queryCommand(repository: GitRepository, args: readonly string[], env?: NodeJS.ProcessEnv): GitCommand {
  return gitCommand(repository, withoutFilters(repository, args), { ...env, AGENT_LINT_EMPTY: '' });
}

/** Runs git and returns even if it fails. Throws only if it cannot be started or takes too long. */
export function tryGit(repository: GitRepository, args: readonly string[], options: GitOptions = {}): GitResult {
  const { input, maxBytes = LIMITS.gitOutputBytes } = options;
  const command = queryCommand(repository, args, options.env);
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
  return { ok: status === 0 && !truncated, isFatal: status === 128, stdout, truncated, complaint };
}

/** Runs git and returns what it printed. Any failure is an `AgentLintError`. */
export function runGit(repository: GitRepository, args: readonly string[], options?: GitOptions): Buffer {
  const { ok, stdout, complaint } = tryGit(repository, args, options);
  if (ok) return stdout;
  // In a repository that it refuses, `git diff` only prints its usage.
  if (args[0] === 'diff') runGit(repository, ['rev-parse', '--git-dir']);
  throw new AgentLintError(`git ${args[0]} failed: ${complaint}`);
}

/** The records that git prints under `-z`. */
export function splitRecords(output: Buffer): string[] {
  return output.toString().split('\0').slice(0, -1);
}

/** The full id of the commit that `revision` names, if the repository has it. */
export function resolveCommit(repository: GitRepository, revision: string): string | undefined {
  if (revision.startsWith('-') || revision.includes('\0')) return undefined;
  const query = ['rev-parse', '--verify', '--quiet', `${revision}^{commit}`];
  const { ok, isFatal, stdout, complaint } = tryGit(repository, query);
  if (isFatal) throw new AgentLintError(`git cannot look up ${revision}: ${complaint}`);
  return ok ? stdout.toString().trim() : undefined;
}

export function isShallow(repository: GitRepository): boolean {
  return runGit(repository, ['rev-parse', '--is-shallow-repository']).toString().trim() === 'true';
}

/** Whether git would take `ref` as one name, and not as an option, a refspec or a pattern. */
export function isRefName(ref: string): boolean {
  return ref !== '' && !/^[-+]|[\p{Cc} :*?[\\^~]|\.\.|@\{/u.test(ref);
}
