import { LIMITS } from '../../../core/limits.js';
import type { Range } from '../../../syntax/code/form.js';
import type { SourceFile } from '../../../text/source-file.js';
import { enter } from '../flow/calls.js';
import type { Flow, Strategy } from '../flow/flow.js';
import type { Log } from '../flow/log.js';
import { rootOf } from '../flow/names.js';
import type { Module } from '../flow/scope.js';
import { type CallHistory, type Outcome, replay, Signatures } from '../flow/summaries.js';
import { isSecret, MARK, type Taint } from '../flow/taints.js';
import { type Arguments, type Closure, HOLE, isAnonymous, type Value } from '../flow/values.js';

/** The runs of one function on one set of sources. */
interface Summary {
  /** The latest, with the logs of all. */
  outcome?: Outcome;
  readonly seen: Set<string | object>;
}

/** Alike for sources that have the same effects. */
function sortOf(taint: Taint): string | undefined {
  const { kind, marks, label } = taint;
  if (marks & MARK.inert) return undefined;
  if (kind === 'input') return `${marks & (MARK.checked | MARK.shellQuoted)}`;
  return kind === 'download' || kind === 'decoded' || kind === 'machine' || isSecret(taint)
    ? `${kind} ${label}`
    : undefined;
}

function isLarge(given: ReadonlySet<Value>): boolean {
  let taints = 0;
  if (given.size > LIMITS.codeTaints) return true;
  for (const value of given) if (value.kind === 'data') taints += value.taints.length;
  return taints > LIMITS.codeTaints;
}

/** What a call brings that may lead the function to another effect. */
function featuresOf(given: ReadonlySet<Value>, call: Arguments, needsText: boolean): (string | object)[] {
  const features: (string | object)[] = [];
  const texts: string[] = [];
  for (const value of given) {
    if (value.kind === 'function') features.push(value.node);
    else if (value.kind === 'class' || value.kind === 'module') features.push(value);
    if (value.kind !== 'data') continue;
    if (!isAnonymous(value)) features.push(`${HOLE}${rootOf(value.name as string)}`);
    if (needsText) for (const text of value.texts) if (text !== HOLE) texts.push(text);
  }
  if (!needsText) return features;
  // The words of a command matter together. Those of a large structure would differ on every path to the call.
  return [
    ...features,
    `${call.span.start} ${call.span.file.path}`,
    ...(given.size > LIMITS.codeTaints ? texts : [texts.join(HOLE)]),
  ];
}

/**
 * Runs all of a script. A function that has proved costly is run again only for a call that brings it something new, or
 * the work would grow with the number of paths to it.
 */
export class ScriptStrategy implements Strategy {
  readonly searchedValues: number = Number.POSITIVE_INFINITY;
  readonly isWary = true;
  readonly #signatures: Signatures;
  readonly #summaries = new WeakMap<CallHistory, Map<string, Summary>>();

  constructor(readonly flow: Flow) {
    this.#signatures = new Signatures(flow, ({ texts }) => texts);
  }

  parsedAtOnce(_file: SourceFile, isImported: boolean): (() => boolean) | undefined {
    return isImported ? () => false : undefined;
  }

  entryDistance(_module: Module, _range: Range): number | undefined {
    return 0;
  }

  invoke(closure: Closure, call: Arguments): Value {
    const { flow } = this;
    const { history } = closure;
    const { stepsSpent, sinksReached } = flow;
    flow.invoked.add(closure.node);
    const given = flow.givenIn(call);
    const isCostly = history.steps > LIMITS.exactSteps;
    // A large call seldom comes again exactly, and its signature would cost more than it spares.
    const signature = isLarge(given) ? undefined : this.#signatures.of(closure, given);
    const earlier = signature === undefined ? undefined : history.calls?.get(signature);
    flow.sinksReached += Number(history.reachedSink);
    if (earlier && (earlier.runs > 1 || isCostly)) return replay(flow, earlier);

    let summary: Summary | undefined;
    if (isCostly) {
      const held = flow.contentsOf([closure.self], LIMITS.codeTaints, false);
      const taints = flow.taintsIn([...given, ...held]);
      summary = this.#summaryOf(history, taints);
      const known = summary.seen.size;
      const needsText = history.reachedSink || history.steps < LIMITS.exactTextSteps;
      for (const feature of featuresOf(given, call, needsText)) summary.seen.add(feature);
      for (const feature of featuresOf(held, call, history.reachedSink)) summary.seen.add(feature);
      const inputs = taints.filter(({ kind, marks }) => kind === 'input' && !(marks & MARK.inert));
      if (summary.outcome && summary.seen.size === known) return replay(flow, summary.outcome, inputs);
    }

    const log: Log = [];
    const { result, validated } = flow.logged(log, () => enter(flow, closure, call));
    history.steps += flow.stepsSpent - stepsSpent;
    history.reachedSink ||= flow.sinksReached > sinksReached;
    if (signature !== undefined) history.add(signature, { result, validated, log, runs: (earlier?.runs ?? 0) + 1 });
    if (summary)
      summary.outcome = {
        result,
        validated,
        log: log.length > 0 ? [summary.outcome?.log ?? [], log] : summary.outcome?.log,
      };
    return result;
  }

  #summaryOf(history: CallHistory, taints: readonly Taint[]): Summary {
    const summaries = this.#summaries.get(history) ?? new Map<string, Summary>();
    const sources = [...new Set(taints.map(sortOf))].sort().join('');
    const summary = summaries.get(sources) ?? { seen: new Set() };
    this.#summaries.set(history, summaries.set(sources, summary));
    return summary;
  }
}
