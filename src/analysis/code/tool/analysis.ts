import type { Context } from '../../../core/context.js';
import type { CodeLanguage } from '../../../syntax/code/language.js';
import { createParseCache } from '../../../syntax/code/parse.js';
import type { SourceFile } from '../../../text/source-file.js';
import { fileText, startOf } from '../../../text/span.js';
import { Flow, type Host } from '../flow/flow.js';
import { runModule } from '../flow/modules.js';
import { evidenceIn } from './agent-code.js';
import { ToolObserver } from './observer.js';
import { ToolStrategy } from './strategy.js';

/** Modules stay evaluated for the next file that imports them. */
const latest = (): { flow?: Flow<ToolObserver> } => ({});

function flowFor(context: Context): Flow<ToolObserver> {
  const state = context.state(latest);
  if (state.flow?.isWorthKeeping) return state.flow;
  const host: Host = {
    budget: context.budget,
    parsed: context.state(createParseCache),
    load: (path) => context.repository.peek(path),
    problem(cause, span, reason) {
      // A common word does not make a file that cannot be parsed an agent's.
      if (cause === 'unparseable' && span.file.path === context.path && evidenceIn(span.file) === 'hint') return;
      if (context.once(`code problem ${span.file.path}`)) context.emit({ kind: 'gap', cause, span, reason });
    },
  };
  state.flow = new Flow(host, (flow) => {
    const strategy = new ToolStrategy(flow);
    return [new ToolObserver(strategy, context), strategy];
  });
  return state.flow;
}

export function auditFile(file: SourceFile, language: CodeLanguage, context: Context): void {
  const flow = flowFor(context);
  flow.run(startOf(file), () => {
    flow.observer.examine(file, () => flow.modules.get(file.path) ?? runModule(flow, language, fileText(file)));
  });
}
