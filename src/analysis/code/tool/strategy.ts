import { LIMITS } from '../../../core/limits.js';
import type { Node, NodeOf, Range } from '../../../syntax/code/form.js';
import type { SourceFile } from '../../../text/source-file.js';
import { enter } from '../flow/calls.js';
import { deferDeclaration } from '../flow/declarations.js';
import { evaluate } from '../flow/evaluate.js';
import type { Flow, Strategy } from '../flow/flow.js';
import { candidatePaths } from '../flow/import-paths.js';
import type { Module, Scope } from '../flow/scope.js';
import { type Outcome, replay, Signatures } from '../flow/summaries.js';
import { identityOf, MARK, type Taint } from '../flow/taints.js';
import {
  type Arguments,
  type Closure,
  type Data,
  isFunction,
  named,
  onFirstUse,
  type Slot,
  UNKNOWN,
  type Value,
} from '../flow/values.js';
import { setOf } from '../words.js';
import { keywordsOf } from './keywords.js';

const SOURCES = setOf('input environment terminal backend-name auth-header');
const DEFERRED = '?deferred';

function isLiveSource({ kind, marks }: Taint): boolean {
  return SOURCES.has(kind) && !(marks & (MARK.inert | MARK.checked));
}

function holdsSource(values: Iterable<Value>): boolean {
  for (const value of values) {
    if (value.kind === 'data' && value.taints.some(isLiveSource)) return true;
  }
  return false;
}

function isCallersPath(value: Value): boolean {
  return value.kind === 'data' && value.taints.some(({ kind, marks }) => kind === 'parameter' && marks & MARK.path);
}

/**
 * Runs as little of an application as it can. A call that carries a source is followed. Any other is idle, and is entered
 * only a little way, for a schema or service that it may return. The rest is deferred until a source is handed to it.
 */
export class ToolStrategy implements Strategy {
  readonly searchedValues = LIMITS.searchedValues;
  readonly isWary = false;
  /** Whether a tool's handler is being run. */
  isInTool = false;
  /** Whether the file being examined may listen on a port. */
  isServer = false;
  readonly #signatures: Signatures;
  readonly #deferred = new WeakMap<Value, () => Value>();
  /** What each function has cost on input, and what it did to that input. */
  readonly #summaries = new Map<Range, Outcome & { readonly steps: number; readonly reachedSink: boolean }>();

  constructor(readonly flow: Flow) {
    // A tool's flaws depend on what flows, and on little text but flags.
    this.#signatures = new Signatures(flow, ({ texts }) => texts.filter((text) => text.length < 10));
  }

  parsedAtOnce(file: SourceFile, isImported: boolean): (body: Range) => boolean {
    return (body) => !isImported && keywordsOf(file).kindIn(body) !== undefined;
  }

  entryDistance({ namespace }: Module, range: Range): number | undefined {
    const kind = keywordsOf(namespace.span.file).kindIn(range, this.isServer);
    return kind && (kind === 'definition' ? 0 : LIMITS.idleCallDepth);
  }

