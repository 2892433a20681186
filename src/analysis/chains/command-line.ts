import type { Context } from '../../core/context.js';
import { entriesOf, select, textOf } from '../../core/data.js';
import { type CommandSubject, quoted, written } from '../../core/subjects/commands.js';
import { isOnlyListed } from '../../core/subjects/timing.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import { parseFile } from '../../syntax/document.js';
import { joinPath } from '../../text/paths.js';
import { cover, type Span, valueText, wholeSpan } from '../../text/span.js';
import { type Call, type CallSite, callAt, hasFrontEnd, runArgv } from '../shell/call.js';
import { runFile } from '../shell/code.js';
import { FRONT_ENDS } from '../shell/evaluate.js';
import { runLine } from '../shell/interpreter.js';
import { followLoaderVariable, loadsCode, supplyVariable } from '../shell/loaders.js';
import { absolutePath } from '../shell/paths.js';
import type { Trace } from '../shell/trace.js';
import { EMPTY, joined, literal, TELLING_CODE, UNKNOWN, unknown, type Value } from '../shell/value.js';
import { interpolate, scopeOf } from './agent-variables.js';

const LOOKS_LIKE_POWERSHELL = /^& ["'.]|^[^'"]{0,200}(?:\$env:|\]::|\b[A-Z][a-z]{2,10}-[A-Z]|\b(?:iex|IEX)\b)/;

/** An agent also takes the text after a code span that ends in " !", or that shows the mark of a block, for a command. */
function isProse(text: string): boolean {
  return /^ ?` |^(?:\s[^$\\]*|[^$\\|]*)$/.test(text) && !TELLING_CODE.test(text);
}

/** The command as one would type it, after any variables that make it load other code. */
export function lineOf({ invocation, env = [] }: CommandSubject, vendors: VendorFacts): string {
  const loaders = env.filter(({ name, value }) => loadsCode(name.value, literal(value.value), vendors));
  return [...loaders.map(({ name, value }) => `${name.value}=${quoted(value.value)}`), written(invocation)].join(' ');
}

const variablesOfScan = (): Map<string, (readonly [string, string])[]> => new Map();

function variablesAt(root: string, { repository, vendors }: Context): (readonly [string, string])[] {
  return vendors.projectSettings.flatMap((name) => {
    const file = name.includes('settings') ? repository.peek(joinPath(root, name)) : undefined;
    const blocks = file?.text.includes('env') ? select(parseFile(file, 'json').root, 'env') : [];
    return entriesOf(blocks).map(({ key, value }) => [key.value, textOf(value)?.value ?? ''] as const);
  });
}

/** An agent hands the `env` of the project's settings to all that it starts. */
function supplySettings({ root }: CommandSubject, site: CallSite, context: Context): void {
  const known = context.state(variablesOfScan);
  const variables = known.get(root) ?? variablesAt(root, context);
  known.set(root, variables);
  for (const [name, value] of variables) supplyVariable(name, value, site);
}

function prepare(command: CommandSubject, trace: Trace, context: Context): Call {
  const { span, origin, cwd, env = [] } = command;
  const at = (): Span => span;
  const scope = scopeOf(command, trace.vendors, trace.summaries);
  if (cwd) scope.folder = scope.resolve(interpolate({ value: cwd, span }, scope).text);
  if (origin === 'hook') {
    scope.stdin = unknown({ kind: 'input', name: "the hook's input", at });
    for (const name of trace.vendors.inputVariables) scope.export(name, scope.stdin);
  }
  if (origin === 'skill-script') scope.furtherArgs = unknown({ kind: 'input', name: 'its arguments', at });
  if (!isOnlyListed(command)) supplySettings(command, { at, scope, trace }, context);
  for (const { name, value } of env) {
    const given = interpolate(value, scope);
    scope.export(name.value, given);
    followLoaderVariable(name.value, given, { at: () => cover(name.span, value.span), scope, trace });
  }
  return callAt({ at, scope, trace }, undefined, scope.stdin);
}

/** Runs a command as its agent would start it, and returns what it prints. */
export function runCommand(command: CommandSubject, trace: Trace, context: Context): Value {
  const { invocation } = command;
  const call = prepare(command, trace, context);
  const { scope } = call;
  if (invocation.type === 'file')
    return runFile(literal(absolutePath(invocation.path)), call, invocation.language) ?? UNKNOWN;
  if (invocation.type === 'variable') {
    followLoaderVariable(invocation.name.value, interpolate(invocation.value, scope), call);
    for (const path of invocation.files) runFile(literal(absolutePath(path)), call);
    return EMPTY;
  }
  if (invocation.type === 'code') {
    const { language, text } = invocation;
    if (!hasFrontEnd(language))
      return trace.reach.start({ type: 'code', language, text }, { ...call, at: () => wholeSpan(text) }) ?? EMPTY;
    const frame = { source: text, isVerbatim: true, holeTaints: [], scope, trace };
    if (command.origin === 'inline' && language === 'shell' && isProse(text.text))
      return trace.tentatively(() => runLine(frame));
    if (language !== 'shell' || !LOOKS_LIKE_POWERSHELL.test(text.text))
      return language === 'shell' ? runLine(frame) : FRONT_ENDS[language](frame);
    // On Windows the same field is run by PowerShell.
    return joined([trace.tentatively(() => runLine(frame)), FRONT_ENDS.powershell(frame)]);
  }
  const [program, ...args] = invocation.argv;
  const at = (): Span => cover(program.span, (args.at(-1) ?? program).span);
  const words = args.map((word) => interpolate(word, scope));
  if (!/\s/.test(program.value)) return runArgv([interpolate(program, scope), ...words], { ...call, at });
  // Several agents hand a command with spaces in it to a shell.
  const asFile = runFile(interpolate(program, scope), { ...call, args: words });
  const source = { ...valueText(program), text: words.length > 0 ? `${program.value} "$@"` : program.value };
  scope.args = words;
  return asFile ?? runLine({ source, holeTaints: [], scope, trace });
}
