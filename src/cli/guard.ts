import { type Command, InvalidArgumentError, Option } from 'commander';
import { amountOf } from '../core/limits/limit.js';
import { LIMIT_ROWS, LIMITS } from '../core/limits.js';

export interface GuardOptions {
  readonly install?: boolean;
  readonly uninstall?: boolean;
  readonly host?: readonly string[];
  /** In seconds. */
  readonly timeout?: number;
  readonly judge?: boolean;
}

function addHost(host: string, hosts: readonly string[] = []): string[] {
  if (/^\w[\w.-]{0,254}(?::\d{1,5})?$/.test(host)) return [...hosts, host.replace(/:443$/, '')];
  throw new InvalidArgumentError('Give a host name, with a port if it needs one.');
}

function seconds(text: string): number {
  const most = LIMITS.downloadMilliseconds / 1000;
  if (/^[1-9]\d{0,5}$/.test(text) && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give whole seconds, up to ${most}.`);
}

export function addGuardCommand(program: Command): void {
  program
    .command('guard')
    .summary('as a hook, scan what an agent is about to clone or install, and refuse it on an error')
    .argument('<agent>', 'claude-code, codex, gemini-cli, cursor or copilot')
    .option('--install', "add the hook to the agent's user settings")
    .addOption(new Option('--uninstall', 'take it out again').conflicts('install'))
    .option('--host <host>', 'also fetch from this host; may be repeated', addHost)
    .option(
      '--timeout <seconds>',
      `refuse after this long; ${amountOf(LIMIT_ROWS.guardMilliseconds)} by default`,
      seconds,
    )
    .addOption(new Option('--judge').hideHelp())
    .action(async (agent: string, options: GuardOptions) => (await import('./guard-run.js')).runGuard(agent, options));
}
