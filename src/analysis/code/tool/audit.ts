import type { Context } from '../../../core/context.js';
import type { Flaw, WeaknessSubject } from '../../../core/subjects/code.js';
import type { Message } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import type { Flow } from '../flow/flow.js';
import type { Module } from '../flow/scope.js';
import { isAgentPackage } from './agent-code.js';
import type { ToolStrategy } from './strategy.js';

/** What the checks on agent code share. */
export class Audit {
  readonly flow: Flow;
  readonly #agentModules = new WeakMap<Module, boolean>();

  constructor(
    readonly strategy: ToolStrategy,
    readonly context: Context,
  ) {
    this.flow = strategy.flow;
  }

  /** Whether the code at `span` is a tool's, or lies in a file that imports an agent's SDK. */
  isAgentCode({ file }: Span): boolean {
    const module = this.flow.modules.get(file.path);
    if (this.strategy.isInTool || !module) return this.strategy.isInTool;
    if (!this.#agentModules.has(module)) {
      this.#agentModules.set(
        module,
        module.imports.some((specifier) => isAgentPackage(specifier, module.language)),
      );
    }
    return this.#agentModules.get(module) as boolean;
  }

  /** True the first time in a scan that it is asked about this thing at this place. */
  isNew(what: string, span: Span): boolean {
    return this.context.onceAt(`code ${what}`, span);
  }

  report(flaw: Flaw, span: Span, detail: Message, more?: Pick<WeaknessSubject, 'steps' | 'related'>): void {
    if (this.isNew(flaw, span)) this.context.emit({ kind: 'weakness', flaw, span, detail, ...more });
  }
}
