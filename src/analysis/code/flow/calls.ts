import { LIMITS } from '../../../core/limits.js';
import type { Parameter } from '../../../syntax/code/form.js';
import { msg } from '../../../text/message.js';
import { keysAfter } from './control.js';
import { bind, evaluate } from './evaluate.js';
import { type Flow, type Frame, PastLimit } from './flow.js';
import { join } from './joins.js';
import { callLibrary } from './library.js';
import { findMember, memberOf } from './members.js';
import { canonicalName } from './names.js';
import { conform } from './schemas.js';
import type { Scope } from './scope.js';
import { isTelling } from './second-runs.js';
import type { Outcome } from './summaries.js';
import { traced } from './taints.js';
import type { Arguments, Closure, Composite, Single, Value } from './values.js';
import {
  composite,
  constantOf,
  isFunction,
  libraryCall,
  mapData,
  NOTHING,
  nameOfValue,
  optionsOf,
  retainted,
  UNKNOWN,
} from './values.js';

export function callValue(flow: Flow, callee: Value, call: Arguments): Value {
  if (callee.kind !== 'either') return callOne(flow, callee, call);
  const { validated, exit } = flow;
  const results = callee.options.map((option) => {
    flow.validated = validated;
    return callOne(flow, option, call);
  });
  flow.exit = exit;
  return join(results);
}

function callOne(flow: Flow, callee: Single, call: Arguments): Value {
  if (callee.kind === 'function') return invoke(flow, callee, call);
  if (callee.kind === 'native') return callee.run(call.args);
  if (callee.kind === 'class') return construct(flow, callee, call);
  if (callee.kind !== 'data') {
    // `super(…)` runs the base's constructor in JavaScript, and only names the base in Python.
    if (callee.standsFor && call.scope.module.language === 'javascript') initialise(flow, callee, call);
    return callee;
  }
  const resumed = flow.strategy.useDeferred?.(callee, (real) => callValue(flow, real, call), call);
  if (resumed) return resumed;
  const name = nameOfValue(callee);
  const method = name.slice(name.lastIndexOf('.') + 1);
  return callLibrary(flow, libraryCall(call, name, method, undefined, callee.made));
}

export function callMethod(flow: Flow, receiver: Value, method: string, call: Arguments): Value {
  if (receiver.kind === 'either') return join(receiver.options.map((option) => callMethod(flow, option, method, call)));
  if (receiver.kind === 'data') {
    const resumed = flow.strategy.useDeferred?.(receiver, (real) => callMethod(flow, real, method, call), call);
    if (resumed) return resumed;
  } else {
    const found = findMember(flow, receiver, method, call.span);
    const isOwn = optionsOf(found).some((option) => option.kind !== 'data' || option.name?.endsWith(method) === false);
    if (found && (isOwn || receiver.kind === 'module' || ('fields' in receiver && receiver.fields.has(method)))) {
      return callValue(flow, found, call);
    }
  }
  const name = canonicalName(`${nameOfValue(receiver)}.${method}`);
  const on = receiver.kind === 'data' ? receiver.made : undefined;
  return callLibrary(
    flow,
    libraryCall(call, name, method.endsWith('Sync') ? method.slice(0, -4) : method, receiver, on),
  );
}

export function constructorOf(flow: Flow, object: Composite): Closure | undefined {
  const found = ['constructor', '__init__'].flatMap((key) => optionsOf(findMember(flow, object, key, object.span)));
  return found.find((option) => option.kind === 'function');
}

function initialise(flow: Flow, object: Composite, call: Arguments): boolean {
  const initialiser = constructorOf(flow, object);
  if (initialiser) invoke(flow, initialiser, call);
  return initialiser !== undefined;
}

export function construct(flow: Flow, type: Composite, call: Arguments): Composite {
  const instance = composite('object', call.span, [], [type]);
  // A data class or model takes its fields from its arguments.
  if (!initialise(flow, instance, call)) {
    for (const [key, slot] of type.fields) if (type.fields.has(`${key}:`)) instance.fields.set(key, slot);
    for (const [key, slot] of call.named?.fields ?? []) instance.fields.set(key, slot);
    instance.bases.push(...(call.named?.bases ?? []).map((given) => conform(flow, type, given, call)));
    instance.items.push(...call.args);
  }
  for (const key of flow.strategy.isWary ? type.fields.keys() : []) {
    // Python calls these by itself: in `with`, in a loop, or as the instance is dropped.
    const method = key.startsWith('__') && key !== '__init__' ? findMember(flow, instance, key, call.span) : undefined;
    if (method?.kind === 'function' && !flow.invoked.has(method.node)) callBack(flow, method, [UNKNOWN], call);
  }
  return instance;
}

