import type { Declaration, Entry, Node, NodeOf } from '../../../syntax/code/form.js';
import { callMethod, callValue } from './calls.js';
import { runArms, runExit, runIf, runLoop } from './control.js';
import type { Flow } from './flow.js';
import { combinedList, join } from './joins.js';
import { externalValue, memberOf, readMember, spreadInto, writeMember } from './members.js';
import { importValue } from './modules.js';
import { operate } from './operations.js';
import type { Scope } from './scope.js';
import { concatenate } from './strings.js';
import { CallHistory } from './summaries.js';
import type { Closure, Composite, Value } from './values.js';
import { composite, constantOf, data, isComposite, NOTHING, optionsOf, sourceOf, written } from './values.js';

export function evaluate(flow: Flow, node: Node, scope: Scope, next?: Node): Value {
  flow.spend(1);
  switch (node.type) {
    case 'literal':
      return node.text === undefined ? NOTHING : written([node.text], NOTHING.taints, [scope.spanOf(node)]);
    case 'name':
      return flow.guarded(lookUp(flow, node, scope));
    case 'concat':
      return concatenate(flow, evaluateEach(flow, node.parts, scope), scope.spanOf(node));
    case 'member': {
      const object = evaluate(flow, node.object, scope);
      const key = plainKey(node.key);
      const span = scope.spanOf(node);
      if (key !== undefined) return flow.guarded(memberOf(flow, object, key, span));
      return flow.guarded(readMember(flow, object, evaluate(flow, node.key, scope), span));
    }
    case 'call':
      return evaluateCall(flow, node, scope);
    case 'object':
      return define(flow, composite('object', scope.spanOf(node), [], [], new Map()), node.entries, scope);
    case 'list': {
      const items = itemsOf(flow, node.items, scope);
      return node.items.some(({ type }) => type === 'spread')
        ? combinedList(scope.spanOf(node), items)
        : composite('list', scope.spanOf(node), items);
    }
    case 'spread':
      return evaluate(flow, node.value, scope);
    case 'function': {
      if (node.header && flow.strategy.isWary) evaluateAll(flow, node.header, scope);
      const distance = flow.frames.length > 0 ? flow.distance : undefined;
      const closure: Closure = { kind: 'function', node, scope, self: undefined, distance, history: new CallHistory() };
      if (!flow.invoked.has(node)) scope.module.definitions.push(closure);
      return closure;
    }
    case 'class':
      return evaluateClass(flow, node, scope);
    case 'operation':
      return operate(flow, node, evaluateEach(flow, node.operands, scope), scope);
    case 'assign':
      return evaluateAssignment(flow, node, scope);
    case 'import':
      return importValue(flow, data([node.module]), node.member, scope, scope.spanOf(node));
    case 'include':
      scope.module.namespace.bases.push(evaluate(flow, node.module, scope));
      return NOTHING;
    case 'if':
      return runIf(flow, { node, next, scope, test: evaluate(flow, node.test, scope) });
    case 'arms':
      return runArms(flow, node.arms, scope);
    case 'loop':
      return runLoop(flow, node, scope);
    case 'block':
      return evaluateAll(flow, node.body, node.scoped ? scope.child('block') : scope);
    case 'exit':
      return runExit(flow, node, node.value ? evaluate(flow, node.value, scope) : NOTHING, scope);
  }
}

export function evaluateAll(flow: Flow, body: readonly Node[], scope: Scope): Value {
  let value: Value = NOTHING;
  for (let i = 0; i < body.length; i++) value = evaluate(flow, body[i] as Node, scope, body[i + 1]);
  return value;
}

function evaluateEach(flow: Flow, nodes: readonly Node[], scope: Scope): Value[] {
  return nodes.map((node) => evaluate(flow, node, scope));
}

/** Most keys are written out, and need no value made for them. */
function plainKey(key: Node): string | undefined {
  return key.type === 'literal' ? key.text : undefined;
}

/** Names that `from module import *` brings in and that matter as sinks or sources. */
const STAR_IMPORTED = new Map([
  ['os', ['system', 'popen', 'environ', 'getenv', 'dup2']],
  ['subprocess', ['run', 'call', 'check_call', 'check_output', 'Popen', 'getoutput']],
  ['base64', ['b64decode', 'b32decode', 'b85decode']],
  ['socket', ['socket', 'create_connection']],
  ['requests', ['get', 'post', 'put']],
  ['urllib.request', ['urlopen', 'Request', 'urlretrieve']],
]);

function lookUp(flow: Flow, node: NodeOf<'name'>, scope: Scope): Value {
  const found = scope.find(node.name);
  if (node.name === 'super' && isComposite(found)) return { ...found, standsFor: scope.find('this') };
  if (found) return found;
  const span = scope.spanOf(node);
  const from = scope.module.namespace.bases.find((base) =>
    isComposite(base)
      ? base.fields.has(node.name)
      : STAR_IMPORTED.get(base.kind === 'data' ? `${base.name}` : '')?.includes(node.name),
  );
  return from ? memberOf(flow, from, node.name, span) : externalValue(flow, node.name, span);
}