  invoke(closure: Closure, call: Arguments): Value {
    const { flow } = this;
    const { node, history } = closure;
    const given = flow.givenIn(call);
    const distance = this.#distanceOf(closure, call, given);
    if (distance > LIMITS.idleCallDepth) return this.#later(() => this.invoke(closure, call));
    const taints = flow.taintsIn(given);
    const inputs = taints.filter((taint) => taint.kind === 'input' && isLiveSource(taint));
    const signature =
      (history.calls?.size ?? 0) < LIMITS.codeVariants && given.size + taints.length <= LIMITS.codeTaints
        ? this.#signatures.of(closure, given)
        : this.#roughSignature(given, taints);
    const earlier = history.calls?.get(signature);
    if (earlier && (earlier.distance ?? 0) <= distance && (distance > 1 || earlier.runs > 1)) {
      flow.sinksReached += Number(earlier.reachedSink);
      return replay(flow, earlier);
    }
    const isSummarised = inputs.length > 0 && distance === 0 && flow.frames.length > 0 && !call.args.some(isFunction);
    const summary = isSummarised ? this.#summaries.get(node) : undefined;
    if (summary && !summary.reachedSink && summary.steps >= LIMITS.exactSteps) return replay(flow, summary, inputs);

    const { stepsSpent, distance: outer } = flow;
    const { sinksReached } = flow;
    if (distance < LIMITS.idleCallDepth) flow.invoked.add(node);
    flow.distance = distance;
    const { result, validated } = enter(flow, closure, call);
    flow.distance = outer;
    const reachedSink = flow.sinksReached > sinksReached;
    history.add(signature, { result, validated, runs: (earlier?.runs ?? 0) + 1, distance, reachedSink });
    if (isSummarised) {
      const steps = (summary?.steps ?? 0) + flow.stepsSpent - stepsSpent;
      this.#summaries.set(node, {
        result,
        validated,
        steps,
        reachedSink: reachedSink || Boolean(summary?.reachedSink),
      });
    }
    return result;
  }

  /** A module is mostly imported for one of its names, so an import or a declaration waits until its name is used. */
  defer(node: Node, scope: Scope, isTopLevel: boolean): boolean {
    if (node.type !== 'assign') return false;
    const { target, value, declares } = node;
    if (target.type === 'name' && value.type === 'import') {
      scope.holderOf(target.name, declares).set(target.name, this.#import(value, scope));
      return true;
    }
    const slot = isTopLevel ? deferDeclaration(this.flow, node, scope) : undefined;
    // A decorator lies before the definition that it wraps.
    const range = { start: Math.min(node.start, value.start), end: node.end };
    if (slot && this.entryDistance(scope.module, range) !== undefined) scope.module.deferred.push(slot);
    return slot !== undefined;
  }

  useDeferred(value: Data, use: (real: Value) => Value, call?: Arguments): Value | undefined {
    const resume = value.name === DEFERRED ? this.#deferred.get(value) : undefined;
    if (!resume) return undefined;
    const isNeeded = call && (this.#passesCallback(call) || holdsSource(this.flow.givenIn(call)));
    const work = (): Value => {
      // What it stands for may turn out to include itself.
      if (!this.#deferred.delete(value)) return UNKNOWN;
      const result = use(resume());
      this.#deferred.set(value, resume);
      return result;
    };
    return isNeeded ? work() : this.#later(work);
  }

  #later(work: () => Value): Value {
    const { flow } = this;
    const standIn = named(DEFERRED, UNKNOWN.texts, UNKNOWN.taints);
    const resume = (): Value => {
      const { distance, exit } = flow;
      flow.distance = 0;
      const result = work();
      [flow.distance, flow.exit] = [distance, exit];
      return result;
    };
    this.#deferred.set(standIn, onFirstUse(resume));
    return standIn;
  }

  /** A call that is too idle to call further has no use for a module that is still unread. */
  #import(node: NodeOf<'import'>, scope: Scope): Slot {
    const { flow } = this;
    let isRead = false;
    const imported = onFirstUse(() => evaluate(flow, node, scope));
    return () => {
      isRead ||=
        flow.distance + Number(this.isInTool) < LIMITS.idleCallDepth ||
        candidatePaths(node.module, scope.module).length === 0;
      return isRead ? imported() : this.#later(imported);
    };
  }

  /** A function that was made where a tool's input is in sight. */
  #passesCallback({ args }: Arguments): boolean {
    return this.isInTool && args.some((arg) => arg.kind === 'function' && arg.distance === 0);
  }

  /** `given` is all that the call's arguments hold. */
  #distanceOf(closure: Closure, call: Arguments, given: ReadonlySet<Value>): number {
    const { flow } = this;
    const { node, scope } = closure;
    // An inner function sees the variables of the call that made it.
    if (closure.distance !== undefined) return closure.distance;
    if (holdsSource(given)) return 0;
    const values = [...given];
    // A path may be tested in one function of a file and used in another.
    if (scope.module === call.scope.module && values.some(isCallersPath)) return Math.min(flow.distance, 1);
    const isEntry =
      this.entryDistance(scope.module, node) !== undefined ||
      (!this.isInTool && keywordsOf(scope.module.namespace.span.file).mayReturnPart(node));
    // A handler may be on its way to be registered.
    const passesHandler = !this.isInTool && isEntry && values.some(({ kind }) => kind === 'function');
    // An instance is of no use without the fields that its constructor gives it.
    const constructs = node.name === 'constructor' || node.name === '__init__';
    if (constructs || passesHandler || this.#passesCallback(call)) return flow.distance;
    if (this.isInTool && closure.self && holdsSource(flow.contentsOf([closure.self]))) return 0;
    return flow.distance + (isEntry ? 1 : 2);
  }

  /** Only the sources and the callbacks, for a logger or tree walker that is called in very many ways. */
  #roughSignature(given: ReadonlySet<Value>, taints: readonly Taint[]): string {
    const callbacks = [...given].flatMap((value) =>
      value.kind === 'function' ? this.#signatures.idOf(value.node) : [],
    );
    return `${[...new Set([...callbacks, ...taints.filter(isLiveSource).map(identityOf)])].sort()}`;
  }
}
