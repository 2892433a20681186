import type { Context } from '../../core/context.js';
import type { Behaviour } from '../../core/subjects/effects.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import type { CodeLanguage } from '../../syntax/code/language.js';
import { onDemand } from '../../text/lazy.js';
import type { SourceFile } from '../../text/source-file.js';
import type { MappedText } from '../../text/span.js';

export interface ScriptOptions {
  /** What the model controls: the event on standard input, the arguments, those of a server's tools, or nothing. */
  readonly input: 'hook' | 'arguments' | 'tool' | 'none';
  readonly vendors: VendorFacts;
  /** Code that is analysed outside a scan's context has its own share of work, and no reserve. */
  readonly context?: Context;
  /** The folder of the skill that it comes with. */
  readonly skill?: string;
  /** The kind of command, if that does a project's everyday work and so may lead into its whole application. */
  readonly everyday?: string;
  /** Reads a file of the tree, for relative imports. It is also asked for paths that do not exist. */
  readonly load?: (path: string) => SourceFile | undefined;
}

/** Code without any of these can neither call nor import anything. */
const ACTION = /[(`=@]|import|export|exec|coding/;

/** A gap for a name or a value, which can hold no call. */
const PLACEHOLDER = /\{\{[\w .|-]{1,60}\}\}|(?<=\.|\bfrom |\bclass )\{\w{1,60}\}|(?<=\w)\{\w{1,60}\}(?=\()/g;
/** A part of a file is not decoded as this line asks. */
const CODING = /coding[:=] {0,9}(?!utf-?8)\w/i;

const analysis = onDemand(() => import('./script/analysis.js'));

/** What a JavaScript, TypeScript or Python script does, with the modules that it imports. It may throw `NotLoaded`. */
export function scriptBehaviour(language: CodeLanguage, code: MappedText, options: ScriptOptions): Behaviour {
  if (!ACTION.test(code.text)) return { effects: [], launches: [], hosts: [] };
  const behaviour = analysis().analyseScript(language, code, options);
  const text =
    behaviour.problem && !CODING.test(code.text) && code.text.replace(PLACEHOLDER, ({ length }) => 'x'.repeat(length));
  if (!text || text === code.text) return behaviour;
  // A template is run once it is filled in.
  const filled = analysis().analyseScript(language, { text, spanOf: code.spanOf }, options);
  if (filled.problem) return behaviour;
  return {
    effects: [...behaviour.effects, ...filled.effects],
    launches: [...behaviour.launches, ...filled.launches],
    hosts: [...behaviour.hosts, ...filled.hosts],
  };
}
