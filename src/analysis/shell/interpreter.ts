import type {
  AndOr,
  Case,
  Command,
  CompoundList,
  For,
  If,
  ParsedScript,
  Pipeline,
  PipelineNode,
  Select,
  Statement,
} from 'unbash';
import { LIMITS } from '../../core/limits.js';
import { type ParsedShell, parseShell } from '../../syntax/shell.js';
import { msg } from '../../text/message.js';
import { derivedText } from '../../text/span.js';
import { isRelentless } from '../machine/loops.js';
import { type Call, callAt } from './call.js';
import { writeFile } from './files.js';
import { type Frame, lazySpan } from './frame.js';
import { isAmong } from './options.js';
import { parameter } from './parameters.js';
import { replaced, withWindowsPaths } from './readings.js';
import { Activations } from './recursion.js';
import { withRedirections } from './redirections.js';
import type { ShellFunction } from './scope.js';
import { type Pipe, runSimpleCommand } from './simple-command.js';
import { derived, EMPTY, isBlank, isExact, isKnown, joined, UNKNOWN, type Value, withAlternatives } from './value.js';
import { callFunction } from './walks.js';
import { everyField, everyWord, expandFields, expandWithin, expandWord, mayAct, newPipe } from './words.js';

type Node = PipelineNode | AndOr | CompoundList;

