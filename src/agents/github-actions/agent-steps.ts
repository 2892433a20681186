import {
  type DataEntry,
  type DataNode,
  entrySpan,
  flagOf,
  get,
  select,
  selectEntries,
  textOf,
  textsOf,
} from '../../core/data.js';
import type { Step } from '../../core/step.js';
import type { ExposedJobSubject } from '../../core/subjects/settings.js';
import { parseJson } from '../../syntax/json.js';
import { Pattern } from '../../syntax/regex/pattern.js';
import { type Message, msg } from '../../text/message.js';
import { type Span, valueText } from '../../text/span.js';
import {
  commandGlob,
  grantsAnyShell,
  parseToolRule,
  prefixOrGlob,
  splitToolRules,
  WRITING_TOOLS,
} from '../shared/grants.js';

interface Power {
  readonly power: ExposedJobSubject['power'];
  readonly grant?: Step;
}

interface Admission {
  readonly admits: 'writers' | 'bots' | 'anyone';
  readonly admission?: Step;
}

export interface AgentStep extends Power, Admission {
  readonly name: string;
  readonly span: Span;
  /** The action puts the issue or pull request into the prompt by itself. */
  readonly readsEvent?: boolean;
}

/** Flags with which an agent's own program runs any command unasked. */
const BYPASS_FLAGS = [
  ...['--dangerously-skip-permissions', 'bypassPermissions', '--dangerously-bypass-approvals-and-sandbox'],
  ...['danger-full-access', '--yolo', '--allow-all-tools', '--trust-all-tools', '--dangerously-allow-all'],
];
const TOOL_FLAGS = ['--allowedTools', '--allowed-tools'];
const ACTIONS = [
  'claude-code-action',
  'claude-code-base-action',
  'codex-action',
  'run-gemini-cli',
  'gemini-cli-action',
];

/** A workflow with none of these runs no agent that is known here. */
export const AGENT_WORDS = [...ACTIONS, ...BYPASS_FLAGS, ...TOOL_FLAGS];

