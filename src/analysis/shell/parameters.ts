import type { ParameterExpansionPart, ParameterOperation, Word } from 'unbash';
import type { Frame } from './frame.js';
import { expandLater } from './loaders.js';
import {
  derived,
  EMPTY,
  hole,
  inexact,
  isExact,
  isKnown,
  isWhollyUnknown,
  joined,
  type LazySpan,
  literal,
  remnantsOf,
  rewritten,
  tainted,
  UNKNOWN,
  type Value,
  without,
  withText,
} from './value.js';

type Expand = (word: Word) => Value;

const INTEGER = /^\s*-?\d{1,9}\s*$/;
const GLOB = /[*?[]/;

/** All the items of a variable or special parameter. */
export function parameter(name: string, at: LazySpan, { scope }: Frame): readonly Value[] {
  const { args, furtherArgs, script } = scope;
  if (name === '@' || name === '*')
    return (furtherArgs ? [...args, furtherArgs] : args).map((one) => scope.chosen(one));
  if (name === '0' || name === 'BASH_SOURCE') return [literal(script ?? hole(name))];
  if (name < 'A') return [scope.chosen((INTEGER.test(name) && (args[Number(name) - 1] ?? furtherArgs)) || UNKNOWN)];
  const items = scope.read(name, at);
  return scope.loops > 0 && items.some(isExact) ? items.map(inexact) : items;
}

/** `${...}` in all its forms. */
export function expandParameter(
  part: ParameterExpansionPart,
  at: LazySpan,
  frame: Frame,
  expand: Expand,
): readonly Value[] {
  const { prefix, index, operation } = part;
  // Editors write `${env:NAME}`, which a shell would read as a slice.
  if (operation?.type === 'Slice' && ['env', 'localEnv'].includes(part.parameter)) {
    return parameter(operation.offset.value, at, frame);
  }
  if (prefix === '#') return [UNKNOWN];
  let items = parameter(part.parameter, at, frame);
  if (!index && !prefix && !operation && items.length === 1) return items;
  const position = index ? expand(index).text : '0';
  const isList = ['@', '*'].includes(index ? position : part.parameter);
  if (!isList) items = [INTEGER.test(position) ? (items.at(Number(position)) ?? derived(items)) : derived(items)];
  if (prefix === '!') {
    const name = joined(items);
    items = !isList && isKnown(name.text) ? parameter(name.text, at, frame) : [without(derived(items), 'input')];
  }
  if (!operation) return items;
  if (operation.type === 'Transform' && operation.operand.value === 'P') expandLater(joined(items), { ...frame, at });
  if (operation.type === 'Default') return withDefault(part.parameter, items, operation, frame, expand);
  if (isList && operation.type === 'Slice') return items.map(inexact);
  return items.slice(0, isList ? undefined : 1).map((item) => {
    frame.trace.spendOn(item.text);
    return inexact(operate(item, operation, expand));
  });
}

function withDefault(
  name: string,
  items: readonly Value[],
  { operator, operand }: Extract<ParameterOperation, { type: 'Default' }>,
  { scope }: Frame,
  expand: Expand,
): readonly Value[] {
  const fallback = expand(operand);
  const { text, taints } = joined(items);
  if (operator.endsWith('?')) return items;
  if (operator.endsWith('+')) return [text ? inexact(fallback) : EMPTY];
  const usesFallback = text === '' || (isWhollyUnknown(text) && fallback.text !== '');
  const result = usesFallback
    ? [tainted(inexact(fallback), ...taints)]
    : items.map((item) => tainted(item, ...(isExact(item) ? [] : remnantsOf(fallback))));
  if (operator.endsWith('=')) scope.set(name, result);
  return result;
}

function operate(value: Value, operation: ParameterOperation, expand: Expand): Value {
  const { text } = value;
  switch (operation.type) {
    case 'Remove':
      return withText(value, removed(text, operation.operator, expand(operation.operand).text));
    case 'Replace': {
      const [pattern, replacement] = [expand(operation.pattern).text, expand(operation.replacement)];
      // Whoever escapes quotes, or keeps only some characters, is making the value safe for code.
      if (operation.operator === '//' && /^(?:\\?["']|\[[!^].*)$/.test(pattern) && !isKnown(text))
        return without(derived([value]), 'input');
      if (!pattern || GLOB.test(pattern) || !isKnown(text + pattern))
        return derived([value, replacement, rewritten(value)]);
      if (operation.operator === '//')
        return tainted(joined(text.split(pattern).map(literal), replacement.text), ...value.taints);
      const replaced = text.replace(pattern, () => replacement.text);
      return tainted(withText(value, replaced), ...replacement.taints);
    }
    case 'Slice': {
      const [offset, length] = [expand(operation.offset).text, operation.length && expand(operation.length).text];
      if (!isKnown(text) || !INTEGER.test(offset) || !INTEGER.test(length ?? '0')) return derived([value]);
      return withText(value, text.slice(Number(offset)).slice(0, length ? Number(length) : undefined));
    }
    case 'CaseModification':
      return withText(value, operation.operator.startsWith(',') ? text.toLowerCase() : text.toUpperCase());
    case 'Transform':
      return operation.operand.value === 'Q' ? without(value, 'input') : value;
    default:
      return derived([value]);
  }
}

/** Understands the patterns that paths are cut with: a literal, `*literal` and `literal*`. */
function removed(text: string, operator: '#' | '##' | '%' | '%%', pattern: string): string {
  const fromStart = operator.startsWith('#');
  const isOpen = fromStart ? pattern.startsWith('*') : pattern.endsWith('*');
  const core = isOpen ? pattern.slice(Number(fromStart), fromStart ? undefined : -1) : pattern;
  if (GLOB.test(core) || !isKnown(core)) return UNKNOWN.text;
  if (!isOpen && !(fromStart ? text.startsWith(core) : text.endsWith(core))) return text;
  const usesLast = isOpen ? fromStart === (operator.length === 2) : !fromStart;
  const at = usesLast ? text.lastIndexOf(core) : text.indexOf(core);
  if (at === -1) return text;
  return fromStart ? text.slice(at + core.length) : text.slice(0, at);
}
