import type { Assignment, Command, Word } from 'unbash';
import { append } from '../../text/group.js';
import { type Call, callAt, runArgv } from './call.js';
import { type Frame, lazySpan } from './frame.js';
import { followLoaderVariable } from './loaders.js';
import { isAmong } from './options.js';
import { redirectProcess, withRedirections } from './redirections.js';
import type { Scope } from './scope.js';
import { derived, EMPTY, inexact, joined, literal, type Value, withAlternatives } from './value.js';
import { everyField, everyText, everyWord, expandFields, expandWord, mayAct } from './words.js';

/** What a stage does with its `input` is the work of the whole pipeline, which starts at `pos`. */
export interface Pipe {
  readonly input: Value;
  readonly pos: number;
}

/** Returns the assignment as an argument, for `export` and its like. */
function assign(node: Assignment, frame: Frame, kind?: 'sure' | 'local'): Value {
  const { scope, trace } = frame;
  const { name, value, index, append: adds } = node;
  const at = lazySpan(frame, node);
  const before = adds || index ? scope.read(name, at) : [];
  trace.spend(before.length);
  if (value.type === 'ArrayValue') {
    const items = everyField(frame, () => value.elements.flatMap((word) => expandFields(word, frame)));
    if (kind === 'local') scope.makeLocal(name);
    scope.set(name, [...before, ...items]);
  } else if (index) {
    scope.set(name, [derived([...before, everyWord(value, frame)])]);
  } else {
    const all = adds
      ? everyText(frame, () => joined([before[0] ?? EMPTY, expandWord(value, frame)]))
      : everyWord(value, frame);
    if (kind === 'local') scope.makeLocal(name);
    if (kind) scope.initialise(name, all);
    else scope.set(name, [all]);
    followLoaderVariable(name, all, { at, scope, trace });
  }
  return literal(name);
}

/** Runs another reading of a command for its effects, and leaves the shell where it was. */
function runAside(argv: readonly Value[], call: Call): Value {
  const { scope } = call;
  const { folder, args } = scope;
  const output = call.trace.tentatively(() => scope.branch(() => runArgv(argv, call)));
  Object.assign(scope, { folder, args });
  return output;
}

function isBuiltin(word: string, scope: Scope): boolean {
  return !scope.functions.get(word) && !scope.aliasOf(word);
}

const IDLE = new Set('[ test : true false mkdir sleep'.split(' '));

/** Such a command does nothing with its words, whichever they are. */
function isIdle({ name }: Command, scope: Scope): boolean {
  const word = name?.text ?? '';
  return IDLE.has(word) && isBuiltin(word, scope);
}

function isDiscard(redirect: Command['redirects'][number]): boolean {
  return redirect.type === 'Redirect' && /^(?:\/dev\/null|[12])$/.test(redirect.target?.text ?? '');
}

function declaresLocals({ name, args, redirects }: Command, scope: Scope): boolean {
  const isPlain = ({ text }: { text: string }): boolean => /^(?:-[raAi]{1,3}$|\w+(?:=|$))/.test(text);
  return name?.text === 'local' && redirects.length === 0 && args.every(isPlain) && isBuiltin('local', scope);
}

function argvOf({ name, args }: Command, frame: Frame, isLocal: boolean): Value[] {
  if (!name) return [];
  const fields = expandFields(name, frame);
  // After a word that may become any number of arguments, no argument has a certain place.
  let placed = Infinity;
  for (const word of args) {
    const { length } = fields;
    if (word.type !== 'Word') fields.push(assign(word, frame, isLocal ? 'local' : undefined));
    else expandFields(word, frame, fields);
    if (word.type === 'Word' && isLocal && !word.text.startsWith('-')) {
      frame.scope.makeLocal(word.text);
      frame.scope.set(word.text, [EMPTY]);
    }
    if (length < placed && word.type === 'Word' && word.parts && !isOneField(word))
      placed = word.text === '"$@"' ? fields.length : length;
  }
  return placed < fields.length ? fields.map((field, i) => (i < placed ? field : inexact(field))) : fields;
}

function isOneField({ parts = [], text }: Word): boolean {
  return !text.includes('@') && parts.every(({ type }) => type === 'Literal' || type.endsWith('Quoted'));
}

/** The words of a command that decide what it runs: all, unless that is a function or a shell script. */
function headOf(argv: readonly Value[], frame: Frame): string[] {
  const words = argv.map(({ text }) => text);
  const [name = ''] = words;
  if (frame.scope.functions.get(name) && !frame.trace.interpreter.modelOf(name, frame)) return [name];
  const at = words.findIndex((word) => !isAmong(word, 'sh bash env nohup exec') && !/^\w{1,100}=/.test(word));
  const isScript = /^[^-].*\.(?:ba)?sh$/.test(words[at] ?? '');
  return isScript
    ? words.slice(0, at + 1).map((word, i) => (i < at ? (word.split('=', 1)[0] as string) : word))
    : words;
}

/** A function or script is walked once for all the readings of its call, with their words as alternatives. */
function merged(readings: readonly Value[][], frame: Frame): Value[][] {
  const groups = new Map<string, Value[][]>();
  for (const argv of readings) {
    append(groups, `${argv.length} ${headOf(argv, frame).join('\0')}`, argv);
  }
  return Array.from(groups.values(), ([first = [], ...others]) =>
    first.map((word, i) => {
      const words = others
        .map((argv) => argv[i] as Value)
        .filter((one) => one.text !== word.text || one.taints !== word.taints);
      return words.length > 0 ? withAlternatives(word, words) : word;
    }),
  );
}

/** `isSure` says that the command stands directly in a script or function, which runs it unless it has ended. */
export function runSimpleCommand(node: Command, frame: Frame, piped: Pipe | undefined, isSure = false): Value {
  const { scope, trace } = frame;
  const hasNoUse = isIdle(node, scope);
  if (
    hasNoUse &&
    node.prefix.length === 0 &&
    node.redirects.every(isDiscard) &&
    !node.args.some(({ text }) => mayAct(text))
  )
    return EMPTY;
  const at = lazySpan(frame, piped ? { pos: piped.pos, end: node.end } : node);
  const isLocal = isSure && declaresLocals(node, scope);
  const all = node.name ? scope.eachReading(() => argvOf(node, frame, isLocal)) : [];
  const readings = all.length > 1 ? merged(all, frame) : all;
  const argv = readings[0] ?? [];

  const assignments = node.prefix.filter((item) => item.type === 'Assignment');
  const restore = node.name && assignments.length > 0 ? scope.save(assignments.map(({ name }) => name)) : undefined;
  for (const assignment of assignments) {
    assign(assignment, frame, isSure && !node.name ? 'sure' : undefined);
    if (node.name) scope.export(assignment.name);
  }
  if (node.name?.parts) trace.computedRuns++;
  const work = (redirected: Value | undefined): Value => {
    const input = redirected ?? piped?.input;
    // `$(< file)` is the file's text.
    if (argv.length === 0) return redirected ?? EMPTY;
    if (argv.length === 1 && argv[0]?.text === 'exec') redirectProcess(node.redirects, redirected, frame);
    const call = callAt({ at, scope, trace }, input, scope.stdin);
    if (hasNoUse || readings.length === 1) return runArgv(argv, call);
    const others = readings.slice(1).map((reading) => runAside(reading, call));
    return withAlternatives(runArgv(argv, call), others);
  };
  const isCounter = node.name?.text === 'wc' && isBuiltin('wc', scope);
  const output = withRedirections(node.redirects, at, frame, work, !isCounter);
  restore?.();
  return output;
}
