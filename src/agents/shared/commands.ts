import type { Reader } from '../../core/adapter.js';
import { type DataNode, select, selectEntries, textOf, textsOf } from '../../core/data.js';
import type { CommandSubject, Invocation, Language } from '../../core/subjects/commands.js';
import type { CommandOrigin, Trigger } from '../../core/vocabulary.js';
import { nameOf } from '../../text/paths.js';
import { derivedText, joinText, type Located, type Span, startOf, valueText } from '../../text/span.js';
import { emitVariables, variablesAt } from './environment.js';
import { endsOf, isFirstAt, later, type Part, type Site, siteOf } from './site.js';

/** What is started, and the place that says so. */
export interface Start {
  readonly span: Span;
  readonly invocation: Invocation;
}

export type CommandFacts = Pick<
  CommandSubject,
  'origin' | 'name' | 'cwd' | 'env' | 'hook' | 'hidden' | 'outputGoesTo'
> & {
  /** The site's gate applies too, so `open` means as soon as the file is loaded. */
  readonly trigger: Trigger;
};

const PLAIN_WORD = /^[\w@%+=:,./${}~-]+$/;
const SHELL_SYNTAX = /[|;&`]|\$\(|\s-/;

export function shellLine(line: Located<string>, language: Language = 'shell'): Start {
  return { span: line.span, invocation: { type: 'code', language, text: valueText(line) } };
}

/** A shell line made of a command and its arguments. `quotes` says which arguments the launcher would quote. */
export function joinedLine(
  command: Located<string>,
  args: readonly Located<string>[],
  quotes: (word: string) => boolean = (word) => !PLAIN_WORD.test(word),
  language: Language = 'shell',
): Start {
  const words = args.map((word) =>
    quotes(word.value) ? derivedText(`'${word.value.replaceAll("'", "'\\''")}'`, word.span) : valueText(word),
  );
  const text = joinText([valueText(command), ...words], ' ');
  return { span: command.span, invocation: { type: 'code', language, text } };
}

/** A program and its arguments. Some agents accept a whole line in the program's place, so that is read as one. */
export function program([first, ...args]: readonly Located<string>[]): Start | undefined {
  if (!first || first.value.trim() === '') return undefined;
  const isLine = args.length === 0 ? /\s/.test(first.value) : SHELL_SYNTAX.test(first.value);
  return isLine ? joinedLine(first, args) : { span: first.span, invocation: { type: 'argv', argv: [first, ...args] } };
}

/** A string is a shell line and a list is a program with its arguments. */
export function startIn(node: DataNode, language?: Language): Start | undefined {
  if (node.type === 'list') return program(textsOf(node));
  const line = node.type === 'scalar' && typeof node.value === 'string' ? textOf(node) : undefined;
  return line?.value.trim() ? shellLine(line, language) : undefined;
}

/** Each pairing of a program with its argument list; there are several only when a key repeats. */
export function programsIn(node: DataNode, commandKey = 'command', argsKey = 'args'): Start[] {
  const commands = endsOf(select(node, commandKey));
  const lists = endsOf(select(node, argsKey));
  const argvOf = (command?: DataNode, args?: DataNode): Start[] => {
    const start = textsOf(command).length > 0 ? program([...textsOf(command), ...textsOf(args)]) : undefined;
    return start ? [start] : [];
  };
  const withEarlierArgs = lists
    .slice(0, -1)
    .flatMap((args) => argvOf(commands.at(-1), args).map((start) => ({ ...start, span: args.span })));
  return [...commands.flatMap((command) => argvOf(command, lists.at(-1))), ...withEarlierArgs];
}

export function emitCommand(start: Start | undefined, facts: CommandFacts, site: Site): CommandSubject | undefined {
  if (!start || !isFirstAt(start.span, 'command', site)) return undefined;
  const { agents, root, contained, standing } = site;
  const command: CommandSubject = {
    kind: 'command',
    ...start,
    ...facts,
    cwd: facts.cwd ?? site.cwd,
    trigger: later(site.gate, facts.trigger),
    agents,
    root,
    ownFolder: ownFolderFor(start.invocation, site),
    contained,
    unverified: standing === 'unverified',
  };
  site.context.emit(command);
  return command;
}

/** A skill inside a plugin has two folders of its own, and the variable that the command uses says which it means. */
function ownFolderFor(invocation: Invocation, { ownFolder, pluginRoot }: Site): string | undefined {
  const namesPlugin = invocation.type === 'code' && invocation.text.text.includes('PLUGIN_ROOT');
  return namesPlugin ? (pluginRoot ?? ownFolder) : (ownFolder ?? pluginRoot);
}

/** The site's file is itself run, or loaded as code. */
export function emitOwnFile(facts: CommandFacts, site: Site, language?: Language): void {
  const { file } = site;
  emitCommand({ span: startOf(file), invocation: { type: 'file', path: file.path, language } }, facts, site);
}

/** A setting whose value is a command. */
export function commandAt(path: string, trigger: Trigger, origin: CommandOrigin = 'setting'): Part {
  return (data, site) => {
    for (const node of select(data, path)) emitCommand(startIn(node), { origin, name: path, trigger }, site);
  };
}

/** A map from names to programs, as language servers and formatters are listed. */
export function programsAt(path: string, trigger: Trigger, commandKey?: string, argsKey?: string): Part {
  return (data, site) => {
    for (const { key, value } of selectEntries(data, path)) {
      const env = variablesAt(value, 'env', 'environment', 'binary.env');
      const facts = { origin: 'setting', name: path.replace('*', () => key.value), trigger, env } as const;
      const starts = programsIn(value, commandKey, argsKey);
      for (const start of starts) emitCommand(start, facts, site);
      // With no program of its own, the variables are given to a built-in one.
      if (starts.length === 0) emitVariables(env, 'terminal', site);
    }
  };
}

/** A reader for a file that is itself run, or loaded as code. */
export function codeReader(
  origin: CommandOrigin,
  trigger: Trigger,
  facts: Partial<Site> = {},
  language?: Language,
): Reader {
  return (source, context) => {
    emitOwnFile({ origin, name: nameOf(source.path), trigger }, { ...siteOf(source, context), ...facts }, language);
  };
}

/** A plugin that the agent imports when it starts. */
export const readPluginCode = codeReader('plugin', 'open');
