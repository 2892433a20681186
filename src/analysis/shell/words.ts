import type { ArithmeticExpression, SyntaxNode, TestExpression, Word, WordPart } from 'unbash';
import { unbash } from '../../syntax/libraries.js';
import { type Frame, lazySpan, written } from './frame.js';
import { reportDownloadAsCode } from './handed.js';
import { runSubstitution } from './interpreter.js';
import { expandParameter, parameter } from './parameters.js';
import { hidesLetters } from './programs/decoders.js';
import {
  derived,
  EMPTY,
  fieldsOf,
  inexact,
  joined,
  type LazySpan,
  literal,
  tainted,
  UNKNOWN,
  type Value,
  withAlternatives,
  withText,
} from './value.js';

/** Prefix of the paths that stand for `<(...)` and `>(...)`. */
const PIPE_PATH = '/dev/fd/pipe';

/** The words that a part makes. The first and last join their neighbours, so `['', '']` is a plain break. */
type Pieces = readonly Value[];

/** A word as one string, as in an assignment. */
export function expandWord(word: Word, frame: Frame): Value {
  const value = word.parts ? expandParts(word.parts, frame) : written(frame, word.value);
  return placed(value, lazySpan(frame, word));
}

/** The same, with what the other readings make of it as its alternatives. */
export function everyWord(word: Word, frame: Frame): Value {
  return word.parts ? everyText(frame, () => expandWord(word, frame)) : expandWord(word, frame);
}

export function everyText({ scope }: Frame, read: () => Value): Value {
  const readings = scope.eachReading(read);
  return readings.length > 1 ? withAlternatives(readings[0] as Value, readings.slice(1)) : (readings[0] as Value);
}

/** A list of words. Each has those that other readings put in its place as its alternatives. */
export function everyField({ scope }: Frame, read: () => readonly Value[]): readonly Value[] {
  const readings = scope.eachReading(read);
  if (readings.length === 1) return readings[0] as Value[];
  const length = Math.max(...readings.map((fields) => fields.length));
  return Array.from({ length }, (_, i) => {
    const [first, ...others] = readings.flatMap((fields) => fields[i] ?? []);
    return withAlternatives(first as Value, others);
  });
}

export function expandParts(parts: readonly WordPart[], frame: Frame): Value {
  const only = parts.length === 1 ? parts[0] : undefined;
  return only ? textOf(only, frame) : joined(parts.map((part) => textOf(part, frame)));
}

function textOf(part: WordPart, frame: Frame): Value {
  if (part.type === 'DoubleQuoted') return expandParts(part.parts, frame);
  return joined(piecesOf(part, frame), ' ');
}

