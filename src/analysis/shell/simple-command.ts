import type { Assignment, Command } from 'unbash';
import { type Call, callAt, runArgv } from './call.js';
import { type Frame, lazySpan } from './frame.js';
import { followLoaderVariable } from './loaders.js';
import { withRedirections } from './redirections.js';
import type { Scope } from './scope.js';
import { derived, EMPTY, joined, literal, type Value, withAlternatives } from './value.js';
import { expandFields, expandWord } from './words.js';

/** What a stage does with its `input` is the work of the whole pipeline, which starts at `pos`. */
export interface Pipe {
  readonly input: Value;
  readonly pos: number;
}

/** Returns the assignment as an argument, for `export` and its like. */
function assign(node: Assignment, frame: Frame): Value {
  const { scope, trace } = frame;
  const { name, value, index, append } = node;
  const at = lazySpan(frame, node);
  const before = append || index ? scope.read(name, at) : [];
  trace.spend(before.length);
  if (value.type === 'ArrayValue') {
    scope.set(name, [...before, ...value.elements.flatMap((word) => expandFields(word, frame))]);
  } else if (index) {
    scope.set(name, [derived([...before, expandWord(value, frame)])]);
  } else {
    const readings = scope.eachReading(() => joined([before[0] ?? EMPTY, expandWord(value, frame)]));
    const assigned = readings[0] ?? EMPTY;
    scope.set(name, [withAlternatives(assigned, readings.slice(1))]);
    followLoaderVariable(name, assigned, { at, scope, trace });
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

/** A test does nothing with its words, whichever they are. */
function isTest({ name }: Command, scope: Scope): boolean {
  const word = name?.text;
  return (word === '[' || word === 'test') && !scope.functions.get(word) && !scope.aliases.get(word);
}

function argvOf({ name, args }: Command, frame: Frame): Value[] {
  if (!name) return [];
  const fields = expandFields(name, frame);
  args.forEach((word) => {
    if (word.type === 'Word') expandFields(word, frame, fields);
    else fields.push(assign(word, frame));
  });
  return fields;
}

export function runSimpleCommand(node: Command, frame: Frame, piped: Pipe | undefined): Value {
  const { scope, trace } = frame;
  const at = lazySpan(frame, { pos: piped?.pos ?? node.pos, end: node.end });
  const readings = scope.eachReading(() => argvOf(node, frame));
  const argv = readings[0] ?? [];

  const assignments = node.prefix.filter((item) => item.type === 'Assignment');
  const restore = node.name && assignments.length > 0 ? scope.save(assignments.map(({ name }) => name)) : undefined;
  for (const assignment of assignments) {
    assign(assignment, frame);
    if (node.name) scope.export(assignment.name);
  }
  if (node.name?.parts) trace.computedRuns++;
  const output = withRedirections(node.redirects, at, frame, (redirected) => {
    const input = redirected ?? piped?.input;
    // `$(< file)` is the file's text.
    if (argv.length === 0) return redirected ?? EMPTY;
    const call = callAt({ at, scope, trace }, input, scope.stdin);
    if (isTest(node, scope) || readings.length === 1) return runArgv(argv, call);
    const others = readings.slice(1).map((reading) => runAside(reading, call));
    return withAlternatives(runArgv(argv, call), others);
  });
  restore?.();
  return output;
}
