import type { Behaviour } from '../../core/subjects/effects.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import type { CodeLanguage } from '../../syntax/code/parse.js';
import { KeywordSet } from '../../text/keywords.js';
import { msg } from '../../text/message.js';
import type { SourceFile } from '../../text/source-file.js';
import type { MappedText } from '../../text/span.js';
import { Budget } from './flow/budget.js';
import { Flow, type Host } from './flow/flow.js';
import { runModule } from './flow/modules.js';
import { sweep } from './flow/sweep.js';
import type { ScriptInput } from './script/inputs.js';
import { ScriptObserver } from './script/observer.js';

export interface ScriptOptions {
  readonly input: ScriptInput;
  readonly vendors: VendorFacts;
  readonly budget?: Budget;
  /** Reads a file of the tree, for relative imports. It is also asked for paths that do not exist. */
  readonly load?: (path: string) => SourceFile | undefined;
}

/** Code without any of these can neither call nor import anything. */
const ACTIONS = new KeywordSet(['(', '`', '=', '@', 'import', 'export']);

/** What a JavaScript, TypeScript or Python script does, with the modules of the repository that it imports. */
export function scriptBehaviour(language: CodeLanguage, text: MappedText, options: ScriptOptions): Behaviour {
  if (!ACTIONS.occursIn(text.text)) return { effects: [], launches: [], hosts: [] };
  const start = text.spanOf(0, 0);
  let problem: Behaviour['problem'];
  const host: Host = {
    budget: options.budget ?? new Budget(),
    load: options.load ?? (() => undefined),
    problem: (_cause, span, reason) => {
      problem ??= { span, reason: msg`${reason}` };
    },
  };
  const flow = new Flow(
    host,
    (own) => new ScriptObserver(own, options.input, language, start.file.path, options.vendors),
  );
  flow.run(start, () => sweep(flow, runModule(flow, language, text)));
  return { ...flow.observer.behaviour(), problem };
}
