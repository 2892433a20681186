import type { Context } from '../../../core/context.js';
import type { Flaw, WeaknessSubject } from '../../../core/subjects/code.js';
import type { Message } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import type { Flow } from '../flow/flow.js';
import { importsAgentPackage } from './agent-code.js';
import type { ToolStrategy } from './strategy.js';

/** What the checks on agent code share. */
export class Audit {
  readonly flow: Flow;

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
    if (this.isNew(flaw, span)) this.context.emit({ kind: 'weakness', flaw, span, detail, ...more });
  }
}
