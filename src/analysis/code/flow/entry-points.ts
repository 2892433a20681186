import { LIMITS } from '../../../core/limits.js';
import type { Parameter } from '../../../syntax/code/form.js';
import { callBack, construct, constructorOf, parametersOf } from './calls.js';
import { evaluate } from './evaluate.js';
import type { Flow } from './flow.js';
import { memberOf } from './members.js';
import { type Module, Scope } from './scope.js';
import { NO_KEYS } from './taints.js';
import { type Closure, type Composite, composite, named, UNKNOWN, type Value } from './values.js';

/** An instance of the parameter's declared class if the repository defines it, and otherwise an unknown. */
function argumentFor(flow: Flow, { target, annotation }: Parameter, scope: Scope, depth: number): Value {
  const type = annotation && depth + 1 < LIMITS.recursionDepth ? evaluate(flow, annotation, scope) : undefined;
  if (type?.kind === 'class') return instanceOf(flow, type, scope, depth + 1);
  const name = target.type === 'name' ? target.name : 'options';
  return named(`?${name}`, UNKNOWN.texts, [flow.observer.parameter(name, scope.spanOf(target))]);
}

export function unknownArguments(flow: Flow, closure: Closure, depth = 0): Value[] {
  return parametersOf(closure).map((parameter) => argumentFor(flow, parameter, closure.scope, depth));
}

export function instanceOf(flow: Flow, type: Composite, scope: Scope, depth = 0): Composite {
  const initialiser = constructorOf(flow, composite('object', type.span, [], [type]));
  const args = initialiser ? unknownArguments(flow, initialiser, depth) : [];
  return construct(flow, type, { args, span: type.span, scope });
}

function runIfUncalled(flow: Flow, value: Value): void {
  if (value.kind !== 'function' || flow.invoked.has(value.node)) return;
  const { node, scope } = value;
  const distance = flow.strategy.entryDistance(scope.module, node);
  if (distance === undefined) return;
  flow.invoked.add(node);
  flow.validated = NO_KEYS;
  flow.distance = distance;
  callBack(flow, { ...value, distance }, unknownArguments(flow, value), { args: [], span: scope.spanOf(node), scope });
  flow.distance = 0;
}

/** Runs each function of a module that nothing has called, since a host, or code that was not read, may call it. */
export function runUncalled(flow: Flow, module: Module): void {
  for (const declaration of module.deferred.splice(0)) declaration();
  // Public and later functions first: they tend to call the helpers, with arguments that say more than unknowns.
  for (let batch = module.definitions.splice(0); batch.length > 0; batch = module.definitions.splice(0)) {
    for (const type of batch) {
      const distance = type.kind === 'class' ? flow.strategy.entryDistance(module, type.span) : undefined;
      if (type.kind !== 'class' || distance === undefined) continue;
      flow.distance = distance;
      const instance = instanceOf(flow, type, new Scope(module));
      flow.distance = 0;
      for (const key of type.fields.keys()) runIfUncalled(flow, memberOf(flow, instance, key, type.span));
    }
    for (const definition of batch.reverse()) runIfUncalled(flow, definition);
  }
}