const COMMENT_LINE = /^[ \t]{0,80}#.*/gm;
const BARE_EXPRESSION = /(?<=": {0,4})\$\{\{[^\n}]{1,300}\}\}/g;
const AGENT_PROGRAMS = [
  'claude',
  'claude-code',
  'codex',
  'gemini',
  'gemini-cli',
  'qwen',
  'copilot',
  'amp',
  'q',
  'kiro-cli',
];
/** An agent's program where a command starts, by itself or through a package runner. */
const AGENT_PROGRAM = new Pattern(
  String.raw`(?:^|[\n|;&(])[ \t]*(?:\w+=\S* |timeout \w+ |(?:npx|bunx) (?:-y |--yes )?)*(?:\S*/)?(?:${AGENT_PROGRAMS.join('|')})(?:@\S+)? `,
  { keywords: AGENT_PROGRAMS.flatMap((name) => [`${name} `, `${name}@`]) },
);

const NARROW: Power = { power: 'narrow' };

function stepAt(entry: DataEntry, message: Message): Step {
  return { span: entrySpan(entry), message };
}

function inputs(step: DataNode, ...names: readonly string[]): DataEntry[] {
  return names.flatMap((name) => selectEntries(step, `with.${name}`));
}

function textIn(entry: DataEntry | undefined): string {
  return textOf(entry?.value)?.value ?? '';
}

function jsonIn(entry: DataEntry | undefined): DataNode | undefined {
  const text = textOf(entry?.value);
  if (!text) return undefined;
  const { text: written, spanOf } = valueText(text);
  // The runner fills in an expression that stands for a value, so the file itself is not JSON.
  const filled = written.replace(BARE_EXPRESSION, (expression) => 'null'.padEnd(expression.length));
  return parseJson({ text: filled, spanOf }).root;
}

function admissionOf(step: DataNode, users: string, bots: string): Admission {
  const anyone = inputs(step, users).find((entry) => textIn(entry).includes('*'));
  if (anyone) return { admits: 'anyone', admission: stepAt(anyone, msg`the check for write access is off`) };
  const computed = inputs(step, users).find((entry) => textIn(entry).includes('${{ inputs.'));
  if (computed) return { admits: 'bots', admission: stepAt(computed, msg`its caller decides who may start the agent`) };
  const anyBot = inputs(step, bots).find((entry) => textIn(entry).trim() === '*' || flagOf(entry.value));
  return anyBot
    ? { admits: 'bots', admission: stepAt(anyBot, msg`any bot may start the agent`) }
    : { admits: 'writers' };
}

/** The rules that follow `--allowedTools` on a command line, up to the next option. */
function allowedOnLine(line: string): string[] {
  let isListing = false;
  return splitToolRules(line).flatMap((word) => {
    if (!word.startsWith('--')) return isListing ? [word] : [];
    const [flag = '', ...value] = word.split('=');
    isListing = TOOL_FLAGS.includes(flag);
    return isListing && value.length > 0 ? [value.join('=')] : [];
  });
}

function powerOfRules(rules: readonly string[], entry: DataEntry, command = commandGlob): Power {
  const shell = rules.find((rule) => grantsAnyShell(rule, command));
  if (shell) return { power: 'shell', grant: stepAt(entry, msg`${shell} lets it run any command`) };
  const editing = rules.find((rule) => WRITING_TOOLS.has(parseToolRule(rule).tool));
  return editing ? { power: 'edits', grant: stepAt(entry, msg`${editing} lets it change files`) } : NARROW;
}

function powerOfLine(entry: DataEntry, line = textIn(entry).replace(COMMENT_LINE, '')): Power {
  const flag = BYPASS_FLAGS.find((known) => line.includes(known));
  if (flag) return { power: 'shell', grant: stepAt(entry, msg`${flag} lets it run any command`) };
  return powerOfRules(allowedOnLine(line), entry);
}

function strongest(powers: readonly Power[]): Power {
  return powers.find(({ power }) => power === 'shell') ?? powers.find(({ power }) => power === 'edits') ?? NARROW;
}

function claudePower(step: DataNode): Power {
  const allowedInSettings = (entry: DataEntry): string[] =>
    textsOf(select(jsonIn(entry), 'permissions.allow')).map(({ value }) => value);
  return strongest([
    ...inputs(step, 'claude_args', 'settings').map((entry) => powerOfLine(entry)),
    ...inputs(step, 'allowed_tools').map((entry) => powerOfRules(splitToolRules(textIn(entry)), entry)),
    ...inputs(step, 'settings').map((entry) => powerOfRules(allowedInSettings(entry), entry)),
  ]);
}

function codexPower(step: DataNode): Power {
  const unsafe = inputs(step, 'safety-strategy').find((entry) => textIn(entry) === 'unsafe');
  if (unsafe) return { power: 'shell', grant: stepAt(unsafe, msg`its commands keep the runner's full rights`) };
  const isReadOnly = inputs(step, 'sandbox', 'safety-strategy').some((entry) => textIn(entry) === 'read-only');
  return strongest([
    ...inputs(step, 'sandbox', 'codex-args').map((entry) => powerOfLine(entry)),
    { power: isReadOnly ? 'narrow' : 'edits' },
  ]);
}

/** The action always passes `--yolo`, so only a list of tools in its settings holds the agent back. */
function geminiPower(step: DataNode): Power {
  const [entry] = inputs(step, 'settings', 'settings_json');
  const settings = jsonIn(entry);
  const core = get(settings, 'tools.core') ?? get(settings, 'coreTools');
  if (entry && core?.type === 'list')
    return powerOfRules(
      textsOf(core).map(({ value }) => value),
      entry,
      prefixOrGlob,
    );
  const excluded = textsOf(get(settings, 'tools.exclude') ?? get(settings, 'excludeTools'));
  // Settings that come from an expression cannot be read here.
  const isUnknown = textIn(entry).trim().startsWith('${{');
  return { power: isUnknown || excluded.some(({ value }) => value === 'run_shell_command') ? 'edits' : 'shell' };
}

function actionStep(action: string, step: DataNode): Omit<AgentStep, 'span'> | undefined {
  switch (action) {
    case 'anthropics/claude-code-action':
      return {
        name: 'Claude Code',
        readsEvent: true,
        ...admissionOf(step, 'allowed_non_write_users', 'allowed_bots'),
        ...claudePower(step),
      };
    case 'anthropics/claude-code-base-action':
    case 'anthropics/claude-code-action/base-action':
      return { name: 'Claude Code', admits: 'anyone', ...claudePower(step) };
    case 'openai/codex-action':
      return { name: 'Codex', ...admissionOf(step, 'allow-users', 'allow-bots'), ...codexPower(step) };
    case 'google-github-actions/run-gemini-cli':
    case 'google-gemini/gemini-cli-action':
      return { name: 'Gemini CLI', admits: 'anyone', ...geminiPower(step) };
    default:
      return undefined;
  }
}

/** The agent that a step runs, through its vendor's action or from a command line. */
export function agentIn(step: DataNode): AgentStep | undefined {
  const uses = textOf(get(step, 'uses'));
  const action = uses && actionStep(uses.value.toLowerCase().split('@', 1)[0] ?? '', step);
  if (action) return { ...action, span: uses.span };
  const run = selectEntries(step, 'run').at(-1);
  const script = textIn(run).replace(COMMENT_LINE, '');
  const call = AGENT_PROGRAM.find(script);
  const found = run && call ? powerOfLine(run, script.slice(call.start)) : NARROW;
  return run && found !== NARROW
    ? { name: 'an agent', span: run.key.span, admits: 'anyone', power: found.power }
    : undefined;
}
