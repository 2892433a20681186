import { pastLimit } from '../../core/budget.js';
import { reasonOf } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { matchesAtMost } from '../../text/lex.js';
import { formatMessage } from '../../text/message.js';
import { extensionOf } from '../../text/paths.js';
import { DeadlineError, withDeadline } from '../deadline.js';
import { pythonParser } from '../libraries.js';
import type { Program } from './form.js';
import { parseJavaScript } from './javascript.js';
import type { CodeLanguage } from './language.js';
import { parsePython } from './python.js';

const TOKEN = /\w+|\S/g;

function unread(reason: string, at = 0, overran = false): Program {
  return { body: [], imports: [], problem: { at, reason, overran } };
}

/** Throws only `NotLoaded`. `path` tells the dialects of JavaScript apart. */
export function parseCode(language: CodeLanguage, text: string, path: string): Program {
  if (text.length > LIMITS.codeTokens && !matchesAtMost(TOKEN, text, LIMITS.codeTokens)) {
    return unread(formatMessage(pastLimit('codeTokens'), String));
  }
  if (language === 'python') pythonParser();
  try {
    return language === 'python' ? parsePython(text) : withDeadline(() => parseJavaScript(text, extensionOf(path)));
  } catch (error) {
    if (error instanceof RangeError) return unread('it nests too deeply');
    return unread(reasonOf(error), (error as { pos?: number }).pos, error instanceof DeadlineError);
  }
}

/** The code that a scan has parsed lately. It is known by its text, so copies of a file are parsed once. */
export class ParseCache {
  readonly #entries = new Map<string, { readonly dialect: string; readonly program: Program }>();
  #chars = 0;

  find(language: CodeLanguage, text: string, path: string): Program | undefined {
    const entry = this.#entries.get(text);
    if (entry?.dialect !== language + extensionOf(path)) return undefined;
    this.#entries.delete(text);
    this.#entries.set(text, entry);
    return entry.program;
  }

  add(language: CodeLanguage, text: string, path: string, program: Program): void {
    if (!this.#entries.delete(text)) this.#chars += text.length;
    this.#entries.set(text, { dialect: language + extensionOf(path), program });
    for (const oldest of this.#entries.keys()) {
      if (this.#chars <= LIMITS.cachedCodeChars) return;
      this.#entries.delete(oldest);
      this.#chars -= oldest.length;
    }
  }
}

export function createParseCache(): ParseCache {
  return new ParseCache();
}
