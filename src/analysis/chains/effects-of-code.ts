import { Budget } from '../../core/budget.js';
import type { Language } from '../../core/subjects/commands.js';
import type { Effect } from '../../core/subjects/effects.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import { type MappedText, type Span, wholeSpan } from '../../text/span.js';
import { scriptBehaviour } from '../code/script-behaviour.js';
import { callAt, hasFrontEnd, type Reach } from '../shell/call.js';
import { FRONT_ENDS, INTERPRETER } from '../shell/evaluate.js';
import { runUncalledFunctions } from '../shell/interpreter.js';
import { absolutePath } from '../shell/paths.js';
import { Scope } from '../shell/scope.js';
import { Trace } from '../shell/trace.js';
import { merge } from './merge.js';

const INLINE_ONLY: Reach = {
  start(start, call) {
    const options = { input: 'none', vendors: call.trace.vendors } as const;
    if (start.type === 'code') merge(scriptBehaviour(start.language, start.text, options), call);
    return undefined;
  },
  read: () => undefined,
  holds: () => false,
};

/** What a piece of code does, inline code that it starts included. No file is read, and it has a budget of its own. */
export function effectsOfCode(language: Language, text: MappedText, vendors: VendorFacts, onCut: () => void): Effect[] {
  const trace = new Trace(INTERPRETER, INLINE_ONLY, { budget: new Budget(onCut, 0), vendors }, '');
  trace.credit(wholeSpan(text).file);
  const scope = new Scope(trace.summaries, absolutePath(''));
  const at = (): Span => wholeSpan(text);
  trace.run(at, () => {
    const call = callAt({ at, scope, trace });
    if (!hasFrontEnd(language)) return void INLINE_ONLY.start({ type: 'code', language, text }, call);
    const frame = { source: text, holeTaints: [], scope, trace };
    FRONT_ENDS[language](frame);
    runUncalledFunctions(frame);
  });
  return trace.effects;
}
