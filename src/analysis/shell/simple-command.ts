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
    const [assigned = EMPTY, ...others] = readings;
    scope.set(name, [withAlternatives(assigned, others)]);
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

export function runSimpleCommand(node: Command, frame: Frame, piped: Pipe | undefined): Value {
  const { scope, trace } = frame;
  const at = lazySpan(frame, { pos: piped?.pos ?? node.pos, end: node.end });
  const words = node.name ? [node.name, ...node.args] : [];
  const [argv = [], ...otherReadings] = scope.eachReading(() => {
    const fields: Value[] = [];
    for (const word of words) {
      for (const field of word.type === 'Word' ? expandFields(word, frame) : [assign(word, frame)]) fields.push(field);
    }
    return fields;
  });

  const assignments = node.prefix.filter((item) => item.type === 'Assignment');
  const restore = scope.save(node.name ? assignments.map(({ name }) => name) : []);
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
    const others = (isTest(node, scope) ? [] : otherReadings).map((reading) => runAside(reading, call));
    return withAlternatives(runArgv(argv, call), others);
  });
  restore();
  return output;
}
