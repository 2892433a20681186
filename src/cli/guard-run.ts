import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { isatty } from 'node:tty';
import { GUARD_HOOKS, type GuardHook, guardHookOf, type ShellCall } from '../agents/user/guard-hooks.js';
import { AgentLintError, reasonOf } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import type { Judgement } from '../project/guard/judge.js';
import { inertLine } from '../report/escape.js';
import { counted } from '../text/message.js';
import type { GuardOptions } from './guard.js';
import { suspectCall } from './guard-input.js';
import { writeOutput } from './output.js';
import { findProgram } from './start-program.js';

/** Most agents run the command when a hook overruns, so they must wait longer than the guard does. */
const SPARE_SECONDS = 15;

const ownScript = (): string => realpathSync(process.argv[1] as string);
const hostArguments = ({ host = [] }: GuardOptions): string[] => host.flatMap((name) => ['--host', name]);
const secondsOf = ({ timeout }: GuardOptions): number => timeout ?? LIMITS.guardMilliseconds / 1000;

/** A hook that cannot start lets every command run, so it must not depend on a cache or on one project's PATH. */
function ownCommand(): string {
  const script = ownScript();
  if (/[/\\](?:_npx|dlx)[/\\]/.test(script))
    throw new AgentLintError('this copy lies in a cache that may be emptied; install agent-lint globally first');
  const onPath = findProgram('agent-lint');
  if (onPath && !onPath.includes('node_modules') && realpathSync(onPath) === script) return 'agent-lint';
  const path = process.platform === 'win32' ? script.replaceAll('\\', '/') : script;
  if (/["$`%\\]/.test(path)) throw new AgentLintError(`a shell would misread ${path}; install agent-lint elsewhere`);
  return `node "${path}"`;
}

async function editSettings(agent: GuardHook, options: GuardOptions): Promise<void> {
  const { install, timeout } = options;
  const words = ['guard', agent.names[0], ...hostArguments(options), ...(timeout ? ['--timeout', timeout] : [])];
  const entry = install
    ? agent.entry([ownCommand(), ...words].join(' '), secondsOf(options) + SPARE_SECONDS)
    : undefined;
  const { path, isChanged } = (await import('../project/guard/hook-file.js')).setGuard(agent, entry);
  const done = install ? 'Added the guard to' : 'Took the guard out of';
  const line = isChanged ? `${done} ${path}.` : `The guard is ${install ? 'already' : 'not'} in ${path}.`;
  await writeOutput(`${inertLine([line, ...(install && agent.afterInstall ? [agent.afterInstall] : [])].join(' '))}\n`);
}

/** A scan cannot be interrupted from inside, so it has a process of its own, whose last line is how far it came. */
function judgeInTime(agent: string, { command, cwd, isPowerShell }: ShellCall, options: GuardOptions): Judgement {
  const seconds = secondsOf(options);
  const args = [ownScript(), 'guard', agent, '--judge', ...hostArguments(options)];
  const { stdout, status, error } = spawnSync(process.execPath, args, {
    input: JSON.stringify({ command, cwd, tool_name: isPowerShell ? 'PowerShell' : 'Bash' }),
    cwd: dirname(process.execPath),
    encoding: 'utf8',
    timeout: seconds * 1000,
    windowsHide: true,
  });
  const last: Judgement = JSON.parse(stdout?.split('\n').at(-2) ?? '{}');
  if (status === 0 && !error) return last;
  const isLate = (error as NodeJS.ErrnoException | undefined)?.code === 'ETIMEDOUT';
  return {
    ...last,
    objection: isLate ? `its scan did not finish in ${counted(seconds, 'second')}` : 'its scan failed',
  };
}

export async function runGuard(name: string, options: GuardOptions): Promise<void> {
  const agent = guardHookOf(name);
  if (!agent)
    throw new AgentLintError(`the agent must be one of ${GUARD_HOOKS.map(({ names }) => names[0]).join(', ')}`);
  if (options.install || options.uninstall) return editSettings(agent, options);
  if (isatty(0)) throw new AgentLintError(`guard is a hook, which an agent starts; set it up with --install`);
  // Exit status 2 with a reason is the one refusal that every agent understands.
  const call = await suspectCall().catch((error) => {
    throw new AgentLintError(
      `cannot read the hook's input: ${error instanceof SyntaxError ? 'it is not JSON' : reasonOf(error)}`,
    );
  });
  if (!call) return;
  if (options.judge) {
    const { judge } = await import('../project/guard/judge.js');
    for await (const step of judge(call, options.host ?? [])) await writeOutput(`${JSON.stringify(step)}\n`);
    return;
  }
  const { objection, scan } = judgeInTime(name, call, options);
  if (!objection) return;
  const review = scan ? `review it with: ${scan}` : 'review it and run it themselves.';
  const reason = `agent-lint refused this command: ${objection}. Do not get round this check. Tell the user, who can ${review}`;
  await writeOutput(`${JSON.stringify(agent.refusal(reason))}\n`);
}
