import { Budget } from '../../../core/budget.js';
import type { Behaviour } from '../../../core/subjects/effects.js';
import type { CodeLanguage } from '../../../syntax/code/language.js';
import { createParseCache } from '../../../syntax/code/parse.js';
import type { MappedText } from '../../../text/span.js';
import { Flow, type Host } from '../flow/flow.js';
import { runModule } from '../flow/modules.js';
import { sweep } from '../flow/sweep.js';
import type { ScriptOptions } from '../script-behaviour.js';
import { ScriptObserver } from './observer.js';

export function analyseScript(language: CodeLanguage, code: MappedText, options: ScriptOptions): Behaviour {
  const { input, vendors, context, load = () => undefined } = options;
  const start = code.spanOf(0, 0);
  let problem: Behaviour['problem'];
  const host: Host = {
    budget: context?.budget ?? new Budget(() => undefined, 0),
    parsed: context?.state(createParseCache) ?? createParseCache(),
    load,
    problem(_cause, span, reason) {
      problem ??= { span, reason };
    },
  };
  const flow = new Flow(host, (own) => new ScriptObserver(own, input, language, start.file.path, vendors));
  flow.run(start, () => sweep(flow, runModule(flow, language, code)));
  return { ...flow.observer.behaviour(), problem };
}
