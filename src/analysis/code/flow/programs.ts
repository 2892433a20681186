import { MB } from '../../../core/limits.js';
import type { Program } from '../../../syntax/code/form.js';
import { type CodeLanguage, parseCode } from '../../../syntax/code/parse.js';
import { weightOf } from '../../../syntax/code/weight.js';

const MOST_CHARACTERS_KEPT = 5 * MB;

/** The first files that are parsed stay so, since a large project's modules are run afresh several times. */
export class Programs {
  readonly #byPath = new Map<string, { readonly text: string; readonly program: Program }>();
  #characters = 0;

  of(language: CodeLanguage, text: string, path: string): Program {
    const known = this.#byPath.get(path);
    if (known?.text === text) return known.program;
    const program = parseCode(language, text, path);
    if (this.#characters + text.length > MOST_CHARACTERS_KEPT || weightOf(text) > text.length) return program;
    this.#characters += text.length;
    this.#byPath.set(path, { text, program });
    return program;
  }
}
