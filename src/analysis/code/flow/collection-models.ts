import { LIMITS } from '../../../core/limits.js';
import type { Range } from '../../../syntax/code/form.js';
import { setOf } from '../words.js';
import { callBack } from './calls.js';
import { forEachElement, keysOf } from './control.js';
import type { Flow } from './flow.js';
import { addItems, combinedList, join } from './joins.js';
import { elementsOf, readMember, spreadInto, valuesOf, writeMember } from './members.js';
import { concatenate, interleaved } from './strings.js';
import { MARK, withMarks } from './taints.js';
import type { Call, Composite, Value } from './values.js';
import {
  allArguments,
  composite,
  data,
  forced,
  isComposite,
  isFunction,
  mapData,
  NOTHING,
  retainted,
  tainted,
  UNKNOWN,
} from './values.js';

const CONTAINERS = setOf('Set Array FormData URLSearchParams Headers form-data');
const ADDERS = setOf('push unshift append add insert');
const SAME_ELEMENTS = setOf('slice sort toSorted flat copy toObject model_dump dict');

function entriesOf(flow: Flow, value: Value, call: Call, part: string): Value {
  if (!isComposite(value)) return tainted(flow.taintsOf(value));
  const pairs: [Value, Value][] = [
    ...[...value.fields].map(([key, slot]): [Value, Value] => [data([key]), forced(slot)]),
    ...valuesOf(flow, value)
      .slice(value.fields.size)
      .map((held): [Value, Value] => [value.kind === 'list' ? UNKNOWN : tainted(flow.taintsOf(held)), held]),
  ];
  const pick = (pair: [Value, Value]): Value =>
    part === 'keys' ? pair[0] : part === 'values' ? pair[1] : composite('list', call.span, pair);
  return combinedList(call.span, pairs.map(pick));
}

function loopOf({ args: [callback], span }: Call): Range {
  return callback?.kind === 'function' ? callback.node : span;
}

/** The elements that pass, as the test leaves them. */
function filtered(flow: Flow, call: Call, receiver: Value): Value[] {
  return forEachElement(flow, loopOf(call), receiver, (element) => {
    const test = flow.taintsOf(callBack(flow, call.args[0], [element], call));
    const [passes, fails] = [keysOf(test, 'passes'), keysOf(test, 'fails')];
    if (passes.length + fails.length === 0) return element;
    const marksOf = (key: string): number =>
      passes.includes(key) ? MARK.checked : fails.includes(key) ? MARK.filtered : 0;
    const source = isComposite(element) && element.kind === 'list' ? tainted(flow.taintsOf(element)) : element;
    return mapData(source, (one) =>
      retainted(
        one,
        one.taints.map((taint) => withMarks(taint, marksOf(taint.key))),
      ),
    );
  });
}

function iterationResult(flow: Flow, call: Call, receiver: Value): Value | undefined {
  const [callback, initial = NOTHING] = call.args;
  const each = (...before: Value[]): Value[] =>
    forEachElement(flow, loopOf(call), receiver, (element) =>
      callBack(flow, callback, [...before, element, UNKNOWN], call),
    );
  switch (call.method) {
    case 'map':
    case 'forEach':
      return composite('list', call.span, each());
    case 'flatMap':
      return combinedList(
        call.span,
        each().flatMap((result) => elementsOf(flow, result)),
      );
    case 'filter':
      return composite('list', call.span, filtered(flow, call, receiver));
    case 'find':
      return join(filtered(flow, call, receiver));
    case 'some':
    case 'every':
      return join(each());
    case 'reduce':
      return join([initial, ...each(initial)]);
    default:
      return undefined;
  }
}

function changeResult(flow: Flow, call: Call, object: Composite): Value | undefined {
  const { method, args, span } = call;
  const [first = NOTHING, second = NOTHING] = args;
  if (ADDERS.has(method)) addItems(object, method === 'insert' ? args.slice(1) : args);
  else if (method === 'extend') {
    const elements = elementsOf(flow, first);
    // Those of many lists have no order, and lists that are extended with each other would double each time.
    addItems(object, first.kind === 'either' && elements.length > LIMITS.codeTaints ? [join(elements)] : elements);
  } else if (method === 'set' || method === 'setdefault') writeMember(flow, object, first, second, span);
  else if (method === 'update') for (const source of allArguments(call)) spreadInto(flow, object, source);
  else return undefined;
  return object;
}

function joined(flow: Flow, list: Value, separator: Value, call: Call): Value {
  const items = elementsOf(flow, list).map((item) => (item.kind === 'list' ? tainted(flow.taintsOf(item)) : item));
  return concatenate(flow, interleaved(items, separator), call.span);
}

/** Models of lists, dictionaries, maps and sets. */
export function collectionResult(flow: Flow, call: Call): Value | undefined {
  const { name, method, receiver, args, span } = call;
  const [first = NOTHING, second = NOTHING] = args;
  if (CONTAINERS.has(name)) return combinedList(span, elementsOf(flow, first));
  if (name === 'any' || name === 'all') return join(elementsOf(flow, first));
  if (name === 'reversed') return composite('list', span, elementsOf(flow, first).reverse());
  if (name === 'map' && args.length === 2) return iterationResult(flow, { ...call, method: 'map' }, second);
  if (name === 'enumerate') return entriesOf(flow, composite('list', span, elementsOf(flow, first)), call, 'entries');
  if (name === 'Object.entries' || name === 'Object.keys' || name === 'Object.values')
    return entriesOf(flow, first, call, method);
  if (!receiver || name === 'path.join') return undefined;
  if (['items', 'entries', 'keys', 'values'].includes(method) && args.length === 0)
    return entriesOf(flow, receiver, call, method);
  if (method === 'join') {
    const isPython = call.scope.module.language === 'python';
    return isPython ? joined(flow, first, receiver, call) : joined(flow, receiver, args[0] ?? data([',']), call);
  }
  const isDictionary = isComposite(receiver) || flow.taintsOf(receiver).length > 0;
  if ((method === 'get' || method === 'pop' || method === 'at') && isDictionary && !isFunction(second)) {
    return join([flow.guarded(readMember(flow, receiver, args[0] ?? UNKNOWN, span)), second]);
  }
  if (isFunction(first) || first.kind === 'data') {
    const iterated =
      args.length > 0 && (isFunction(first) || isComposite(receiver) || method === 'map')
        ? iterationResult(flow, call, receiver)
        : undefined;
    if (iterated) return iterated;
  }
  if (method === 'concat' && name !== 'Buffer.concat') return concatenate(flow, [receiver, ...args], span);
  if (!isComposite(receiver)) return undefined;
  if (method === 'reverse') return composite('list', span, elementsOf(flow, receiver).reverse());
  if (method === 'shift') return receiver.items[0] ?? UNKNOWN;
  return SAME_ELEMENTS.has(method) ? receiver : changeResult(flow, call, receiver);
}
