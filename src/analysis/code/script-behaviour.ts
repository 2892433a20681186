import type { Context } from '../../core/context.js';
import type { Behaviour } from '../../core/subjects/effects.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import type { CodeLanguage } from '../../syntax/code/language.js';
import { sha256 } from '../../text/digest.js';
import { onDemand } from '../../text/lazy.js';
import type { SourceFile } from '../../text/source-file.js';
import { type MappedText, wholeSpan } from '../../text/span.js';

export interface ScriptOptions {
  /** What the model controls: the event on standard input, the arguments, or nothing. */
  readonly input: 'hook' | 'arguments' | 'none';
  readonly vendors: VendorFacts;
  /** Code that is analysed outside a scan's context has its own share of work, and no reserve. */
  readonly context?: Context;
  /** Reads a file of the tree, for relative imports. It is also asked for paths that do not exist. */
  readonly load?: (path: string) => SourceFile | undefined;
}

/** Code without any of these can neither call nor import anything. */
const ACTION = /[(`=@]|import|export|exec/;

const analysis = onDemand(() => import('./script/analysis.js'));

/** What a JavaScript, TypeScript or Python script does, with the modules that it imports. It may throw `NotLoaded`. */
export function scriptBehaviour(language: CodeLanguage, code: MappedText, options: ScriptOptions): Behaviour {
  if (!ACTION.test(code.text)) return { effects: [], launches: [], hosts: [] };
  const { file, start, end } = wholeSpan(code);
  // A helper function's one-liner is met once for each call of each hook.
  const part = code.text === file.text ? '' : `${start} ${end} ${sha256(code.text)}`;
  const imports: string[] = [];
  const known = file.cached(`behaviour ${language} ${options.input} ${part}`, () => {
    const load = (path: string): SourceFile | undefined => {
      const imported = options.load?.(path);
      if (imported) imports.push(imported.path);
      return imported;
    };
    return { behaviour: analysis().analyseScript(language, code, { ...options, load }), imports };
  });
  if (known.imports !== imports) for (const path of known.imports) options.load?.(path);
  return known.behaviour;
}
