import type { NodeOf } from '../../../syntax/code/form.js';
import type { Span } from '../../../text/span.js';
import type { Flow } from './flow.js';
import { equalityGuards, guardsOn, membershipGuards } from './guards.js';
import { join } from './joins.js';
import type { Scope } from './scope.js';
import { fillTemplate, joinPaths } from './strings.js';
import { MARK, marked, rekinded, type Taint } from './taints.js';
import { constantOf, data, NOTHING, nameOfValue, tainted, type Value } from './values.js';

function negated(taints: readonly Taint[]): Taint[] {
  return taints.map((taint) => {
    if (taint.kind !== 'passes' && taint.kind !== 'fails') return taint;
    return rekinded(taint, taint.kind === 'passes' ? 'fails' : 'passes');
  });
}

function compare(flow: Flow, node: NodeOf<'operation'>, left: Value, right: Value, span: Span): Value {
  const constant = constantOf(right) ?? constantOf(left);
  const taints = [...flow.taintsNear(left, right), ...(flow.observer.compare?.(constant, span) ?? [])];
  if (right === NOTHING || constant === 'false') return tainted(marked(negated(taints), MARK.inert));
  const isTypeTest = node.operands.some((operand) => operand.type === 'operation' && operand.operator === 'typeof');
  const isHarmlessType = constant === 'number' || constant === 'boolean';
  if (!isTypeTest) return tainted([...marked(taints, MARK.inert), ...equalityGuards(taints, constant)]);
  const tested = taints.map((taint) => ({ ...taint, marks: 0 }));
  return tainted([...taints, ...(isHarmlessType ? guardsOn(tested, 'passes') : [])]);
}

function isNumber(value: Value): boolean {
  return /^\d/.test(constantOf(value) ?? '');
}

export function operate(flow: Flow, node: NodeOf<'operation'>, operands: readonly Value[], scope: Scope): Value {
  const [left = NOTHING, right = NOTHING] = operands;
  const span = scope.spanOf(node);
  const isOverloaded = scope.module.language === 'python' && '/%|'.includes(node.operator) && !isNumber(right);
  const fact = (): readonly Taint[] => marked(flow.taintsNear(left, right), MARK.inert);
  switch (node.operator) {
    case 'or':
      return join(operands);
    case 'and':
      return join([data([], marked(flow.taintsNear(left), MARK.inert)), right]);
    case 'not': {
      // Minifiers write false as `!1`.
      const texts = isNumber(left) ? [String(constantOf(left) === '0')] : tainted([]).texts;
      return data(texts, negated(fact()));
    }
    case '==':
      return compare(flow, node, left, right, span);
    case 'in':
      if (nameOfValue(right).endsWith('.parents')) {
        const call = { name: '.is_relative_to', method: 'is_relative_to', receiver: right, args: [left], span, scope };
        return flow.observer.call(call) ?? tainted(fact());
      }
      return tainted([...fact(), ...membershipGuards(flow, left, right)]);
    case 'typeof':
    case 'instanceof':
    case '<':
    case '>':
    case '<=':
    case '>=':
      return tainted(fact());
    case '/':
      if (isOverloaded) return joinPaths(flow, operands);
      break;
    case '%':
      if (isOverloaded) return fillTemplate(flow, left, right.kind === 'list' ? right.items : [right], span);
      break;
    case '|':
      if (isOverloaded) return join(operands);
      break;
    case '-':
      if (operands.length === 1 && isNumber(left)) return data([`-${constantOf(left)}`]);
      break;
  }
  // Arithmetic gives a number, which cannot inject but can still carry a secret.
  return tainted(marked(flow.taintsOf(left, right), MARK.checked));
}