/** The parameters that a caller fills. */
export function parametersOf({ node, scope }: Closure): readonly Parameter[] {
  const first = node.parameters[0]?.target;
  const takesSelf =
    scope.module.language === 'python' && first?.type === 'name' && ['self', 'cls'].includes(first.name);
  return takesSelf ? node.parameters.slice(1) : node.parameters;
}

function bindParameters(flow: Flow, closure: Closure, { args, named, span }: Arguments, scope: Scope): void {
  const parameters = parametersOf(closure);
  const message = closure.node.name ? msg`It is passed to ${closure.node.name}` : msg`It is passed on`;
  const passed = (value: Value): Value =>
    mapData(value, (one) =>
      one.taints.length > 0
        ? retainted(
            one,
            one.taints.map((taint) => traced(taint, 'passed', span, message)),
          )
        : one,
    );
  if (closure.self) scope.slots.set('this', closure.self);
  const [own] = closure.node.parameters;
  if (own && own !== parameters[0])
    bind(flow, own.target, closure.self ?? scope.find('this') ?? UNKNOWN, scope, 'block');
  parameters.forEach(({ target, fallback, gathers }, i) => {
    let value = args[i] ?? (named && target.type === 'name' ? memberOf(flow, named, target.name, span) : NOTHING);
    if (gathers === 'positional') value = composite('list', span, args.slice(i).map(passed));
    if (gathers === 'named') value = named ?? NOTHING;
    const mayBeMissing = value === NOTHING || (value.kind === 'data' && constantOf(value) === undefined);
    if (fallback && mayBeMissing) value = join([value, evaluate(flow, fallback, scope)]);
    bind(flow, target, passed(value), scope, 'block');
  });
}

function invoke(flow: Flow, closure: Closure, call: Arguments): Value {
  let nested = 0;
  for (const { node } of flow.frames) if (node === closure.node) nested++;
  // A wrapper may run inside itself with another callback; plain recursion seldom adds anything.
  const bringsMore = (arg: Value): boolean =>
    isFunction(arg) || (nested === 1 && flow.strategy.isWary && isTelling(flow, arg));
  if (nested >= (nested > 0 && call.args.some(bringsMore) ? LIMITS.recursionDepth : 1))
    return join([UNKNOWN, ...call.args]);
  if (flow.frames.length >= LIMITS.codeCallDepth) throw new PastLimit('codeCallDepth');
  return flow.strategy.invoke(closure, call);
}

/** Runs a function's body. */
export function enter(flow: Flow, closure: Closure, call: Arguments): Outcome {
  const { node } = closure;
  const { exit, validated } = flow;
  const frame: Frame = {
    node,
    module: closure.scope.module,
    calledAt: call.span,
    results: [],
    validatedOnEntry: validated,
    validatedOnReturn: undefined,
  };
  const scope = closure.scope.child('function');
  flow.frames.push(frame);
  flow.exit = undefined;
  bindParameters(flow, closure, call, scope);
  evaluate(flow, node.body, scope);
  flow.frames.pop();
  if (flow.exit) flow.validated = frame.validatedOnReturn ?? validated;
  // A function that can only throw ends its caller's path too.
  flow.exit = exit ?? (flow.exit === 'throw' && !frame.validatedOnReturn ? 'throw' : undefined);
  return { result: join(frame.results), validated: keysAfter(flow, validated) };
}

/** Calls a function on a library's behalf. Whatever it does, the caller's path goes on. */
export function callBack(flow: Flow, callee: Value | undefined, args: readonly Value[], from: Arguments): Value {
  const { exit } = flow;
  const result = callee ? callValue(flow, callee, { args, span: from.span, scope: from.scope }) : NOTHING;
  flow.exit = exit;
  return result;
}
