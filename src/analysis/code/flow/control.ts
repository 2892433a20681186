import { LIMITS } from '../../../core/limits.js';
import type { Exit, Node, NodeOf, Range } from '../../../syntax/code/form.js';
import { msg } from '../../../text/message.js';
import { bind, evaluate } from './evaluate.js';
import type { Branch, Flow } from './flow.js';
import { isRecord, join } from './joins.js';
import { elementsOf } from './members.js';
import type { Scope } from './scope.js';
import { carriesOver } from './second-runs.js';
import { type Keys, rekeyed, type Taint, taintFrom } from './taints.js';
import { constantOf, data, HOLE, isAnonymous, NOTHING, UNKNOWN, type Value } from './values.js';

interface Arm {
  readonly node: Node | undefined;
  /** Keys that its test validates. */
  readonly validates: readonly string[];
}

export function validate(flow: Flow, keys: readonly string[]): void {
  if (keys.length === 0) return;
  const fresh = new Set(keys.filter((key) => !flow.validated.covers(key)));
  if (fresh.size === 0) return;
  flow.spend(keys.length + (flow.validated.list.length >> 1));
  flow.validated = flow.validated.with(fresh);
}

/** The keys that have been validated since `earlier` were. */
export function keysAfter({ validated }: Flow, earlier: Keys): readonly string[] {
  return validated.list.slice(earlier.list.length);
}

export function keysOf(taints: readonly Taint[], guard: 'passes' | 'fails'): string[] {
  const keys: string[] = [];
  for (const { kind, key } of taints) if (kind === guard) keys.push(key);
  return keys;
}

/** What an arm has validated outlasts it if it carries on; what its test did, only if no other arm does. */
function runEach(flow: Flow, arms: readonly Arm[], scope: Scope): Value {
  const { validated, exit } = flow;
  const runs = arms.map(({ node, validates }) => {
    flow.validated = validated;
    flow.exit = undefined;
    validate(flow, validates);
    const known = flow.validated;
    let value: Value = NOTHING;
    const changes = flow.store.attempt(() => {
      if (node) value = evaluate(flow, node, scope);
    });
    const ended = flow.exit as Exit | undefined;
    return { value, changes, ended, carriesOn: !ended, validates, inside: keysAfter(flow, known) };
  });
  flow.spend(flow.store.merge(runs));
  const open = runs.filter((run) => run.carriesOn);
  flow.validated = validated;
  for (const run of open) {
    if (open.length === 1) validate(flow, run.validates);
    validate(flow, run.inside);
  }
  flow.exit = exit ?? (open.length > 0 ? undefined : (runs.find((run) => run.ended !== 'throw') ?? runs[0])?.ended);
  return join(runs.map((run) => run.value));
}

export function runIf(flow: Flow, branch: Branch): Value {
  const { node, test, scope } = branch;
  flow.observer.branch(branch);
  const taints = flow.taintsNear(test);
  const arms = [
    { node: node.whenTrue, validates: keysOf(taints, 'passes') },
    { node: node.whenFalse, validates: keysOf(taints, 'fails') },
  ];
  flow.conditions.push(branch);
  const value = runEach(flow, arms, scope);
  flow.conditions.pop();
  return value;
}

export function runArms(flow: Flow, nodes: readonly Node[], scope: Scope): Value {
  return runEach(
    flow,
    nodes.map((node) => ({ node, validates: [] })),
    scope,
  );
}

/** Nothing is known of it that a round of its own would keep. A pair is known by its key. */
function isVague(element: Value): boolean {
  const value = element.kind === 'list' ? (element.items[0] ?? UNKNOWN) : element;
  return (
    value.kind === 'either' ||
    (value.kind === 'data' && isAnonymous(value) && value.texts.every((text) => text === HOLE))
  );
}

/**
 * Visits each element of a short list in an outermost loop, which keeps a tool's schema with its handler, and otherwise
 * one value that stands for them all.
 */
export function forEachElement(flow: Flow, loop: Range, over: Value, visit: (element: Value) => Value): Value[] {
  let elements = elementsOf(flow, over);
  const vague = elements.filter(isVague);
  if (vague.length > 1) elements = [...elements.filter((one) => !isVague(one)), join(vague)];
  if (flow.loopDepth > 0 || elements.length < 2 || elements.length > LIMITS.codeElements) {
    return [visit(elements.length > 0 ? join(elements) : UNKNOWN)];
  }
  const history = flow.loops.get(loop) ?? { steps: 0, reachedSink: false };
  flow.loops.set(loop, history);
  const results: Value[] = [];
  const rest: Value[] = [];
  flow.loopDepth++;
  for (const element of elements) {
    const { stepsSpent, sinksReached } = flow;
    // Once the loop has proved costly, what is left shares one round, but for texts that may be on their way to a sink.
    if (history.steps > LIMITS.exactTextSteps && (!history.reachedSink || isRecord(element))) rest.push(element);
    else results.push(visit(element));
    history.steps += flow.stepsSpent - stepsSpent;
    history.reachedSink ||= flow.sinksReached > sinksReached;
  }
  if (rest.length > 0) results.push(visit(join(rest)));
  flow.loopDepth--;
  return results;
}

export function runLoop(flow: Flow, node: NodeOf<'loop'>, scope: Scope): Value {
  const { target, over, body } = node;
  const { exit, loop } = flow;
  const source = evaluate(flow, over, scope);
  flow.loop = { span: scope.spanOf(node), body: scope.spanOf(body), over: source };
  flow.observer.loop?.(flow.loop);
  const { sinksReached } = flow;
  const round = (element: Value): Value => {
    const inner = scope.module.language === 'python' ? scope : scope.child('block');
    if (target) bind(flow, target, element, inner, 'block');
    evaluate(flow, body, inner);
    flow.exit = exit;
    return NOTHING;
  };
  forEachElement(flow, body, target ? source : NOTHING, round);
  if (flow.strategy.isWary && flow.sinksReached > sinksReached && carriesOver(flow, body, scope))
    forEachElement(flow, body, target ? source : NOTHING, round);
  flow.loop = loop;
  return NOTHING;
}

export function runExit(flow: Flow, node: NodeOf<'exit'>, value: Value, scope: Scope): Value {
  const frame = flow.frames.at(-1);
  if (node.how !== 'yield') flow.exit ??= node.how;
  if (!frame || node.how === 'throw' || node.how === 'jump') return NOTHING;
  frame.validatedOnReturn = flow.validated;
  flow.observer.named?.(frame.node.name, value, scope.spanOf(node));
  const answer = constantOf(value);
  if (answer === 'true' || answer === 'false') {
    // A predicate that returns a plain answer hands its guards on to whoever tests it.
    const guard = taintFrom(answer === 'true' ? 'passes' : 'fails', '', scope.spanOf(node), msg`The answer`);
    const guards = keysAfter(flow, frame.validatedOnEntry).map((key) => rekeyed(guard, key, ''));
    frame.results.push(data([answer], guards));
  } else frame.results.push(value);
  return NOTHING;
}
