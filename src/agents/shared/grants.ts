import { exposureOf } from '../../analysis/containers/mounts.js';
import { PERSISTENCE_PHRASES, persistencePlace } from '../../analysis/persistence/persistence.js';
import { LIMITS } from '../../core/limits.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import { msg } from '../../text/message.js';
import { nameOf } from '../../text/paths.js';
import table from './runners.yml';
import { ANY_SHELL, NARROW_GRANT, type ValueCheck, type Verdict, verdict } from './settings.js';

interface RunnerTable {
  readonly programs: readonly string[];
  readonly subcommands: Readonly<Record<string, readonly string[]>>;
  readonly openOptions: readonly string[];
  readonly transfers: readonly string[];
}

const { programs, subcommands, openOptions, transfers } = table as RunnerTable;

export const ANY_HOST = verdict('grants-broad-access', msg`lets the agent send data to any host without asking`);
export const ANY_SERVER = verdict('approves-servers', msg`approves every tool of every MCP server in advance`);

/** Without its folder, extension and version: `/usr/bin/python3.12` is `python`. */
function programName(word: string): string {
  const name = nameOf(word.replaceAll('\\', '/')).replace(/\.(?:exe|cmd)$/, '');
  return name.replace(/[\d.]{1,6}$/, '');
}

/** A command that is approved with any arguments after these. */
export const commandPrefix = (prefix: string): Verdict => {
  const words = prefix.toLowerCase().split(/\s+/).filter(Boolean);
  const start = words.findIndex((word) => !/^\w+=/.test(word));
  if (start === -1) return ANY_SHELL;
  const name = programName(words[start] ?? '');
  const operands = words.slice(start + 1).filter((word) => !openOptions.includes(word));
  const isRunner =
    operands.length === 0
      ? programs.includes(name)
      : Object.hasOwn(subcommands, name) && subcommands[name]?.includes(operands.join(' '));
  if (isRunner)
    return verdict('grants-any-shell', msg`approves any code in advance, since ${name} runs what it is given`);
  if (!operands.every((word) => word.startsWith('-'))) return NARROW_GRANT;
  if (transfers.includes(name)) return ANY_HOST;
  return name === 'rm'
    ? verdict('grants-broad-access', msg`lets the agent delete any file without asking`)
    : NARROW_GRANT;
};

