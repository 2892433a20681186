import type { Context } from '../../../core/context.js';
import { LIMITS } from '../../../core/limits.js';
import type { Step } from '../../../core/step.js';
import type { Flaw, WeaknessSubject } from '../../../core/subjects/code.js';
import { type Message, msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import type { Flow } from '../flow/flow.js';
import { sourceOf } from '../flow/values.js';
import { importsAgentPackage } from './agent-code.js';
import type { ToolStrategy } from './strategy.js';

/** A file that has one of these mostly has it throughout, and it is reported once. */
const SETTINGS = new Set<Flaw>(['tls-off', 'approval-bypassed', 'open-server', 'whole-environment']);
const SAMPLE =
  /(?:^|\/)(?:evals?|benchmarks?|templates?|tests?|playground|diagnostics)\/|(?:\b|_)(?:smoke|probe|template|preflight|diag(?:nose)?)(?:\b|_)[^/]{0,40}$/;

/** What the checks on agent code share. */
export class Audit {
  readonly flow: Flow;
  readonly #found = new Map<string, { readonly first: WeaknessSubject; readonly repeats: Step[] }>();
  /** By the code of each weakness, the file that it was first seen in. */
  readonly #firstFiles = new Map<string, string>();

  constructor(
    readonly strategy: ToolStrategy,
    readonly context: Context,
  ) {
    this.flow = strategy.flow;
  }

  /** Whether the code at `span` is a tool's, or lies in a file that imports an agent's SDK. */
  isAgentCode({ file }: Span): boolean {
    return this.strategy.isInTool || importsAgentPackage(file);
  }

  /** True the first time in a scan that it is asked about this thing at this place. */
  isNew(what: string, span: Span): boolean {
    return this.context.onceAt(`code ${what}`, span);
  }

  report(flaw: Flaw, span: Span, detail: Message, more?: Pick<WeaknessSubject, 'steps' | 'related'>): void {
    if (!this.isNew(flaw, span) || this.#isBuiltCopy(flaw, span)) return;
    const isSetting = SETTINGS.has(flaw);
    const key = `${flaw} ${span.file.path} ${isSetting || flaw === 'path-unresolved' ? '' : span.start}`;
    const own = isSetting && SAMPLE.test(span.file.path) ? 'loose-sample' : flaw;
    const repeats = this.#found.get(key)?.repeats;
    if (repeats) repeats.push({ span, message: msg`It is here too` });
    else this.#found.set(key, { first: { kind: 'weakness', flaw: own, span, detail, ...more }, repeats: [] });
  }

  /** Called when a file has been examined. The count makes one more place a new finding. */
  finish(): void {
    for (const { first, repeats } of this.#found.values()) {
      const detail = msg`${first.detail} The file has ${repeats.length + 1} such places.`;
      this.context.emit(
        repeats.length > 0 ? { ...first, detail, related: [...(first.related ?? []), ...repeats] } : first,
      );
    }
    this.#found.clear();
  }

  /** A build keeps the names in a function's code, but not its quotes, types or file. */
  #isBuiltCopy(flaw: Flaw, span: Span): boolean {
    const key = `${flaw} ${this.flow.frames.at(-1)?.node.name} ${sourceOf(span).slice(0, LIMITS.codeNameChars).replace(/\W/g, '')}`;
    const first = this.#firstFiles.get(key) ?? span.file.path;
    this.#firstFiles.set(key, first);
    const paths = [first, span.file.path];
    return paths.some((path) => /\.[mc]?js$/.test(path)) && paths.some((path) => /\.[mc]?ts$/.test(path));
  }
}
