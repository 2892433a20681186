import { LIMITS } from '../../../core/limits.js';
import type { Node, Range } from '../../../syntax/code/form.js';
import { allMatches } from '../../../text/lex.js';
import { partitionPoint } from '../../../text/search.js';
import { mayDoHarm } from '../bundled/harm.js';
import { deferDeclaration } from '../flow/declarations.js';
import { evaluate } from '../flow/evaluate.js';
import type { Flow } from '../flow/flow.js';
import type { Module, Scope } from '../flow/scope.js';
import { isSecret, MARK, type Taint } from '../flow/taints.js';
import { type Arguments, type Closure, onFirstUse, UNKNOWN, type Value } from '../flow/values.js';
import { ScriptStrategy } from '../script/strategy.js';
import { CUES } from './cues.js';

/** Which functions of a script are run if nothing calls them: all, those with a cue, or those with the parts of an attack. */
export type Depth = 'whole' | 'cues' | 'attacks';

type Test = (range: Range) => boolean;

function holdsOneOf(offsets: number[]): Test {
  offsets.sort((a, b) => a - b);
  return ({ start, end }) =>
    (offsets[partitionPoint(offsets.length, (i) => (offsets[i] as number) < start)] ?? end) < end;
}

/** The offsets at which `name` stands as a word of its own. */
function usesOf(name: string, text: string): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(name); at !== -1; at = text.indexOf(name, at + name.length)) {
    if (!/[\w$]/.test(`${text[at - 1] ?? ''}${text[at + name.length] ?? ''}`)) offsets.push(at);
  }
  return offsets;
}

function isAtStake(taint: Taint): boolean {
  return !(taint.marks & MARK.inert) && (isSecret(taint) || taint.kind === 'decoded');
}

function onlyCalls(node: Node | undefined): boolean {
  if (node?.type === 'block') return node.body.every(onlyCalls);
  if (node?.type === 'if') return onlyCalls(node.whenTrue) && onlyCalls(node.whenFalse);
  return !node || node.type === 'call' || node.type === 'literal' || node.type === 'exit';
}

function namesIn(target: Node): string[] {
  if (target.type === 'object') return target.entries.flatMap(({ value }) => namesIn(value));
  return target.type === 'name' ? [target.name] : target.type === 'assign' ? namesIn(target.target) : [];
}

/** The names that top-level code binds to what holds a cue, those of methods included. */
function namesBound(node: Node | undefined, hasCue: Test, takesCode: boolean): string[] {
  const within = (nodes: readonly (Node | undefined)[]): string[] =>
    nodes.flatMap((inner) => namesBound(inner, hasCue, takesCode));
  if (node?.type === 'block') return within(node.body);
  if (node?.type === 'arms') return within(node.arms);
  if (node?.type === 'if') return within([node.whenTrue, node.whenFalse]);
  if (node?.type !== 'assign' || !hasCue(node)) return [];
  const { target, value } = node;
  if (!takesCode) return value.type === 'function' || value.type === 'class' ? [] : namesIn(target);
  const methods = value.type === 'class' ? value.members.filter(hasCue) : [];
  return [...namesIn(target), ...methods.flatMap(({ key }) => (key?.type === 'literal' && key.text) || [])];
}

/**
 * Runs the parts of an application that can act: each function that holds a cue or calls one of its module's that does,
 * with all that it calls. An import or a declaration waits until its name is used.
 */
export class ApplicationStrategy extends ScriptStrategy {
  readonly isApplication = true;
  override readonly searchedValues = LIMITS.searchedValues;
  readonly #tests = new WeakMap<Module, Test>();
  /** Whether a top-level call without a cue is being run. What it leads to is run by itself, if that can act. */
  #isIdle = false;

  constructor(
    flow: Flow,
    readonly depth: Depth,
    /** The names by which a module may have another run a command. */
    readonly runnersFor: (path: string) => readonly string[],
  ) {
    super(flow);
  }

  override parsedAtOnce(): () => boolean {
    return () => false;
  }

  override entryDistance(module: Module, range: Range): number | undefined {
    const isEntry =
      this.#hasCue(module, range) &&
      (this.depth === 'cues' || mayDoHarm(module.text.text.slice(range.start, range.end)));
    return isEntry ? 0 : undefined;
  }

  override invoke(closure: Closure, call: Arguments): Value {
    return !this.#isIdle && this.#isFollowed(closure, call) ? super.invoke(closure, call) : UNKNOWN;
  }

  defer(node: Node, scope: Scope, isTopLevel: boolean): boolean {
    const { flow } = this;
    if (node.type === 'assign' && node.target.type === 'name' && node.value.type === 'import') {
      const imported = onFirstUse(() => evaluate(flow, node.value, scope));
      scope
        .holderOf(node.target.name, node.declares)
        .set(node.target.name, () => (this.#isIdle ? UNKNOWN : imported()));
      return true;
    }
    if (!isTopLevel) return false;
    // What an imported module does by itself is seen when it is run in its own turn.
    const hasCue = scope.module.path === flow.path && this.#hasCue(scope.module, node);
    const awake = (work: () => Value): Value => this.#whileIdle(false, work);
    if (hasCue || node.type !== 'assign' || !deferDeclaration(flow, node, scope, awake))
      this.#whileIdle(!hasCue && onlyCalls(node), () => evaluate(flow, node, scope));
    return true;
  }

  /** Following every call from every function would run the application many times over. */
  #isFollowed({ node, scope, history, distance }: Closure, call: Arguments): boolean {
    const { flow } = this;
    const isInner = distance !== undefined;
    if (isInner || flow.frames.length === 0) return true;
    const isHelper = node.end - node.start < LIMITS.helperChars && history.steps < LIMITS.exactSteps;
    if (flow.frames.length < LIMITS.idleCallDepth && (isHelper || this.#hasCue(scope.module, node))) return true;
    return flow.taintsIn(flow.givenIn(call)).some(isAtStake);
  }

  #whileIdle(isIdle: boolean, work: () => Value): Value {
    const outer = this.#isIdle;
    this.#isIdle = isIdle;
    try {
      return work();
    } finally {
      this.#isIdle = outer;
    }
  }

  #hasCue(module: Module, range: Range): boolean {
    const test = this.#tests.get(module) ?? this.#testFor(module);
    this.#tests.set(module, test);
    return test(range);
  }

  #testFor({ path, language, body, text: { text } }: Module): Test {
    const offsets = Array.from(allMatches(CUES[language]().all, text), ({ index }) => index);
    const known = new Set<string>();
    const add = (names: readonly string[]): void => {
      for (const name of names) {
        if (known.size === known.add(name).size || name === 'constructor' || name === '__init__') continue;
        this.flow.spend(text.length >> 9);
        for (const offset of usesOf(name, text)) offsets.push(offset);
      }
    };
    add(this.runnersFor(path));
    // What is imported, then what is made from that, then the functions that use either.
    for (const takesCode of [false, false, true]) {
      const hasCue = holdsOneOf(offsets);
      add(body.flatMap((node) => namesBound(node, hasCue, takesCode)));
    }
    return holdsOneOf(offsets);
  }
}