/** A sample's `<name>`, which is to be filled in, or a regular expression, whose brackets shells read differently. */
const PLACEHOLDER = /(?<!<)<[a-z][\w .-]{0,60}>|(?<= =~ )(?!\uFFFC)(?:[^\s$`;&<>]|\$(?![({])){1,300}(?= \]\])/gi;
/** Bash refuses this line, and zsh ignores the redirection. */
const LOOP_REDIRECTION = / 2>\/dev\/null(?=; ?do\b)(?<=\bfor \w{1,60} in [^\n;#]{1,300} 2>\/dev\/null)/g;
/** An empty branch or stage. The parser skips nothing for it. */
const NOTHING_THERE = /^expected command after '(?:then|else|do|\|)'$/;
const SURE_TO_SUCCEED = ': true cat read cd echo printf sleep mkdir';

/** A node of a tree takes the memory of this many characters of other parsed code. */
const CHARS_PER_NODE = 10;

function parsed({ source: { text }, trace }: Frame): ParsedShell {
  const known = trace.parsed.get(text);
  if (known) return known;
  trace.spend(text.length >> 5);
  const result = parseShell(text);
  trace.parsed.set(text, result, 20 + (result.script ? result.steps * CHARS_PER_NODE : text.length >> 3));
  trace.spend(result.steps);
  return result;
}

/** Walks shell source along every branch, and returns what it prints. `isMain` says that it is a whole process's. */
export function runShell(frame: Frame, isMain = false): Value {
  const { trace } = frame;
  const { script, cuts } = parsed(frame);
  const filled = script?.errors?.length
    ? replaced(
        replaced(frame.source, PLACEHOLDER, () => UNKNOWN.text),
        LOOP_REDIRECTION,
        () => '',
      )
    : frame.source;
  if (script && filled !== frame.source) {
    trace.tentatively(() => runTree(script, frame));
    return runShell({ ...frame, source: filled, isVerbatim: false });
  }
  for (const { limit, offset } of cuts) trace.cut(limit, lazySpan(frame, { pos: offset, end: offset }));
  return script ? runTree(script, frame, isMain) : UNKNOWN;
}

/** A line that an agent or a package manager hands to the platform's shell, which on Windows keeps backslashes. */
export function runLine(frame: Frame): Value {
  const { trace } = frame;
  const source = withWindowsPaths(frame.source);
  if (source) trace.tentatively(() => inSubshell(frame, () => runShell({ ...frame, source })));
  return runShell(frame);
}

/** Functions that nothing was seen to call may be called by a computed name, so they count too. */
export function runUncalledFunctions({ source, scope, trace }: Frame): void {
  const uncalled = scope.functions.entries().filter(([, one]) => !one.calls.wasEntered && one.source === source);
  const isUnreachable = scope.branches.unreachable(uncalled, source.text);
  scope.loops++;
  for (const [name, definition] of uncalled) {
    if (definition.calls.wasEntered || isUnreachable(name)) continue;
    const at = lazySpan({ source, scope, trace, holeTaints: [] }, definition.node);
    trace.conditions++;
    runFunction(definition, { ...callAt({ at, scope, trace }), name, args: [UNKNOWN, UNKNOWN] });
    trace.conditions--;
  }
  scope.loops--;
}

function define(node: ShellFunction['node'], frame: Frame): void {
  const { source, isVerbatim, scope } = frame;
  const known = scope.functions.get(node.name.value);
  // A library that is sourced again defines nothing new.
  const isAgain = known?.node === node;
  const isConditional = scope.conditions > 0 && (!isAgain || known.isConditional);
  const earlier = isAgain ? known.earlier : isConditional ? known : undefined;
  const calls =
    isAgain && known.source.spanOf(0, 0).file.path === source.spanOf(0, 0).file.path ? known.calls : new Activations();
  if (known?.calls === calls && known.isConditional === isConditional) return;
  reportForkBomb(node, frame);
  scope.functions.set(node.name.value, { node, source, isVerbatim, calls, isConditional, earlier });
}

function reportForkBomb(node: ShellFunction['node'], frame: Frame): void {
  const name = node.name.value;
  const body = frame.source.text.slice(node.body.pos, Math.min(node.body.end, node.body.pos + 200));
  if (body.replace(/[\s{]/g, '').startsWith(`${name}|${name}&`)) {
    frame.trace.report('destroys', lazySpan(frame, node), msg`starts copies of itself until the machine stops`);
  }
}

/** There is no output from a call that recursion only repeats. */
export function runFunction(definition: ShellFunction, call: Call): Value | undefined {
  const { source, isVerbatim, node, calls } = definition;
  const { scope, trace } = call;
  const frame = { source, isVerbatim, holeTaints: [], scope, trace };
  const { body } = node;
  const walk = (): Value =>
    body.type === 'BraceGroup'
      ? trace.nested(call.at, () => runStatements(body.body.commands, frame, true))
      : run(body, frame);
  return callFunction(calls, call, () => scope.withLocals(walk), `${node.name.value} ${node.pos} ${node.end}`);
}

/** `written` tells `${ command; }`, which runs in the shell itself, from the other forms. */
export function runSubstitution(
  script: ParsedScript | undefined,
  frame: Frame,
  stdin = frame.scope.stdin,
  written = '',
): Value {
  if (!script) return UNKNOWN;
  // Inside backticks with escapes, offsets refer to the unescaped text.
  const inner =
    script.source === undefined ? frame : { ...frame, source: derivedText(script.source, frame.source.spanOf(0, 0)) };
  const work = (): Value => frame.trace.nested(lazySpan(inner, script), () => runTree(script, inner));
  if (written.startsWith('${')) return frame.scope.branch(work);
  return inSubshell(frame, () => {
    frame.scope.stdin = stdin;
    return work();
  });
}

function runTree({ errors, commands }: ParsedScript, frame: Frame, isSure = false): Value {
  const error = errors?.find(({ message }) => !NOTHING_THERE.test(message));
  if (error && !frame.trace.isGuessing) {
    const at = lazySpan(frame, { pos: error.pos, end: error.pos });
    frame.trace.reportProblem(at, msg`it is not valid shell (${error.message})`);
  }
  return runStatements(commands, frame, isSure, commands.length > 1);
}

/** With `hasReserve`, a statement that runs out of steps leaves some for those after it. */
function runStatements(statements: readonly Statement[], frame: Frame, isSure = false, hasReserve = false): Value {
  const { scope, trace } = frame;
  const { jumps } = scope;
  const outputs: Value[] = [];
  const runNext = (): void => {
    const statement = statements[outputs.length] as Statement;
    outputs.push(
      hasReserve
        ? trace.withReserve(lazySpan(frame, statement), () => runStatement(statement, frame, isSure))
        : runStatement(statement, frame, isSure),
    );
    const output = outputs.at(-1) as Value;
    if (scope.stdout && hasReserve && output.text)
      writeFile(scope.stdout, output, { at: lazySpan(frame, statement), scope, trace }, true);
  };
  while (outputs.length < statements.length && scope.jumps === jumps) runNext();
  const { length } = outputs;
  if (length === statements.length) return joined(outputs);
  scope.branch(() => {
    while (outputs.length < statements.length) runNext();
  });
  // What is printed just before a `return` is mostly the result, in place of what follows.
  const [early, late] = [outputs.slice(0, length), outputs.toSpliced(length - 1, 1)].map((all) => joined(all));
  return isBlank(outputs[length - 1]?.text ?? '') ? joined(outputs) : oneOf([late as Value, early as Value]);
}

/** A loop that is sent to the background has no end that the script waits for. */
function runStatement({ command, background }: Statement, frame: Frame, isSure: boolean): Value {
  if (!background && isSure && command.type === 'Command') {
    frame.trace.spend(1);
    return runSimpleCommand(command, frame, undefined, true);
  }
  if (!background && isSure && command.type === 'If' && isMainGuard(command, frame))
    return frame.trace.nested(lazySpan(frame, command), () => runMainGuard(command, frame));
  if (!background) return run(command, frame);
  const inner = command.type === 'Redirected' ? command.command : command;
  const nodes =
    inner.type === 'Subshell' || inner.type === 'BraceGroup' ? inner.body.commands.map((one) => one.command) : [inner];
  if (nodes.some((node) => node.type === 'While')) {
    frame.trace.report('detaches', lazySpan(frame, command), msg`leaves a loop running in the background`);
  }
  return frame.scope.branch(() => run(command, frame));
}

/** A script that can also be sourced ends with its own work, behind a test. Nothing follows that could mistake it for certain. */
function isMainGuard({ end, elif, else: otherwise }: If, { source, scope }: Frame): boolean {
  return (
    !scope.locals && elif.length === 0 && !otherwise && source.text.length - end < 3 && isBlank(source.text.slice(end))
  );
}

function runMainGuard({ clause, then }: If, frame: Frame): Value {
  run(clause, frame);
  frame.trace.conditions++;
  const output = frame.scope.branch(() => runStatements(then.commands, frame, true));
  frame.trace.conditions--;
  return output;
}

function inSubshell({ scope, trace }: Frame, work: () => Value): Value {
  const { folder, stdin, stdout, args } = scope;
  const { exits } = trace;
  const output = scope.aside(work);
  scope.folder = folder;
  scope.stdin = stdin;
  scope.stdout = stdout;
  scope.args = args;
  trace.exits = exits;
  return output;
}

function runBranch(node: Node, frame: Frame): Value {
  frame.trace.conditions++;
  const output = frame.scope.branch(() => run(node, frame));
  frame.trace.conditions--;
  return output;
}

/** The output of one of several branches: the first that is not blank, with the others as its alternatives. */
function oneOf(outputs: readonly Value[]): Value {
  if (outputs.length === 1) return outputs[0] as Value;
  const first = outputs.find(({ text }) => text !== UNKNOWN.text && !isBlank(text)) ?? outputs.find(({ text }) => text);
  return withAlternatives(
    first ?? EMPTY,
    outputs.filter((output) => output !== first),
  );
}

function run(node: Node, frame: Frame, piped?: Pipe): Value {
  frame.trace.spend(1);
  if (node.type === 'Command') return runSimpleCommand(node, frame, piped);
  return frame.trace.nested(lazySpan(frame, node), () => runNode(node, frame));
}

function runNode(node: Exclude<Node, Command>, frame: Frame): Value {
  switch (node.type) {
    case 'Pipeline':
      return runPipeline(node, frame);
    case 'AndOr':
      return runAndOr(node, frame);
    case 'CompoundList':
      return runStatements(node.commands, frame);
    case 'Redirected':
      return withRedirections(node.redirects, lazySpan(frame, node), frame, (input) =>
        feed(node.command, frame, input && { input, pos: node.pos }),
      );
    case 'Subshell':
      return inSubshell(frame, () => run(node.body, frame));
    case 'BraceGroup':
      return run(node.body, frame);
    case 'Coproc': {
      const path = newPipe(frame, (input) => feed(node.body, frame, { input, pos: node.pos }));
      frame.scope.set(node.name?.value ?? 'COPROC', [path, path]);
      return run(node.body, frame);
    }
    case 'ArithmeticFor':
      return looping(node, frame, () => repeated(frame, () => run(node.body, frame)));
    case 'If':
      return runIf(node, frame);
    case 'While':
      return looping(node, frame, () =>
        repeated(frame, () => joined([run(node.clause, frame), runBranch(node.body, frame)])),
      );
    case 'For':
    case 'Select':
      return looping(node, frame, () => runLoop(node, frame));
    case 'Case':
      return runCase(node, frame);
    case 'Function':
      define(node, frame);
      return EMPTY;
    default:
      expandWithin(node.expression, frame);
      return EMPTY;
  }
}

function feed(node: Node, frame: Frame, piped: Pipe | undefined): Value {
  const { stdin } = frame.scope;
  frame.scope.stdin = piped?.input ?? stdin;
  const output = run(node, frame, piped);
  frame.scope.stdin = stdin;
  return output;
}

function runPipeline({ commands }: Pipeline, frame: Frame): Value {
  const pos = commands[0]?.pos ?? 0;
  let output: Value | undefined;
  for (const command of commands) {
    const piped = output && { input: output, pos };
    // Only some shells keep what a stage has assigned.
    output = frame.scope.branch(() => feed(command, frame, piped));
  }
  return output ?? EMPTY;
}

function runAndOr({ commands, operators }: AndOr, frame: Frame): Value {
  const alternatives: Value[][] = [[]];
  let isCertain = true;
  commands.forEach((command, i) => {
    if (operators[i - 1] === '||') alternatives.push([]);
    isCertain &&= operators[i - 1] !== '||';
    alternatives.at(-1)?.push(isCertain ? run(command, frame) : runBranch(command, frame));
    isCertain &&= command.type === 'Command' && isAmong(command.name?.value, SURE_TO_SUCCEED);
  });
  // After `test && echo a || echo b`, or a failed attempt with a fallback, only one side has printed.
  return oneOf(alternatives.map((outputs) => joined(outputs)));
}

function runIf(node: If, frame: Frame): Value {
  const branches = [node, ...node.elif].map(({ clause, then }) => {
    run(clause, frame);
    return runBranch(then, frame);
  });
  return oneOf(node.else ? [...branches, runBranch(node.else, frame)] : branches);
}

function runCase({ word, items }: Case, frame: Frame): Value {
  const value = everyWord(word, frame);
  const subject = value.text;
  return oneOf(
    items.flatMap(({ pattern, body }, i) => {
      const fallsInto = items[i - 1]?.terminator === ';&';
      if (!fallsInto && frame.scope.branches.rulesOut(value, pattern, frame.source.text.slice(body.pos, body.end)))
        return [];
      for (const choice of pattern) if (choice.parts && mayAct(choice.text)) expandWord(choice, frame);
      const output = runBranch(body, frame);
      // A function that expands `~` in a path prints the bare home folder only if that is what it was given.
      const isForBareTilde = pattern.every(({ text }) => /^["'\\]?~["']?$/.test(text));
      return isForBareTilde && subject !== '~' ? [] : [output];
    }),
  );
}

function looping(
  { pos, body }: { pos: number; body: Node },
  { source, scope, trace }: Frame,
  work: () => Value,
): Value {
  const outer = trace.isRelentless;
  scope.loops++;
  trace.isRelentless = isRelentless(source.text.slice(pos, body.pos), source.text.slice(body.pos, body.end));
  const { args } = scope;
  const output = work();
  // A later round finds other arguments in their places.
  if (scope.args !== args && args.some(isExact)) work();
  trace.isRelentless = outer;
  scope.loops--;
  return output;
}

/** A loop that runs what a variable holds is walked again, with the values that its first round left. */
function repeated({ trace }: Frame, round: () => Value): Value {
  const { computedRuns } = trace;
  const output = round();
  if (trace.computedRuns > computedRuns) round();
  return output;
}

function runLoop(node: For | Select, frame: Frame): Value {
  const { scope, trace } = frame;
  const words = everyField(
    frame,
    () => node.wordlist?.flatMap((word) => expandFields(word, frame)) ?? parameter('@', lazySpan(frame, node), frame),
  );
  const { jumps } = scope;
  // One round follows another for certain, unless an earlier one may have left the loop.
  const round = (word: Value): Value => {
    scope.set(node.name.value, [word]);
    if (scope.jumps > jumps || !isKnown(word.text) || /[*?]/.test(word.text)) return runBranch(node.body, frame);
    trace.conditions++;
    const output = run(node.body, frame);
    trace.conditions--;
    return output;
  };
  if (words.length < 2) return scope.branch(() => repeated(frame, () => round(words[0] ?? UNKNOWN)));
  // Inner loops would multiply, so they share the allowance with those round them.
  const most = Math.max(2, LIMITS.shellListItems >> trace.conditions);
  const isPlain = ({ text }: Value, i: number): boolean =>
    i >= most && /^[\w-]*$/.test(text) && trace.reach.read(scope.resolve(text)) === undefined;
  const plain = new Set(words.filter(isPlain));
  const rounds = words.filter((word) => !plain.has(word));
  return scope.branch(() => joined((plain.size > 0 ? [...rounds, derived([...plain])] : rounds).map(round)));
}
