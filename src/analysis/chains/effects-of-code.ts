import type { Language } from '../../core/subjects/commands.js';
import type { Behaviour } from '../../core/subjects/effects.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import { type MappedText, type Span, wholeSpan } from '../../text/span.js';
import { scriptBehaviour } from '../code/script-behaviour.js';
import type { Reach } from '../shell/call.js';
import { callAt, hasFrontEnd } from '../shell/call.js';
import { FRONT_ENDS, INTERPRETER } from '../shell/evaluate.js';
import { runUncalledFunctions } from '../shell/interpreter.js';
import { absolutePath } from '../shell/paths.js';
import { Scope } from '../shell/scope.js';
import { Trace } from '../shell/trace.js';
import { merge } from './merge.js';

const INLINE_ONLY: Reach = {
  start(start, call) {
    if (start.type === 'code')
      merge(scriptBehaviour(start.language, start.text, { input: 'none', vendors: call.trace.vendors }), call);
    return undefined;
  },
  read: () => undefined,
};

/** What a piece of code does, inline code that it starts included. No file is read. */
export function effectsOfCode(language: Language, text: MappedText, vendors: VendorFacts): Behaviour {
  const trace = new Trace(INTERPRETER, INLINE_ONLY, vendors);
  const scope = new Scope(absolutePath(''));
  const at = (): Span => wholeSpan(text);
  trace.bounded(at, () => {
    const call = callAt({ at, scope, trace });
    if (!hasFrontEnd(language)) return void INLINE_ONLY.start({ type: 'code', language, text }, call);
    const frame = { source: text, holeTaints: [], scope, trace };
    FRONT_ENDS[language](frame);
    runUncalledFunctions(frame);
  });
  return { effects: trace.effects, launches: [], hosts: [...trace.hosts], problem: trace.problems[0] };
}
