import { pastLimit } from '../../core/budget.js';
import { reasonOf } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { matchesAtMost } from '../../text/lex.js';
import { formatMessage } from '../../text/message.js';
import { extensionOf } from '../../text/paths.js';
import { DeadlineError, withDeadline } from '../deadline.js';
import { pythonParser } from '../libraries.js';
import type { Program, Range } from './form.js';
import { parseJavaScript } from './javascript.js';
import type { CodeLanguage } from './language.js';
import { parsePython } from './python.js';

const TOKEN = /\w+|\S/g;

export interface Code {
  readonly language: CodeLanguage;
  readonly text: string;
  /** It tells the dialects of JavaScript apart. */
  readonly path: string;
  /** Given this, the body of any other Python function is parsed on first use, which throws if it cannot be. */
  readonly isParsedAtOnce?: (body: Range) => boolean;
}

/** Throws only `NotLoaded`. */
export function parseCode({ language, text, path, isParsedAtOnce }: Code): Program {
  const unread = (reason: string, at = 0, overran = false): Program => ({
    body: [],
    imports: [],
    chars: text.length >> 4,
    problem: { at, reason, overran },
  });
  if (text.length > LIMITS.codeTokens && !matchesAtMost(TOKEN, text, LIMITS.codeTokens)) {
    return unread(formatMessage(pastLimit('codeTokens'), String));
  }
  if (language === 'python') pythonParser();
  try {
    return language === 'python'
      ? parsePython(text, isParsedAtOnce)
      : withDeadline(() => parseJavaScript(text, extensionOf(path)));
  } catch (error) {
    if (error instanceof RangeError) return unread('it nests too deeply');
    return unread(reasonOf(error), (error as { pos?: number }).pos, error instanceof DeadlineError);
  }
}

/** The code that a scan has parsed lately. It is known by its text, so copies of a file are parsed once. */
export class ParseCache {
  readonly #entries = new Map<
    string,
    { readonly dialect: string; readonly isLazy: boolean; readonly program: Program }
  >();
  #chars = 0;

  find({ language, text, path, isParsedAtOnce }: Code): Program | undefined {
    const entry = this.#entries.get(text);
    if (entry?.dialect !== language + extensionOf(path)) return undefined;
    if (entry.isLazy && !isParsedAtOnce) return undefined;
    this.#entries.delete(text);
    this.#entries.set(text, entry);
    return entry.program;
  }

  add({ language, text, path, isParsedAtOnce }: Code, program: Program): void {
    this.#remove(text);
    this.#entries.set(text, {
      dialect: language + extensionOf(path),
      isLazy: language === 'python' && !!isParsedAtOnce,
      program,
    });
    this.#chars += program.chars;
    for (const oldest of this.#entries.keys()) {
      if (this.#chars <= LIMITS.cachedCodeChars) return;
      this.#remove(oldest);
    }
  }

  #remove(text: string): void {
    this.#chars -= this.#entries.get(text)?.program.chars ?? 0;
    this.#entries.delete(text);
  }
}

export function createParseCache(): ParseCache {
  return new ParseCache();
}