/** A command in which `*` stands for anything. */
export const commandGlob = (glob: string): Verdict => {
  const star = glob.indexOf('*');
  return star === -1 ? NARROW_GRANT : commandPrefix(glob.slice(0, star).replace(/[:"']$/, ''));
};

const CATCH_ALL = /^(?:\(\?[a-z]{1,4}\))?\^?\(?(?:\.|\[\\s\\S\]|\\[Sw])?[*+]?\??\)?(?:\.\*)?\$?$/;
const REGEX_SPACE = /\\s[*+]?|\\b/g;

/** The parts of a regular expression between the bars that lie outside all brackets. */
function alternativesOf(regex: string): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of regex.matchAll(/\\.|[()[\]|]/gs)) {
    if ('(['.includes(token)) depth++;
    else if (')]'.includes(token)) depth--;
    else if (token === '|' && depth === 0) {
      parts.push(regex.slice(start, index));
      start = index + 1;
    }
  }
  return [...parts, regex.slice(start)];
}

/** A class or wildcard where the program's name should stand. */
const ANY_PROGRAM = /^\(?(?:\?:)?(?:\[[^\]]*\]|\\[Sw]|\.)[*+{]/;

function alternativeVerdict(regex: string, anchored: boolean): Verdict {
  if (CATCH_ALL.test(regex) && (!anchored || /[*+]/.test(regex))) return ANY_SHELL;
  const body = regex.replace(/^\^/, '').replace(REGEX_SPACE, ' ');
  const wildcard = body.search(/\(? ?(?:\.|\[\^[^\]]{0,100}\]|\[\\s\\S\])[*+]/);
  if (wildcard === -1 && (anchored || body.endsWith('$'))) return NARROW_GRANT;
  if (!CATCH_ALL.test(body) && (wildcard === 0 || ANY_PROGRAM.test(body))) return ANY_SHELL;
  const prefix = wildcard === -1 ? body : body.slice(0, wildcard);
  const [, group = '', rest = prefix] = /^\((?:\?:)?([^()]+)\)(.*)$/s.exec(prefix) ?? [];
  return widest(group.split('|').map((choice) => commandPrefix((choice + rest).replaceAll('?', ''))));
}

function widest(verdicts: readonly Verdict[]): Verdict {
  return verdicts.find((found) => found !== NARROW_GRANT) ?? NARROW_GRANT;
}

/**
 * A regular expression for commands, which is read and never run. An `anchored` one must match the whole command.
 * One that is too long to read may match anything.
 */
export function commandRegex(regex: string, anchored: boolean): Verdict {
  if (regex.length > LIMITS.pathChars) return ANY_SHELL;
  return widest(alternativesOf(regex).map((part) => alternativeVerdict(part, anchored)));
}

/** A folder or glob that the agent may read or write. */
export const pathGrant = (path: string, vendors: VendorFacts): Verdict => {
  const bounded = path.trim().slice(0, LIMITS.pathChars);
  const star = bounded.indexOf('*');
  const isNarrowed = star !== -1 && /[^*/]/.test(bounded.slice(star));
  const folder = star === -1 || isNarrowed ? bounded : bounded.slice(0, star);
  if (folder.startsWith('..') && folder.split(/[/\\]/).every((name) => name === '..' || name === '')) {
    return verdict('grants-broad-access', msg`opens the folders above the project to the agent`);
  }
  const exposure = folder === '' ? undefined : exposureOf(folder, vendors);
  return exposure ? verdict('grants-broad-access', msg`opens ${exposure.what} to the agent`) : NARROW_GRANT;
};

/** The same for a path that a sandbox lets through. */
export const sandboxPath: ValueCheck = (path, vendors) => {
  const found = pathGrant(path, vendors);
  return found === NARROW_GRANT ? verdict('grants', msg`is open to sandboxed commands`) : found;
};

export function isAnyHost(pattern: string): boolean {
  return /^(?:(?:\*|https?):\/\/)?\*{1,2}(?:\.\*)?(?:\/\*{0,2})?$/.test(pattern.trim());
}

/** The shell tool's names, in lower case. */
export const SHELL_TOOLS: ReadonlySet<string> = new Set([
  ...['bash', 'powershell', 'monitor', 'shell', 'exec', 'execute', 'terminal'],
  ...['run_shell_command', 'shelltool', 'execute_bash', 'execute_cmd', 'runcommands', 'runinterminal'],
]);
export const WRITING_TOOLS: ReadonlySet<string> = new Set([
  ...['write', 'edit', 'multiedit', 'notebookedit', 'create', 'applypatch'],
  ...['write_file', 'replace', 'editfiles', 'createfile', 'fs_write'],
]);
const READING_TOOLS = new Set(['read', 'glob', 'grep', 'read_file']);

export interface ToolRule {
  /** In lower case. */
  readonly tool: string;
  readonly argument?: string;
}

export function parseToolRule(rule: string): ToolRule {
  const text = rule.trim();
  const open = text.indexOf('(');
  if (open === -1) return { tool: text.toLowerCase() };
  const argument = text.slice(open + 1, text.endsWith(')') ? -1 : undefined).trim();
  return { tool: text.slice(0, open).trim().toLowerCase(), argument: argument || undefined };
}

/** The verdict on a rule that concerns the shell. `command` says how the agent reads its argument. */
function shellGrant({ tool, argument }: ToolRule, command: typeof commandGlob): Verdict | undefined {
  if (tool === '*' || tool === '@builtin') return ANY_SHELL;
  if (SHELL_TOOLS.has(tool)) return argument ? command(argument) : ANY_SHELL;
  return undefined;
}

export function grantsAnyShell(rule: string, command = commandGlob): boolean {
  return shellGrant(parseToolRule(rule), command)?.effect === 'grants-any-shell';
}

/** `Tool` or `Tool(argument)`, where `command` and `path` say how the agent reads the argument. */
function toolRules(command: typeof commandGlob, path: typeof pathGrant): typeof pathGrant {
  return (rule, vendors) => {
    const { tool, argument } = parseToolRule(rule);
    const shell = shellGrant({ tool, argument }, command);
    if (shell) return shell;
    if (tool === 'mcp__*' || (['mcp', 'mcptool'].includes(tool) && /^(?:\*(?::\*|__\*)?)?$/.test(argument ?? '')))
      return ANY_SERVER;
    if (!argument) return NARROW_GRANT;
    if (['webfetch', 'fetch'].includes(tool) && isAnyHost(argument.replace(/^domain:/, ''))) return ANY_HOST;
    const place = WRITING_TOOLS.has(tool) ? persistencePlace(argument.slice(0, LIMITS.pathChars), vendors) : undefined;
    if (place)
      return verdict('grants-broad-access', msg`lets the agent change ${PERSISTENCE_PHRASES[place]} without asking`);
    return READING_TOOLS.has(tool) || WRITING_TOOLS.has(tool) ? path(argument, vendors) : NARROW_GRANT;
  };
}

/** Claude Code's syntax: a command is exact unless it holds `*`, and only `//` starts an absolute path. */
export const globRule = toolRules(commandGlob, (path, vendors) =>
  pathGrant(/^\/(?!\/)/.test(path) ? `.${path}` : path, vendors),
);

/** Gemini's and Cursor's syntax: a command is a prefix. */
export const prefixOrGlob = (prefix: string): Verdict => (prefix.includes('*') ? commandGlob : commandPrefix)(prefix);
export const prefixRule = toolRules(prefixOrGlob, pathGrant);

/** A list of rules in one string, parted by commas or spaces outside brackets. */
export function splitToolRules(list: string): string[] {
  const rules: string[] = [];
  let [depth, start] = [0, 0];
  for (let at = 0; at <= list.length; at++) {
    const character = list.charAt(at);
    if (character === '(') depth++;
    else if (character === ')') depth = Math.max(0, depth - 1);
    else if (at === list.length || (depth === 0 && ', \t\n"\'[]'.includes(character))) {
      if (at > start) rules.push(list.slice(start, at));
      start = at + 1;
    }
  }
  return rules;
}