function itemsOf(flow: Flow, nodes: readonly Node[], scope: Scope): Value[] {
  const items: Value[] = [];
  for (const node of nodes) {
    const value = evaluate(flow, node, scope);
    if (node.type !== 'spread') items.push(value);
    else
      for (const one of optionsOf(value)) for (const item of one.kind === 'list' ? one.items : [one]) items.push(item);
  }
  flow.spend(items.length);
  return items;
}

function evaluateCall(flow: Flow, node: NodeOf<'call'>, scope: Scope): Value {
  const { callee } = node;
  const target = evaluate(flow, callee.type === 'member' ? callee.object : callee, scope);
  const key = callee.type === 'member' ? (plainKey(callee.key) ?? evaluate(flow, callee.key, scope)) : undefined;
  const args = itemsOf(flow, node.args, scope);
  const named = node.named && (evaluate(flow, node.named, scope) as Composite);
  const call = { args, named, span: scope.spanOf(node), scope };
  if (key === undefined) return callValue(flow, target, call);
  const method = typeof key === 'string' ? key : constantOf(key);
  if (method !== undefined) return callMethod(flow, target, method, call);
  return callValue(flow, readMember(flow, target, key as Value, call.span), call);
}

function define(flow: Flow, object: Composite, entries: readonly Entry[], scope: Scope): Composite {
  for (const entry of entries) {
    const value = evaluate(flow, entry.value, scope);
    const key = entry.key && (plainKey(entry.key) ?? constantOf(evaluate(flow, entry.key, scope)));
    if (key !== undefined) {
      const span = scope.spanOf(entry);
      flow.observer.named?.(key, value, span);
      object.fields.set(key, value);
      object.fieldSpans?.set(key, span);
    } else if (entry.key) object.items.push(value);
    else if (object.kind === 'object') spreadInto(flow, object, value);
  }
  flow.observer.define?.(object);
  return object;
}

function evaluateClass(flow: Flow, node: NodeOf<'class'>, scope: Scope): Value {
  const span = scope.spanOf(node);
  const bases = itemsOf(flow, node.bases, scope);
  const inner = scope.child('function');
  inner.slots.set('super', composite('object', span, [], bases));
  const defined = composite('class', span, [], bases, new Map());
  // Before its methods, so that they are run on an instance.
  scope.module.definitions.push(defined);
  return define(flow, defined, node.members, inner);
}

function callsBackTo(name: string, node: Node, scope: Scope): boolean {
  const callback = node.type === 'call' && node.callee.type === 'member' ? node.args.at(-1) : undefined;
  return callback?.type === 'function' && sourceOf(scope.spanOf(callback)).includes(`${name}.pipe(`);
}

function evaluateAssignment(flow: Flow, node: NodeOf<'assign'>, scope: Scope): Value {
  if (flow.strategy.defer?.(node, scope, false)) return NOTHING;
  const { target, value, declares } = node;
  const assigned = evaluate(flow, value, scope);
  const label =
    target.type === 'member' && target.key.type === 'literal' ? target.key.text : target.type === 'name' && target.name;
  if (label) flow.observer.named?.(label, assigned, scope.spanOf(value));
  bind(flow, target, assigned, scope, declares);
  // In `const socket = connect(() => socket.pipe(…))` the callback really runs once the name is bound.
  if (target.type === 'name' && declares && callsBackTo(target.name, value, scope)) evaluate(flow, value, scope);
  return assigned;
}

/** Assigns to a name, a member or a pattern. */
export function bind(flow: Flow, target: Node, value: Value, scope: Scope, declares?: Declaration): void {
  if (target.type === 'name') {
    flow.store.write(scope.holderOf(target.name, declares), target.name, value);
    return;
  }
  const span = scope.spanOf(target);
  const into = (part: Node, held: Value): void => bind(flow, part, held, scope, declares);
  if (target.type === 'member') {
    writeMember(flow, evaluate(flow, target.object, scope), evaluate(flow, target.key, scope), value, span);
  } else if (target.type === 'assign') into(target.target, join([value, evaluate(flow, target.value, scope)]));
  else if (target.type === 'spread') into(target.value, value);
  else if (target.type === 'list') {
    target.items.forEach((item, i) => {
      into(item, item.type === 'spread' ? value : readMember(flow, value, data([`${i}`]), span));
    });
  } else if (target.type === 'object') {
    for (const entry of target.entries) {
      const key = entry.key && evaluate(flow, entry.key, scope);
      into(entry.value, key ? readMember(flow, value, key, scope.spanOf(entry)) : value);
    }
  }
}
