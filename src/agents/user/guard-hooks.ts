import { resolve } from 'node:path';

// Sources: Claude Code's docs on hooks; openai/codex hooks/src/events/pre_tool_use.rs; gemini-cli docs/hooks/reference.md;
// github/docs hooks-reference.md; and, for Cursor, notes that quote cursor.com/docs/hooks.

/** How an agent lets a hook refuse a shell command. */
export interface GuardHook {
  /** The adapter's id, and the agent's program if that differs. */
  readonly names: readonly string[];
  /** Below the home folder, and the file in it that holds the user's hooks. */
  readonly folder: string;
  readonly file: string;
  /** What that file needs besides its hooks. */
  readonly header?: Readonly<Record<string, unknown>>;
  readonly event: string;
  /** An item of `hooks.EVENT`. */
  entry(command: string, seconds: number): object;
  refusal(reason: string): object;
  /** What the user must still do. */
  readonly afterInstall?: string;
}

function nested(matcher: string, unitsPerSecond = 1): GuardHook['entry'] {
  return (command, seconds) => ({ matcher, hooks: [{ type: 'command', command, timeout: seconds * unitsPerSecond }] });
}

function denial(permissionDecisionReason: string): object {
  return { permissionDecision: 'deny', permissionDecisionReason };
}

function claudeRefusal(reason: string): object {
  return { hookSpecificOutput: { hookEventName: 'PreToolUse', ...denial(reason) } };
}

export const GUARD_HOOKS: readonly GuardHook[] = [
  {
    names: ['claude-code', 'claude'],
    folder: '.claude',
    file: 'settings.json',
    event: 'PreToolUse',
    entry: nested('Bash|PowerShell'),
    refusal: claudeRefusal,
  },
  {
    names: ['codex'],
    folder: '.codex',
    file: 'hooks.json',
    event: 'PreToolUse',
    entry: nested('Bash'),
    refusal: claudeRefusal,
    afterInstall: 'Codex skips the hook until you trust it in /hooks.',
  },
  {
    names: ['gemini-cli', 'gemini'],
    folder: '.gemini',
    file: 'settings.json',
    event: 'BeforeTool',
    entry: nested('run_shell_command', 1000),
    refusal: (reason) => ({ decision: 'deny', reason }),
  },
  {
    names: ['cursor'],
    folder: '.cursor',
    file: 'hooks.json',
    header: { version: 1 },
    event: 'beforeShellExecution',
    // With `failClosed`, silence would block every command.
    entry: (command, timeout) => ({ command, timeout }),
    refusal: (reason) => ({ permission: 'deny', user_message: reason, agent_message: reason }),
  },
  {
    names: ['copilot'],
    folder: '.copilot',
    file: 'hooks/agent-lint.json',
    header: { version: 1 },
    event: 'preToolUse',
    entry: (command, timeoutSec) => ({ type: 'command', bash: command, powershell: command, timeoutSec }),
    refusal: denial,
  },
];

export function guardHookOf(name: string): GuardHook | undefined {
  return GUARD_HOOKS.find(({ names }) => names.includes(name.toLowerCase()));
}

/** A command that an agent is about to run. */
export interface ShellCall {
  readonly command: string;
  readonly cwd: string;
  readonly isPowerShell?: boolean;
}

function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Agents run each other's hooks, so any of their inputs is taken. Nothing for another tool. Throws on other text. */
export function shellCallIn(input: string): ShellCall | undefined {
  const event: unknown = JSON.parse(input);
  if (!isObject(event)) throw new Error('it is not a JSON object');
  const tool = String(event.tool_name ?? event.toolName ?? 'shell');
  if (!/^(?:bash|(?:power)?shell|run_shell_command)$/i.test(tool)) return undefined;
  const given = event.tool_input ?? event.toolArgs ?? event;
  const args: unknown = typeof given === 'string' ? JSON.parse(given) : given;
  if (!isObject(args) || typeof args.command !== 'string') throw new Error('it names no command');
  return {
    command: args.command,
    cwd: resolve(...[event.cwd, args.dir_path].filter((folder) => typeof folder === 'string')),
    isPowerShell: /^powershell$/i.test(tool),
  };
}