/** Adds the arguments that a word becomes to `fields`. */
export function expandFields(word: Word, frame: Frame, fields: Value[] = []): Value[] {
  const at = lazySpan(frame, word);
  const { parts } = word;
  const only = parts?.length === 1 ? parts[0] : undefined;
  if (!parts) fields.push(placed(written(frame, word.value), at));
  else if (only?.type === 'DoubleQuoted' && !word.text.includes('@') && !word.text.includes('*'))
    fields.push(placed(expandParts(only.parts, frame), at));
  else
    withBracesExpanded(parts, frame).forEach((choice) => {
      concatenated(choice.map((part) => split(part, frame))).forEach((field) => {
        if (field.text || (/["']/.test(word.text) && !word.text.includes('@'))) fields.push(placed(field, at));
      });
    });
  return fields;
}

function placed({ text, taints, exact }: Value, at: LazySpan): Value {
  return { text, taints, at, exact };
}

/** Whether expanding some words can run or assign anything. */
export function mayAct(words: string): boolean {
  return /\$\((?!\()|`|[<>]\(|\$\{[^}]{0,200}[=\s|]|\$\{[^}]{200}|\\\n|\$\(\([^)]{0,200}\)[^)]|\$\(\([^)]{200}/.test(
    words,
  );
}

/** Runs the substitutions in a test or sum, whose own value does nothing. */
export function expandWithin(root: TestExpression | ArithmeticExpression | undefined, frame: Frame): void {
  if (root && frame.trace.hasFetched) reportDownloadInArithmetic(root, frame);
  if (!root || !mayAct(frame.source.text.slice(root.pos, root.end))) return;
  const pending: SyntaxNode[] = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'Script') runSubstitution(node, frame);
    else unbash().forEachChild(node, (child) => pending.push(child));
  }
}

function concatenated(parts: readonly Pieces[]): Pieces {
  if (parts.length === 1 && parts[0]?.length) return parts[0];
  const fields: Value[][] = [[]];
  for (const pieces of parts) {
    pieces.forEach((piece, i) => {
      if (i === 0) fields.at(-1)?.push(piece);
      else fields.push([piece]);
    });
  }
  return fields.map((field) => joined(field));
}

function split(part: WordPart, frame: Frame): Pieces {
  const alternative = part.type === 'ParameterExpansion' && !part.index ? part.operation : undefined;
  // In `${TOKEN:+-H "a b"}` the quotes still hold their words together.
  if (part.type === 'ParameterExpansion' && alternative?.type === 'Default' && alternative.operator.endsWith('+')) {
    const { parts } = alternative.operand;
    const isSet = joined(parameter(part.parameter, lazySpan(frame, part), frame)).text !== '';
    if (parts && isSet && parts.every(({ type }) => type !== 'ParameterExpansion'))
      return concatenated(
        parts.map((inner) =>
          inner.type === 'Literal' ? brokenUp(written(frame, inner.value), frame) : split(inner, frame),
        ),
      );
  }
  const pieces = piecesOf(part, frame);
  if (!['SimpleExpansion', 'ParameterExpansion', 'CommandExpansion'].includes(part.type)) return pieces;
  return brokenUp(joined(pieces, ' '), frame);
}

function brokenUp(value: Value, frame: Frame): Pieces {
  const edge = (character = ''): Value[] => (/\s/.test(character) ? [EMPTY] : []);
  const fields = fieldsOf(value);
  frame.trace.spend(fields.length);
  return [...edge(value.text[0]), ...fields, ...edge(value.text.at(-1))];
}

function withBracesExpanded(parts: readonly WordPart[], { trace }: Frame): (readonly WordPart[])[] {
  const at = parts.findIndex((part) => part.type === 'BraceExpansion' && part.text.includes(','));
  const brace = at === -1 ? undefined : parts[at];
  if (brace?.type !== 'BraceExpansion') return [parts];
  const choices: WordPart[][] = [[]];
  const plain = (text: string): WordPart => ({ type: 'Literal', pos: brace.pos, end: brace.end, text, value: text });
  for (const part of brace.parts ?? [plain(brace.text.slice(1, -1))]) {
    const [first, ...rest] = part.type === 'Literal' ? part.value.split(',').map(plain) : [part];
    choices.at(-1)?.push(first ?? part);
    for (const choice of rest) choices.push([choice]);
  }
  trace.spend(choices.length * parts.length);
  return choices.map((choice) => [...parts.slice(0, at), ...choice, ...parts.slice(at + 1)]);
}

function piecesOf(part: WordPart, frame: Frame): Pieces {
  const pieces = evaluate(part, frame);
  // The parts inside quotes have been charged already.
  for (let i = 0; i < pieces.length && part.type !== 'DoubleQuoted'; i++) {
    const { text, taints } = pieces[i] as Value;
    frame.trace.spend(1 + (text.length >> 5) + (taints.length >> 2));
  }
  return pieces;
}

function evaluate(part: WordPart, frame: Frame): Pieces {
  const at = lazySpan(frame, part);
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
      return [written(frame, part.value)];
    case 'Glob':
      return [inexact(written(frame, part.value))];
    case 'AnsiCQuoted':
      return [
        hidesLetters(part.text)
          ? tainted(literal(part.value), { kind: 'decoded', name: 'escapes', at })
          : literal(part.value),
      ];
    case 'DoubleQuoted':
    case 'LocaleString':
      return concatenated(part.parts.map((child) => piecesOf(child, frame)));
    case 'SimpleExpansion': {
      const items = parameter(part.text.slice(1), at, frame);
      return items.length < 2 || part.text === '$@' || part.text === '$*' ? items : items.slice(0, 1);
    }
    case 'ParameterExpansion':
      return expandParameter(part, at, frame, (word) => frame.trace.nested(at, () => expandWord(word, frame)));
    case 'CommandExpansion': {
      const output = frame.scope.substituted(part, () => runSubstitution(part.script, frame, undefined, part.text));
      const chosen = frame.scope.chosen(output);
      return [withText(chosen, chosen.text.trimEnd())];
    }
    case 'ProcessSubstitution':
      return [pipePath(part, frame)];
    case 'ArithmeticExpansion':
      expandWithin(part.expression, frame);
      return [UNKNOWN];
    default:
      if (part.parts) expandParts(part.parts, frame);
      return [inexact(written(frame, part.text))];
  }
}

/** A process substitution is a file that holds the command's output, or that feeds it what is written there. */
function pipePath(part: Extract<WordPart, { type: 'ProcessSubstitution' }>, frame: Frame): Value {
  const output = runSubstitution(part.script, frame);
  const path = newPipe(
    frame,
    part.operator === '>' ? (input) => runSubstitution(part.script, frame, input) : undefined,
  );
  frame.trace.disk.set(path.text, output);
  return path;
}

export function newPipe({ trace }: Frame, onWrite?: (input: Value) => void): Value {
  const path = `${PIPE_PATH}${++trace.temporaryFiles}`;
  if (onWrite) trace.pipes.set(path, onWrite);
  return literal(path);
}

const LENGTH = /\$\{#\w{1,99}/g;

/** Bash evaluates a variable's text in arithmetic, and runs any command in a subscript there. */
function reportDownloadInArithmetic(root: TestExpression | ArithmeticExpression, frame: Frame): void {
  const text = frame.source.text.slice(root.pos, root.end);
  if (root.type.startsWith('Test') && !/ -(?:eq|ne|[lg][te]) /.test(text)) return;
  const values = (text.replace(LENGTH, '').match(/[A-Za-z_]\w{0,99}/g) ?? []).flatMap(
    (name) => frame.scope.assigned(name) ?? [],
  );
  reportDownloadAsCode(derived(values), { ...frame, at: lazySpan(frame, root) });
}
