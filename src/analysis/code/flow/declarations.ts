import type { NodeOf } from '../../../syntax/code/form.js';
import { evaluate } from './evaluate.js';
import type { Flow } from './flow.js';
import type { Scope } from './scope.js';
import { onFirstUse, UNKNOWN, type Value } from './values.js';

const COSTLY = new Set(['call', 'class', 'object', 'list']);

/** Binds the name of a costly top-level declaration to what runs it on first use, and returns that. */
export function deferDeclaration(
  flow: Flow,
  node: NodeOf<'assign'>,
  scope: Scope,
  around = (work: () => Value): Value => work(),
): (() => Value) | undefined {
  const { target, value } = node;
  if (target.type !== 'name' || !COSTLY.has(value.type) || scope.slots.has(target.name)) return undefined;
  const slot = onFirstUse(() => {
    let declared: Value = UNKNOWN;
    const later = scope.slots.get(target.name);
    flow.atTopLevel(() => {
      declared = around(() => evaluate(flow, node, scope));
    });
    // A later assignment to the name has already been run, and stands.
    if (later && later !== slot) scope.slots.set(target.name, later);
    return declared;
  });
  scope.slots.set(target.name, slot);
  return slot;
}
