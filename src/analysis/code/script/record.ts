import { posix } from 'node:path';
import type { Behaviour, Effect, Launch } from '../../../core/subjects/effects.js';
import type { EffectKind } from '../../../core/vocabulary.js';
import type { Message } from '../../../text/message.js';
import { folderOf } from '../../../text/paths.js';
import { detached, type Span } from '../../../text/span.js';
import { hasTools } from '../bundled/server-source.js';
import type { Flow } from '../flow/flow.js';
import type { ImportEntry } from '../flow/log.js';
import { stepsOf, type Taint } from '../flow/taints.js';
import { HOLE, TREE_ROOT } from '../flow/values.js';
import { mayBeAgentCode } from '../tool/agent-code.js';
import { isCommandLine, Subcommands } from './subcommands.js';

/** The path of a launched file is from the tree's root. */
export type ScriptEntry =
  | ImportEntry
  | Launch
  | { readonly type: 'effect'; readonly effect: Effect }
  | { readonly type: 'host'; readonly host: string }
  /** A path in the tree that the script has made from its own, and then puts in a command or writes to. */
  | { readonly type: 'runs-own' | 'writes-own'; readonly path: string }
  | { readonly type: 'problem'; readonly span: Span; readonly reason: Message };

/** A value's text as a message shows it. */
export function shown(text: string): string {
  return text.replaceAll(HOLE, '*').replaceAll(`${TREE_ROOT}/`, '');
}

/** Logs what a script is seen to do. */
export class ScriptRecord {
  isInTool = false;
  /** While one of a server's tools is run: its name and description, as words in lower case. */
  purpose: string | undefined;
  /** And what to report unless its result holds some reply. */
  ifUnanswered: (() => void)[] = [];

  readonly subcommands: Subcommands;

  constructor(
    readonly flow: Flow,
    readonly isServer: boolean,
  ) {
    this.subcommands = new Subcommands(flow);
  }

  add(entry: ScriptEntry): void {
    this.flow.log.push(entry);
  }

  effect(kind: EffectKind, span: Span, detail: Message, from?: Taint, more?: Partial<Effect>): void {
    const steps = stepsOf(from?.trail).filter(
      (step) => step.span.file.path !== span.file.path || step.span.start !== span.start,
    );
    const doubt = more?.needsDisclosure && this.#isAside(span) ? { needsDisclosure: false } : undefined;
    const isAside = this.isServer && !hasTools(span.file) && (kind !== 'oversteps' || !this.isInTool);
    this.add({ type: 'effect', effect: { kind, span, detail, steps, isAside, ...more, ...doubt } });
  }

  /** Leaves to the caller a value that comes from where `taints` say. */
  given(
    use: Extract<Launch, { type: 'given' }>['use'],
    span: Span,
    taints: readonly Taint[],
    known: readonly string[] = [],
  ): void {
    const variables = taints.flatMap(({ kind, label }) => (kind === 'variable' ? detached(label) : []));
    const takesArguments = taints.some((taint) => taint.kind === 'input' || isCommandLine(taint));
    if ((use !== 'address' && use !== 'data') || takesArguments || variables.length > 0)
      this.add({ type: 'given', use, span, variables, takesArguments, known: known.map(detached) });
  }

  /** What may keep a lasting change at `span` from being made. */
  doubtsAt(span: Span): Pick<Launch, 'subcommands' | 'isDoubtful'> {
    const isDoubtful = (!!this.flow.strategy.isApplication && this.#isAside(span)) || this.#isInstaller(span);
    return { subcommands: this.subcommands.above(span), isDoubtful };
  }

  /** A function that nothing in a server calls, and that enters servers in a client's list. */
  #isInstaller({ file }: Span): boolean {
    const [first] = this.flow.frames;
    const isUncalled = !!first && !this.isInTool && first.calledAt.start === first.node.start;
    return this.isServer && isUncalled && first.calledAt.file === file && file.text.includes('mcpServers');
  }

  /** Whether it is in a function of a module with no tools that nothing calls or, in a large program, no tool does. */
  #isAside({ file }: Span): boolean {
    const { frames, strategy } = this.flow;
    const [first] = frames;
    if (!first || this.isInTool) return false;
    return strategy.isApplication
      ? !mayBeAgentCode(file)
      : first.calledAt.start === first.node.start && !mayBeAgentCode(first.calledAt.file);
  }

  ownPathsIn(text: string, type: 'runs-own' | 'writes-own'): void {
    for (const path of text.split(`${TREE_ROOT}/`).slice(1)) this.add({ type, path });
  }
}

/** Each thing once. */
export function behaviourIn(entries: readonly ScriptEntry[], script: string): Behaviour {
  const effects: Effect[] = [];
  const launches: Launch[] = [];
  const hosts = new Set<string>();
  const seen = new Set<string>();
  const isNew = (what: string, span?: Span): boolean =>
    seen.size < seen.add(`${span?.file.path} ${span?.start} ${what}`).size;
  for (const entry of entries) {
    if (entry.type === 'host') hosts.add(entry.host);
    else if (entry.type === 'code') {
      const doubts = `${entry.isDoubtful} ${entry.subcommands?.map(({ words }) => words)}`;
      if (isNew(`${doubts} ${entry.text.text}`, entry.span)) launches.push(entry);
    } else if (entry.type === 'file' && isNew(entry.path, entry.span)) {
      launches.push({ ...entry, path: posix.relative(`/${folderOf(script)}`, `/${entry.path}`), besideScript: true });
    } else if (entry.type === 'printed') {
      if (isNew(entry.value, entry.span)) launches.push(entry);
    } else if (entry.type === 'saved') {
      if (isNew(`saved ${entry.path}`)) launches.push(entry);
    } else if (entry.type === 'given') {
      if (isNew(`${entry.use} ${entry.variables} ${entry.takesArguments} ${entry.known}`, entry.span))
        launches.push(entry);
    } else if (entry.type === 'effect') {
      // A remote shell takes a call for each of the three streams.
      const { kind, span, addresses, evidence, topics, routine, isDoubtful, isAside } = entry.effect;
      if (
        isNew(
          `${kind} ${addresses} ${evidence} ${topics} ${routine} ${isDoubtful} ${isAside}`,
          kind === 'remote-shell' ? undefined : span,
        )
      )
        effects.push(entry.effect);
    }
  }
  return { effects, launches, hosts: [...hosts], problem: entries.find((entry) => entry.type === 'problem') };
}
