import type { Context } from '../../../core/context.js';
import type { CodeLanguage } from '../../../syntax/code/language.js';
import { createParseCache } from '../../../syntax/code/parse.js';
import type { SourceFile } from '../../../text/source-file.js';
import { fileText, startOf } from '../../../text/span.js';
import { Flow, type Host } from '../flow/flow.js';
import { keptFlows } from '../flow/kept.js';
import { runModule } from '../flow/modules.js';
import { evidenceIn } from './agent-code.js';
import { ToolObserver } from './observer.js';
import { ToolStrategy } from './strategy.js';

function flowFor(context: Context): Flow<ToolObserver> {
  const kept = keptFlows<Flow<ToolObserver>>('audit', context);
  const earlier = kept.get('');
  if (earlier?.isWorthKeeping) return earlier;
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
  const flow = new Flow(host, (own) => {
    const strategy = new ToolStrategy(own);
    return [new ToolObserver(strategy, context), strategy];
  });
  kept.set('', flow);
  return flow;
}

export function auditFile(file: SourceFile, language: CodeLanguage, context: Context): void {
  const flow = flowFor(context);
  flow.run(startOf(file), () => {
    flow.observer.examine(file, () => flow.modules.get(file.path) ?? runModule(flow, language, fileText(file)));
  });
}
